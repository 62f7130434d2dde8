#include "moves.h"

#include "formats/json.h"
#include "games.h"
#include "terminal.h"

void add_notation(struct text *out, const goraku_view *view, int32_t move) {
    TEXT_ADD_CALL(out, goraku_move_write, goraku_view_rules(view), goraku_view_to_move(view), move);
}

void add_move_in_words(struct text *out, const goraku_view *view, int32_t move,
                       const char *language) {
    int words_column = current_column(out) + traits_of_view(view)->notation_width;
    add_notation(out, view, move);
    pad_to(out, words_column);
    text_add(out, "  ");
    TEXT_ADD_CALL(out, goraku_view_move_text, view, move, language);
}

void json_move(struct text *out, const char *notation_key, const char *text_key,
               const goraku_view *view, int32_t move) {
    struct text text = {0};
    add_notation(&text, view, move);
    json_text(out, notation_key, &text);
    TEXT_ADD_CALL(&text, goraku_view_move_text, view, move, chosen_language());
    json_text(out, text_key, &text);
}

void add_exact_value(struct text *out, const goraku_view *view, int32_t value) {
    if (traits_of_view(view)->has_deals) {
        text_format(out, WORDS("%+d points", "%+d点"), value);
    } else if (!traits_of_view(view)->has_decks) {
        text_format(out, "%+d", value);
    } else if (value == 0) {
        text_add(out, WORDS("a draw", "引き分け"));
    } else {
        text_add(out, value > 0 ? WORDS("a win", "勝ち") : WORDS("a loss", "負け"));
    }
}

#include "api/verdict.h"

#include "api/ai_table.h"
#include "core/handles.h"

/* Out of GRK_FULL_VALUE. A gap below the first is within the noise of a bot's sampling. */
enum { LOSS_OF_A_MISTAKE = 300, LOSS_OF_A_BLUNDER = 1500 };

static int grade_of_choice(const goraku_verdict *verdict) {
    if (verdict->loss < (verdict->exact ? 1 : LOSS_OF_A_MISTAKE)) {
        return GORAKU_GRADE_GOOD;
    }
    bool is_blunder = verdict->exact ? verdict->value < 0 && verdict->best_value >= 0
                                     : verdict->loss >= LOSS_OF_A_BLUNDER;
    return is_blunder ? GORAKU_GRADE_BLUNDER : GORAKU_GRADE_MISTAKE;
}

void grk_give_verdict(goraku_verdict found, int legal_moves, goraku_verdict *verdict) {
    found.size = sizeof found;
    found.loss = found.best_value - found.value;
    found.best_move = found.loss > 0 ? found.best_move : found.move;
    found.grade = legal_moves > 1 ? grade_of_choice(&found) : GORAKU_GRADE_FORCED;
    grk_give_struct(verdict, &found);
}

/* ---- In words ---- */

static void write_verdict_value(const struct grk_game *game, bool is_exact, int32_t value,
                                const char *language, struct grk_writer *writer) {
    static const struct grk_phrase results[] = {
        {"a loss", "負け"}, {"a draw", "引き分け"}, {"a win", "勝ち"}};
    if (!is_exact) {
        int tenths = (value + 5) / 10;
        grk_writef(writer, grk_say(language, "%d.%d%c to win", "勝率%d.%d%c"), tenths / 10,
                   tenths % 10, '%');
    } else if (grk_ai_of(game)->solves_for_points) {
        grk_writef(writer, grk_say(language, "%s%d points", "%s%d点"), value > 0 ? "+" : "", value);
    } else {
        grk_write(writer, grk_phrase_in(&results[1 + (value > 0) - (value < 0)], language));
    }
}

static bool is_verdict_value(bool is_exact, int32_t value) {
    return value >= (is_exact ? -GRK_FULL_VALUE : 0) && value <= GRK_FULL_VALUE;
}

static bool is_sound_verdict(const goraku_verdict *verdict) {
    return is_usable_verdict(verdict) && verdict->grade >= GORAKU_GRADE_FORCED &&
           verdict->grade <= GORAKU_GRADE_BLUNDER &&
           is_verdict_value(verdict->exact, verdict->value) &&
           is_verdict_value(verdict->exact, verdict->best_value);
}

int32_t goraku_view_verdict_text(const goraku_view *view, const goraku_verdict *verdict,
                                 const char *language, char *buffer, size_t capacity) {
    static const struct grk_phrase grades[] = {
        [GORAKU_GRADE_FORCED] = {"The only move", "この一手です"},
        [GORAKU_GRADE_GOOD] = {"A good move", "良い手です"},
        [GORAKU_GRADE_MISTAKE] = {"A mistake", "疑問手です"},
        [GORAKU_GRADE_BLUNDER] = {"A blunder", "悪手です"}};
    if (!view || !is_sound_verdict(verdict)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_game *game = view->rules->game;
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    grk_writef(&writer, grk_say(language, "%s, which leaves ", "%s（"),
               grk_phrase_in(&grades[verdict->grade], language));
    write_verdict_value(game, verdict->exact, verdict->value, language, &writer);
    grk_write(&writer, grk_say(language, ".", "）。"));
    if (verdict->grade < GORAKU_GRADE_MISTAKE) {
        return grk_writer_finish(&writer);
    }
    grk_write(&writer, grk_say(language, " Better: ", "より良い手："));
    int code = game->describe_move(&view->history, verdict->best_move, language, &writer);
    if (code < 0) {
        return code;
    }
    grk_write(&writer, grk_say(language, " (", "（"));
    write_verdict_value(game, verdict->exact, verdict->best_value, language, &writer);
    grk_write(&writer, grk_say(language, ").", "）。"));
    return grk_writer_finish(&writer);
}

/* A file of format 1 is read as one of format 2, and then held to the few forms that it has. */
#include "yose/text/language/deck_reader.h"

#include <string.h>

enum { ANY_CARDS = KW_YOUR + 1 }; /* an id, a tag or "cards" */

/* The items that a key of a show or an ability, or `passive`, may have. */
static const struct format_1_form {
    char key[8];
    uint8_t keywords[5];
} format_1_forms[] = {{"needs", {KW_NUMBER, ANY_CARDS}},
                      {"needs", {KW_NUMBER, KW_COIN}},
                      {"needs", {KW_MAX, KW_NUMBER, ANY_CARDS}},
                      {"needs", {KW_MAX, KW_NUMBER, KW_COIN}},
                      {"pays", {KW_NUMBER}},
                      {"gives", {KW_NUMBER, KW_POINT}},
                      {"gives", {KW_NUMBER, KW_POINT, KW_PER, ANY_CARDS}},
                      {"gives", {KW_NUMBER, KW_COIN}},
                      {"gives", {KW_NUMBER, KW_COIN, KW_PER, ANY_CARDS}},
                      {"gives", {KW_TAKE, KW_NUMBER}},
                      {"gives", {KW_SWAP}},
                      {"when", {KW_ANY}},
                      {"when", {KW_BUSINESS}},
                      {"when", {KW_MAIN_SHOW}},
                      {"once", {KW_YES}},
                      {"once", {KW_NO}},
                      {"passive", {KW_DISCOUNT, KW_NUMBER}},
                      {"passive", {KW_DISCOUNT, KW_NUMBER, ANY_CARDS}},
                      {"passive", {KW_BONUS, KW_NUMBER}},
                      {"passive", {KW_BONUS, KW_NUMBER, ANY_CARDS}},
                      {"passive", {KW_RAISE, KW_NUMBER}}};

static int refuse_in_format_1(struct grk_substring word, goraku_error *error) {
    return grk_refuse(error, GORAKU_ERROR_DECK, &word, "'%s' here needs 'format = 2' in [deck]",
                      "ここで「%s」を使うには [deck] に format = 2 が必要です",
                      grk_quote(word).text);
}

/* Moves `token` on for as long as the form fits, and returns whether it is the whole item. */
static bool follow_form(const struct yose_deck *deck, const uint8_t *keywords,
                        struct yose_token *token) {
    for (; *keywords; keywords++) {
        bool is_noun = token->keyword == KW_CARD || token->keyword == KW_CARDS;
        bool is_own = *keywords == ANY_CARDS && token->word;
        if (!is_own && (*keywords == ANY_CARDS ? !is_noun : token->keyword != *keywords)) {
            return false;
        }
        *token = grk_yose_token_at(deck, is_own ? token->after_word : token->rest);
    }
    return token->keyword == KW_COMMA || token->keyword == KW_LINE_END;
}

static int check_format_1_items(const struct yose_deck *deck, struct grk_substring key,
                                struct grk_substring value, goraku_error *error) {
    struct yose_token next = grk_yose_token_at(deck, grk_yose_without_full_stop(deck, value));
    const struct format_1_form *forms = format_1_forms;
    const struct format_1_form *end = forms + GRK_COUNT(format_1_forms);
    while (!grk_word_is(key, forms->key) && forms + 1 < end) {
        forms++;
    }
    while (next.keyword != KW_LINE_END) {
        struct yose_token first = next;
        bool is_whole = first.keyword == KW_COMMA;
        for (const struct format_1_form *form = forms;
             form < end && !is_whole && strcmp(form->key, forms->key) == 0; form++) {
            struct yose_token token = first;
            is_whole = follow_form(deck, form->keywords, &token);
            next = is_whole || token.start.at > next.start.at ? token : next;
        }
        if (!is_whole) {
            return refuse_in_format_1(next.text.at < next.text.end ? next.text : first.text, error);
        }
        next = grk_yose_token_at(deck, next.rest);
    }
    return 0;
}

/* Format 1 has no limit on acts, so it refuses what only that limit would stop. */
static int check_ability_ends(const struct yose_deck *deck, const struct yose_act *ability,
                              struct grk_substring gives, goraku_error *error) {
    bool pays = deck->nodes[ability->first].is_cost;
    bool earns = false;
    for (int at = ability->first; at; at = deck->nodes[at].sibling) {
        earns |= deck->nodes[at].kind == YOSE_DO_MOVE_COINS && !deck->nodes[at].is_cost;
    }
    if (ability->once != YOSE_ANY_NUMBER || (pays && !earns)) {
        return 0;
    }
    grk_skip_spaces(&gives);
    return grk_refuse(error, GORAKU_ERROR_DECK, &gives,
                      "an ability that %s needs 'use.once = yes', or format 2",
                      "%s演目には use.once = yes か format = 2 が必要です",
                      pays ? GRK_BOTH("gives or takes coins", "銭を得る")
                           : GRK_BOTH("pays nothing", "支払いのない"));
}

static int check_format_1_entry(const struct yose_deck *deck, int card, struct grk_substring line,
                                goraku_error *error) {
    struct grk_substring key;
    grk_scan_word(&line, &key);
    grk_accept_equals(&line);
    struct grk_substring part = key;
    bool is_show = grk_strip_prefix(&part, "show.");
    bool is_use = !is_show && grk_strip_prefix(&part, "use.");
    bool is_gives = grk_word_is(part, "gives");
    if (is_show ? !is_gives && !grk_word_is(part, "needs") && !grk_word_is(part, "pays")
                : grk_strip_prefix(&part, "trigger")) {
        return refuse_in_format_1(key, error);
    }
    bool has_items = is_show || is_use || grk_word_is(key, "passive");
    int code = has_items ? check_format_1_items(deck, part, line, error) : 0;
    return code == 0 && is_use && is_gives
               ? check_ability_ends(deck, &deck->cards[card].use, line, error)
               : code;
}

int grk_yose_check_format_1(const struct yose_deck *deck, struct grk_lines file,
                            goraku_error *error) {
    int code = 0;
    int sections = 0;
    for (struct grk_substring line; code == 0 && grk_next_line(&file, &line);) {
        if (grk_peek(&line) == '[') {
            sections++;
        } else if (sections > 1) {
            code = check_format_1_entry(deck, sections - 2, line, error);
        }
    }
    return code;
}

/* The reader of deck files. A deck that it accepts must play as the model reads it, have words for
 * every card, and travel in a record. */
#include "compare.h"
#include "model/deck.h"
#include "promises.h"
#include "target.h"

#include <stdlib.h>

static void require_cards_have_words(const goraku_rules *rules, const char *language) {
    struct prose words = {0};
    require_printable(goraku_yose_deck_name(rules, language));
    for (int card = 1; card <= goraku_yose_kinds(rules); card++) {
        REQUIRE_EQUAL(goraku_yose_card_find(rules, goraku_yose_card_id(rules, card)), card);
        require_printable(goraku_yose_card_name(rules, card, language));
        APPEND_CALL(&words, goraku_yose_card_text, rules, card, GORAKU_YOSE_TEXT_PRINTED, language);

        size_t start = words.length;
        int32_t show = goraku_yose_move(GORAKU_YOSE_SHOW, card);
        APPEND_CALL(&words, goraku_move_write, rules, 1, show);
        REQUIRE_EQUAL(goraku_move_read(rules, words.bytes + start, NULL, NULL), show);
    }
    require_printable(words.bytes);
    free(words.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    goraku_error error = {.size = sizeof error};
    goraku_rules *rules = NULL;
    int32_t code = goraku_yose_rules_new((const char *)data, size, NULL, NULL, &rules, &error);
    if (code != GORAKU_OK) {
        require_clear_refusal(code, &error, size);
        /* A record may have a deck that a new game may not. */
        if (goraku_yose_rules_restore((const char *)data, size, NULL, NULL, &rules, NULL)) {
            return 0;
        }
    }
    struct choices choices = choices_from_seed(size);
    const char *language = one_in(&choices, 2) ? "ja" : "en";
    require_cards_have_words(rules, language);

    goraku_state *state = NULL;
    REQUIRE_OK(goraku_state_new(rules, NULL, &state));
    blame(state);
    struct deck *deck = deck_read(goraku_yose_deck_file(rules));
    if (deck->is_understood) {
        compare_yose(&choices, state, EVERYTHING);
    }
    deck_free(deck);
    while (!is_over(state)) {
        choose_step(&choices, state);
    }
    require_state_saves(state);
    require_words(goraku_state_open_view(state), language);
    blame(NULL);
    goraku_state_free(state);
    goraku_rules_free(rules);
    return 0;
}

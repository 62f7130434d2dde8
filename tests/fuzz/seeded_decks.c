/* Yose against its model, with decks that need no fuzzer to find them. */
#include "compare.h"
#include "model/deck.h"
#include "support.h"

#include <stdlib.h>

static void compare_and_free(struct choices *choices, goraku_state *state) {
    blame(state);
    ck_assert_int_gt(compare_yose(choices, state, MOVES_AND_SCORES), 0);
    REQUIRE_OK(goraku_state_restart(state));
    ck_assert_int_gt(compare_yose(choices, state, EVERYTHING), 0);
    blame(NULL);
    goraku_state_free(state);
}

START_TEST(random_decks_play_as_in_the_model) {
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct choices choices = choices_from_seed(seed);
        compare_and_free(&choices, choose_start(&choices, "yose"));
    }
}
END_TEST

START_TEST(the_likely_cards_play_as_in_the_model) {
    static const char *const files[] = {TEST_CASES "/likely-cards-1.ini",
                                        TEST_CASES "/likely-cards-2.ini",
                                        TEST_CASES "/likely-cards-3.ini"};
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct choices choices = choices_from_seed(seed);
        struct prose deck = read_file(files[seed % 3]);
        struct prose options = {0};
        choose_options(&choices, "yose", &options);
        goraku_rules *rules = NULL;
        goraku_state *state = NULL;
        REQUIRE_OK(
            goraku_yose_rules_new(deck.bytes, deck.length, options.bytes, NULL, &rules, NULL));
        REQUIRE_OK(goraku_state_new(rules, NULL, &state));
        compare_and_free(&choices, state);
        goraku_rules_free(rules);
        free(options.bytes);
        free(deck.bytes);
    }
}
END_TEST

struct parts_met {
    bool meanings[COUNTS_AS + 1], moments[GAME_ENDS + 1];
    bool names[TOP_DISCARD + 1], places[REVEALED + 1];
};

static void meet(struct parts_met *met, const struct phrase *phrase) {
    for (; phrase; phrase = phrase->next) {
        met->meanings[phrase->meaning] = true;
        met->names[phrase->cards.name] = true;
        met->places[phrase->cards.place] = true;
        meet(met, phrase->first);
        meet(met, phrase->second);
        meet(met, phrase->test);
    }
}

static void require_all(const char *what, const bool *met, int count) {
    for (int i = 0; i < count; i++) {
        ck_assert_msg(met[i], "no deck has the %s with the number %d", what, i);
    }
}

START_TEST(random_decks_reach_every_part_of_the_language) {
    struct parts_met met = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct choices choices = choices_from_seed(seed);
        struct prose file = {0};
        choose_deck(&choices, &file);
        struct deck *deck = deck_read(file.bytes);
        for (const struct card *card = deck->cards + 1; card <= deck->cards + deck->kinds; card++) {
            meet(&met, card->passives);
            for (const struct rule *rule = card->rules; rule < card->rules + RULES; rule++) {
                met.moments[rule->when] = true;
                meet(&met, rule->needs);
                meet(&met, rule->pays);
                meet(&met, rule->gives);
            }
        }
        deck_free(deck);
        free(file.bytes);
    }
    require_all("meaning", met.meanings, LENGTH(met.meanings));
    require_all("moment", met.moments, LENGTH(met.moments));
    require_all("name", met.names, LENGTH(met.names));
    require_all("place", met.places, LENGTH(met.places));
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("seeded-decks", random_decks_play_as_in_the_model,
                    the_likely_cards_play_as_in_the_model,
                    random_decks_reach_every_part_of_the_language);
}

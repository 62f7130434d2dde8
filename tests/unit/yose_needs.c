/* The index of needs, against the needs as written, on decks as wide as the limits allow. */
#include "core/handles.h"
#include "prose.h"
#include "yose/rules/legal.h"
#include "yose_support.h"

#include <stdlib.h>

static void append_needs(struct prose *cards, goraku_rng *rng, int count) {
    for (int i = 0; i < count; i++) {
        int word = goraku_rng_below(rng, YOSE_MAX_KINDS + YOSE_MAX_TAGS + 4);
        append(cards, "%s%s", i ? ", " : "", goraku_rng_below(rng, 2) ? "max " : "");
        if (word < YOSE_MAX_KINDS) {
            append(cards, "%d c%d", goraku_rng_below(rng, 3), word);
        } else if (word < YOSE_MAX_KINDS + YOSE_MAX_TAGS) {
            append(cards, "%d t%d", goraku_rng_below(rng, 12), word - YOSE_MAX_KINDS);
        } else {
            append(cards, "%d %s", goraku_rng_below(rng, 21), word % 2 ? "cards" : "coins");
        }
    }
}

static goraku_rules *widest_rules(goraku_rng *rng, int needs) {
    struct prose cards = {0};
    for (int card = 0; card < YOSE_MAX_KINDS; card++) {
        append(&cards, "[card c%d]\ncost = 0\ncopies = 2\ntags = t%d", card, card);
        for (int i = 1; i < YOSE_MAX_ITEMS; i++) {
            append(&cards, ", t%d", (card + i) % YOSE_MAX_TAGS);
        }
        append(&cards, "\nshow.gives = 1 point\nshow.needs = ");
        append_needs(&cards, rng, needs);
        append(&cards, "\nuse.gives = 1 coin\nuse.once = yes\nuse.needs = ");
        append_needs(&cards, rng, needs);
        append(&cards, "\n");
    }
    goraku_rules *rules = yose_rules(cards.bytes);
    free(cards.bytes);
    return rules;
}

static yose_set random_troupe(const struct yose_deck *deck, goraku_rng *rng) {
    yose_set troupe = 0;
    int share = 1 + goraku_rng_below(rng, 8);
    for (int slot = 0; slot < deck->size; slot++) {
        if (goraku_rng_below(rng, 8) < share) {
            troupe = with_one_more(troupe, deck->cards[deck->card_in[slot]].copies);
        }
    }
    return troupe;
}

/* Returns how many acts have their needs met. */
static int check_troupe(const struct yose_deck *deck, yose_set troupe, int coins) {
    struct yose_acts unmet = unmet_acts(deck, troupe, coins);
    int met = 0;
    for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        if (troupe & card->copies) {
            bool may_show = needs_hold(deck, &card->show.needs, other_cards(card, troupe), coins);
            bool may_use = needs_hold(deck, &card->use.needs, other_cards(card, troupe), coins);
            expect(may_show == !(unmet.shows & card->copies));
            expect(may_use == !(unmet.uses & card->copies));
            met += may_show + may_use;
        }
    }
    return met;
}

START_TEST(the_index_agrees_with_the_needs_as_written) {
    goraku_rng rng;
    goraku_rng_seed(&rng, 1);
    int most_words = 0;
    for (int round = 0; round < 5 * YOSE_MAX_ITEMS; round++) {
        goraku_rules *rules = widest_rules(&rng, 1 + (round % YOSE_MAX_ITEMS));
        const struct yose_deck *deck = &((const struct yose_rules *)rules->own)->deck;
        int met = 0;
        for (int i = 0; i < 500; i++) {
            met += check_troupe(deck, random_troupe(deck, &rng), i % (YOSE_MAX_COINS + 1));
        }
        ck_assert_int_gt(met, 0);
        most_words = deck->needs.word_count > most_words ? deck->needs.word_count : most_words;
        goraku_rules_free(rules);
    }
    ck_assert_int_eq(most_words, 1 + YOSE_MAX_KINDS + YOSE_MAX_TAGS);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("yose_needs", the_index_agrees_with_the_needs_as_written);
}

/* Whether the needs of a show or an ability hold: of one, or of all in a troupe at once. */
#ifndef GRK_YOSE_RULES_NEEDS_H
#define GRK_YOSE_RULES_NEEDS_H

#include "yose/rules/deck.h"

/* The owner's troupe less the one copy that is showing or being used. */
static inline yose_set other_cards(const struct yose_card *card, yose_set troupe) {
    return with_one_fewer(troupe, card->copies);
}

/* How many a need finds of what it counts. */
static inline int need_finds(const struct yose_deck *deck, struct yose_item need, yose_set others,
                             int coins) {
    return need.word == YOSE_WORD_COINS ? coins
                                        : grk_bit_count(others & deck->words[need.word].cards);
}

static inline bool need_holds(struct yose_item need, int found) {
    return need.verb == YOSE_AT_MOST ? found <= need.amount : found >= need.amount;
}

static inline bool needs_hold(const struct yose_deck *deck, const struct yose_list *needs,
                              yose_set others, int coins) {
    for (int i = 0; i < needs->count; i++) {
        if (!need_holds(needs->items[i], need_finds(deck, needs->items[i], others, coins))) {
            return false;
        }
    }
    return true;
}

/* Fills `deck->needs` from the cards as written. */
void grk_yose_index_needs(struct yose_deck *deck);

/* The acts with a need that fails. The bit of a card that is not in `troupe` means nothing. */
static inline struct yose_acts unmet_acts(const struct yose_deck *deck, yose_set troupe,
                                          int coins) {
    const struct yose_need_index *index = &deck->needs;
    struct yose_acts unmet = index->unmet_by_coins[coins];
    for (int first = 0; first < index->word_count; first += YOSE_PACKED_COUNTS) {
        const uint64_t(*parts)[16] = index->packed_counts[first / YOSE_PACKED_COUNTS];
        uint64_t counts = 0;
        for (int copy = 0; copy < deck->size; copy += 4) {
            counts += (*parts++)[(troupe >> copy) & 0xFU];
        }
        int end = first + YOSE_PACKED_COUNTS < index->word_count ? first + YOSE_PACKED_COUNTS
                                                                 : index->word_count;
        for (int word = first; word < end; word++, counts >>= 8) {
            struct yose_acts row = index->unmet_by_count[index->first_row[word] + (uint8_t)counts];
            unmet.shows |= row.shows;
            unmet.uses |= row.uses;
        }
    }
    return unmet;
}

#endif

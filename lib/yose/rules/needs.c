#include "yose/rules/needs.h"

/* Marks `act` in each row that fails one of its needs for `word`. A row is for one count, of which
 * `own` are the acting card itself, and do not count. */
static void mark_unmet(const struct yose_list *needs, int word, struct yose_acts act, int own,
                       struct yose_acts *rows, int row_count) {
    for (int i = 0; i < needs->count; i++) {
        for (int count = 0; needs->items[i].word == word && count < row_count; count++) {
            if (!need_holds(needs->items[i], count - own)) {
                rows[count].shows |= act.shows;
                rows[count].uses |= act.uses;
            }
        }
    }
}

/* Returns whether any count fails a need. */
static bool fill_rows(const struct yose_deck *deck, int word, struct yose_acts *rows,
                      int row_count) {
    for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        yose_set first_copy = with_one_more(0, card->copies);
        int own = (card->copies & deck->words[word].cards) != 0;
        mark_unmet(&card->show.needs, word, (struct yose_acts){.shows = first_copy}, own, rows,
                   row_count);
        mark_unmet(&card->use.needs, word, (struct yose_acts){.uses = first_copy}, own, rows,
                   row_count);
    }
    yose_set any = 0;
    for (int count = 0; count < row_count; count++) {
        any |= rows[count].shows | rows[count].uses;
    }
    return any != 0;
}

static void add_index_word(struct yose_need_index *index, yose_set cards, int first_row) {
    int word = index->word_count++;
    index->first_row[word] = (uint16_t)first_row;
    for (int copy = 0; copy < YOSE_MAX_CARDS; copy += 4) {
        for (unsigned held = 0; held < 16; held++) {
            uint64_t count = (uint64_t)grk_bit_count((cards >> copy) & held);
            index->packed_counts[word / YOSE_PACKED_COUNTS][copy / 4][held] |=
                count << (8 * (word % YOSE_PACKED_COUNTS));
        }
    }
}

void grk_yose_index_needs(struct yose_deck *deck) {
    struct yose_need_index *index = &deck->needs;
    fill_rows(deck, YOSE_WORD_COINS, index->unmet_by_coins, GRK_COUNT(index->unmet_by_coins));
    int rows = 0;
    for (int word = YOSE_WORD_CARDS; word < deck->word_count; word++) {
        yose_set cards = deck->words[word].cards;
        int row_count = grk_bit_count(cards) + 1;
        if (word != YOSE_WORD_COINS &&
            fill_rows(deck, word, index->unmet_by_count + rows, row_count)) {
            add_index_word(index, cards, rows);
            rows += row_count;
        }
    }
}

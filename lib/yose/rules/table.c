#include "yose/rules/table.h"

/* ---- The order of a troupe ---- */

static void add_arrival(struct yose_arrivals *arrivals, int seat, int card) {
    arrivals->cards[arrivals->count++] = (uint8_t)((card * 2) + seat);
}

int grk_yose_troupe_in_order(const struct yose_deck *deck, const struct yose_arrivals *arrivals,
                             int seat, yose_set troupe, uint8_t *cards) {
    yose_set unplaced = troupe;
    for (int i = arrivals->count - 1; unplaced; i--) {
        int card = arrivals->cards[i] / 2;
        if (arrivals->cards[i] % 2 == seat && (unplaced & deck->cards[card].copies)) {
            unplaced = with_one_fewer(unplaced, deck->cards[card].copies);
            cards[grk_bit_count(unplaced)] = (uint8_t)card;
        }
    }
    return grk_bit_count(troupe);
}

static GRK_NOINLINE void forget_the_departed(const struct yose_deck *deck,
                                             const struct yose_table *table) {
    struct yose_arrivals present = {0};
    for (int seat = 0; seat < 2; seat++) {
        uint8_t cards[YOSE_MAX_CARDS] = {0};
        int count =
            grk_yose_troupe_in_order(deck, table->arrivals, seat, table->troupes[seat], cards);
        for (int i = 0; i < count; i++) {
            add_arrival(&present, seat, cards[i]);
        }
    }
    *table->arrivals = present;
}

void grk_yose_note_arrival(const struct yose_deck *deck, const struct yose_table *table, int seat,
                           int card) {
    if (table->arrivals->count == GRK_COUNT(table->arrivals->cards)) {
        forget_the_departed(deck, table);
    }
    add_arrival(table->arrivals, seat, card);
}

/* ---- Packing ---- */

_Static_assert(YOSE_MAX_HOLDERS == 8, "a seat's stored coins make one word");

static int pack_memory(const struct yose_memory *memory, uint64_t *words) {
    int count = 0;
    for (int seat = 0; seat < 2; seat++) {
        const uint8_t *turn = memory->deeds[seat][YOSE_THIS_TURN];
        const uint8_t *round = memory->deeds[seat][YOSE_THIS_ROUND];
        const uint8_t counts[] = {turn[0],
                                  turn[1],
                                  turn[2],
                                  round[0],
                                  round[1],
                                  round[2],
                                  memory->acts_made[seat],
                                  memory->actions_owed[seat]};
        words[count++] = memory->resting[seat];
        words[count++] = memory->spent[seat];
        words[count++] = word_of_bytes(memory->stored[seat]);
        words[count++] = word_of_bytes(counts);
    }
    words[count++] = memory->barred;
    return count;
}

static int pack_work(const struct yose_work *work, uint64_t *words) {
    const struct yose_performance *act = &work->act;
    const struct yose_happening *happening = &work->happening;
    const struct yose_spot *kept = &act->it_before_copy;
    const uint8_t bytes[][8] = {
        {act->self.card, act->self.pile, act->self.index, act->it.card, act->it.pile, act->it.index,
         act->owner, act->role},
        {act->that_many, act->moved, act->is_it_named, act->is_copying, work->has_scored[0],
         work->has_scored[1], work->is_cancelled, work->stage},
        {happening->moment, happening->seat, happening->card.card, happening->card.pile,
         happening->asked, happening->firings, happening->is_own_firing_next, happening->number},
        {work->subject, work->leaver, work->revealing, work->mover, work->is_draw_next,
         work->points_scored, kept->card,
         (uint8_t)(kept->pile | kept->index << 4 | act->was_it_named << 7)}};
    int count = 0;
    for (; count < GRK_COUNT(bytes); count++) {
        words[count] = word_of_bytes(bytes[count]);
    }
    words[count++] = (uint64_t)work->offered << 32 | (uint64_t)act->node << 16 | act->after_copy;
    words[count++] = act->revealed;
    words[count++] = work->leaving;
    for (int seat = 0; seat < 2; seat++) {
        words[count++] = work->hired[seat];
        words[count++] = work->discarded[seat];
    }
    return count;
}

int grk_yose_pack_memory_and_work(const struct yose_table *table, uint64_t *words) {
    int count = pack_memory(&table->memory, words);
    bool is_half_done = is_choice_due(table) || table->work.revealing;
    return count + (is_half_done ? pack_work(&table->work, words + count) : 0);
}

/* Alpha-beta over win, draw and loss, with a table of bounds. Values are to the first seat. */
#include "yose/ai/solver/solver.h"

#include "yose/ai/policy.h"
#include "yose/ai/solver/horizon.h"

enum { LOSS = -1, WIN = 1 };

struct yose_search {
    const struct yose_rules *rules;
    struct grk_solving *solving;
    /* How well each kind of move on each card has lately done, within FULL_SUCCESS of 0. */
    int16_t successes[2][YOSE_ROUNDS][GORAKU_YOSE_USE + 1][YOSE_MAX_KINDS];
};

struct bounds {
    int low, high;
};

/* ---- The table ---- */

/* An entry holds a 112-bit hash of the position, and in its low bits the bounds and the effort. */
enum { BOUND_BITS = 0xFFFF };

static inline void absorb(struct grk_entry *key, uint64_t word) {
    key->words[0] = grk_mix(key->words[0] + word);
    key->words[1] = (key->words[1] ^ key->words[0]) * 0x9E3779B97F4A7C15U + word;
}

/* In the last round the discards no longer matter, and only the difference in points ever does. */
static struct grk_entry key_of(const struct yose_table *table) {
    int cards =
        table->round < YOSE_ROUNDS ? ring_count(table) : table->row_count + table->deck_count;
    uint64_t facts = (uint32_t)(table->standing.scores[0] - table->standing.scores[1]);
    facts = facts << 4 | table->coins[0];
    facts = facts << 4 | table->coins[1];
    facts = facts << 2 | table->round;
    facts = facts << 2 | table->phase;
    facts = facts << 1 | table->standing.to_move;
    facts = facts << 1 | table->next;
    facts = facts << 2 | table->row_count;
    facts = facts << 2 | (table->row_count > 0 ? table->row_gone : 0U);
    facts = facts << 3 | (table->row_count > 0 ? table->row_coins : 0U);
    facts = facts << 7 | table->deck_count;
    struct grk_entry key = {{1, 1}};
    absorb(&key, facts);
    absorb(&key, table->troupes[0]);
    absorb(&key, table->troupes[1]);
    if (table->used) {
        absorb(&key, table->used);
    }
    uint64_t packed = 1;
    for (int i = 0; i < cards; i++) {
        if (packed >> 59) {
            absorb(&key, packed);
            packed = 1;
        }
        packed = packed << 5 | (uint64_t)row_card(table, i);
    }
    absorb(&key, packed);
    key.words[1] &= ~(uint64_t)BOUND_BITS;
    return key;
}

static inline bool holds(const struct grk_entry *entry, struct grk_entry key) {
    return entry->words[0] == key.words[0] && (entry->words[1] ^ key.words[1]) <= BOUND_BITS;
}

/* A position may be in either of two entries. The first keeps what was dearest to find. */
static inline struct grk_entry *pair_for(const struct grk_solving *solving, struct grk_entry key) {
    return &solving->entries[grk_entry_index(solving, key.words[0]) & ~(size_t)1];
}

static struct bounds recall(const struct grk_solving *solving, struct grk_entry key) {
    const struct grk_entry *pair = pair_for(solving, key);
    for (int i = 0; i < 2; i++) {
        if (holds(&pair[i], key)) {
            return (struct bounds){(int)(pair[i].words[1] & 3) + LOSS,
                                   (int)((pair[i].words[1] >> 2) & 3) + LOSS};
        }
    }
    return (struct bounds){LOSS, WIN};
}

static void remember(struct grk_solving *solving, struct grk_entry key, struct bounds bounds,
                     uint64_t nodes) {
    struct grk_entry *pair = pair_for(solving, key);
    uint64_t effort = nodes < (BOUND_BITS >> 4) ? nodes : (BOUND_BITS >> 4);
    bool takes_first = holds(pair, key) || effort >= (pair->words[1] & BOUND_BITS) >> 4;
    if (takes_first && !holds(pair, key)) {
        pair[1] = pair[0];
    }
    key.words[1] |=
        effort << 4 | (uint64_t)(bounds.high - LOSS) << 2 | (uint64_t)(bounds.low - LOSS);
    pair[!takes_first] = key;
}

/* ---- The order of moves ---- */

/* Full success adds about the worth of three points to a move's appeal. */
enum { FULL_SUCCESS = 4096, SUCCESS_PER_APPEAL = 20 };

static inline int16_t *success_of(struct yose_search *search, const struct yose_table *table,
                                  int move) {
    int card = move < YOSE_FIRST_SHOW ? 0 : yose_move_card(move);
    card = move < YOSE_DONE ? row_card(table, 0) : card;
    return &search
                ->successes[table->standing.to_move][table->round - 1][yose_move_kind(move)][card];
}

/* There is more to learn when the move that settled it was not the first one tried. */
static void note_cutoff(struct yose_search *search, const struct yose_table *table,
                        const uint8_t *moves, int index) {
    for (int i = 0; i <= index; i++) {
        int16_t *success = success_of(search, table, moves[i]);
        int goal = i == index ? FULL_SUCCESS : -FULL_SUCCESS;
        *success = (int16_t)(*success + ((goal - *success) / (index == 0 ? 64 : 16)));
    }
}

/* Kept out of line, so that its arrays are not on the stack at every depth. */
static GRK_NOINLINE int list_best_first(struct yose_search *search, const struct yose_table *table,
                                        uint8_t *sorted) {
    int32_t moves[YOSE_MOVES];
    int32_t appeals[YOSE_MOVES];
    int count = grk_yose_list_moves(search->rules, table, moves);
    if (count == 1) {
        sorted[0] = (uint8_t)moves[0];
        return 1;
    }
    grk_yose_rate_moves(&search->rules->deck, table, moves, count, appeals);
    for (int i = 0; i < count; i++) {
        int32_t appeal = appeals[i] + (*success_of(search, table, moves[i]) / SUCCESS_PER_APPEAL);
        int place = i;
        for (; place > 0 && appeals[place - 1] < appeal; place--) {
            appeals[place] = appeals[place - 1];
            sorted[place] = sorted[place - 1];
        }
        appeals[place] = appeal;
        sorted[place] = (uint8_t)moves[i];
    }
    return count;
}

/* ---- The search ---- */

static inline int value_of_winner(int winner) {
    return winner == GRK_NO_WINNER ? 0 : WIN - (2 * winner);
}

static inline int least(int a, int b) {
    return a < b ? a : b;
}

static inline int most(int a, int b) {
    return a > b ? a : b;
}

static int value_of(struct yose_search *search, const struct yose_table *table,
                    struct bounds window, int depth);

static inline int best_of_moves(struct yose_search *search, const struct yose_table *table,
                                struct bounds window, int depth) {
    uint8_t moves[YOSE_MOVES];
    int count = list_best_first(search, table, moves);
    bool maximises = table->standing.to_move == 0;
    int best = maximises ? LOSS : WIN;
    for (int i = 0; i < count && !search->solving->halt; i++) {
        struct yose_table child = *table;
        grk_yose_make_move(search->rules, &child, moves[i], NULL);
        int value = value_of(search, &child, window, depth + 1);
        if (maximises) {
            best = most(best, value);
            window.low = most(window.low, value);
        } else {
            best = least(best, value);
            window.high = least(window.high, value);
        }
        if (window.low >= window.high) {
            note_cutoff(search, table, moves, i);
            break;
        }
    }
    return best;
}

/* A value at or beyond an end of the window is only a bound, and after a halt it means nothing. */
static int value_of(struct yose_search *search, const struct yose_table *table,
                    struct bounds window, int depth) {
    struct grk_solving *solving = search->solving;
    if (table->standing.status == GORAKU_STATUS_OVER) {
        return value_of_winner(table->standing.winner);
    }
    if (depth == YOSE_MAX_DEPTH) {
        solving->halt = GORAKU_ERROR_GAME_TOO_LONG;
    }
    if (solving->halt || !grk_spend_node(solving)) {
        return 0;
    }
    for (int seat = 0; seat < 2 && table->round == YOSE_ROUNDS; seat++) {
        if (grk_yose_is_out_of_reach(search->rules, table, seat)) {
            return value_of_winner(seat);
        }
    }
    struct grk_entry key = key_of(table);
    struct bounds known = recall(solving, key);
    if (known.low >= window.high || known.low == known.high) {
        return known.low;
    }
    if (known.high <= window.low) {
        return known.high;
    }
    window = (struct bounds){most(window.low, known.low), least(window.high, known.high)};
    uint64_t nodes_before = grk_nodes_spent(solving);
    int best = best_of_moves(search, table, window, depth);
    if (solving->halt) {
        return 0;
    }
    known.low = best > window.low ? best : known.low;
    known.high = best < window.high ? best : known.high;
    remember(solving, key, known, grk_nodes_spent(solving) - nodes_before);
    return best;
}

int grk_yose_solve(const void *rules, const void *position, struct grk_question question,
                   struct grk_solving *solving, int *value) {
    struct yose_table table = *(const struct yose_table *)position;
    if (chance_remains(rules, &table)) {
        return GORAKU_ERROR_CHANCE_REMAINS;
    }
    table.order = YOSE_PUBLIC;
    int sign = table.standing.to_move == 0 ? 1 : -1;
    if (question.move != GRK_BEST_MOVE) {
        grk_yose_make_move(rules, &table, question.move, NULL);
    }
    int low = least(most(question.low, LOSS), WIN - 1);
    int high = most(least(question.high, WIN), low + 1);
    struct yose_search search = {.rules = rules, .solving = solving};
    struct bounds window = sign > 0 ? (struct bounds){low, high} : (struct bounds){-high, -low};
    *value = sign * value_of(&search, &table, window, 0);
    return solving->halt;
}

/* Alpha-beta over win, draw and loss, with a table of bounds. Values are to the first seat. */
#include "yose/ai/ai.h"
#include "yose/ai/policy.h"

#include <string.h>

enum { LOSS = -1, WIN = 1 };

/* The words of GAME_TOO_LONG name the depth. A position of any likely deck takes far less effort
 * than a node's, and one that takes more counts as several, so that limits and stops come in time.
 */
enum { YOSE_MAX_DEPTH = 400, EFFORT_A_NODE = 1024 };

struct bounds {
    int8_t low, high;
};

static inline struct bounds bounds_of(int low, int high) {
    return (struct bounds){(int8_t)low, (int8_t)high};
}

/* A position on the line being searched. */
struct ply {
    uint32_t nodes_before;
    struct bounds known;  /* by the table */
    struct bounds asked;  /* the window, as it was before any move was tried */
    struct bounds window; /* narrowed by the moves tried */
    int8_t best;
    uint8_t count, tried;
    uint8_t moves[YOSE_MOVES];
};

/* A table for every ply would not fit a small stack. Only the last few are kept, and a search that
 * backs up further plays its line again from the root. */
enum { KEPT_TABLES = 32 };

struct kept_table {
    struct yose_table table;
    struct grk_entry key;
    int depth;
};

struct yose_search {
    const struct yose_rules *rules;
    struct grk_solving *solving;
    struct yose_table root;
    uint64_t effort_spent; /* as far as it has been turned into nodes */
    /* How well each kind of move on each card has lately done, within FULL_SUCCESS of 0. */
    int16_t successes[2][YOSE_ROUNDS][GORAKU_YOSE_USE + 1][YOSE_MAX_KINDS];
    struct yose_memo memo;
    struct kept_table kept[KEPT_TABLES];
    struct ply line[YOSE_MAX_DEPTH];
};

/* ---- The table ---- */

/* An entry holds a 112-bit hash of the position, and in its low bits the bounds and the nodes that
 * they took. */
enum { BOUND_BITS = 0xFFFF };

#define ODD_NUMBER 0x9E3779B97F4A7C15U

static inline void absorb(struct grk_entry *key, uint64_t word) {
    key->words[0] = grk_mix(key->words[0] + word);
    key->words[1] = (key->words[1] ^ key->words[0]) * ODD_NUMBER + word;
}

/* The first `count` cards of the ring, eight at a time. */
static inline void absorb_ring(struct grk_entry *key, const struct yose_table *table, int count) {
    uint8_t unrolled[2 * YOSE_MAX_CARDS];
    memcpy(unrolled, table->ring, YOSE_MAX_CARDS);
    memcpy(unrolled + YOSE_MAX_CARDS, table->ring, YOSE_MAX_CARDS);
    for (const uint8_t *cards = unrolled + ring_index(table, 0); count > 0;
         cards += 8, count -= 8) {
        absorb(key, word_of_bytes(cards) << (8 * greater(8 - count, 0)));
    }
}

/* In the last round the discards matter only to a card that looks at them. */
static struct grk_entry key_of(const struct yose_deck *deck, const struct yose_table *table) {
    int cards = table->round < YOSE_ROUNDS || deck->looks_at_discards
                    ? ring_count(table)
                    : table->row_count + table->deck_count;
    uint64_t facts = (uint64_t)cards;
    facts = facts << 4 | table->coins[0];
    facts = facts << 4 | table->coins[1];
    facts = facts << 2 | table->round;
    facts = facts << 2 | table->phase;
    facts = facts << 1 | table->standing.to_move;
    facts = facts << 1 | table->next;
    facts = facts << 2 | table->row_count;
    facts = facts << 7 | table->deck_count;
    for (int i = 0; i < YOSE_ROW; i++) {
        facts = facts << 8 | table->row_coins[i];
    }
    struct grk_entry key = {{1, 1}};
    absorb(&key, facts);
    absorb(&key, (uint64_t)table->standing.scores[0] << 32 | (uint64_t)table->standing.scores[1]);
    absorb(&key, table->troupes[0]);
    absorb(&key, table->troupes[1]);
    absorb_ring(&key, table, cards);
    /* Most of the rest is 0, so each word that is not comes with its place. */
    uint64_t rest[1 + YOSE_PACKED_WORDS];
    rest[0] = table->used;
    for (int i = grk_yose_pack_memory_and_work(table, rest + 1); i >= 0; i--) {
        if (rest[i]) {
            key.words[0] ^= ODD_NUMBER * (uint64_t)(i + 1);
            absorb(&key, rest[i]);
        }
    }
    key.words[1] &= ~(uint64_t)BOUND_BITS;
    return key;
}

static inline bool has_key(const struct grk_entry *entry, struct grk_entry key) {
    return entry->words[0] == key.words[0] && (entry->words[1] ^ key.words[1]) <= BOUND_BITS;
}

/* A position may be in either of two entries. The first keeps what was dearest to find. */
static inline struct grk_entry *pair_for(const struct grk_solving *solving, struct grk_entry key) {
    return &solving->entries[grk_entry_index(solving, key.words[0]) & ~(size_t)1];
}

static struct bounds recall(const struct grk_solving *solving, struct grk_entry key) {
    const struct grk_entry *pair = pair_for(solving, key);
    for (int i = 0; i < 2; i++) {
        if (has_key(&pair[i], key)) {
            return bounds_of((int)(pair[i].words[1] & 3) + LOSS,
                             (int)((pair[i].words[1] >> 2) & 3) + LOSS);
        }
    }
    return (struct bounds){LOSS, WIN};
}

static void remember(struct grk_solving *solving, struct grk_entry key, struct bounds bounds,
                     uint64_t nodes) {
    struct grk_entry *pair = pair_for(solving, key);
    uint64_t cost = nodes < (BOUND_BITS >> 4) ? nodes : (BOUND_BITS >> 4);
    bool takes_first = has_key(pair, key) || cost >= (pair->words[1] & BOUND_BITS) >> 4;
    if (takes_first && !has_key(pair, key)) {
        pair[1] = pair[0];
    }
    key.words[1] |= cost << 4 | (uint64_t)(bounds.high - LOSS) << 2 | (uint64_t)(bounds.low - LOSS);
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

static int list_best_first(struct yose_search *search, const struct yose_table *table,
                           uint8_t *sorted) {
    int32_t moves[YOSE_MOVES];
    int32_t appeals[YOSE_MOVES];
    int count = grk_yose_list_moves(search->rules, table, moves);
    sorted[0] = (uint8_t)moves[0];
    if (count == 1) {
        return 1;
    }
    grk_yose_rate_moves(search->rules, table, moves, count, &search->memo, appeals);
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

static inline struct kept_table *kept_at(struct yose_search *search, int depth) {
    return &search->kept[(unsigned)depth % KEPT_TABLES];
}

static inline void keep_root(struct yose_search *search) {
    search->kept[0].table = search->root;
    search->kept[0].depth = 0;
}

/* Keeps the table after the move that is being tried at `depth`. */
static inline void keep_child(struct yose_search *search, int depth) {
    const struct ply *ply = &search->line[depth];
    struct kept_table *child = kept_at(search, depth + 1);
    child->table = kept_at(search, depth)->table;
    child->depth = depth + 1;
    grk_yose_make_move(search->rules, &child->table, ply->moves[ply->tried], NULL);
}

static void play_line_again(struct yose_search *search, int length) {
    keep_root(search);
    search->kept[0].key = key_of(&search->rules->deck, &search->root);
    for (int depth = 0; depth < length; depth++) {
        keep_child(search, depth);
        kept_at(search, depth + 1)->key =
            key_of(&search->rules->deck, &kept_at(search, depth + 1)->table);
    }
}

/* One for the position, and more if the last was costly. False if the search must unwind. */
static inline bool spend_nodes(struct yose_search *search) {
    uint64_t more = (*search->root.effort - search->effort_spent) / EFFORT_A_NODE;
    count_effort(&search->root, 12);
    search->effort_spent = *search->root.effort;
    while (GRK_UNLIKELY(more > 0) && grk_spend_node(search->solving)) {
        more--;
    }
    return grk_spend_node(search->solving);
}

/* Sets `value` if the end of the game, a halt or the horizon settles it. */
static inline bool is_settled(struct yose_search *search, const struct yose_table *table, int depth,
                              int *value) {
    if (table->standing.status == GORAKU_STATUS_OVER) {
        *value = value_of_winner(table->standing.winner);
        return true;
    }
    if (depth == YOSE_MAX_DEPTH) {
        search->solving->halt = GORAKU_ERROR_GAME_TOO_LONG;
        return true;
    }
    if (!spend_nodes(search)) {
        return true;
    }
    bool has_horizon = table->round == YOSE_ROUNDS && !((table->troupes[0] | table->troupes[1]) &
                                                        search->rules->deck.complex_cards);
    for (int seat = 0; seat < 2 && has_horizon; seat++) {
        if (grk_yose_is_out_of_reach(search->rules, table, seat)) {
            *value = value_of_winner(seat);
            return true;
        }
    }
    return false;
}

/* Returns true if the position's moves must be tried, and else sets its value. */
static inline bool open_ply(struct yose_search *search, int depth, struct bounds window,
                            int *value) {
    struct kept_table *kept = kept_at(search, depth);
    if (is_settled(search, &kept->table, depth, value)) {
        return false;
    }
    kept->key = key_of(&search->rules->deck, &kept->table);
    struct bounds known = recall(search->solving, kept->key);
    if (known.low >= window.high || known.low == known.high || known.high <= window.low) {
        *value = known.high <= window.low ? known.high : known.low;
        return false;
    }
    struct ply *ply = &search->line[depth];
    ply->nodes_before = (uint32_t)grk_nodes_spent(search->solving);
    ply->known = known;
    ply->asked = bounds_of(greater(window.low, known.low), lesser(window.high, known.high));
    ply->window = ply->asked;
    ply->best = kept->table.standing.to_move == 0 ? LOSS : WIN;
    ply->count = (uint8_t)list_best_first(search, &kept->table, ply->moves);
    ply->tried = 0;
    return true;
}

/* Takes the value of the move being tried. Returns true if the next must be tried too, and else
 * sets the value of the position itself. */
static inline bool resume_ply(struct yose_search *search, int depth, int *value) {
    struct ply *ply = &search->line[depth];
    const struct kept_table *kept = kept_at(search, depth);
    if (GRK_UNLIKELY(kept->depth != depth)) {
        play_line_again(search, depth);
    }
    if (kept->table.standing.to_move == 0) {
        ply->best = (int8_t)greater(ply->best, *value);
        ply->window.low = (int8_t)greater(ply->window.low, *value);
    } else {
        ply->best = (int8_t)lesser(ply->best, *value);
        ply->window.high = (int8_t)lesser(ply->window.high, *value);
    }
    if (ply->window.low >= ply->window.high) {
        note_cutoff(search, &kept->table, ply->moves, ply->tried);
    } else if (++ply->tried < ply->count) {
        return true;
    }
    *value = ply->best;
    struct bounds found = bounds_of(ply->best > ply->asked.low ? ply->best : ply->known.low,
                                    ply->best < ply->asked.high ? ply->best : ply->known.high);
    remember(search->solving, kept->key, found,
             (uint32_t)grk_nodes_spent(search->solving) - ply->nodes_before);
    return false;
}

/* A value at or beyond an end of the window is only a bound, and after a halt it means nothing. */
static int value_of_root(struct yose_search *search, struct bounds window) {
    int value = 0;
    keep_root(search);
    for (int depth = 0;; depth++) {
        bool has_move_to_try = open_ply(search, depth, window, &value);
        while (!has_move_to_try) {
            if (depth == 0 || search->solving->halt) {
                return value;
            }
            has_move_to_try = resume_ply(search, --depth, &value);
        }
        window = search->line[depth].window;
        keep_child(search, depth);
    }
}

int grk_yose_solve(const void *rules, const void *position, struct grk_question question,
                   struct grk_solving *solving, int *value) {
    const struct yose_table *table = position;
    if (chance_remains(rules, table)) {
        return GORAKU_ERROR_CHANCE_REMAINS;
    }
    /* The line is left unset, since `strong` comes here for a thousand nodes at a time. */
    struct yose_search search;
    search.rules = rules;
    search.solving = solving;
    search.root = *table;
    search.root.order = YOSE_PUBLIC;
    uint64_t effort = 0;
    search.root.effort = table->effort ? table->effort : &effort;
    search.effort_spent = *search.root.effort;
    memset(search.successes, 0, sizeof search.successes);
    memset(&search.memo, 0, sizeof search.memo);
    search.memo.serves_now = true;
    if (question.move != GRK_BEST_MOVE) {
        grk_yose_make_move(rules, &search.root, question.move, NULL);
    }
    int low = lesser(greater(question.low, LOSS), WIN - 1);
    int high = greater(lesser(question.high, WIN), low + 1);
    *value = table->standing.to_move == 0 ? value_of_root(&search, bounds_of(low, high))
                                          : -value_of_root(&search, bounds_of(-high, -low));
    return solving->halt;
}

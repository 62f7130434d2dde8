/* Yose's strong bot. Monte Carlo tree search runs as far as the next unknown Refill, with playouts
 * beyond it. Once chance has no more to say, the exact solver works beside it, and what that
 * proves overrules the playouts. */
#include "yose/ai/ai.h"
#include "yose/ai/policy.h"

#include <stddef.h>
#include <string.h>

/* An iteration is one playout, or as much of the solver's work. */
enum { YOSE_USUAL_ITERATIONS = 10000 };

/* Each iteration allows so much effort, which is several times what a built-in deck takes. One that
 * takes more is paid for by those after it, which do nothing. A playout that would take very much
 * more is broken off, and goes to whoever leads. */
enum { EFFORT_AN_ITERATION = 6000, MOST_EFFORT_A_PLAYOUT = 8 * EFFORT_AN_ITERATION };

enum {
    MAX_NODES = 1 << 16,
    MAX_PATH = 128,
    VISITS_TO_EXPAND = 2,
    VISITS_A_REVIEWED_VISIT = 4,
    ONE = 1 << 16, /* a certain win */
    /* A move's priority is its win rate, plus the product of EXPLORATION, its favour and the root
     * of its parent's visits, divided by its own. */
    EXPLORATION = 512,
    FULL_FAVOUR = 64,
    LEAST_FAVOUR = 8,
    PLAYOUT_NOISE = 32,
    PLAYOUTS_A_MEMO = 32 /* so that no one table colours the whole search */
};

enum { SOLVER_ENTRIES = 1 << 17, YOSE_UNPROVED = 2 };

enum {
    /* The solver starts from the top each time, so it needs a good many nodes at once. */
    ITERATIONS_A_SLICE = 32,
    NODES_A_SLICE = 1024,
    ITERATIONS_A_PLAYOUT = 4 /* while the solver works */
};

struct node {
    uint32_t visits;
    uint32_t half_wins; /* of the seat that made `move` */
    uint32_t first_child;
    uint8_t child_count;
    uint8_t move;
    uint8_t seat;
    uint8_t favour; /* the policy's, which makes the search more curious */
};

/* The root is node 0, and its children follow. */
struct yose_strong {
    struct yose_table root; /* which counts its effort here */
    uint64_t effort;
    uint64_t seed;
    int32_t iterations, last_slice;
    bool can_solve;
    bool wants_values; /* and so goes on when the move to make is clear */
    int unproved, best_proof;
    int8_t proofs[YOSE_MOVES]; /* by move: its exact value, or YOSE_UNPROVED */
    bool ends_game[YOSE_MOVES];
    uint64_t resistances[YOSE_MOVES]; /* the sum over a move's playouts */
    struct yose_memo memo;
    struct grk_solving solving;
    uint32_t node_count;
    struct node nodes[MAX_NODES];
    struct grk_entry entries[SOLVER_ENTRIES];
};

static const struct yose_table *table_of_task(const struct grk_task *task) {
    return (const struct yose_table *)&task->seen;
}

/* ---- Playouts ---- */

static int pick_with_noise(const struct yose_rules *rules, const struct yose_table *table,
                           const int32_t *moves, int count, struct yose_memo *memo,
                           struct grk_random *random) {
    int32_t appeals[YOSE_MOVES];
    grk_yose_rate_moves(rules, table, moves, count, memo, appeals);
    int best = 0;
    uint64_t noise = grk_random_word(random);
    for (int i = 0; i < count; i++) {
        appeals[i] += (int32_t)(noise % PLAYOUT_NOISE);
        noise = noise >> 5 | noise << 59;
        best = appeals[i] > appeals[best] ? i : best;
    }
    return moves[best];
}

/* Mostly by appeal, and shuffling where it must. Returns the winner. */
static int play_out(const struct yose_rules *rules, struct yose_table *table,
                    struct yose_memo *memo, struct grk_random *random, uint64_t last_effort) {
    while (table->standing.status != GORAKU_STATUS_OVER) {
        if (GRK_UNLIKELY(*table->effort > last_effort)) {
            return points_ahead(table, 0) == 0 ? GRK_NO_WINNER : points_ahead(table, 0) < 0;
        }
        if (table->standing.status == GORAKU_STATUS_CHANCE) {
            grk_yose_shuffle_openly(rules, table, random);
            continue;
        }
        int32_t moves[YOSE_MOVES];
        int count = grk_yose_list_moves(rules, table, moves);
        int move = count > 1 ? pick_with_noise(rules, table, moves, count, memo, random) : moves[0];
        grk_yose_make_move(rules, table, move, NULL);
    }
    return table->standing.winner;
}

/* How well the seat held out in a playout: by the round that it reached, then by its points. */
static uint32_t resistance_of(const struct yose_table *end, int seat) {
    enum { MOST_BEHIND = 15 };
    int behind = greater(0, lesser(points_ahead(end, !seat), MOST_BEHIND));
    return (uint32_t)((end->round * (MOST_BEHIND + 1)) + MOST_BEHIND - behind);
}

/* ---- The tree ---- */

static void expand(struct yose_strong *strong, struct node *node, const struct yose_rules *rules,
                   const struct yose_table *table) {
    int32_t moves[YOSE_MOVES];
    int32_t favours[YOSE_MOVES];
    int count = grk_yose_list_moves(rules, table, moves);
    grk_yose_rate_moves(rules, table, moves, count, NULL, favours);
    grk_yose_favour_moves(favours, count, FULL_FAVOUR);
    node->first_child = strong->node_count;
    node->child_count = (uint8_t)count;
    for (int i = 0; i < count; i++) {
        strong->nodes[strong->node_count++] = (struct node){.move = (uint8_t)moves[i],
                                                            .seat = table->standing.to_move,
                                                            .favour = (uint8_t)favours[i]};
    }
}

static uint32_t square_root(uint32_t number) {
    uint32_t root = 0;
    for (uint32_t bit = number < ONE ? 1U << 7 : 1U << 15; bit; bit >>= 1) {
        root |= (root | bit) * (root | bit) <= number ? bit : 0;
    }
    return root;
}

/* Its share of wins out of ONE, as if it had begun with one drawn game. */
static uint32_t win_rate(const struct node *node) {
    return (uint32_t)(((uint64_t)node->half_wins + 1) * (ONE / 2) / (node->visits + 1));
}

static struct node *child_to_try(struct yose_strong *strong, const struct node *node) {
    uint32_t curiosity = (uint32_t)EXPLORATION * square_root(node->visits);
    struct node *best = NULL;
    uint32_t best_priority = 0;
    for (uint32_t i = 0; i < node->child_count; i++) {
        struct node *child = &strong->nodes[node->first_child + i];
        uint32_t priority =
            win_rate(child) +
            (curiosity * (child->favour + (uint32_t)LEAST_FAVOUR) / (child->visits + 1));
        if (!best || priority > best_priority) {
            best = child;
            best_priority = priority;
        }
    }
    return best;
}

/* The root's child for a legal move. */
static uint32_t child_of_move(const struct yose_strong *strong, int move) {
    uint32_t child = 1;
    while (strong->nodes[child].move != move) {
        child++;
    }
    return child;
}

/* A move under review gets its share of the playouts, however poor it looks. */
static struct node *first_move_to_try(struct yose_strong *strong, const struct grk_task *task) {
    if (task->is_review) {
        struct node *reviewed = &strong->nodes[child_of_move(strong, task->reviewed_move)];
        if (reviewed->visits < strong->nodes[0].visits / VISITS_A_REVIEWED_VISIT) {
            return reviewed;
        }
    }
    return child_to_try(strong, strong->nodes);
}

static void search_once(struct yose_strong *strong, const struct grk_task *task) {
    struct yose_table table = strong->root;
    uint64_t last_effort = strong->effort + MOST_EFFORT_A_PLAYOUT;
    struct node *path[MAX_PATH];
    int last = 0;
    path[0] = strong->nodes;
    while (table.standing.status == GORAKU_STATUS_PLAYING && last + 1 < MAX_PATH &&
           strong->effort <= last_effort) {
        struct node *node = path[last];
        if (node->child_count == 0) {
            if (node->visits < VISITS_TO_EXPAND || strong->node_count + YOSE_MOVES > MAX_NODES) {
                break;
            }
            expand(strong, node, task->rules, &table);
        }
        path[last + 1] = last > 0 ? child_to_try(strong, node) : first_move_to_try(strong, task);
        last++;
        grk_yose_make_move(task->rules, &table, path[last]->move, NULL);
    }
    /* Every first move meets the same shuffles, so that less of their difference is luck. */
    struct grk_random random = {.state = grk_mix(strong->seed + path[last > 0]->visits)};
    if (strong->nodes[0].visits % PLAYOUTS_A_MEMO == 0) {
        memset(&strong->memo, 0, sizeof strong->memo);
    }
    int winner = play_out(task->rules, &table, &strong->memo, &random, last_effort);
    strong->resistances[path[last > 0]->move] += resistance_of(&table, strong->nodes[0].seat);
    for (int i = 0; i <= last; i++) {
        path[i]->visits++;
        path[i]->half_wins += winner == GRK_NO_WINNER ? 1 : 2U * (winner == path[i]->seat);
    }
}

/* ---- The choice ---- */

enum ranking { BY_PLAYOUTS, BY_PROOFS_FIRST, AMONG_UNPROVED };

static bool is_proved(const struct yose_strong *strong, int move) {
    return strong->proofs[move] != YOSE_UNPROVED;
}

/* A first move's share of wins out of ONE, as if it had begun with one playout of the usual
 * result. A drawn one would make the least tried move of a bad position look the best. */
static uint32_t share_of_wins(const struct yose_strong *strong, const struct node *child) {
    return (uint32_t)((((uint64_t)child->half_wins * (ONE / 2)) + win_rate(strong->nodes)) /
                      (child->visits + 1));
}

/* A proof takes an end or the middle of the scale, and nothing else reaches an end. */
static int value_of_child(const struct yose_strong *strong, const struct node *child,
                          enum ranking ranking) {
    if (ranking != BY_PLAYOUTS && is_proved(strong, child->move)) {
        return (strong->proofs[child->move] + 1) * (GRK_FULL_VALUE / 2);
    }
    return 1 + (int)(share_of_wins(strong, child) * (GRK_FULL_VALUE - 2) / ONE);
}

/* Among moves of one value it ends a game that is won, and else goes by the playouts. So a player
 * who is lost keeps the game going, with the move that the opponent most often fails to punish, or
 * else with the one that holds out best. */
static uint64_t rank_of_child(const struct yose_strong *strong, const struct node *child,
                              enum ranking ranking) {
    bool is_win = strong->proofs[child->move] == 1;
    uint64_t visits = child->visits + (child->visits == 0);
    uint64_t rank = (uint64_t)value_of_child(strong, child, ranking);
    rank = rank << 1 | (strong->ends_game[child->move] == is_win);
    rank = rank << 17 | (child->half_wins * (uint64_t)(ONE / 2) / (visits + 1));
    rank = rank << 16 | (strong->resistances[child->move] * 256 / visits);
    return rank << 8 | child->favour;
}

static int favourite(const struct yose_strong *strong, enum ranking ranking) {
    int best = YOSE_MOVES;
    uint64_t best_rank = 0;
    for (const struct node *child = strong->nodes + 1;
         child <= strong->nodes + strong->nodes[0].child_count; child++) {
        uint64_t rank = rank_of_child(strong, child, ranking);
        if ((best == YOSE_MOVES || rank > best_rank) &&
            (ranking != AMONG_UNPROVED || !is_proved(strong, child->move))) {
            best = child->move;
            best_rank = rank;
        }
    }
    return best;
}

/* A move that is proved to lose may be no worse than one that is not proved yet. So a review goes
 * by the playouts alone, until both its move and the best one are proved. */
static enum ranking ranking_for(const struct yose_strong *strong, const struct grk_task *task) {
    bool is_mixed = task->is_review && !(is_proved(strong, task->reviewed_move) &&
                                         is_proved(strong, favourite(strong, BY_PROOFS_FIRST)));
    return is_mixed ? BY_PLAYOUTS : BY_PROOFS_FIRST;
}

static int next_to_prove(const struct yose_strong *strong, const struct grk_task *task) {
    return task->is_review && !is_proved(strong, task->reviewed_move)
               ? task->reviewed_move
               : favourite(strong, AMONG_UNPROVED);
}

static void note_proof(struct yose_strong *strong, int move, int value) {
    strong->proofs[move] = (int8_t)value;
    strong->best_proof = greater(strong->best_proof, value);
    strong->unproved--;
}

/* Only the table carries the solver's work from one slice to the next. */
static void solve_for_a_slice(struct yose_strong *strong, const struct grk_task *task, int move) {
    struct grk_question question = {.move = move, .low = -1, .high = 1};
    int value = 0;
    grk_solving_begin(&strong->solving);
    int code = grk_yose_solve(task->rules, &strong->root, question, &strong->solving, &value);
    if (code == 0) {
        note_proof(strong, move, value);
    }
    strong->can_solve = code == 0 || code == GORAKU_ERROR_NODE_LIMIT;
}

/* Where all cards are simple, the horizon cuts the solver's work short. Otherwise three more cards
 * to come make about four times the work, and a budget that cannot cover it goes to playouts. */
static bool is_within_reach(const struct grk_task *task) {
    const struct yose_rules *rules = task->rules;
    const struct yose_table *table = table_of_task(task);
    int cards = table->row_count + table->deck_count;
    if (table->round < YOSE_ROUNDS) {
        cards += table->discard_count + (cards / 2);
    }
    int reach = 0;
    for (int32_t budget = task->iterations; budget > 1; budget /= 2) {
        reach += 3;
    }
    return !rules->deck.complex_cards || 2 * cards <= reach;
}

/* A move that ends the game needs no solver, and is proved even while chance remains. */
static void prove_endings(struct yose_strong *strong, const struct grk_task *task) {
    uint64_t last_effort = strong->effort + MOST_EFFORT_A_PLAYOUT;
    for (int i = 0; i < task->move_count && strong->effort <= last_effort; i++) {
        struct yose_table after = strong->root;
        int move = task->moves[i];
        grk_yose_make_move(task->rules, &after, move, NULL);
        if (after.standing.status == GORAKU_STATUS_OVER) {
            int value = grk_value_of_result(after.standing.winner, strong->root.standing.to_move);
            note_proof(strong, move, (value / (GRK_FULL_VALUE / 2)) - 1);
            strong->ends_game[move] = true;
        }
    }
}

static void yose_strong_start(void *workspace, struct grk_task *task) {
    struct yose_strong *strong = workspace;
    memset(strong, 0, offsetof(struct yose_strong, nodes));
    strong->root = *table_of_task(task);
    strong->root.effort = &strong->effort;
    strong->seed = grk_random_word(&task->random);
    strong->can_solve = !chance_remains(task->rules, &strong->root) && is_within_reach(task);
    strong->unproved = task->move_count;
    strong->best_proof = -1;
    strong->wants_values = task->is_review;
    memset(strong->proofs, YOSE_UNPROVED, sizeof strong->proofs);
    prove_endings(strong, task);
    if (strong->can_solve) {
        grk_solving_init(&strong->solving, strong->entries, SOLVER_ENTRIES);
        strong->solving.node_limit = NODES_A_SLICE;
    }
    strong->nodes[0] = (struct node){.seat = strong->root.standing.to_move};
    strong->node_count = 1;
    expand(strong, strong->nodes, task->rules, &strong->root);
}

/* Whether the best move has been tried so much more that no other could catch up in time. */
static bool is_choice_settled(const struct yose_strong *strong, const struct grk_task *task) {
    if (strong->can_solve || 2 * strong->iterations < task->iterations || strong->iterations % 8) {
        return false;
    }
    const struct node *best =
        &strong->nodes[child_of_move(strong, favourite(strong, BY_PROOFS_FIRST))];
    uint32_t rival = 0;
    for (const struct node *child = strong->nodes + 1;
         child <= strong->nodes + strong->nodes[0].child_count; child++) {
        rival = child != best && child->visits > rival ? child->visits : rival;
    }
    return best->visits > rival + (uint32_t)(task->iterations - strong->iterations);
}

/* With one move, or with all of them proved, a few playouts are enough to give a value or to pick
 * the likeliest among equals. A player who is lost has nothing else to go by, and takes more. */
static bool wants_to_go_on(const struct yose_strong *strong, const struct grk_task *task) {
    bool has_choice = task->move_count > 1;
    if (!has_choice || strong->unproved == 0) {
        return strong->iterations <=
               task->iterations / (has_choice && strong->best_proof < 0 ? 8 : 16);
    }
    return strong->wants_values ||
           (strong->best_proof == 1 ? strong->iterations <= task->iterations / 8
                                    : !is_choice_settled(strong, task));
}

static bool yose_strong_think(void *workspace, struct grk_task *task) {
    struct yose_strong *strong = workspace;
    int32_t iteration = strong->iterations++;
    bool is_solving = strong->can_solve && strong->unproved > 0;
    if (strong->effort > (uint64_t)strong->iterations * EFFORT_AN_ITERATION) {
        return wants_to_go_on(strong, task);
    }
    if (!is_solving || iteration % ITERATIONS_A_PLAYOUT == 0) {
        search_once(strong, task);
    }
    if (is_solving && strong->iterations >= strong->last_slice + ITERATIONS_A_SLICE) {
        strong->last_slice = strong->iterations;
        solve_for_a_slice(strong, task, next_to_prove(strong, task));
    }
    return wants_to_go_on(strong, task);
}

static int yose_strong_move(const void *workspace, const struct grk_task *task) {
    return favourite(workspace, ranking_for(workspace, task));
}

static int yose_strong_value(const void *workspace, const struct grk_task *task, int legal_move) {
    const struct yose_strong *strong = workspace;
    return value_of_child(strong, &strong->nodes[child_of_move(strong, legal_move)],
                          ranking_for(strong, task));
}

const struct grk_strategy grk_yose_strong = {
    .workspace_size = sizeof(struct yose_strong),
    .usual_iterations = YOSE_USUAL_ITERATIONS,
    .start = yose_strong_start,
    .think = yose_strong_think,
    .move = yose_strong_move,
    .value = yose_strong_value,
};

/* ---- The odds. Every viewer knows the same. ---- */

enum { YOSE_ODDS_ITERATIONS = 1000, DRAWS_TRIED = 8 };

/* Players who search lose a good position more often than the playouts suggest: most of all in the
 * first round, or where the solver has looked for a win and found none. These shares of an unproved
 * edge were fitted to games between strong bots. */
enum { SHARE_IF_DOUBTFUL = 11, SHARE_OTHERWISE = 15 };

/* An edge is a chance less a half. The doubt fades as the playouts come close to agreeing. */
static int believed_edge(int edge, bool is_doubtful) {
    const int whole = GRK_FULL_VALUE / 2;
    int agreement = edge < 0 ? -edge : edge;
    for (int squarings = 0; squarings < 4; squarings++) {
        agreement = agreement * agreement / whole;
    }
    int share = is_doubtful ? SHARE_IF_DOUBTFUL : SHARE_OTHERWISE;
    int doubted = edge * (YOSE_SHARES - share) / YOSE_SHARES;
    return edge - (doubted * (whole - agreement) / whole);
}

/* That seat 0 wins. */
static int searched_chance(struct yose_strong *strong, const void *rules,
                           const struct yose_table *table, int32_t iterations, uint64_t seed) {
    if (table->standing.status == GORAKU_STATUS_OVER) {
        return grk_value_of_result(table->standing.winner, 0);
    }
    struct grk_task task = {.rules = rules};
    *(struct yose_table *)&task.seen = *table;
    task.move_count = grk_yose_list_moves(rules, table, task.moves);
    int32_t left = grk_start_task(&task, &grk_yose_strong, strong, iterations, seed);
    strong->wants_values = true;
    while (left-- > 0 && yose_strong_think(strong, &task)) {
    }
    int move = yose_strong_move(strong, &task);
    int edge = yose_strong_value(strong, &task, move) - (GRK_FULL_VALUE / 2);
    edge = is_proved(strong, move) ? edge
                                   : believed_edge(edge, table->round == 1 || strong->can_solve);
    return (GRK_FULL_VALUE / 2) + (table->standing.to_move == 0 ? edge : -edge);
}

/* Gives the cards that chance owes, and leaves the order of the rest unknown. */
static void draw_at_random(const struct yose_rules *rules, struct yose_table *table,
                           struct grk_random *random) {
    struct grk_outcome draw;
    grk_yose_outcome_of_deck(table, true, &draw);
    grk_shuffle(random, draw.bytes + YOSE_OUTCOME_CARDS, table->deck_count);
    draw.bytes[YOSE_OUTCOME_IS_ORDER] = false;
    draw.bytes[YOSE_OUTCOME_COUNT] = (uint8_t)cards_due(table);
    grk_yose_resolve(rules, table, &draw, NULL);
}

static int yose_chance(void *workspace, struct grk_task *task) {
    const struct yose_table *now = table_of_task(task);
    int tries = now->standing.status == GORAKU_STATUS_CHANCE ? DRAWS_TRIED : 1;
    const struct yose_strong *strong = workspace;
    uint64_t effort = 0;
    int total = 0;
    int tried = 0;
    for (; tried < tries && effort <= (uint64_t)task->iterations * EFFORT_AN_ITERATION; tried++) {
        struct yose_table table = *now;
        if (table.standing.status == GORAKU_STATUS_CHANCE) {
            draw_at_random(task->rules, &table, &task->random);
        }
        total +=
            searched_chance(workspace, task->rules, &table, 1 + ((task->iterations - 1) / tries),
                            grk_random_word(&task->random));
        effort += table.standing.status == GORAKU_STATUS_OVER ? 0 : strong->effort;
    }
    /* A few draws prove nothing about the others. */
    return tries == 1 ? total : grk_unproved(total / greater(tried, 1));
}

const struct grk_forecaster grk_yose_forecaster = {
    .workspace_size = sizeof(struct yose_strong),
    .usual_iterations = YOSE_ODDS_ITERATIONS,
    .chance = yose_chance,
};

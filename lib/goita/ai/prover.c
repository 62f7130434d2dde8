/* The viewer plays against the other three seats together, who may show any piece that the view
 * allows them. That is a game of perfect information, searched for one goal at a time.
 *
 * Seats are counted round from the viewer. A piece that another seat puts face down stays in the
 * pool, since it may have been any of them. */
#include "goita/ai/prover.h"

#include <string.h>

enum { VIEWER = 0, VIEWERS_PARTNER = 2, LEAST_POINTS = 10, MOST_POINTS = 100 };

struct other_seat {
    uint8_t held;
    uint8_t unknown;        /* pieces of the pool that it was dealt, held or face down */
    uint8_t pawn_room;      /* the most of those that can be pawns */
    uint8_t declared_pawns; /* that it has yet to show */
};

/* All of a view that bears on the rest of the deal, but for the turn and the attack. */
struct sure_node {
    goita_hand hand;
    goita_hand pool; /* the pieces that the viewer cannot place */
    struct other_seat others[GOITA_SEATS - 1];
    uint8_t spare_pawn_room; /* the seats' room beyond the pawns in the pool */
    uint8_t free_kings;
    /* The seat that has an implied king, or VIEWER if none has. It need never show it: nobody can
     * receive the king that implied it, so it leads next and can put it face down. */
    uint16_t twin_seat;
};

_Static_assert(sizeof(struct sure_node) == 24, "nodes are compared as bytes, so have no padding");

/* What is known of a node at which one seat is about to lead or to attack. */
struct sure_entry {
    struct sure_node node;
    uint8_t turn;
    uint8_t proved, refuted; /* the highest goal that holds, and the lowest that does not */
};

enum { SURE_ENTRY_BITS = 9, SURE_ENTRIES = 1 << SURE_ENTRY_BITS };

struct prover {
    const struct goita_rules *rules;
    int goal;
    goita_kinds single_finishes, double_finishes; /* the kinds that score the goal so */
    uint8_t is_used[SURE_ENTRIES / 8];            /* a bit each, so that starting costs little */
    struct sure_entry entries[SURE_ENTRIES];
};

/* ---- What the other seats may do ---- */

/* As a view has it, a piece from the pool takes up an unknown place, which the pool's pawns
 * must be able to spare. */
static goita_kinds kinds_to_show(const struct sure_node *node, int seat) {
    const struct other_seat *other = &node->others[seat - 1];
    goita_kinds with_a_place = other->pawn_room > 0 ? one_kind(PAWN) : 0;
    if (other->unknown > other->pawn_room || (other->unknown > 0 && node->spare_pawn_room > 0)) {
        with_a_place |= ALL_KINDS ^ one_kind(PAWN);
    }
    return (kinds_among(node->pool, 1) & with_a_place) |
           (other->declared_pawns > 0 ? one_kind(PAWN) : 0) |
           (node->twin_seat == seat ? one_kind(KING) : 0);
}

/* The piece is one of kinds_to_show. */
static inline void show_piece(struct sure_node *node, int seat, int piece) {
    struct other_seat *other = &node->others[seat - 1];
    if (piece == PAWN && other->declared_pawns > 0) {
        other->declared_pawns--;
    } else if (piece == KING && node->twin_seat == seat) {
        node->twin_seat = VIEWER;
    } else {
        if (piece == PAWN) {
            other->pawn_room--;
        } else if (other->pawn_room == other->unknown) { /* it takes a place that a pawn could */
            other->pawn_room--;
            node->spare_pawn_room--;
        }
        node->pool -= one_piece(piece);
        other->unknown--;
    }
}

/* Shows the attack of a play whose `first` is shown, or is UNKNOWN_PIECE. False if it is a king
 * that needs a twin, and the seat can have none. */
static inline bool show_attack(const struct goita_rules *rules, struct sure_node *node, int seat,
                               int first, int attack) {
    int held = node->others[seat - 1].held;
    node->others[seat - 1].held -= 2;
    show_piece(node, seat, attack);
    if (attack != KING) {
        return true;
    }
    bool is_free = king_is_free(first == KING ? 2 : 1, node->free_kings == ALL_SEATS, (uint8_t)held,
                                rules->last_king_allowed);
    node->free_kings = ALL_SEATS;
    if (is_free) {
        return true;
    }
    bool needs_a_buried_twin = held == 2;
    if ((needs_a_buried_twin && !rules->buried_king_counts) ||
        !(kinds_to_show(node, seat) & one_kind(KING))) {
        return false;
    }
    show_piece(node, seat, KING);
    node->twin_seat = (uint16_t)seat;
    return true;
}

/* ---- The search. Each function says whether the viewer is sure of the goal. ---- */

static bool holds_on_turn(struct prover *prover, const struct sure_node *node, int turn,
                          int attacker, int attack);

/* The viewer's part of the table, on its turn. */
static struct goita_table table_of_node(const struct sure_node *node, int attacker, int attack) {
    return (struct goita_table){.hands = {node->hand},
                                .held = {(uint8_t)hand_size(node->hand)},
                                .turn = VIEWER,
                                .attacker = (uint8_t)attacker,
                                .attack = (uint8_t)attack,
                                .free_kings = node->free_kings};
}

/* The partner need never play, so once the viewer has attacked, only its own finish counts. */
static bool keeps_a_finish(const struct prover *prover, goita_hand hand) {
    return (kinds_in(hand, 1) & prover->single_finishes) ||
           (kinds_in(hand, 2) & prover->double_finishes);
}

/* Whether the viewer can start with one of `firsts`, and reach the goal by `safe` attacks alone. */
static bool has_a_run(const struct prover *prover, const struct goita_table *table,
                      goita_kinds firsts, goita_kinds safe) {
    goita_hand hand = table->hands[VIEWER];
    if (hand_size(pieces_of_kinds(hand, safe)) < (table->held[VIEWER] / 2) - 1 ||
        !keeps_a_finish(prover, hand)) {
        return false;
    }
    for (; firsts; firsts &= firsts - 1) {
        int first = lowest_kind(firsts);
        goita_kinds attacks = legal_attacks_among(prover->rules, table, first,
                                                  is_last_play(table) ? ALL_KINDS : safe);
        for (; attacks; attacks &= attacks - 1) {
            int play = play_of(first, lowest_kind(attacks));
            struct goita_table next = *table;
            make_play(prover->rules, &next, play);
            next.turn = VIEWER;
            if (is_last_play(table) ? finish_points(is_leading(table), play) >= prover->goal
                                    : has_a_run(prover, &next, legal_firsts(&next), safe)) {
                return true;
            }
        }
    }
    return false;
}

/* Whether the attack that `seat` is about to make must come round to the viewer, who can receive
 * whatever it has become by then, and run. It spares a search of every way for it to get there. */
static bool runs_after_any_attack(const struct prover *prover, const struct sure_node *node,
                                  int seat) {
    goita_kinds attacks = 0;
    for (int other = 1; other < GOITA_SEATS; other++) {
        if (other > seat && node->others[other - 1].held == 2) {
            return false;
        }
        attacks |= kinds_to_show(node, other);
    }
    goita_kinds safe = ALL_KINDS ^ received_by(attacks);
    while (attacks) {
        struct goita_table table = table_of_node(node, seat, lowest_kind(attacks));
        goita_kinds firsts = legal_firsts(&table);
        while (firsts && !has_a_run(prover, &table, one_kind(lowest_kind(firsts)), safe)) {
            firsts &= firsts - 1;
        }
        if (!firsts) {
            return false;
        }
        attacks &= ~received_by(one_kind(lowest_kind(firsts)));
    }
    return true;
}

static bool play_holds(struct prover *prover, const struct sure_node *node,
                       struct goita_table table, int play) {
    if (is_last_play(&table)) {
        return finish_points(is_leading(&table), play) >= prover->goal;
    }
    make_play(prover->rules, &table, play);
    if (!keeps_a_finish(prover, table.hands[VIEWER])) {
        return false;
    }
    struct sure_node next = *node;
    next.hand = table.hands[VIEWER];
    next.free_kings = table.free_kings;
    return holds_on_turn(prover, &next, next_seat(VIEWER), VIEWER, attack_of(play));
}

static bool some_play_holds(struct prover *prover, const struct sure_node *node, int attacker,
                            int attack) {
    struct goita_table table = table_of_node(node, attacker, attack);
    goita_kinds stopped = received_by(kinds_among(node->pool, 1));
    const goita_kinds likeliest_first[] = {ALL_KINDS ^ stopped, stopped};
    for (int i = 0; i < GRK_COUNT(likeliest_first); i++) {
        for (goita_kinds firsts = legal_firsts(&table); firsts; firsts &= firsts - 1) {
            int first = lowest_kind(firsts);
            goita_kinds attacks =
                legal_attacks_among(prover->rules, &table, first, likeliest_first[i]);
            for (; attacks; attacks &= attacks - 1) {
                if (play_holds(prover, node, table, play_of(first, lowest_kind(attacks)))) {
                    return true;
                }
            }
        }
    }
    return false;
}

/* Another seat has shown the first of its last two pieces. */
static bool every_finish_holds(const struct prover *prover, const struct sure_node *node, int seat,
                               bool led, int first) {
    for (goita_kinds lasts = kinds_to_show(node, seat); lasts; lasts &= lasts - 1) {
        struct sure_node end = *node;
        int last = lowest_kind(lasts);
        if (show_attack(prover->rules, &end, seat, first, last) &&
            (seat != VIEWERS_PARTNER || finish_points(led, play_of(first, last)) < prover->goal)) {
            return false;
        }
    }
    return true;
}

static goita_kinds narrowed(goita_kinds kinds, goita_kinds preferred) {
    return kinds & preferred ? kinds & preferred : kinds;
}

/* Another seat has received with `first`, or has put an UNKNOWN_PIECE face down. */
static bool every_attack_holds(struct prover *prover, const struct sure_node *node, int seat,
                               int first) {
    goita_kinds attacks = kinds_to_show(node, seat);
    goita_kinds answered = received_by(kinds_in(node->hand, 1));
    if (!(attacks & ~answered) && runs_after_any_attack(prover, node, seat)) {
        return true;
    }
    while (attacks) {
        /* The likeliest refutations: what the viewer cannot receive, or must spend the most on. */
        goita_kinds likeliest = narrowed(attacks, ~answered);
        likeliest = narrowed(likeliest, ~kinds_in(node->hand, 1));
        int attack = lowest_kind(narrowed(likeliest, ~kinds_in(node->hand, 2)));
        attacks ^= one_kind(attack);
        struct sure_node next = *node;
        if (show_attack(prover->rules, &next, seat, first, attack) &&
            !holds_on_turn(prover, &next, next_seat(seat), seat, attack)) {
            return false;
        }
    }
    return true;
}

/* The entry of this node, in place of any other that had its slot. */
static struct sure_entry *claim_entry(struct prover *prover, const struct sure_node *node,
                                      int turn) {
    uint64_t hash = (uint64_t)turn;
    uint64_t words[sizeof *node / sizeof hash];
    memcpy(words, node, sizeof words);
    for (int i = 0; i < GRK_COUNT(words); i++) {
        hash = (hash + words[i]) * 0x9E3779B97F4A7C15U;
    }
    size_t slot = (size_t)(hash >> (64 - SURE_ENTRY_BITS));
    uint8_t bit = (uint8_t)(1U << (slot % 8));
    struct sure_entry *entry = &prover->entries[slot];
    if (!(prover->is_used[slot / 8] & bit) || entry->turn != turn ||
        memcmp(&entry->node, node, sizeof *node) != 0) {
        prover->is_used[slot / 8] |= bit;
        *entry = (struct sure_entry){*node, (uint8_t)turn, 0, UINT8_MAX};
    }
    return entry;
}

/* The viewer is to lead, or another seat to attack after `first`. It no longer matters what was
 * received, so many lines meet here. */
static bool holds_from_here(struct prover *prover, const struct sure_node *node, int seat,
                            int first) {
    struct sure_entry *entry = claim_entry(prover, node, seat);
    if (entry->proved >= prover->goal || entry->refuted <= prover->goal) {
        return entry->proved >= prover->goal;
    }
    struct sure_entry found = *entry;
    bool holds = seat == VIEWER ? some_play_holds(prover, node, VIEWER, 0)
                                : every_attack_holds(prover, node, seat, first);
    *(holds ? &found.proved : &found.refuted) = (uint8_t)prover->goal;
    *entry = found;
    return holds;
}

/* Another seat shows a first piece of one of these kinds, to receive or as its last lead. */
static bool every_first_holds(struct prover *prover, const struct sure_node *node, int seat,
                              bool led, goita_kinds firsts) {
    for (firsts &= kinds_to_show(node, seat); firsts; firsts &= firsts - 1) {
        struct sure_node next = *node;
        int first = lowest_kind(firsts);
        show_piece(&next, seat, first);
        next.free_kings =
            puts_king_face_up(led, (uint8_t)first, PAWN) ? ALL_SEATS : next.free_kings;
        if (!(node->others[seat - 1].held == 2 ? every_finish_holds(prover, &next, seat, led, first)
                                               : holds_from_here(prover, &next, seat, first))) {
            return false;
        }
    }
    return true;
}

static bool lead_holds(struct prover *prover, const struct sure_node *node, int seat) {
    if (seat != VIEWER && node->others[seat - 1].held == 2) {
        return every_first_holds(prover, node, seat, true, ALL_KINDS);
    }
    return holds_from_here(prover, node, seat, UNKNOWN_PIECE);
}

static bool holds_on_turn(struct prover *prover, const struct sure_node *node, int turn,
                          int attacker, int attack) {
    if (turn == attacker) {
        return lead_holds(prover, node, turn);
    }
    goita_kinds receivers = kinds_receiving(attack);
    if (turn == VIEWER) {
        return ((kinds_in(node->hand, 1) & receivers) &&
                some_play_holds(prover, node, attacker, attack)) ||
               holds_on_turn(prover, node, next_seat(turn), attacker, attack);
    }
    /* The likelier refutation comes first: to receive the viewer, and to let any other seat be. */
    if (attacker == VIEWER) {
        return every_first_holds(prover, node, turn, false, receivers) &&
               holds_on_turn(prover, node, next_seat(turn), attacker, attack);
    }
    return holds_on_turn(prover, node, next_seat(turn), attacker, attack) &&
           every_first_holds(prover, node, turn, false, receivers);
}

/* ---- From a view ---- */

static int pawns_shown(const struct goita_position *position, int seat) {
    int pawns = 0;
    for (int index = 0; index < played_count(position, seat); index++) {
        pawns += played_piece(position, seat, index) == PAWN;
    }
    return pawns;
}

static struct sure_node node_of_view(const struct goita_view *view) {
    const struct goita_position *position = &view->position;
    unsigned free_kings = position->table.free_kings;
    struct sure_node node = {
        .hand = position->table.hands[view->viewer],
        .pool = WHOLE_SET - deduced_hand(view, view->viewer),
        .free_kings = (uint8_t)(free_kings == ALL_SEATS ? ALL_SEATS : free_kings >> view->viewer),
    };
    int pawn_room = 0;
    for (int place = 1; place < GOITA_SEATS; place++) {
        int seat = (view->viewer + place) % GOITA_SEATS;
        struct other_seat *other = &node.others[place - 1];
        other->held = position->table.held[seat];
        other->unknown = (uint8_t)(HAND_SIZE - hand_size(deduced_hand(view, seat)));
        other->pawn_room = (uint8_t)room_for_pawns(view, seat);
        if ((position->declared >> seat) & 1) {
            other->declared_pawns = (uint8_t)(DECLARED_PAWNS - pawns_shown(position, seat));
        }
        if (view->known.implied_king[seat]) {
            node.twin_seat = (uint16_t)place;
        }
        node.pool -= deduced_hand(view, seat);
        pawn_room += other->pawn_room;
    }
    node.spare_pawn_room = (uint8_t)(pawn_room - count_of(node.pool, PAWN));
    return node;
}

static bool is_sure_of(struct prover *prover, const struct goita_view *view,
                       const struct sure_node *node, int goal) {
    const struct goita_table *table = &view->position.table;
    int attacker = (table->attacker + GOITA_SEATS - view->viewer) % GOITA_SEATS;
    int turn = (table->turn + GOITA_SEATS - view->viewer) % GOITA_SEATS;
    prover->goal = goal;
    prover->single_finishes = prover->double_finishes = 0;
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        int pair = play_of(piece, piece);
        prover->single_finishes |= finish_points(false, pair) >= goal ? one_kind(piece) : 0;
        prover->double_finishes |= finish_points(true, pair) >= goal ? one_kind(piece) : 0;
    }
    return (attacker == VIEWERS_PARTNER || keeps_a_finish(prover, node->hand)) &&
           holds_on_turn(prover, node, turn, attacker, table->attack);
}

/* Most views are sure of nothing, and a goal that is too high soon fails. So the least goal is
 * tried first, and then the others from the top. Not inlined, to keep its table off the stack of a
 * recursion. */
static GRK_NOINLINE int search_sure_points(const struct goita_rules *rules,
                                           const struct goita_view *view, int least) {
    struct prover prover;
    prover.rules = rules;
    memset(prover.is_used, 0, sizeof prover.is_used);
    struct sure_node node = node_of_view(view);
    int points = MOST_POINTS;
    if (least > points || !is_sure_of(&prover, view, &node, least > 0 ? least : LEAST_POINTS)) {
        return 0;
    }
    while (!is_sure_of(&prover, view, &node, points)) {
        points -= LEAST_POINTS;
    }
    return points;
}

int grk_goita_sure_points(const struct goita_rules *rules, const struct goita_view *view,
                          int least) {
    const struct goita_position *position = &view->position;
    if (position->standing.status != GORAKU_STATUS_PLAYING) {
        struct goita_win win = grk_goita_last_win(rules, position);
        bool is_won = win.reason != GORAKU_REASON_NONE && win.points >= least &&
                      grk_side_of(win.seat) == grk_side_of(view->viewer);
        return is_won ? win.points : 0;
    }
    if (!position->answers_due) {
        return search_sure_points(rules, view, least);
    }
    bool chooses = position->standing.to_move == view->viewer;
    int asking = grk_goita_sure_points_after(rules, view, REDEAL, least);
    if (asking == 0 && !chooses) {
        return 0;
    }
    int playing_on = grk_goita_sure_points_after(rules, view, PLAY_ON, least);
    return (playing_on > asking) == chooses ? playing_on : asking;
}

int grk_goita_sure_points_after(const struct goita_rules *rules, const struct goita_view *view,
                                int masked, int least) {
    struct goita_view next = *view;
    int code = grk_goita_view_apply(rules, &next, masked, NULL);
    return code ? code : grk_goita_sure_points(rules, &next, least);
}

int grk_goita_run_points(const struct goita_rules *rules, const struct goita_table *table,
                         goita_hand unseen, int play) {
    if (is_last_play(table)) {
        return finish_points(is_leading(table), play);
    }
    if (kinds_among(unseen, 1) & kinds_receiving(attack_of(play))) {
        return 0;
    }
    struct goita_table next = *table;
    make_play(rules, &next, play);
    next.turn = next.attacker;
    int most = 0;
    for (uint64_t plays = legal_plays(rules, &next); plays; plays &= plays - 1) {
        int points = grk_goita_run_points(rules, &next, unseen, grk_lowest_bit(plays));
        most = points > most ? points : most;
    }
    return most;
}

#include "cases.h"

#include "goita_terms.h"

#include <stdio.h>
#include <stdlib.h>

struct census {
    struct goita_case now;
    void (*try_case)(const struct goita_case *due);
    int count, pairs_of_kings;
};

void goita_case_fail(const struct goita_case *due, const char *what) {
    static const char *const hows[] = {"buried", "received with", "attacked with"};
    fprintf(stderr, "FAILED: %s\nseat %d holds ", what, due->mover);
    for (int i = 0; i < due->held; i++) {
        fprintf(stderr, "%d", due->hand[i]);
    }
    fprintf(stderr, ", and seat %d attacked with %d\n", due->attacker, due->attack);
    for (int i = 0; i < due->kings_played; i++) {
        fprintf(stderr, "seat %d %s a king\n", due->kings[i].seat, hows[due->kings[i].how]);
    }
    fprintf(stderr, "buried-king = %s, last-king = %s\n",
            due->buried_king_counts ? "counts" : "ignored",
            due->last_king_allowed ? "allowed" : "forbidden");
    abort();
}

static void set_table(const struct goita_case *now, struct goita *model) {
    goita_start(model, (struct goita_options){.target = 1000,
                                              .buried_king_counts = now->buried_king_counts,
                                              .last_king_allowed = now->last_king_allowed});
    model->phase = now->attacker == now->mover ? LEAD : ANSWER;
    model->to_move = now->mover;
    model->attacker = now->attacker;
    model->attack = now->attack;
    struct goita_seat *mover = &model->seats[now->mover];
    for (; mover->held < now->held; mover->held++) {
        mover->hand[mover->held] = now->hand[mover->held];
    }
    for (int i = 0; i < now->kings_played; i++) {
        struct goita_seat *seat = &model->seats[now->kings[i].seat];
        seat->face_down[seat->played_count] = now->kings[i].how == KING_BURIED;
        seat->played[seat->played_count++] = KING;
    }
}

static void ask_the_model(struct goita_case *now) {
    struct goita model;
    set_table(now, &model);
    now->count = 0;
    for (int32_t move = 0; move < GORAKU_MAX_MOVES; move++) {
        now->codes[move] = goita_code_of(goita_judge(&model, goita_move_of(move)));
        now->points[move] = 0;
        if (now->codes[move] == GORAKU_OK) {
            struct goita after = model;
            goita_play(&after, goita_move_of(move));
            now->points[move] = after.scores[1] + after.scores[2];
            now->legal[now->count++] = move;
        }
    }
}

/* Which opponent or partner attacked, and with what before a lead, should not matter. They take
 * their turns from one case to the next. */
static void try_each_attack_and_option(struct census *census) {
    struct goita_case *now = &census->now;
    for (int options = 0; options < 4; options++) {
        now->buried_king_counts = options & 1;
        now->last_king_allowed = options & 2;
        for (int attack = 0; attack <= KING; attack++, census->count++) {
            int seats_on = attack ? 1 + census->count % 7 % 3 : 0;
            now->attacker = 1 + (now->mover - 1 + seats_on) % 4;
            now->attack = attack ? attack : PAWN + census->count % 11 % 8;
            ask_the_model(now);
            census->try_case(now);
        }
    }
}

/* One of twelve. */
static struct king_play king_played(int way) {
    return (struct king_play){1 + way % 4, (enum king_use)(way / 4)};
}

/* A king that is not in the hand may have been played by any seat in any way. The ways to have
 * played both take their turns from one hand to the next. */
static void try_each_state_of_the_kings(struct census *census, int kings_held) {
    struct goita_case *now = &census->now;
    now->kings_played = 0;
    try_each_attack_and_option(census);
    for (int way = 0; kings_held < 2 && way < 12; way++) {
        now->kings[0] = king_played(way);
        now->kings_played = 1;
        try_each_attack_and_option(census);
    }
    if (kings_held == 0) {
        int ways = census->pairs_of_kings++ % (12 * 12);
        now->kings[0] = king_played(ways % 12);
        now->kings[1] = king_played(ways / 12);
        now->kings_played = 2;
        try_each_attack_and_option(census);
    }
}

/* Adds pieces from `least` up. */
static void try_each_hand(struct census *census, int least, int copies_of_least) {
    static const int set[] = {0, 5, 4, 4, 4, 4, 2, 2, 2}; /* six pawns are never played */
    struct goita_case *now = &census->now;
    if (now->held > 0 && now->held % 2 == 0) {
        now->mover = 1 + now->mover % 4;
        try_each_state_of_the_kings(census, least == KING ? copies_of_least : 0);
    }
    for (int piece = least; piece <= KING && now->held < 8; piece++) {
        int copies = 1 + (piece == least ? copies_of_least : 0);
        if (copies <= set[piece]) {
            now->hand[now->held++] = piece;
            try_each_hand(census, piece, copies);
            now->held--;
        }
    }
}

int for_each_goita_case(void (*try_case)(const struct goita_case *due)) {
    struct census census = {.try_case = try_case};
    try_each_hand(&census, PAWN, 0);
    return census.count;
}

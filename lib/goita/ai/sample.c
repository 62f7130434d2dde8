/* Dealing out just the unseen pieces would be biased: "it has a pawn" says less than "it has this
 * pawn". So the shuffles that fit are counted, a kind at a time, and one is picked by number. */
#include "goita/ai/sample.h"

#include "goita/rules/deal.h"

struct unseen {
    const goita_hand *deduced; /* of each seat */
    goita_hand pool;           /* what no seat is known to have had */
    int pawn_room[GOITA_SEATS];
    struct goita_shuffle_counts *counts; /* one more than each count that has been made */
};

/* A number for each seat: how many pieces it has room for, or takes. */
struct shares {
    int of[GOITA_SEATS];
};

static struct shares room_after(struct shares room, struct shares taken) {
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        room.of[seat] -= taken.of[seat];
    }
    return room;
}

/* The ways to hand out all the copies of a kind, told apart, in these numbers. */
static uint32_t ways_to_share(const struct unseen *unseen, int piece, struct shares taken) {
    static const uint32_t factorials[] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880, 3628800};
    uint32_t orders = 1;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        orders *= factorials[count_of(unseen->deduced[seat], piece) + taken.of[seat]];
    }
    return factorials[count_of(WHOLE_SET, piece)] / orders;
}

static uint64_t count_shuffles(const struct unseen *unseen, int piece, struct shares room);

/* Adds up the shuffles over each way to share out this kind. If the sum passes `stop` it ends
 * there, and leaves that way in `taken`. */
static uint64_t sum_shares(const struct unseen *unseen, int piece, struct shares room,
                           uint64_t stop, struct shares *taken) {
    int copies = count_of(unseen->pool, piece);
    const int *most = piece == PAWN ? unseen->pawn_room : room.of;
    int *of = taken->of;
    uint64_t sum = 0;
    for (of[0] = 0; of[0] <= most[0] && of[0] <= copies; of[0]++) {
        for (of[1] = 0; of[1] <= most[1] && of[0] + of[1] <= copies; of[1]++) {
            for (of[2] = 0; of[2] <= most[2] && of[0] + of[1] + of[2] <= copies; of[2]++) {
                of[3] = copies - of[0] - of[1] - of[2];
                if (of[3] <= most[3]) {
                    sum += ways_to_share(unseen, piece, *taken) *
                           count_shuffles(unseen, piece + 1, room_after(room, *taken));
                }
                if (sum > stop) {
                    return sum;
                }
            }
        }
    }
    return sum;
}

/* The ways to fill this room with `piece` and the kinds above it: under 2^57 even in all. */
static uint64_t count_shuffles(const struct unseen *unseen, int piece, struct shares room) {
    if (piece == GOITA_KINDS) {
        return 1;
    }
    uint64_t *ways = &unseen->counts->ways[piece][room.of[0]][room.of[1]][room.of[2]];
    if (*ways == 0) {
        struct shares taken;
        *ways = 1 + sum_shares(unseen, piece, room, UINT64_MAX, &taken);
    }
    return *ways - 1;
}

uint64_t grk_goita_random_ticket(struct grk_random *random, uint64_t bound) {
    uint64_t word = grk_random_word(random);
    while (word < (0 - bound) % bound) {
        grk_random_reject(random);
        word = grk_random_word(random);
    }
    return word % bound;
}

static void pick_hands(const struct goita_view *view, struct goita_shuffle_counts *counts,
                       struct grk_random *random, goita_hand hands[GOITA_SEATS]) {
    struct unseen unseen = {.deduced = view->known.hands, .pool = WHOLE_SET, .counts = counts};
    struct shares room;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        hands[seat] = deduced_hand(view, seat);
        unseen.pool -= hands[seat];
        unseen.pawn_room[seat] = room_for_pawns(view, seat);
        room.of[seat] = HAND_SIZE - hand_size(hands[seat]);
    }
    memset(counts, 0, sizeof *counts);
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        struct shares taken = {{0}};
        uint64_t ticket = grk_goita_random_ticket(random, count_shuffles(&unseen, piece, room));
        sum_shares(&unseen, piece, room, ticket, &taken);
        room = room_after(room, taken);
        for (int seat = 0; seat < GOITA_SEATS; seat++) {
            hands[seat] += (goita_hand)taken.of[seat] * one_piece(piece);
        }
    }
}

/* How many of the seat's hidden pieces went down while it must still have held the twin king. */
static int places_before_twin(const struct goita_view *view, int seat) {
    int places = 0;
    if (view->known.implied_king[seat]) {
        for (int index = 0; index < view->twin_from; index++) {
            places += played_piece(&view->position, seat, index) == UNKNOWN_PIECE;
        }
    }
    return places;
}

struct goita_guess grk_goita_blank_guess(const struct goita_view *view, int seat) {
    struct goita_guess guess = {.open = view->position.table.hands[seat]};
    for (int index = 0; index < played_count(&view->position, seat); index++) {
        int piece = played_piece(&view->position, seat, index);
        if (piece == UNKNOWN_PIECE) {
            guess.face_down_count++;
        } else {
            guess.open += one_piece(piece);
        }
    }
    guess.hidden_count = (uint8_t)(HAND_SIZE - hand_size(guess.open));
    return guess;
}

static struct goita_guess guess_of_hand(const struct goita_view *view, int seat, goita_hand hand,
                                        struct grk_random *random) {
    struct goita_guess guess = grk_goita_blank_guess(view, seat);
    list_pieces(hand - guess.open, guess.hidden);
    /* An implied king is last in the list, and stays out of the places where it cannot be. */
    int barred = places_before_twin(view, seat);
    if (barred > 0) {
        grk_shuffle(random, guess.hidden, guess.hidden_count - 1);
    }
    grk_shuffle(random, guess.hidden + barred, guess.hidden_count - barred);
    return guess;
}

void grk_goita_guess_deal(const struct goita_view *view, struct goita_shuffle_counts *counts,
                          struct grk_random *random, struct goita_guess guesses[GOITA_SEATS]) {
    goita_hand hands[GOITA_SEATS];
    pick_hands(view, counts, random, hands);
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        guesses[seat] = guess_of_hand(view, seat, hands[seat], random);
    }
}

struct goita_deal grk_goita_guessed_deal(const struct goita_view *view,
                                         const struct goita_guess guesses[GOITA_SEATS]) {
    struct goita_deal deal = {.dealer = view->first_leader};
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        deal.hands[seat] = dealt_hand(&guesses[seat]);
    }
    return deal;
}

/* Adds the view's latest deal to `truth`. */
static int add_guessed_deal(const struct goita_view *view,
                            const struct goita_guess guesses[GOITA_SEATS],
                            struct grk_history *truth) {
    struct goita_deal deal = grk_goita_guessed_deal(view, guesses);
    struct grk_outcome outcome = grk_goita_outcome_of(&deal);
    int code = grk_history_resolve(truth, &outcome);

    int turned_up[GOITA_SEATS] = {0};
    for (int i = 0; i < view->move_count && code == 0; i++) {
        int seat = truth->position.standing.to_move;
        int move = unmask_move(&guesses[seat], &turned_up[seat], view->moves[i]);
        code = grk_history_move(truth, seat, move);
    }
    return code;
}

int grk_goita_sample_ending(const struct grk_history *view, const struct goita_guess *last,
                            struct grk_random *random, struct grk_history *truth) {
    struct goita_shuffle_counts *counts = grk_allocate(&truth->hooks, sizeof *counts);
    int code = counts ? 0 : GORAKU_ERROR_NO_MEMORY;

    /* A deal is sampled where its moves end, since the last of them still tells of its hands. */
    struct grk_cursor cursor;
    for (grk_cursor_seek(&cursor, view, 0); code == 0; grk_cursor_advance(&cursor, NULL)) {
        struct grk_step step;
        bool more = grk_cursor_peek(&cursor, &step);
        if ((!more || step.kind != GRK_STEP_MOVE) && truth->steps < cursor.steps) {
            const struct goita_view *seen = (const struct goita_view *)&cursor.position;
            struct goita_guess fair[GOITA_SEATS];
            bool is_given = last && (!more || step.kind == GRK_STEP_FORFEIT);
            if (!is_given) {
                grk_goita_guess_deal(seen, counts, random, fair);
            }
            code = add_guessed_deal(seen, is_given ? last : fair, truth);
        }
        if (!more) {
            break;
        }
        if (step.kind == GRK_STEP_FORFEIT && code == 0) {
            code = grk_history_forfeit(truth, step.seat);
        }
        if (step.kind == GRK_STEP_CHANCE && code == 0 && grk_goita_deal_of(&step.outcome).given) {
            code = grk_history_resolve(truth, &step.outcome);
        }
    }
    grk_release(&truth->hooks, counts, sizeof *counts);
    return code;
}

int grk_goita_sample(const struct grk_history *view, struct grk_random *random,
                     struct grk_history *truth) {
    return grk_goita_sample_ending(view, NULL, random, truth);
}

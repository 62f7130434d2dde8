#include "games.h"

#include <goraku/batch.h>
#include <stdlib.h>
#include <string.h>

static void choose_scores(struct choices *choices, struct prose *options) {
    int target = 150;
    if (!one_in(choices, 4)) {
        target = one_in(choices, 8) ? 10 + choose(choices, 9991) : 10 + 5 * choose(choices, 30);
        append(options, "target = %d\n", target);
    }
    /* A far target is started near, to keep the match short. */
    int least = target > 200 ? target - 200 : 0;
    if (least > 0 || one_in(choices, 4)) {
        int first = least + choose(choices, target - least);
        append(options, "start = %d %d\n", first, choose(choices, target));
    }
}

void choose_options(struct choices *choices, const char *game, struct prose *options) {
    extend(options, 0);
    const char *name;
    for (int index = 0; (name = goraku_option_name(game, index)); index++) {
        int words = 0;
        while (goraku_option_choice(game, name, words)) {
            words++;
        }
        /* A built-in deck cannot be named beside a deck file, so choose_rules sees to that. */
        if (words > 1 && strcmp(name, "deck") != 0 && !one_in(choices, 4)) {
            const char *word = goraku_option_choice(game, name, choose(choices, words));
            append(options, "%s = %s\n", name, word);
        }
    }
    if (strcmp(game, "goita") == 0) {
        choose_scores(choices, options);
        if (one_in(choices, 2)) {
            append(options, "ten-shi = %d\n", choose(choices, 1001));
        }
    }
}

goraku_rules *choose_rules(struct choices *choices, const char *game,
                           const goraku_allocator *allocator) {
    struct prose options = {0};
    struct prose deck = {0};
    choose_options(choices, game, &options);
    if (strcmp(game, "yose") == 0) {
        const char *path = getenv("GORAKU_FUZZ_DECK");
        if (path) {
            deck = read_file(path);
        } else if (!one_in(choices, 8)) {
            choose_deck(choices, &deck);
        } else if (one_in(choices, 2)) {
            append(&options, "deck = edo-2\n");
        }
    }
    goraku_rules *rules = NULL;
    goraku_error error = {.size = sizeof error};
    /* Read as a record's deck is, so that the wordings which only records may have are played. */
    if (deck.bytes ? goraku_yose_rules_restore(deck.bytes, deck.length, options.bytes, allocator,
                                               &rules, &error)
                   : goraku_rules_new(game, options.bytes, allocator, &rules, &error)) {
        FAIL("line %d: %s\n%s%s", error.line, error.message, options.bytes,
             deck.bytes ? deck.bytes : "");
    }
    free(options.bytes);
    free(deck.bytes);
    return rules;
}

goraku_state *choose_start(struct choices *choices, const char *game) {
    goraku_rules *rules = choose_rules(choices, game, NULL);
    goraku_state *state = NULL;
    REQUIRE_OK(goraku_state_new(rules, NULL, &state));
    goraku_rules_free(rules);
    return state;
}

/* Swaps pawns into a hand until it has `pawns`, taking none from the hand `spared`. */
static void gather_pawns(int32_t hands[GORAKU_GOITA_PIECES], int hand, int pawns, int spared) {
    for (int to = 8 * hand; to < 8 * hand + pawns; to++) {
        for (int from = 0; from < GORAKU_GOITA_PIECES && hands[to] != GORAKU_GOITA_PAWN; from++) {
            bool gathered = from / 8 == hand && from < to;
            if (hands[from] == GORAKU_GOITA_PAWN && from / 8 != spared && !gathered) {
                hands[from] = hands[to];
                hands[to] = GORAKU_GOITA_PAWN;
            }
        }
    }
}

void choose_hands(struct choices *choices, int32_t hands[GORAKU_GOITA_PIECES]) {
    static const char set[] = "11111111112222333344445555667788";
    for (int i = 0; i < GORAKU_GOITA_PIECES; i++) {
        hands[i] = set[i] - '0';
    }
    shuffle(choices, hands, GORAKU_GOITA_PIECES);
    if (one_in(choices, 3)) {
        static const int pawns[] = {5, 5, 5, 5, 6, 6, 7, 8};
        int hand = choose(choices, 4);
        gather_pawns(hands, hand, CHOOSE_FROM(choices, pawns), -1);
        if (one_in(choices, 2)) {
            gather_pawns(hands, (hand + 1 + choose(choices, 3)) % 4, 5, hand);
        }
    }
}

int32_t choose_move(struct choices *choices, const goraku_view *view) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = goraku_view_legal_moves(view, moves, GORAKU_MAX_MOVES);
    REQUIRE(count > 0);
    return moves[choose(choices, count)];
}

static void choose_result(struct choices *choices, goraku_state *state) {
    static const int32_t scores[] = {10, 20, 30, 40, 50, 60, 80, 100, GORAKU_GOITA_TEN_PAWNS};
    int32_t seat = 1 + choose(choices, 4);
    REQUIRE_OK(goraku_goita_won(state, seat, CHOOSE_FROM(choices, scores)));
}

static void choose_deal(struct choices *choices, goraku_state *state) {
    int32_t pieces[GORAKU_GOITA_PIECES];
    choose_hands(choices, pieces);
    int32_t dealer = goraku_goita_dealer(goraku_state_open_view(state));
    if (dealer == 0) {
        dealer = 1 + choose(choices, 4);
    } else if (one_in(choices, 2)) {
        dealer = 0;
    }
    int32_t code = one_in(choices, 8)
                       ? goraku_goita_deal_ring(state, dealer, pieces, choose(choices, 32))
                       : goraku_goita_deal(state, dealer, pieces);
    bool is_dealt_again = code == GORAKU_ERROR_PAWN_HAND &&
                          option_is(goraku_state_open_view(state), "pawn-hands", "never");
    REQUIRE_OK(is_dealt_again ? goraku_state_roll(state, &choices->rng) : code);
}

static void choose_cards(struct choices *choices, goraku_state *state) {
    int32_t cards[GORAKU_YOSE_MAX_CARDS];
    int32_t left = goraku_yose_deck(goraku_state_open_view(state), cards, GORAKU_YOSE_MAX_CARDS);
    REQUIRE(left > 0);
    shuffle(choices, cards, left);
    if (one_in(choices, 3)) {
        REQUIRE_OK(goraku_yose_order(state, cards, (size_t)left));
        return;
    }
    /* A card may reveal fewer than a Refill draws. */
    size_t due = left < 3 ? (size_t)left : 3;
    int32_t code;
    do {
        code = goraku_yose_draw(state, cards, due);
    } while (code == GORAKU_ERROR_WRONG_CARD_COUNT && --due > 0);
    REQUIRE_OK(code);
}

void choose_step(struct choices *choices, goraku_state *state) {
    const goraku_view *open = goraku_state_open_view(state);
    if (goraku_state_status(state) == GORAKU_STATUS_PLAYING) {
        int32_t move = choose_move(choices, open);
        REQUIRE_OK(goraku_state_apply(state, goraku_state_to_move(state), move));
    } else if (one_in(choices, 4) || !(plays_goita(open) || plays_yose(open))) {
        REQUIRE_OK(goraku_state_roll(state, &choices->rng));
    } else if (plays_goita(open)) {
        (one_in(choices, 8) ? choose_result : choose_deal)(choices, state);
    } else {
        choose_cards(choices, state);
    }
}

bool plays_goita(const goraku_view *view) {
    return strcmp(goraku_rules_game(goraku_view_rules(view)), "goita") == 0;
}

bool plays_yose(const goraku_view *view) {
    return strcmp(goraku_rules_game(goraku_view_rules(view)), "yose") == 0;
}

bool is_over(const goraku_state *state) {
    return goraku_state_status(state) == GORAKU_STATUS_OVER;
}

int32_t seats_of(const goraku_view *view) {
    return goraku_rules_seats(goraku_view_rules(view));
}

goraku_view *seen_by(const goraku_state *state, int32_t viewer) {
    goraku_view *view = NULL;
    const goraku_rules *rules = goraku_view_rules(goraku_state_open_view(state));
    REQUIRE_OK(goraku_view_new(rules, viewer, NULL, &view));
    REQUIRE_OK(goraku_view_update(view, state));
    return view;
}

goraku_state *clone_of(const goraku_state *state) {
    goraku_state *clone = NULL;
    REQUIRE_OK(goraku_state_new(goraku_view_rules(goraku_state_open_view(state)), NULL, &clone));
    REQUIRE_OK(goraku_state_copy(clone, state));
    return clone;
}

bool option_is(const goraku_view *view, const char *name, const char *value) {
    return strcmp(goraku_rules_option(goraku_view_rules(view), name), value) == 0;
}

void hide_hands(int32_t hands[GORAKU_GOITA_PIECES], int32_t viewer) {
    int pawns[4] = {0};
    for (int i = 0; i < GORAKU_GOITA_PIECES; i++) {
        pawns[i / 8] += hands[i] == GORAKU_GOITA_PAWN;
    }
    for (int i = 0; i < GORAKU_GOITA_PIECES; i++) {
        int hand = i / 8;
        bool declared = pawns[hand] == 5;
        bool wins = pawns[hand] > 5 || (declared && pawns[(hand + 2) % 4] == 5);
        if (hand + 1 != viewer && !wins && !(declared && hands[i] == GORAKU_GOITA_PAWN)) {
            hands[i] = GORAKU_GOITA_HIDDEN;
        }
    }
}

int layouts_of(const char *game) {
    int count = 0;
    while (goraku_layout_name(game, count)) {
        count++;
    }
    return count;
}

struct prose all_options(const goraku_view *view) {
    const goraku_rules *rules = goraku_view_rules(view);
    struct prose options = {0};
    const char *name;
    for (int index = 0; (name = goraku_option_name(goraku_rules_game(rules), index)); index++) {
        append(&options, "%s = %s\n", name, goraku_rules_option(rules, name));
    }
    return options;
}

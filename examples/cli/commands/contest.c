#include "commands/contest.h"

#include "formats/match.h"
#include "games.h"
#include "input.h"
#include "report.h"
#include "terminal.h"

#include <goraku/goita.h>
#include <pthread.h>
#include <stdlib.h>

/* ---- What became of each card in Yose ---- */

static const int32_t EVENT_OF_USE[CARD_USES] = {
    [HIRED] = GORAKU_YOSE_EVENT_HIRED,         [PASSED_OVER] = GORAKU_YOSE_EVENT_RAISED,
    [SHOWN] = GORAKU_YOSE_EVENT_SHOWED,        [USED] = GORAKU_YOSE_EVENT_USED,
    [TRIGGERED] = GORAKU_YOSE_EVENT_TRIGGERED,
};

static void count_event(const goraku_event *event, int32_t winner, struct card_counts *card) {
    for (int use = 0; use < CARD_USES; use++) {
        if (event->type == EVENT_OF_USE[use]) {
            card->games[use] = 1;
            card->times[use]++;
        }
    }
    if (event->type == GORAKU_YOSE_EVENT_HIRED) {
        card->hirers_half_wins += winner == 0 ? 1 : 2 * (winner == event->side);
        card->paid += event->amount;
    } else if (event->type == GORAKU_YOSE_EVENT_POINTS) {
        card->points += event->amount;
    }
}

static void add_card_counts(struct card_counts *sum, const struct card_counts *more) {
    for (int use = 0; use < CARD_USES; use++) {
        sum->games[use] += more->games[use];
        sum->times[use] += more->times[use];
    }
    sum->hirers_half_wins += more->hirers_half_wins;
    sum->paid += more->paid;
    sum->points += more->points;
}

/* Adds a finished game to the counts, which are by card, from 1. */
static void count_cards(const goraku_view *table, struct card_counts *cards) {
    struct card_counts game[GORAKU_YOSE_MAX_KINDS + 1] = {0};
    struct events events;
    int32_t winner = must(goraku_view_winner(table));
    must(events_read(table, 0, &events));
    for (int32_t i = 0; i < events.count; i++) {
        count_event(&events.items[i], winner, &game[events.items[i].item]);
    }
    events_free(&events);
    for (size_t card = 1; card < COUNT_OF(game); card++) {
        add_card_counts(&cards[card], &game[card]);
    }
}

/* ---- Games ---- */

enum { SEEDS_A_SIDE = 4 };

/* A game, or the sum of a pair. */
struct outcome {
    int64_t measures[MEASURES];
    struct card_counts cards[GORAKU_YOSE_MAX_KINDS + 1];
};

struct player {
    goraku_bot *bot;
    goraku_view *view;
};

struct game {
    goraku_state *state;
    const goraku_view *table;
    goraku_rng chance;
    int32_t first_bot_side;
    int32_t seats;
    struct player *players; /* by seat, so that partners share nothing */
};

struct shared {
    const struct contest *contest;
    pthread_mutex_t lock; /* over the rest */
    uint64_t begun, finished;
    struct results *results;
};

static struct bot_kind bot_at(const struct contest *contest, const struct game *game,
                              int32_t seat) {
    return contest->bots[goraku_rules_side(contest->rules, seat) != game->first_bot_side];
}

static void open_game(const struct contest *contest, uint64_t pair, int32_t first_bot_side,
                      struct game *game) {
    uint64_t seed = derive_seed(contest->seed, pair);
    *game = (struct game){.first_bot_side = first_bot_side,
                          .seats = goraku_rules_seats(contest->rules)};
    game->players = must_allocate((size_t)game->seats + 1, sizeof *game->players);
    must(goraku_state_new(contest->rules, NULL, &game->state));
    must(goraku_rng_seed(&game->chance, seed));
    game->table = goraku_state_open_view(game->state);
    for (int32_t seat = 1; seat <= game->seats; seat++) {
        uint64_t stream = (uint64_t)first_bot_side * SEEDS_A_SIDE + (uint64_t)seat;
        game->players[seat].bot = new_bot(bot_at(contest, game, seat), derive_seed(seed, stream));
        game->players[seat].view = view_of(game->state, seat);
    }
}

static void close_game(struct game *game) {
    for (int32_t seat = 1; seat <= game->seats; seat++) {
        goraku_bot_free(game->players[seat].bot);
        goraku_view_free(game->players[seat].view);
    }
    free(game->players);
    goraku_state_free(game->state);
}

/* After Goita's first deal, hands go to the same seats in both games whoever is the dealer. */
static void settle_chance(struct game *game) {
    if (goraku_state_status(game->state) != GORAKU_STATUS_CHANCE) {
        return;
    }
    if (is_game(game->table, "goita") && goraku_view_steps(game->table) > 0) {
        int32_t hands[GORAKU_GOITA_PIECES];
        must(goraku_goita_shuffle_ring(&game->chance, hands));
        must(goraku_goita_deal(game->state, 0, hands));
    } else {
        must(goraku_state_roll(game->state, &game->chance));
    }
}

static void make_move(const struct contest *contest, struct game *game) {
    int32_t seat = goraku_state_to_move(game->state);
    int32_t moves[GORAKU_MAX_MOVES];
    if (must(goraku_state_legal_moves(game->state, moves, COUNT_OF(moves))) > 1) {
        must(goraku_view_update(game->players[seat].view, game->state));
        moves[0] = must(goraku_bot_choose(game->players[seat].bot, game->players[seat].view,
                                          bot_at(contest, game, seat).iterations));
    }
    must(goraku_state_apply(game->state, seat, moves[0]));
}

static int32_t lead_of(const goraku_view *table, int32_t side) {
    return goraku_view_score(table, side) - goraku_view_score(table, 3 - side);
}

static void play_game(const struct contest *contest, struct game *game, struct outcome *outcome) {
    int32_t side = game->first_bot_side;
    int32_t head_start = lead_of(game->table, side);
    int32_t opener = 0;
    do {
        settle_chance(game);
        opener = opener ? opener : goraku_state_to_move(game->state);
        while (goraku_state_status(game->state) == GORAKU_STATUS_PLAYING) {
            make_move(contest, game);
            outcome->measures[MOVES]++;
        }
    } while (!contest->single_deals && goraku_state_status(game->state) != GORAKU_STATUS_OVER);

    int32_t points = lead_of(game->table, side) - head_start;
    int32_t winner = goraku_view_winner(game->table);
    if (winner == GORAKU_ERROR_NOT_OVER) {
        winner = points > 0 ? side : points < 0 ? 3 - side : 0;
    }
    outcome->measures[winner == 0 ? DRAWN : winner == side ? FIRST_BOT_WINS : SECOND_BOT_WINS]++;
    outcome->measures[HALF_WINS] += winner == 0 ? 1 : 2 * (winner == side);
    outcome->measures[POINTS] += points;
    if (traits_of(contest->rules)->has_decks) {
        outcome->measures[OPENER_WINS] += winner > 0 && winner == opener;
        outcome->measures[ENDS_ON_A_LEAD] +=
            goraku_view_end_reason(game->table) == GORAKU_REASON_LEAD;
        count_cards(game->table, outcome->cards);
    }
}

static void record_pair(struct shared *shared, const struct outcome *outcome) {
    for (int measure = 0; measure < MEASURES; measure++) {
        sample_add(&shared->results->samples[measure], (double)outcome->measures[measure]);
    }
    for (size_t card = 0; card < COUNT_OF(outcome->cards); card++) {
        add_card_counts(&shared->results->cards[card], &outcome->cards[card]);
    }
    show_progress(2 * ++shared->finished, 2 * shared->contest->pairs);
}

static void *work(void *context) {
    struct shared *shared = context;
    pthread_mutex_lock(&shared->lock);
    while (shared->begun < shared->contest->pairs) {
        uint64_t pair = shared->begun++;
        pthread_mutex_unlock(&shared->lock);
        struct outcome outcome = {0};
        for (int32_t side = 1; side <= 2; side++) {
            struct game game;
            open_game(shared->contest, pair, side, &game);
            play_game(shared->contest, &game, &outcome);
            close_game(&game);
        }
        pthread_mutex_lock(&shared->lock);
        record_pair(shared, &outcome);
    }
    pthread_mutex_unlock(&shared->lock);
    return NULL;
}

void run_contest(const struct contest *contest, int threads, struct results *results) {
    struct shared shared = {contest, PTHREAD_MUTEX_INITIALIZER, 0, 0, results};
    *results = (struct results){0};
    show_progress(0, 2 * contest->pairs);

    /* This thread works too, so the contest goes on even if no other can be started. */
    pthread_t *others = must_allocate((size_t)threads, sizeof(pthread_t));
    int started = 0;
    while (started < threads - 1 && pthread_create(&others[started], NULL, work, &shared) == 0) {
        started++;
    }
    work(&shared);
    for (int i = 0; i < started; i++) {
        pthread_join(others[i], NULL);
    }
    free(others);
}

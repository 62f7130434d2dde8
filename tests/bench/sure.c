/* Measures Goita's sure wins and signals, over seeded deals between bots of one level. */

#include <goraku/goita.h>
#include <goraku/search.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char usage[] =
    "usage: sure prover DEALS          the sure points of every move of every choice\n"
    "       sure puzzles COUNT         that many puzzles at each level\n"
    "       sure missed CHOICES [BOT]  the sure wins that BOT gives up at 140 all\n"
    "       sure signals DEALS [BOT]   its openings from a pair, and its answers in kind\n"
    "BOT is quick unless given, and may end in :ITERATIONS.\n";

static int32_t checked(int32_t code) {
    if (code < 0) {
        fprintf(stderr, "sure: %s\n", goraku_error_text(code, NULL));
        exit(1);
    }
    return code;
}

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static double percent(long part, long whole) {
    return 100.0 * (double)part / (double)whole;
}

/* ---- First deals, one after another ---- */

struct table {
    goraku_state *state;
    goraku_view *views[GORAKU_GOITA_SEATS];
    goraku_bot *bot;
    int32_t iterations;
    goraku_rng rng;
    long deals;
};

struct choice {
    const goraku_view *view;
    int32_t seat, move;
    int32_t moves[GORAKU_MAX_MOVES], count;
};

static struct table new_table(const char *options, char *bot) {
    struct table table = {0};
    char *colon = bot ? strchr(bot, ':') : NULL;
    if (colon) {
        *colon = '\0';
        table.iterations = (int32_t)strtol(colon + 1, NULL, 10);
    }
    goraku_rules *rules = NULL;
    checked(goraku_rules_new("goita", options, NULL, &rules, NULL));
    checked(goraku_state_new(rules, NULL, &table.state));
    for (int32_t seat = 1; seat <= GORAKU_GOITA_SEATS; seat++) {
        checked(goraku_view_new(rules, seat, NULL, &table.views[seat - 1]));
    }
    checked(goraku_bot_new(bot ? bot : "quick", 1, NULL, &table.bot));
    checked(goraku_rng_seed(&table.rng, 2026));
    return table;
}

/* Plays on to the next move that is not forced, and makes it. The view is from before the move. */
static struct choice next_choice(struct table *table) {
    struct choice choice = {0};
    while (choice.count < 2) {
        for (; goraku_state_status(table->state) != GORAKU_STATUS_PLAYING; table->deals++) {
            checked(goraku_state_restart(table->state));
            checked(goraku_state_roll(table->state, &table->rng));
        }
        choice.seat = goraku_state_to_move(table->state);
        choice.view = table->views[choice.seat - 1];
        checked(goraku_view_update(table->views[choice.seat - 1], table->state));
        choice.count = goraku_view_legal_moves(choice.view, choice.moves, GORAKU_MAX_MOVES);
        choice.move = choice.count > 1
                          ? goraku_bot_choose(table->bot, choice.view, table->iterations)
                          : choice.moves[0];
        checked(goraku_state_apply(table->state, choice.seat, choice.move));
    }
    return choice;
}

/* ---- The measures ---- */

/* Callgrind counts one position at each call of this. */
__attribute__((noinline)) static int32_t prove_every_move(const struct choice *choice) {
    int32_t most = 0;
    for (int32_t i = 0; i < choice->count; i++) {
        int32_t points = checked(goraku_goita_sure_points(choice->view, choice->moves[i]));
        most = points > most ? points : most;
    }
    return most;
}

static void measure_prover(long deals) {
    struct table table = new_table(NULL, NULL);
    long choices = 0;
    long sure = 0;
    for (struct choice choice = next_choice(&table); table.deals <= deals;
         choice = next_choice(&table)) {
        sure += prove_every_move(&choice) > 0;
        choices++;
    }
    printf("%ld choices, of which %.1f%% have a sure win\n", choices, percent(sure, choices));
}

static void measure_missed(long choices, char *bot) {
    struct table table = new_table("start = 140 140", bot);
    long sure = 0;
    long missed = 0;
    for (long i = 0; i < choices; i++) {
        struct choice choice = next_choice(&table);
        bool is_sure = prove_every_move(&choice) > 0;
        sure += is_sure;
        missed += is_sure && goraku_goita_sure_points(choice.view, choice.move) == 0;
    }
    printf("%ld choices had %ld sure wins of the match, and %ld were given up\n", choices, sure,
           missed);
}

static void measure_puzzles(long count) {
    goraku_rules *rules = NULL;
    goraku_bot *medium = NULL;
    checked(goraku_rules_new("goita", NULL, NULL, &rules, NULL));
    checked(goraku_bot_new("medium", 1, NULL, &medium));
    for (int32_t level = 1; level <= 3; level++) {
        double seconds = 0;
        double longest = 0;
        long solved = 0;
        long passes = 0;
        for (long seed = 1; seed <= count; seed++) {
            goraku_view *view = NULL;
            double start = cpu_seconds();
            checked(goraku_goita_puzzle(rules, level, (uint64_t)seed, NULL, &view));
            double taken = cpu_seconds() - start;
            seconds += taken;
            longest = taken > longest ? taken : longest;
            struct choice choice = {.view = view};
            choice.count = goraku_view_legal_moves(view, choice.moves, GORAKU_MAX_MOVES);
            int32_t most = prove_every_move(&choice);
            solved += goraku_goita_sure_points(view, goraku_bot_choose(medium, view, 0)) == most;
            passes += goraku_goita_sure_points(view, GORAKU_GOITA_PASS) == most;
            goraku_view_free(view);
        }
        printf("level %d: %.1f ms a puzzle, and %.0f at most; medium solves %.0f%%; the answer is "
               "to pass in %.0f%%\n",
               level, 1000 * seconds / (double)count, 1000 * longest, percent(solved, count),
               percent(passes, count));
    }
}

static int count_held(const goraku_view *view, int32_t seat, int32_t piece) {
    int32_t hand[GORAKU_GOITA_HAND];
    int held = 0;
    for (int32_t i = goraku_goita_hand(view, seat, hand, GORAKU_GOITA_HAND) - 1; i >= 0; i--) {
        held += hand[i] == piece;
    }
    return held;
}

static bool is_signal_piece(int32_t piece) {
    return piece >= GORAKU_GOITA_KNIGHT && piece <= GORAKU_GOITA_GOLD;
}

/* Of the dealer's opening attacks with a knight, silver or gold: how many come from a pair, and how
 * often a partner who can make its own first attack with that piece does. */
static void measure_signals(long deals, char *bot) {
    struct table table = new_table(NULL, bot);
    long openings = 0;
    long pairs = 0;
    long chances = 0;
    long answers = 0;
    for (struct choice choice = next_choice(&table); table.deals <= deals;
         choice = next_choice(&table)) {
        const goraku_view *view = choice.view;
        if (choice.move >= GORAKU_GOITA_PASS || goraku_goita_played(view, choice.seat, NULL, 0)) {
            continue;
        }
        int32_t first = goraku_goita_move_first(choice.move);
        int32_t attack = goraku_goita_move_attack(choice.move);
        int32_t dealer = goraku_goita_dealer(view);
        int32_t opened[GORAKU_GOITA_HAND] = {0};
        checked(goraku_goita_played(view, dealer, opened, GORAKU_GOITA_HAND));
        if (choice.seat == dealer && is_signal_piece(attack)) {
            openings++;
            pairs += count_held(view, dealer, attack) >= 2;
        } else if (choice.seat % 2 == dealer % 2 && is_signal_piece(opened[1]) &&
                   count_held(view, choice.seat, opened[1]) > (first == opened[1])) {
            chances++;
            answers += attack == opened[1];
        }
    }
    printf("%.1f%% of %ld openings were from a pair, and %.1f%% of %ld answers were in kind\n",
           percent(pairs, openings), openings, percent(answers, chances), chances);
}

int main(int argc, char **argv) {
    long count = argc == 3 || argc == 4 ? strtol(argv[2], NULL, 10) : 0;
    const char *measure = count > 0 ? argv[1] : "";
    if (strcmp(measure, "prover") == 0 && argc == 3) {
        measure_prover(count);
    } else if (strcmp(measure, "puzzles") == 0 && argc == 3) {
        measure_puzzles(count);
    } else if (strcmp(measure, "missed") == 0) {
        measure_missed(count, argv[3]);
    } else if (strcmp(measure, "signals") == 0) {
        measure_signals(count, argv[3]);
    } else {
        fputs(usage, stderr);
        return 2;
    }
    return 0;
}

/* Walks a match from its end back, since that is how a view can move, and since the solver's later
 * positions help with the earlier ones. */
#include "bots.h"
#include "commands/commands.h"
#include "formats/events.h"
#include "games.h"
#include "input.h"
#include "report.h"
#include "terminal.h"

#include <goraku/goita.h>
#include <stdlib.h>

/* In hundredths of a percent. Smaller gaps are within the noise of the bot's sampling. */
enum { SMALLEST_LOSS = 300 };
enum { NODE_LIMIT = 5000000 };

/* The move played against the best one, by one measure. */
struct verdict {
    bool judged, lost;
    int32_t played_value;
    struct valued_move best;
};

struct step {
    int32_t deal;        /* from 1 in Goita, and 0 in Yose */
    int32_t number;      /* of the move, within its deal or game */
    int32_t seat, move;  /* the move is -1 if the step was not one */
    struct verdict fair; /* by what the seat knew */
    struct verdict open; /* with nothing hidden */
    struct text words;
};

struct review {
    struct match match;
    struct bot_kind bot;
    uint64_t seed;
    int32_t only_seat; /* or 0 */
    goraku_solver *solver;
    bool beyond_solver; /* this deal's earlier positions would be no easier */
    int32_t count;
    struct step *steps;
};

static void list_steps(struct review *review) {
    const goraku_view *view = match_view(&review->match);
    review->count = must(goraku_view_steps(view));
    review->steps = must_allocate((size_t)review->count, sizeof(struct step));
    struct events events;
    must(events_read(view, 0, &events));
    struct step last = {0};
    for (int32_t i = 0, next = 0; i < review->count; i++) {
        last.move = -1;
        for (; next < events.count && events.items[next].step == i + 1; next++) {
            last.move = events.items[next].move;
            if (events.items[next].type == GORAKU_GOITA_EVENT_DEALT) {
                last.deal++;
                last.number = 0;
            }
        }
        last.number += last.move >= 0;
        review->steps[i] = last;
    }
    events_free(&events);
}

static struct verdict judge_fairly(const struct review *review, const struct step *step) {
    goraku_view *own = review->match.state ? view_of(review->match.state, step->seat) : NULL;
    const goraku_view *view = own ? own : review->match.view;
    struct valued_move ranked[GORAKU_MAX_MOVES];
    uint64_t seed = derive_seed(review->seed, (uint64_t)goraku_view_steps(view));
    int32_t count = rank_moves(review->bot, seed, view, NULL, ranked);
    goraku_view_free(own);

    struct verdict verdict = {.judged = true, .best = ranked[0]};
    for (int32_t i = 0; i < count; i++) {
        if (ranked[i].move == step->move) {
            verdict.played_value = ranked[i].value;
        }
    }
    verdict.lost = verdict.best.value - verdict.played_value >= SMALLEST_LOSS;
    return verdict;
}

/* Returns 0, or the code that stopped the solver. */
static int32_t solve_step(const struct review *review, int32_t played, struct verdict *verdict) {
    const goraku_state *state = review->match.state;
    int32_t code = goraku_solver_value(review->solver, state, &verdict->best.value);
    if (code == 0) {
        code = goraku_solver_move_value(review->solver, state, played, &verdict->played_value);
    }
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = must(goraku_state_legal_moves(state, moves, COUNT_OF(moves)));
    int32_t value = verdict->played_value;
    for (int32_t i = 0; code == 0 && i < count && value < verdict->best.value; i++) {
        verdict->best.move = moves[i];
        code = goraku_solver_move_value(review->solver, state, moves[i], &value);
    }
    return code;
}

static struct verdict judge_openly(struct review *review, const struct step *step) {
    struct verdict verdict = {0};
    if (!review->match.state || review->beyond_solver) {
        return verdict;
    }
    int32_t code = solve_step(review, step->move, &verdict);
    if (code == GORAKU_ERROR_NODE_LIMIT || code == GORAKU_ERROR_GAME_TOO_LONG ||
        code == GORAKU_ERROR_CHANCE_REMAINS) {
        review->beyond_solver = true;
        return verdict;
    }
    must(code);
    verdict.judged = true;
    verdict.lost = verdict.played_value < verdict.best.value;
    return verdict;
}

static void add_move(struct text *out, const goraku_view *view, int32_t move) {
    TEXT_ADD_CALL(out, goraku_move_write, goraku_view_rules(view), goraku_view_to_move(view), move);
}

static void add_seat(struct text *out, const goraku_view *view, int32_t seat) {
    const char *name = player_name(view, seat);
    text_format(out, "seat %d%s%s%s", seat, name ? " (" : "", name ? name : "", name ? ")" : "");
}

static void add_exact_value(struct text *out, const goraku_view *view, int32_t value) {
    if (traits_of_view(view)->has_decks) {
        text_add(out, value > 0 ? "a win" : value < 0 ? "a loss" : "a draw");
    } else {
        text_format(out, traits_of_view(view)->has_deals ? "%+d points" : "%+d", value);
    }
}

static void describe_loss(struct step *step, const goraku_view *view) {
    struct text *out = &step->words;
    if (step->deal > 0) {
        text_format(out, "deal %d, ", step->deal);
    }
    text_format(out, "move %d, ", step->number);
    add_seat(out, view, step->seat);
    text_add(out, ": ");
    add_move(out, view, step->move);
    text_add(out, "  ");
    TEXT_ADD_CALL(out, goraku_view_move_text, view, step->move, "en");
    if (step->fair.lost) {
        text_format(out, "\n  by what it knew:  %.1f%% to win, where ",
                    step->fair.played_value / 100.0);
        add_move(out, view, step->fair.best.move);
        text_format(out, " gives %.1f%%", step->fair.best.value / 100.0);
    }
    if (step->open.lost) {
        text_add(out, "\n  nothing hidden:   ");
        add_exact_value(out, view, step->open.played_value);
        text_add(out, ", where ");
        add_move(out, view, step->open.best.move);
        text_add(out, " gives ");
        add_exact_value(out, view, step->open.best.value);
    }
    text_add(out, "\n");
}

static void judge_step(struct review *review, struct step *step) {
    const goraku_view *view = match_view(&review->match);
    if (step->move < 0) {
        review->beyond_solver &= !traits_of_view(view)->has_deals;
        return;
    }
    step->seat = goraku_view_to_move(view);
    bool had_a_choice = goraku_view_legal_moves(view, NULL, 0) > 1;
    if (had_a_choice && (review->only_seat == 0 || review->only_seat == step->seat)) {
        step->fair = judge_fairly(review, step);
        step->open = judge_openly(review, step);
    }
    if (step->fair.lost || step->open.lost) {
        describe_loss(step, view);
    }
}

static void add_totals(struct text *out, const struct review *review, int32_t seat) {
    int choices = 0;
    int fair_losses = 0;
    int solved = 0;
    int open_losses = 0;
    for (const struct step *step = review->steps; step < review->steps + review->count; step++) {
        if (step->seat == seat) {
            choices += step->fair.judged;
            fair_losses += step->fair.lost;
            solved += step->open.judged;
            open_losses += step->open.lost;
        }
    }
    add_seat(out, match_view(&review->match), seat);
    text_format(out, ": %d of %d choices lost value by what it knew", fair_losses, choices);
    if (review->match.state) {
        text_format(out, "; %d of %d solved, with nothing hidden", open_losses, solved);
    }
    text_add(out, "\n");
}

static void print_review(struct review *review) {
    bool any_loss = false;
    for (int32_t i = 0; i < review->count; i++) {
        any_loss |= review->steps[i].words.length > 0;
        print_text(&review->steps[i].words);
    }
    struct text out = {0};
    text_add(&out, any_loss ? "\n" : "");
    int32_t seats = goraku_rules_seats(goraku_view_rules(match_view(&review->match)));
    for (int32_t seat = 1; seat <= seats; seat++) {
        if (review->only_seat == 0 || review->only_seat == seat) {
            add_totals(&out, review, seat);
        }
    }
    print_text(&out);
}

static void load_review(const struct arguments *arguments, struct review *review) {
    review->bot = bot_argument(arguments, arguments->flags[FLAG_BOT]);
    if (!bot_gives_chances(review->bot)) {
        wrong_usage(arguments->command, "the judge must be strong or strong:N, not \"%s\"",
                    arguments->flags[FLAG_BOT]);
    }
    review->seed = seed_flag(arguments);
    review->match = load_match(arguments, arguments->operands[0]);
    review->only_seat = review->match.view ? goraku_view_viewer(review->match.view) : 0;
    widen_match(&review->match);
    if (review->match.view && review->only_seat == GORAKU_SPECTATOR) {
        refuse(
            "a spectator's view shows no seat's choices; review needs a record or a seat's view");
    }
}

static void run_review(const struct arguments *arguments) {
    struct review review = {0};
    load_review(arguments, &review);
    list_steps(&review);
    must(goraku_solver_new(0, NULL, &review.solver));
    must(goraku_solver_set_node_limit(review.solver, NODE_LIMIT));
    /* One undo can take back two steps: a move, and the Refill that it caused. */
    for (int32_t left = review.count; left > 0;) {
        must(review.match.state ? goraku_state_undo(review.match.state)
                                : goraku_view_undo(review.match.view));
        left = must(goraku_view_steps(match_view(&review.match)));
        judge_step(&review, &review.steps[left]);
        show_progress((uint64_t)(review.count - left), (uint64_t)review.count);
    }
    print_review(&review);
    free(review.steps);
    goraku_solver_free(review.solver);
    match_free(&review.match);
}

const struct command review_command = {
    .name = "review",
    .operands = "RECORD",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Mark each move that lost value",
    .details = "Every choice is judged twice: by what the seat could know, where it is marked if\n"
               "the bot finds a move at least 3 points in 100 more likely to win the match; and\n"
               "exactly, with nothing hidden, wherever the solver can. In a view only the\n"
               "viewer's own moves are judged, by what it knew.\n\n" RECORD_HELP,
    .flags = {{FLAG_SEAT, "review this seat's view alone"},
              {FLAG_BOT, "the judge: strong, or with a budget, as strong:20000"},
              {FLAG_SEED, NULL},
              {FLAG_SET, NULL}},
    .run = run_review,
};

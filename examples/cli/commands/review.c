/* The library's verdicts on every choice of a match. */
#include "advice.h"
#include "arguments.h"
#include "bots.h"
#include "formats/match.h"
#include "games.h"
#include "input.h"
#include "json.h"
#include "report.h"
#include "terminal.h"

#include <goraku/goita.h>
#include <stdlib.h>

struct judged_step {
    int32_t deal;       /* from 1 in Goita, and 0 in Yose */
    int32_t number;     /* of the move, within its deal or game */
    int32_t seat, move; /* the move is -1 if the step was not one */
    /* By what the seat knew, and with nothing hidden. A size of 0 means that it was not judged. */
    goraku_verdict known, exact;
};

struct review {
    struct match match;
    struct bot_kind bot;
    uint64_t seed;
    int32_t only_seat; /* or 0 */
    int32_t count;
    struct judged_step *steps; /* steps[i] follows i others */
};

/* ---- Judging ---- */

enum { NODE_LIMIT = 5000000 };

struct judges {
    goraku_view **views; /* by seat, each of the whole match; none if the match is itself a view */
    goraku_solver *solver;
    bool beyond_solver; /* this deal's earlier positions would be no easier */
};

static bool begins_deal(const goraku_event *event) {
    bool only_a_result =
        event->type == GORAKU_GOITA_EVENT_DEAL_WON && event->reason == GORAKU_REASON_RESULT_GIVEN;
    return event->type == GORAKU_GOITA_EVENT_DEALT || only_a_result;
}

static void list_steps(struct review *review) {
    const goraku_view *view = match_view(&review->match);
    review->count = must(goraku_view_steps(view));
    review->steps = must_allocate((size_t)review->count, sizeof *review->steps);
    struct events events;
    must(events_read(view, 0, &events));
    struct judged_step last = {0};
    for (int32_t i = 0, next = 0; i < review->count; i++) {
        last.move = -1;
        for (; next < events.count && events.items[next].step == i + 1; next++) {
            last.move = events.items[next].move;
            if (begins_deal(&events.items[next])) {
                last.deal++;
                last.number = 0;
            }
        }
        last.number += last.move >= 0;
        review->steps[i] = last;
    }
    events_free(&events);
}

/* Takes the match to just before one of its steps. */
static const goraku_view *seek_before(struct review *review, const struct judged_step *step) {
    int32_t steps = (int32_t)(step - review->steps);
    must(review->match.state ? goraku_state_seek(review->match.state, steps)
                             : goraku_view_seek(review->match.view, steps));
    return match_view(&review->match);
}

static bool lost_value(const goraku_verdict *verdict) {
    return verdict->grade >= GORAKU_GRADE_MISTAKE;
}

/* Each step has its own seed, so that a verdict does not depend on which others are asked for. */
static void judge_by_what_was_known(const struct review *review, const struct judges *judges,
                                    struct judged_step *step) {
    int32_t steps = (int32_t)(step - review->steps);
    goraku_view *view = review->match.view ? review->match.view : judges->views[step->seat];
    must(goraku_view_seek(view, steps));
    goraku_bot *bot = new_bot(review->bot, derive_seed(review->seed, (uint64_t)steps));
    must(goraku_bot_start_review(bot, view, step->move, review->bot.iterations));
    while (must(goraku_bot_think(bot, INT32_MAX)) > 0) {
    }
    step->known.size = sizeof step->known;
    must(goraku_bot_verdict(bot, &step->known));
    goraku_bot_free(bot);
}

static void judge_exactly(const struct review *review, struct judges *judges,
                          struct judged_step *step) {
    goraku_verdict verdict = {.size = sizeof verdict};
    int32_t code = goraku_solver_verdict(judges->solver, review->match.state, step->move, &verdict);
    if (code == GORAKU_ERROR_NODE_LIMIT || code == GORAKU_ERROR_GAME_TOO_LONG ||
        code == GORAKU_ERROR_CHANCE_REMAINS) {
        judges->beyond_solver = true;
        return;
    }
    must(code);
    step->exact = verdict;
}

static void judge_step(struct review *review, struct judges *judges, struct judged_step *step) {
    if (step->move < 0) {
        judges->beyond_solver &= !traits_of_view(match_view(&review->match))->has_deals;
        return;
    }
    const goraku_view *view = seek_before(review, step);
    step->seat = goraku_view_to_move(view);
    bool had_a_choice = goraku_view_legal_moves(view, NULL, 0) > 1;
    if (!had_a_choice || (review->only_seat != 0 && review->only_seat != step->seat)) {
        return;
    }
    judge_by_what_was_known(review, judges, step);
    if (review->match.state && !judges->beyond_solver) {
        judge_exactly(review, judges, step);
    }
}

/* It goes from the end back, since the solver's later positions help with the earlier ones. */
static void judge_match(struct review *review) {
    list_steps(review);
    int32_t seats = goraku_rules_seats(goraku_view_rules(match_view(&review->match)));
    struct judges judges = {.views = must_allocate((size_t)seats + 1, sizeof(goraku_view *))};
    for (int32_t seat = 1; review->match.state && seat <= seats; seat++) {
        judges.views[seat] = view_of(review->match.state, seat);
    }
    must(goraku_solver_new(0, NULL, &judges.solver));
    must(goraku_solver_set_node_limit(judges.solver, NODE_LIMIT));
    for (int32_t done = 1; done <= review->count; done++) {
        judge_step(review, &judges, &review->steps[review->count - done]);
        show_progress((uint64_t)done, (uint64_t)review->count);
    }
    goraku_solver_free(judges.solver);
    for (int32_t seat = 1; seat <= seats; seat++) {
        goraku_view_free(judges.views[seat]);
    }
    free(judges.views);
}

/* ---- Printing ---- */

struct counts {
    int32_t judged, lost, blunders;
};

static struct counts count_verdicts(const struct review *review, int32_t seat, bool exact) {
    struct counts counts = {0};
    for (int32_t i = 0; i < review->count; i++) {
        const goraku_verdict *verdict = exact ? &review->steps[i].exact : &review->steps[i].known;
        if (review->steps[i].seat == seat && verdict->size > 0) {
            counts.judged++;
            counts.lost += lost_value(verdict);
            counts.blunders += verdict->grade == GORAKU_GRADE_BLUNDER;
        }
    }
    return counts;
}

/* The reviewed seat after this one, or 0. */
static int32_t next_seat(const struct review *review, int32_t seat) {
    if (review->only_seat) {
        return seat == 0 ? review->only_seat : 0;
    }
    return seat < goraku_rules_seats(goraku_view_rules(match_view(&review->match))) ? seat + 1 : 0;
}

static void add_seat(struct text *out, const goraku_view *view, int32_t seat) {
    text_format(out, WORDS("seat %d", "%d番"), seat);
    if (player_name(view, seat)) {
        text_add(out, " (");
        TEXT_ADD_CALL(out, goraku_view_seat_name, view, seat, chosen_language());
        text_add(out, ")");
    }
}

static void add_heading(struct text *out, const goraku_view *view, const struct judged_step *step) {
    if (step->deal > 0) {
        text_format(out, WORDS("deal %d, ", "第%d局 "), step->deal);
    }
    text_format(out, WORDS("move %d, ", "%d手目 "), step->number);
    add_seat(out, view, step->seat);
    text_add(out, ": ");
    add_move(out, view, step->move);
    text_add(out, "\n");
}

static void add_totals(struct text *out, const struct review *review, int32_t seat) {
    struct counts known = count_verdicts(review, seat, false);
    struct counts exact = count_verdicts(review, seat, true);
    add_seat(out, match_view(&review->match), seat);
    text_format(out,
                WORDS(": %d of %d choices lost value by what it knew",
                      ": 損をした手は、見えていた範囲で%d手（%d手中）"),
                known.lost, known.judged);
    if (review->match.state) {
        text_format(
            out, WORDS("; %d of %d solved, with nothing hidden", "、すべて見えれば%d手（%d手中）"),
            exact.lost, exact.judged);
    }
    text_add(out, "\n");
}

static void add_verdict(struct text *out, const goraku_view *view, const goraku_verdict *verdict) {
    struct text words = {0};
    TEXT_ADD_CALL(&words, goraku_view_verdict_text, view, verdict, chosen_language());
    text_add(out, verdict->exact ? WORDS("  nothing hidden:   ", "  すべて見えれば:   ")
                                 : WORDS("  by what it knew:  ", "  見えていた範囲で: "));
    if (text_reserve(out, words.error)) {
        add_wrapped(out, text_string(&words), terminal_columns() - 1);
    }
    text_add(out, "\n");
    text_free(&words);
}

/* The moves that lost value, those where a sure win was to be had, and a count for each seat. */
static void add_review(struct text *out, struct review *review) {
    for (struct judged_step *step = review->steps; step < review->steps + review->count; step++) {
        bool tells_known = lost_value(&step->known) || step->known.most_sure_points > 0;
        if (!tells_known && !lost_value(&step->exact)) {
            continue;
        }
        const goraku_view *view = seek_before(review, step);
        add_heading(out, view, step);
        if (tells_known) {
            add_verdict(out, view, &step->known);
        }
        if (lost_value(&step->exact)) {
            add_verdict(out, view, &step->exact);
        }
    }
    text_add(out, out->length > 0 ? "\n" : "");
    for (int32_t seat = 0; (seat = next_seat(review, seat));) {
        add_totals(out, review, seat);
    }
}

static void json_verdict(struct text *out, const char *key, const goraku_view *view,
                         const goraku_verdict *verdict) {
    static const char *const GRADES[] = {[GORAKU_GRADE_FORCED] = "forced",
                                         [GORAKU_GRADE_GOOD] = "good",
                                         [GORAKU_GRADE_MISTAKE] = "mistake",
                                         [GORAKU_GRADE_BLUNDER] = "blunder"};
    if (verdict->size == 0) {
        json_string(out, key, NULL);
        return;
    }
    struct text words = {0};
    TEXT_ADD_CALL(&words, goraku_view_verdict_text, view, verdict, chosen_language());
    json_open(out, key, '{');
    json_string(out, "grade", GRADES[verdict->grade]);
    json_number(out, "value", verdict->value);
    json_move(out, "best_move", "best_text", view, verdict->best_move);
    json_number(out, "best_value", verdict->best_value);
    json_number(out, "loss", verdict->loss);
    json_number(out, "sure_points", verdict->sure_points);
    json_number(out, "most_sure_points", verdict->most_sure_points);
    json_text(out, "text", &words);
    json_close(out, '}');
}

static void json_step(struct text *out, struct review *review, const struct judged_step *step) {
    const goraku_view *view = seek_before(review, step);
    json_open(out, NULL, '{');
    json_number(out, "step", goraku_view_steps(view) + 1);
    if (step->deal > 0) {
        json_number(out, "deal", step->deal);
    }
    json_number(out, "number", step->number);
    json_number(out, "seat", step->seat);
    json_move(out, "move", "text", view, step->move);
    json_verdict(out, "known", view, &step->known);
    json_verdict(out, "exact", view, &step->exact);
    json_close(out, '}');
}

static void json_counts(struct text *out, const char *key, struct counts counts) {
    json_open(out, key, '{');
    json_number(out, "judged", counts.judged);
    json_number(out, "mistakes", counts.lost - counts.blunders);
    json_number(out, "blunders", counts.blunders);
    json_close(out, '}');
}

static void add_review_as_json(struct text *out, struct review *review) {
    const goraku_view *view = match_view(&review->match);
    json_open(out, NULL, '{');
    json_string(out, "game", goraku_rules_game(goraku_view_rules(view)));
    json_open(out, "moves", '[');
    for (int32_t i = 0; i < review->count; i++) {
        if (review->steps[i].known.size > 0) {
            json_step(out, review, &review->steps[i]);
        }
    }
    json_close(out, ']');
    json_open(out, "seats", '[');
    for (int32_t seat = 0; (seat = next_seat(review, seat));) {
        struct text name = {0};
        TEXT_ADD_CALL(&name, goraku_view_seat_name, view, seat, chosen_language());
        json_open(out, NULL, '{');
        json_number(out, "seat", seat);
        json_text(out, "name", &name);
        json_counts(out, "known", count_verdicts(review, seat, false));
        json_counts(out, "exact", count_verdicts(review, seat, true));
        json_close(out, '}');
    }
    text_add(out, "]}\n");
}

/* ---- The command ---- */

static void load_review(const struct arguments *arguments, struct review *review) {
    review->bot = bot_argument(arguments, arguments->flags[FLAG_BOT]);
    if (!bot_gives_chances(review->bot)) {
        wrong_usage(arguments->command,
                    WORDS("the judge must be strong or strong:N, not \"%s\"",
                          "判定に使えるのは strong か strong:N です。「%s」は使えません"),
                    arguments->flags[FLAG_BOT]);
    }
    review->seed = seed_flag(arguments);
    review->match = load_match(arguments, arguments->operands[0]);
    review->only_seat = review->match.view ? goraku_view_viewer(review->match.view) : 0;
    widen_match(&review->match);
    if (review->match.view && review->only_seat == GORAKU_SPECTATOR) {
        refuse(WORDS(
            "a spectator's view shows no seat's choices; review needs a record or a seat's view",
            "観戦者から見た記録では、どの席の手も判定できません。review "
            "には、全体の記録か、一つの席から見た記録が必要です"));
    }
}

static void run_review(const struct arguments *arguments) {
    struct review review = {0};
    load_review(arguments, &review);
    judge_match(&review);
    struct text out = {0};
    if (arguments->flags[FLAG_JSON]) {
        add_review_as_json(&out, &review);
    } else {
        add_review(&out, &review);
    }
    print_text(&out);
    free(review.steps);
    match_free(&review.match);
}

const struct command review_command = {
    .name = "review",
    .operands = "RECORD",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = {"Mark each move that lost value, and each sure win",
                "損をした手と、確定上がりを指摘します"},
    .details = {"Every choice is judged twice: by what the seat could know, where it is marked if\n"
                "the bot finds a move at least 3 points in 100 more likely to win the match; and\n"
                "exactly, with nothing hidden, wherever the solver can. In a view only the\n"
                "viewer's own moves are judged, by what it knew.\n",
                "選べる手が複数あった場面を、二通りに判定します。一つはその席に分かることだけ\n"
                "を使い、試合の勝率が3ポイント以上高い手があれば指摘します。もう一つはすべてが\n"
                "見えているとして、読み切れる範囲で正確に判定します。一つの席から見た記録では、\n"
                "その席の手だけを、前者の方法で判定します。\n"},
    .takes_record = true,
    .flags = {FLAG_SEAT, FLAG_BOT, FLAG_SEED, FLAG_LANG, FLAG_JSON, FLAG_ENCODING, FLAG_SET},
    .own_help = {[FLAG_SEAT] = {"review this seat's view alone",
                                "この席の手だけを、この席から見て判定する"},
                 [FLAG_BOT] = {"the judge: strong, or with a budget, as strong:20000",
                               "判定するボット。strong か、strong:20000 など"}},
    .run = run_review,
};

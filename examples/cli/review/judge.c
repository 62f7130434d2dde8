#include "review/judge.h"

#include "formats/events.h"
#include "games.h"
#include "input.h"
#include "progress.h"
#include "report.h"

#include <goraku/goita.h>
#include <stdlib.h>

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

const goraku_view *seek_before(struct review *review, const struct judged_step *step) {
    int32_t steps = (int32_t)(step - review->steps);
    must(review->match.state ? goraku_state_seek(review->match.state, steps)
                             : goraku_view_seek(review->match.view, steps));
    return match_view(&review->match);
}

bool lost_value(const goraku_verdict *verdict) {
    return verdict->grade >= GORAKU_GRADE_MISTAKE;
}

/* Each step has its own seed, so that a verdict does not depend on which others are asked for. */
static void judge_fairly(const struct review *review, const struct judges *judges,
                         struct judged_step *step) {
    int32_t steps = (int32_t)(step - review->steps);
    goraku_view *view = review->match.view ? review->match.view : judges->views[step->seat];
    must(goraku_view_seek(view, steps));
    goraku_bot *bot = new_bot(review->bot, derive_seed(review->seed, (uint64_t)steps));
    must(goraku_bot_start_review(bot, view, step->move, review->bot.iterations));
    while (must(goraku_bot_think(bot, INT32_MAX)) > 0) {
    }
    step->fair.size = sizeof step->fair;
    must(goraku_bot_verdict(bot, &step->fair));
    goraku_bot_free(bot);
}

static void judge_openly(const struct review *review, struct judges *judges,
                         struct judged_step *step) {
    goraku_verdict verdict = {.size = sizeof verdict};
    int32_t code = goraku_solver_verdict(judges->solver, review->match.state, step->move, &verdict);
    if (code == GORAKU_ERROR_NODE_LIMIT || code == GORAKU_ERROR_GAME_TOO_LONG ||
        code == GORAKU_ERROR_CHANCE_REMAINS) {
        judges->beyond_solver = true;
        return;
    }
    must(code);
    step->open = verdict;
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
    judge_fairly(review, judges, step);
    if (review->match.state && !judges->beyond_solver) {
        judge_openly(review, judges, step);
    }
}

/* It goes from the end back, since the solver's later positions help with the earlier ones. */
void judge_match(struct review *review) {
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

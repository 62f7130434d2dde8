#include "review/verdicts.h"

#include "formats/json.h"
#include "moves.h"
#include "terminal.h"

struct counts {
    int32_t judged, lost, blunders;
};

static struct counts count_verdicts(const struct review *review, int32_t seat, bool exact) {
    struct counts counts = {0};
    for (int32_t i = 0; i < review->count; i++) {
        const goraku_verdict *verdict = exact ? &review->steps[i].open : &review->steps[i].fair;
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
    add_notation(out, view, step->move);
    text_add(out, "  ");
    TEXT_ADD_CALL(out, goraku_view_move_text, view, step->move, chosen_language());
    text_add(out, "\n");
}

static void add_totals(struct text *out, const struct review *review, int32_t seat) {
    struct counts fair = count_verdicts(review, seat, false);
    struct counts open = count_verdicts(review, seat, true);
    add_seat(out, match_view(&review->match), seat);
    text_format(out,
                WORDS(": %d of %d choices lost value by what it knew",
                      ": 損をした手は、見えていた範囲で%d手（%d手中）"),
                fair.lost, fair.judged);
    if (review->match.state) {
        text_format(
            out, WORDS("; %d of %d solved, with nothing hidden", "、すべて見えれば%d手（%d手中）"),
            open.lost, open.judged);
    }
    text_add(out, "\n");
}

typedef void loss_writer(struct text *out, const goraku_view *view, const goraku_verdict *verdict);

static void add_loss_as_notation(struct text *out, const goraku_view *view,
                                 const goraku_verdict *verdict) {
    if (!verdict->exact) {
        text_format(out, "  by what it knew:  %.1f%% to win, where ", verdict->value / 100.0);
        add_notation(out, view, verdict->best_move);
        text_format(out, " gives %.1f%%\n", verdict->best_value / 100.0);
        return;
    }
    text_add(out, "  nothing hidden:   ");
    add_exact_value(out, view, verdict->value);
    text_add(out, ", where ");
    add_notation(out, view, verdict->best_move);
    text_add(out, " gives ");
    add_exact_value(out, view, verdict->best_value);
    text_add(out, "\n");
}

static void add_loss_as_words(struct text *out, const goraku_view *view,
                              const goraku_verdict *verdict) {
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

static void add_losses(struct text *out, struct review *review, loss_writer *add_loss) {
    for (struct judged_step *step = review->steps; step < review->steps + review->count; step++) {
        if (!lost_value(&step->fair) && !lost_value(&step->open)) {
            continue;
        }
        const goraku_view *view = seek_before(review, step);
        add_heading(out, view, step);
        if (lost_value(&step->fair)) {
            add_loss(out, view, &step->fair);
        }
        if (lost_value(&step->open)) {
            add_loss(out, view, &step->open);
        }
    }
    text_add(out, out->length > 0 ? "\n" : "");
    for (int32_t seat = 0; (seat = next_seat(review, seat));) {
        add_totals(out, review, seat);
    }
}

void add_review_as_notation(struct text *out, struct review *review) {
    add_losses(out, review, add_loss_as_notation);
}

void add_review_as_words(struct text *out, struct review *review) {
    add_losses(out, review, add_loss_as_words);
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
    json_verdict(out, "known", view, &step->fair);
    json_verdict(out, "exact", view, &step->open);
    json_close(out, '}');
}

static void json_counts(struct text *out, const char *key, struct counts counts) {
    json_open(out, key, '{');
    json_number(out, "judged", counts.judged);
    json_number(out, "mistakes", counts.lost - counts.blunders);
    json_number(out, "blunders", counts.blunders);
    json_close(out, '}');
}

void add_review_as_json(struct text *out, struct review *review) {
    const goraku_view *view = match_view(&review->match);
    json_open(out, NULL, '{');
    json_string(out, "game", goraku_rules_game(goraku_view_rules(view)));
    json_open(out, "moves", '[');
    for (int32_t i = 0; i < review->count; i++) {
        if (review->steps[i].fair.size > 0) {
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

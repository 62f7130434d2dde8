#include "support.h"

#include <string.h>

Suite *suite_of(const char *name, const TTest *const *tests) {
    Suite *suite = suite_create(name);
    TCase *all = tcase_create(name);
    tcase_set_timeout(all, 0);
    for (; *tests; tests++) {
        tcase_add_test(all, *tests);
    }
    suite_add_tcase(suite, all);
    return suite;
}

goraku_rules *rules_of(const char *game, const char *options) {
    goraku_rules *rules = NULL;
    assert_ok(goraku_rules_new(game, options, NULL, &rules, NULL));
    return rules;
}

goraku_state *new_state(const char *game, const char *options) {
    goraku_rules *rules = rules_of(game, options);
    goraku_state *state = NULL;
    assert_ok(goraku_state_new(rules, NULL, &state));
    goraku_rules_free(rules);
    return state;
}

goraku_state *state_of(const char *record) {
    goraku_state *state = NULL;
    goraku_error error = {.size = sizeof error};
    int32_t code = goraku_state_read(record, strlen(record), NULL, NULL, &state, &error);
    ck_assert_msg(code == 0, "line %d, column %d: %s", error.line, error.column, error.message);
    return state;
}

goraku_view *view_of(const goraku_state *state, int32_t viewer) {
    goraku_view *view = NULL;
    const goraku_rules *rules = goraku_view_rules(goraku_state_open_view(state));
    assert_ok(goraku_view_new(rules, viewer, NULL, &view));
    assert_ok(goraku_view_update(view, state));
    return view;
}

goraku_view *read_view(const char *text) {
    goraku_view *view = NULL;
    goraku_error error = {.size = sizeof error};
    int32_t code = goraku_view_read(text, strlen(text), NULL, NULL, &view, &error);
    ck_assert_msg(code == 0, "line %d, column %d: %s", error.line, error.column, error.message);
    return view;
}

goraku_error refusal_of(const char *text) {
    goraku_state *state = NULL;
    goraku_view *view = NULL;
    goraku_error error = {.size = sizeof error};
    int32_t code = goraku_state_read(text, strlen(text), NULL, NULL, &state, &error);
    if (code == GORAKU_ERROR_IS_A_VIEW) {
        code = goraku_view_read(text, strlen(text), NULL, NULL, &view, &error);
    }
    ck_assert_msg(code < 0 && code == error.code && !state && !view, "accepted: %s", text);
    return error;
}

int32_t try_move(goraku_state *state, const char *text) {
    int32_t seat = 0;
    const goraku_rules *rules = goraku_view_rules(goraku_state_open_view(state));
    int32_t move = goraku_move_read(rules, text, &seat, NULL);
    ck_assert_int_ge(move, 0);
    seat = seat ? seat : goraku_state_to_move(state);
    return goraku_state_apply(state, seat ? seat : 1, move);
}

void step_at_random(goraku_state *state, goraku_rng *rng) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES);
    int32_t code = count > 0 ? goraku_state_apply(state, goraku_state_to_move(state),
                                                  moves[goraku_rng_below(rng, count)])
                             : goraku_state_roll(state, rng);
    /* A passing Check assertion costs a system call, too much for a loop this hot. */
    if (code != 0) {
        ck_abort_msg("a random step failed: %s", goraku_error_text(code, NULL));
    }
}

const char *legal_text(const goraku_view *view) {
    static char text[4096];
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = goraku_view_legal_moves(view, moves, GORAKU_MAX_MOVES);
    size_t used = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t length = goraku_move_write(goraku_view_rules(view), goraku_view_to_move(view),
                                           moves[i], text + used, sizeof text - used);
        ck_assert_int_gt(length, 0);
        used += (size_t)length;
        text[used++] = ' ';
    }
    text[used > 0 ? used - 1 : 0] = '\0';
    return text;
}

const char *written(const goraku_view *view) {
    static char text[1 << 17];
    ck_assert_int_gt(goraku_view_write(view, text, sizeof text), 0);
    return text;
}

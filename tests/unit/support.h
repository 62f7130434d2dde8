/* What the Check suites share. A helper fails the test if its own calls fail. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <check.h>
#include <goraku/goraku.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define assert_ok(call) ck_assert_int_eq((call), GORAKU_OK)

/* Each test file defines this. */
Suite *test_suite(void);
/* A suite of the tests listed, with no time limit of its own. */
#define SUITE_OF(name, ...) suite_of((name), (const TTest *const[]){__VA_ARGS__, NULL})
Suite *suite_of(const char *name, const TTest *const *tests);

goraku_rules *rules_of(const char *game, const char *options);
goraku_state *new_state(const char *game, const char *options);
goraku_state *state_of(const char *record);
goraku_view *view_of(const goraku_state *state, int32_t viewer);
goraku_view *read_view(const char *text);
/* Why the text is neither a record nor a view. */
goraku_error refusal_of(const char *text);

/* Applies a move given as text, for the seat that it names or else the mover. */
int32_t try_move(goraku_state *state, const char *text);
/* One random move, or a roll if chance is due. */
void step_at_random(goraku_state *state, goraku_rng *rng);

/* These two return text that lasts until the same helper is called again. */
const char *legal_text(const goraku_view *view); /* as "113 114 1p" */
const char *written(const goraku_view *view);

#endif

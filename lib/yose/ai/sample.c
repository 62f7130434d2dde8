#include "yose/ai/ai.h"
#include "yose/rules/position.h"

/* Turns the last draw's outcome into an order, by adding the cards that are in the deck now. */
static void add_unseen_cards(const struct yose_table *now, struct grk_random *random,
                             struct grk_outcome *refill) {
    uint8_t *unseen = refill->bytes + YOSE_OUTCOME_CARDS + refill->bytes[YOSE_OUTCOME_COUNT];
    for (int i = 0; i < now->deck_count; i++) {
        unseen[i] = (uint8_t)deck_card(now, i);
    }
    grk_shuffle(random, unseen, now->deck_count);
    refill->bytes[YOSE_OUTCOME_IS_ORDER] = true;
    refill->bytes[YOSE_OUTCOME_COUNT] += now->deck_count;
}

int grk_yose_sample(const struct grk_history *view, struct grk_random *random,
                    struct grk_history *truth) {
    const struct yose_table *now = yose_table_of(view);
    bool has_secret = !is_order_known(now) && now->standing.status != GORAKU_STATUS_CHANCE &&
                      (now->row_count > 0 || is_choice_due(now));
    struct grk_cursor cursor;
    struct grk_step step;
    const struct yose_table *then = (const struct yose_table *)&cursor.position;
    int code = 0;
    for (grk_cursor_seek(&cursor, view, 0); code == 0 && grk_cursor_peek(&cursor, &step);
         grk_cursor_advance(&cursor, NULL)) {
        if (step.kind == GRK_STEP_MOVE) {
            code = grk_history_move(truth, step.seat, step.move);
        } else if (step.kind == GRK_STEP_FORFEIT) {
            code = grk_history_forfeit(truth, step.seat);
        } else {
            if (has_secret && then->round == now->round &&
                then->deck_count - cards_due(then) == now->deck_count) {
                add_unseen_cards(now, random, &step.outcome);
            }
            code = grk_history_resolve(truth, &step.outcome);
        }
    }
    return code;
}

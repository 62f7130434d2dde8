/* Why a move is refused: which need is unmet, or how many coins are missing. */
#include "yose/text/refusal_text.h"

#include "yose/rules/costs.h"
#include "yose/rules/position.h"
#include "yose/text/card_text.h"
#include "yose/text/language/grammar.h"

static void tell_shortfall(struct yose_wording *to, int price, int held) {
    grk_yose_say(to, "it costs ", "");
    grk_yose_write_coins(to->writer, price, to->language);
    grk_yose_say(to, ", and you are ", "かかりますが、");
    grk_yose_write_coins(to->writer, price - held, to->language);
    grk_yose_say(to, " short", "足りません");
}

static void tell_unmet_need(struct yose_wording *to, const struct yose_scope *scope,
                            const struct yose_node *test) {
    if (!grk_yose_is_count_need(to->deck, test)) {
        grk_yose_say(to, "it is only allowed if ", "〈");
        grk_yose_tell_condition(to, test);
        grk_yose_say(to, "", "〉という条件を満たしていません");
        return;
    }
    int found = grk_yose_amount(scope, test->first);
    grk_yose_say(to, "it needs ", "条件は");
    grk_yose_tell_count_need(to, test);
    if (to->is_japanese) {
        grk_writef(to->writer, "ですが、今は%d%sです", found,
                   grk_yose_japanese_counter(told_node(to, test->first)));
    } else if (found == 0) {
        grk_write(to->writer, ", and there are none");
    } else {
        grk_writef(to->writer, ", and there %s %d", found == 1 ? "is" : "are", found);
    }
}

static void tell_unmet_cost(struct yose_wording *to, const struct yose_scope *scope, int first) {
    int due = 0;
    int held = scope->table->coins[scope->act->owner];
    int unmet = grk_yose_unmet_cost(scope, first);
    for (int at = first; at != told_node(to, unmet)->sibling; at = told_node(to, at)->sibling) {
        const struct yose_node *cost = told_node(to, at);
        due += is_own_payment(cost) && cost->amount ? grk_yose_amount(scope, cost->amount) : 0;
    }
    if (is_own_payment(told_node(to, unmet)) && due > held) {
        tell_shortfall(to, due, held);
        return;
    }
    grk_yose_say(to, "this cannot be done now: ", "今は〈");
    grk_yose_tell_effect(to, told_node(to, unmet));
    grk_yose_say(to, "", "〉ことができません");
}

static void tell_restriction(struct yose_wording *to, struct grk_phrase restriction) {
    grk_yose_say(to, "it is allowed ", "この札は「");
    grk_yose_say(to, restriction.en, restriction.ja);
    grk_yose_say(to, "", "」です");
}

static void tell_refused_act(struct yose_wording *to, const struct yose_table *table, int move,
                             int code) {
    const struct yose_act *act = move < YOSE_FIRST_USE ? &to->card->show : &to->card->use;
    struct yose_performance start =
        performance_of(table->standing.to_move, yose_move_card(move), YOSE_AS_SHOW);
    struct yose_scope scope = {to->deck, table, &start};
    if (code == GORAKU_ERROR_NEEDS_NOT_MET) {
        tell_unmet_need(to, &scope, told_node(to, grk_yose_unmet_test(&scope, act->tests)));
    } else if (code == GORAKU_ERROR_TOO_FEW_COINS || code == GORAKU_ERROR_CANNOT_PAY) {
        tell_unmet_cost(to, &scope, act->first);
    } else if (code == GORAKU_ERROR_WRONG_TIME) {
        tell_restriction(to, grk_yose_time_phrase(act->when));
    } else if (code == GORAKU_ERROR_ALREADY_USED) {
        tell_restriction(to, grk_yose_once_phrase(act->once));
        grk_yose_say(to, ", and has been used", "が、もう使いました");
    }
}

void grk_yose_describe_refusal(const struct grk_history *history, int move, int code,
                               const char *language, struct grk_writer *writer) {
    const struct yose_deck *deck = yose_deck_of(history);
    const struct yose_table *table = yose_table_of(history);
    int seat = table->standing.to_move;
    if (move == YOSE_HIRE && code == GORAKU_ERROR_TOO_FEW_COINS) {
        struct yose_wording to = grk_yose_wording(deck, row_card(table, 0), language, writer);
        tell_shortfall(&to, hire_price(deck, table, seat, row_card(table, 0)), table->coins[seat]);
    } else if (move >= YOSE_FIRST_SHOW && move < YOSE_MOVES && yose_move_card(move) < deck->kinds) {
        struct yose_wording to = grk_yose_wording(deck, yose_move_card(move), language, writer);
        tell_refused_act(&to, table, move, code);
    }
}

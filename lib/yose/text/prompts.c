/* What the mover is asked, the answers to a choice, and why a move is refused. */
#include "yose/rules/costs.h"
#include "yose/rules/play.h"
#include "yose/rules/position.h"
#include "yose/text/text.h"
#include "yose/text/wording/wording.h"

/* ---- Questions and answers ---- */

static bool is_asked_by_a_card(const struct yose_table *table) {
    return visible_phase(table) == GORAKU_YOSE_PHASE_CHOICE && !table->work.is_draw_next;
}

/* As the player who is asked reads it. */
static struct yose_wording choice_wording(const struct yose_deck *deck,
                                          const struct yose_table *table, const char *language,
                                          struct grk_writer *writer) {
    struct yose_wording to = wording_of(deck, table->work.act.self.card, language, writer);
    to.reader = to.doer = asking_effect(deck, table)->side;
    to.may_be_discarded = table->work.act.self.pile == YOSE_THE_DISCARDS;
    to.needs_capital = true;
    return to;
}

/* Begins with the name of the card that asks. */
static struct yose_wording open_choice(const struct yose_deck *deck, const struct yose_table *table,
                                       const char *language, struct grk_writer *writer) {
    grk_write(writer, grk_yose_card_name(deck, table->work.act.self.card, language));
    grk_write(writer, grk_say(language, ": ", "："));
    return choice_wording(deck, table, language, writer);
}

/* A player who is asked about "that card" needs to know which it is. */
static void name_the_subject(struct yose_wording *to, const struct yose_performance *act) {
    if (act->is_it_named && act->it.pile < YOSE_NOWHERE) {
        grk_writef(to->writer, grk_say(to->language, " (It concerns %s.)", "（対象：%s）"),
                   grk_yose_card_name(to->deck, act->it.card, to->language));
    }
}

void grk_yose_write_question(const struct yose_deck *deck, const struct yose_table *table,
                             const char *language, struct grk_writer *writer) {
    if (!is_asked_by_a_card(table)) {
        grk_write(writer,
                  grk_say(language, "More cards are to be drawn.", "続けて札をめくります。"));
        return;
    }
    struct yose_wording to = open_choice(deck, table, language, writer);
    grk_yose_tell(&to, GRK_PHRASE("{effect}.", "{effect}。"), table->work.act.node, 0);
    name_the_subject(&to, &table->work.act);
}

static struct grk_phrase main_show_prompt(const struct yose_rules *rules,
                                          const struct yose_table *table) {
    int32_t moves[YOSE_MOVES];
    int count = grk_yose_list_moves(rules, table, moves);
    if (moves[0] != YOSE_DONE) {
        return GRK_PHRASE("Put on every show that you can.", "できる興行をすべて行ってください。");
    }
    return count == 1 ? GRK_PHRASE("Nothing is left to put on: end your part of the Main Show.",
                                   "できることはもうありません。本席の出番を終えてください。")
                      : GRK_PHRASE("Put on the shows and use the abilities that you want, and "
                                   "then end your part of the Main Show.",
                                   "興行や演目を好きなだけ行い、本席の出番を終えてください。");
}

void grk_yose_write_prompt(const struct yose_rules *rules, const struct yose_table *table,
                           const char *language, struct grk_writer *writer) {
    struct grk_phrase prompt = {"", ""};
    switch (visible_phase(table)) {
    case GORAKU_YOSE_PHASE_ACTION:
        prompt = GRK_PHRASE("Take an action: hire, raise money or put on a show.",
                            "雇用・金策・興行のどれかを行ってください。");
        break;
    case GORAKU_YOSE_PHASE_AFTER_ACTION:
        prompt =
            GRK_PHRASE("Use an ability, or end your turn.", "演目を使うか、手番を終えてください。");
        break;
    case GORAKU_YOSE_PHASE_MAIN_SHOW:
        prompt = main_show_prompt(rules, table);
        break;
    case GORAKU_YOSE_PHASE_CHOICE:
        grk_yose_write_question(&rules->deck, table, language, writer);
        break;
    default:
        break;
    }
    grk_write(writer, grk_phrase_in(&prompt, language));
}

static void write_card_answer(struct yose_wording *to, const struct yose_table *table, int card) {
    static const struct grk_phrase verbs[] = {[YOSE_DO_DISCARD] = {"Discard %s", "%sを捨てる"},
                                              [YOSE_DO_TAKE] = {"Take %s", "%sを一座に加える"},
                                              [YOSE_DO_GIVE] = {"Give away %s", "%sを相手に渡す"},
                                              [YOSE_DO_HIRE] = {"Hire %s for ", "%sを"},
                                              [YOSE_DO_CHOOSE_CARD] = {"Choose %s", "%sを選ぶ"}};
    const struct yose_node *effect = asking_effect(to->deck, table);
    int kind = effect->kind;
    grk_writef(to->writer, grk_phrase_in(&verbs[kind], to->language),
               grk_yose_card_name(to->deck, card, to->language));
    if (kind == YOSE_DO_HIRE) {
        int price = price_by_effect(to->deck, table, effect, table->standing.to_move, card);
        grk_yose_tell(to, GRK_PHRASE("{unit}", "{unit}で雇用する"), 0, price);
    }
}

static void write_number_answer(int number, const char *language, struct grk_writer *writer) {
    if (number == YOSE_DECLINED) {
        grk_write(writer, grk_say(language, "Decline", "見送る"));
    } else {
        grk_writef(writer, grk_say(language, "Choose %d", "%dを選ぶ"), number);
    }
}

/* What a number is a number of, if the very next effect makes that plain. */
static void tell_use_of_number(struct yose_wording *to, const struct yose_node *choice,
                               int number) {
    const struct yose_node *next = &to->deck->nodes[choice->sibling];
    to->chosen = (uint8_t)number;
    to->needs_capital = false;
    if (choice->sibling && moves_wealth(next) && next->amount &&
        grk_yose_is_of_chosen(to, &to->deck->nodes[next->amount])) {
        grk_yose_tell(to, GRK_PHRASE(" ({effect})", "（{effect}）"), choice->sibling, 0);
    }
}

bool grk_yose_write_pick(const struct yose_deck *deck, const struct yose_table *table, int number,
                         const char *language, struct grk_writer *writer) {
    if (!is_asked_by_a_card(table) || number < 1 || number > deck->choice_count ||
        !is_on_offer(table, number)) {
        return false;
    }
    const struct yose_node *effect = asking_effect(deck, table);
    struct yose_wording to = choice_wording(deck, table, language, writer);
    if (effect->kind == YOSE_DO_EITHER) {
        grk_write(writer, grk_say(language, "\"", "「"));
        grk_yose_tell(&to, GRK_PHRASE("{clause}\"", "{clause}」"),
                      list_chosen(deck->nodes, effect, number), 0);
    } else if (effect->kind == YOSE_DO_CHOOSE_NUMBER) {
        grk_writef(writer, "%d", number);
        tell_use_of_number(&to, effect, number);
    }
    return effect->kind == YOSE_DO_EITHER || effect->kind == YOSE_DO_CHOOSE_NUMBER;
}

void grk_yose_write_answer(const struct yose_deck *deck, const struct yose_table *table, int number,
                           const char *language, struct grk_writer *writer) {
    bool is_offered =
        visible_phase(table) == GORAKU_YOSE_PHASE_CHOICE && is_on_offer(table, number);
    if (!is_offered) {
        write_number_answer(number, language, writer);
        return;
    }
    if (!is_asked_by_a_card(table)) {
        grk_write(writer, grk_say(language, "Go on", "続ける"));
        return;
    }
    const struct yose_node *effect = asking_effect(deck, table);
    struct yose_wording to = open_choice(deck, table, language, writer);
    if (number == YOSE_DECLINED) {
        write_number_answer(number, language, writer);
    } else if (effect->kind == YOSE_DO_CHOOSE_NUMBER) {
        write_number_answer(number, language, writer);
        tell_use_of_number(&to, effect, number);
    } else if (asks_for_a_card(effect)) {
        write_card_answer(&to, table, number - 1);
    } else {
        grk_yose_tell(&to, GRK_PHRASE("{clause}", "{clause}"),
                      list_chosen(deck->nodes, effect, number), 0);
    }
}

/* ---- Refusals ---- */

static void tell_shortfall(struct yose_wording *to, int price, int held) {
    grk_yose_tell(to, GRK_PHRASE("it costs {unit}, ", "{unit}かかりますが、"), 0, price);
    grk_yose_tell(to, GRK_PHRASE("and you are {unit} short", "{unit}足りません"), 0, price - held);
}

static void tell_unmet_need(struct yose_wording *to, const struct yose_scope *scope, int at) {
    const struct yose_node *test = &to->deck->nodes[at];
    if (!grk_yose_is_count_need(to->deck, test)) {
        grk_yose_tell(to,
                      GRK_PHRASE("it is only allowed if {condition}",
                                 "〈{condition}〉という条件を満たしていません"),
                      at, 0);
        return;
    }
    grk_yose_tell(to, GRK_PHRASE("it needs {need}, ", "条件は{need}ですが、"), at, 0);
    grk_yose_tell(to, GRK_PHRASE("and there {one?is|are} {n?{n}|none}", "今は{n}{counter}です"),
                  test->first, grk_yose_amount(scope, test->first));
}

static void tell_unmet_cost(struct yose_wording *to, const struct yose_scope *scope, int first) {
    const struct yose_node *nodes = to->deck->nodes;
    int due = 0;
    int held = scope->table->coins[scope->act->owner];
    int unmet = grk_yose_unmet_cost(scope, first);
    for (int at = first; at != nodes[unmet].sibling; at = nodes[at].sibling) {
        const struct yose_node *cost = &nodes[at];
        due += is_own_payment(cost) && cost->amount ? grk_yose_amount(scope, cost->amount) : 0;
    }
    if (is_own_payment(&nodes[unmet]) && due > held) {
        tell_shortfall(to, due, held);
    } else {
        grk_yose_tell(
            to, GRK_PHRASE("this cannot be done now: {effect}", "今は〈{effect}〉ことができません"),
            unmet, 0);
    }
}

static void tell_refused_act(struct yose_wording *to, const struct yose_table *table, int move,
                             int code) {
    const struct yose_act *act = move < YOSE_FIRST_USE ? &to->card->show : &to->card->use;
    struct yose_performance start =
        performance_of(table->standing.to_move, yose_move_card(move), YOSE_AS_SHOW);
    struct yose_scope scope = {to->deck, table, &start};
    if (code == GORAKU_ERROR_NEEDS_NOT_MET) {
        tell_unmet_need(to, &scope, grk_yose_unmet_test(&scope, act->tests));
    } else if (code == GORAKU_ERROR_TOO_FEW_COINS || code == GORAKU_ERROR_CANNOT_PAY) {
        tell_unmet_cost(to, &scope, act->first);
    } else if (code == GORAKU_ERROR_WRONG_TIME) {
        grk_yose_tell(to, GRK_PHRASE("it is allowed {when}", "この札は「{when}」です"), 0,
                      act->when);
    } else if (code == GORAKU_ERROR_ALREADY_USED) {
        grk_yose_tell(to,
                      GRK_PHRASE("it is allowed {once}, and has been used",
                                 "この札は「{once}」ですが、もう使いました"),
                      0, act->once);
    }
}

void grk_yose_describe_refusal(const struct grk_history *history, int move, int code,
                               const char *language, struct grk_writer *writer) {
    const struct yose_deck *deck = yose_deck_of(history);
    const struct yose_table *table = yose_table_of(history);
    int seat = table->standing.to_move;
    if (move == YOSE_HIRE && code == GORAKU_ERROR_TOO_FEW_COINS) {
        struct yose_wording to = wording_of(deck, row_card(table, 0), language, writer);
        tell_shortfall(&to, hire_price(deck, table, seat, row_card(table, 0)), table->coins[seat]);
    } else if (move >= YOSE_FIRST_SHOW && move < YOSE_MOVES && yose_move_card(move) < deck->kinds) {
        struct yose_wording to = wording_of(deck, yose_move_card(move), language, writer);
        tell_refused_act(&to, table, move, code);
    }
}

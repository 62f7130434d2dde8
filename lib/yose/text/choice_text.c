#include "yose/text/choice_text.h"

#include "yose/rules/play.h"
#include "yose/text/language/grammar.h"

static bool is_asked_by_a_card(const struct yose_table *table) {
    return visible_phase(table) == GORAKU_YOSE_PHASE_CHOICE && !table->work.is_draw_next;
}

/* As the player who is asked reads it. */
static struct yose_wording choice_wording(const struct yose_deck *deck,
                                          const struct yose_table *table, const char *language,
                                          struct grk_writer *writer) {
    struct yose_wording to = grk_yose_wording(deck, table->work.act.self.card, language, writer);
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
        grk_writef(to->writer, to->is_japanese ? "（対象：%s）" : " (It concerns %s.)",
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
    grk_yose_tell_effect(&to, asking_effect(deck, table));
    grk_yose_end_sentence(&to);
    name_the_subject(&to, &table->work.act);
}

static struct grk_phrase main_show_prompt(const struct yose_rules *rules,
                                          const struct yose_table *table) {
    int32_t moves[YOSE_MOVES];
    int count = grk_yose_list_moves(rules, table, moves);
    if (moves[0] != YOSE_DONE) {
        return YOSE_PHRASE("Put on every show that you can.", "できる興行をすべて行ってください。");
    }
    return count == 1 ? YOSE_PHRASE("Nothing is left to put on: end your part of the Main Show.",
                                    "できることはもうありません。本席の出番を終えてください。")
                      : YOSE_PHRASE("Put on the shows and use the abilities that you want, and "
                                    "then end your part of the Main Show.",
                                    "興行や演目を好きなだけ行い、本席の出番を終えてください。");
}

void grk_yose_write_prompt(const struct yose_rules *rules, const struct yose_table *table,
                           const char *language, struct grk_writer *writer) {
    struct grk_phrase prompt = {"", ""};
    switch (visible_phase(table)) {
    case GORAKU_YOSE_PHASE_ACTION:
        prompt = YOSE_PHRASE("Take an action: hire, raise money or put on a show.",
                             "雇用・金策・興行のどれかを行ってください。");
        break;
    case GORAKU_YOSE_PHASE_AFTER_ACTION:
        prompt = YOSE_PHRASE("Use an ability, or end your turn.",
                             "演目を使うか、手番を終えてください。");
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
        grk_yose_write_coins(to->writer, price, to->language);
        grk_yose_say(to, "", "で雇用する");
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
    const struct yose_node *next = told_node(to, choice->sibling);
    to->chosen = (uint8_t)number;
    to->needs_capital = false;
    if (choice->sibling && moves_wealth(next) && next->amount &&
        grk_yose_is_of_chosen(to, told_node(to, next->amount))) {
        grk_yose_say(to, " (", "（");
        grk_yose_tell_effect(to, next);
        grk_yose_say(to, ")", "）");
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
        grk_yose_tell_clause(&to, list_chosen(deck->nodes, effect, number));
        grk_yose_say(&to, "\"", "」");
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
        grk_yose_tell_clause(&to, list_chosen(deck->nodes, effect, number));
    }
}

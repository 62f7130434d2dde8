#include "yose/text/warnings.h"

#include "yose/rules/possible.h"
#include "yose/text/language/grammar.h"

#include <string.h>

struct inspection {
    struct yose_wording to;
    struct yose_setting setting;
    struct grk_phrase part; /* of the card, to begin each warning */
    size_t start;           /* of the text */
};

/* A warning quotes the words at fault, and then gives its verdict. */
static struct yose_wording *open_warning(struct inspection *look) {
    struct yose_wording *to = &look->to;
    grk_write(to->writer, to->writer->length > look->start ? "\n" : "");
    grk_yose_say(to, look->part.en, look->part.ja);
    grk_yose_say(to, ": \"", "：〈");
    return to;
}

static void close_warning(struct yose_wording *to, const char *en, const char *ja) {
    grk_yose_say(to, "\" ", "〉");
    grk_yose_say(to, en, ja);
    grk_yose_end_sentence(to);
}

/* ---- Tests ---- */

static void inspect_tests(struct inspection *look, int first) {
    for (int at = first; at; at = told_node(&look->to, at)->sibling) {
        const struct yose_node *test = told_node(&look->to, at);
        if (!grk_yose_can_come_out(&look->setting, at, true)) {
            grk_yose_tell_condition(open_warning(look), test);
            close_warning(&look->to, "is never true", "が成り立つことはありません");
        } else if (grk_yose_is_contradicted(look->to.deck, at)) {
            grk_yose_tell_condition(open_warning(look), test);
            close_warning(&look->to, "is ruled out by another need",
                          "は、ほかの条件と両立しません");
        } else if (test->kind == YOSE_TEST_ANY) {
            for (int option = test->first; option; option = told_node(&look->to, option)->sibling) {
                if (!grk_yose_can_come_out(&look->setting, option, true)) {
                    grk_yose_tell_condition(open_warning(look), told_node(&look->to, option));
                    close_warning(&look->to, "is never true", "が成り立つことはありません");
                }
            }
        }
    }
}

/* ---- Effects ---- */

static bool is_always_nothing(const struct yose_setting *setting, int amount) {
    return amount && setting->deck->nodes[amount].kind != YOSE_AMOUNT_NUMBER &&
           grk_yose_range_of(setting, amount).high == 0;
}

/* Why an effect that holds no others never does anything; NULL if it may. */
static const struct grk_phrase *fault_of(const struct yose_setting *setting,
                                         const struct yose_node *effect) {
    static const struct grk_phrase too_dear = {"can never be paid: nobody holds more than 10 coins",
                                               "は行えません。持てる銭は10銭までです"};
    static const struct grk_phrase empty = {"always comes to 0", "は、いつも0になります"};
    static const struct grk_phrase no_cards = {"never finds the cards that it needs",
                                               "に必要な札がそろうことはありません"};
    static const struct grk_phrase closed = {"does nothing in the Main Show",
                                             "は、本席では何も起こしません"};
    bool needs_business =
        effect->kind == YOSE_DO_SWAP || effect->kind == YOSE_DO_REVEAL ||
        effect->kind == YOSE_DO_ACT_AGAIN ||
        (effect->cards.which >= YOSE_OUTERMOST && effect->cards.which <= YOSE_INNERMOST);
    if (needs_business && setting->when == YOSE_IN_MAIN_SHOW) {
        return &closed;
    }
    if (effect->kind == YOSE_DO_MOVE_COINS && effect->is_cost && effect->amount &&
        grk_yose_range_of(setting, effect->amount).low > YOSE_MAX_COINS) {
        return &too_dear;
    }
    if (moves_wealth(effect)) {
        return is_always_nothing(setting, effect->amount) ? &empty : NULL;
    }
    bool has_description = (moves_cards(effect) || effect->kind == YOSE_DO_CHOOSE_CARD) &&
                           effect->cards.which == YOSE_MATCHING;
    int least = effect->is_cost && effect->quantity == YOSE_EXACTLY ? effect->number : 1;
    return has_description && grk_yose_most_cards(setting, &effect->cards) < least ? &no_cards
                                                                                   : NULL;
}

/* As in "may pay 2, 1 point", where the comma ends the "may". */
static bool pays_for_nothing(const struct yose_deck *deck, const struct yose_node *effect) {
    const struct yose_node *payment = &deck->nodes[effect->body];
    const struct yose_node *next = &deck->nodes[effect->sibling];
    return effect->kind == YOSE_DO_MAY && is_own_payment(payment) && payment->to == YOSE_BANK &&
           !payment->sibling && moves_wealth(next) && next->amount &&
           deck->nodes[next->amount].kind == YOSE_AMOUNT_NUMBER;
}

static void inspect_effects(struct inspection *look, int first) {
    for (int at = first; at; at = told_node(&look->to, at)->sibling) {
        const struct yose_node *effect = told_node(&look->to, at);
        const struct grk_phrase *fault =
            !holds_effects(effect) ? fault_of(&look->setting, effect) : NULL;
        if (fault) {
            grk_yose_tell_effect(open_warning(look), effect);
            close_warning(&look->to, fault->en, fault->ja);
        }
        if (pays_for_nothing(look->to.deck, effect)) {
            grk_yose_tell_effect(open_warning(look), effect);
            close_warning(&look->to, "buys nothing: write 'and' in place of the comma after it",
                          "は、払っても何も得られません。あとのコンマを and にしてください");
        }
        if (effect->kind == YOSE_DO_IF) {
            inspect_tests(look, effect->test);
        }
        if (effect->otherwise && !grk_yose_can_come_out(&look->setting, effect->test, false)) {
            grk_yose_tell_condition(open_warning(look), told_node(&look->to, effect->test));
            close_warning(&look->to, "is always true, so its 'otherwise' never happens",
                          "はいつも成り立つので、「そうでなければ」は起こりません");
        }
        if (holds_effects(effect)) {
            inspect_effects(look, effect->body);
            inspect_effects(look, effect->otherwise);
        }
    }
}

static void inspect_act(struct inspection *look, const struct yose_act *act, int when) {
    look->setting.when = when;
    inspect_tests(look, act->tests);
    inspect_effects(look, act->first);
}

/* ---- Triggers and passives ---- */

static yose_set cards_with_abilities(const struct yose_deck *deck) {
    yose_set cards = 0;
    for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        cards |= card->use.first ? card->copies : 0;
    }
    return cards;
}

static yose_set cards_that_meet(const struct yose_deck *deck, int moment) {
    if (moment == YOSE_ON_SHOW || moment == YOSE_BEFORE_SHOW || moment == YOSE_BEFORE_DISCARD) {
        return deck->shows;
    }
    if (moment == YOSE_ON_PARTING || moment == YOSE_BEFORE_PARTING) {
        return deck->fans;
    }
    return moment == YOSE_ON_USE ? cards_with_abilities(deck) : deck->words[YOSE_WORD_CARDS].cards;
}

static bool can_fire(const struct yose_setting *setting, const struct yose_trigger *trigger) {
    struct yose_cards cards = trigger->cards;
    cards.matching &= cards_that_meet(setting->deck, trigger->moment);
    if (cards.which == YOSE_THIS) {
        return cards.matching & setting->card->copies;
    }
    return !moment_has_card(trigger->moment) || grk_yose_most_cards(setting, &cards) > 0;
}

static int time_of_moment(int moment) {
    switch (moment) {
    case YOSE_ON_PARTING:
    case YOSE_BEFORE_PARTING:
    case YOSE_ON_MAIN_SHOW:
    case YOSE_ON_MAIN_SHOW_END:
    case YOSE_ON_GAME_END:
        return YOSE_IN_MAIN_SHOW;
    case YOSE_ON_RAISE:
    case YOSE_ON_ACTION:
    case YOSE_ON_TURN:
    case YOSE_ON_REFILL:
    case YOSE_ON_ROUND:
        return YOSE_IN_BUSINESS;
    default:
        return YOSE_ANY_TIME;
    }
}

static void inspect_trigger(struct inspection *look, const struct yose_trigger *trigger) {
    if (!can_fire(&look->setting, trigger)) {
        grk_yose_tell_moment(open_warning(look), trigger);
        close_warning(&look->to, "never comes: no card fits",
                      "は来ません。当てはまる札がありません");
    }
    inspect_act(look, &trigger->act, time_of_moment(trigger->moment));
}

static void inspect_passive(struct inspection *look, const struct yose_node *passive) {
    const struct yose_deck *deck = look->to.deck;
    struct yose_cards cards = passive->cards;
    bool is_bonus = passive->kind == YOSE_BONUS;
    cards.matching &= cards_that_meet(deck, is_bonus ? YOSE_ON_SHOW : YOSE_ON_HIRE);
    look->setting.when = YOSE_ANY_TIME;
    inspect_tests(look, passive->condition);
    bool fits_no_card =
        cards.which != YOSE_THIS && grk_yose_most_cards(&look->setting, &cards) == 0;
    if (passive->kind != YOSE_COUNTS_AS &&
        (fits_no_card || is_always_nothing(&look->setting, passive->amount))) {
        grk_yose_tell_passive(open_warning(look), passive);
        close_warning(&look->to, "never applies", "が働くことはありません");
    }
}

/* ---- The card ---- */

static bool can_ever_be_afforded(const struct yose_deck *deck, const struct yose_card *card) {
    yose_set others = with_one_fewer(deck->words[YOSE_WORD_CARDS].cards, card->copies);
    bool has_other_discounts = false;
    for (const struct yose_card *giver = deck->cards; giver < deck->cards + deck->kinds; giver++) {
        for (int at = giver->first_passive; at; at = deck->nodes[at].sibling) {
            const struct yose_node *passive = &deck->nodes[at];
            has_other_discounts |= passive->kind == YOSE_DISCOUNT && !passive->is_indexed &&
                                   (passive->cards.matching & card->copies);
        }
    }
    return has_other_discounts ||
           card->cost - modifier_total(&card->discount, others) <= YOSE_MAX_COINS;
}

static bool has_japanese_twin(const struct yose_deck *deck, const struct yose_word *tag) {
    for (int i = YOSE_FIRST_OWN_WORD; i < deck->word_count; i++) {
        const struct yose_word *other = &deck->words[i];
        if (other != tag && other->is_tag &&
            strcmp(grk_yose_tag_name(other, "ja"), tag->name) == 0) {
            return true;
        }
    }
    return false;
}

static void inspect_tag(struct inspection *look, const struct yose_word *tag) {
    if (strstr(tag->text, "・") || strchr(tag->text, '/')) {
        grk_write(open_warning(look)->writer, tag->name);
        close_warning(&look->to, "is one tag: put a comma between two",
                      "は1つのタグです。2つならコンマで区切ってください");
    } else if (has_japanese_twin(look->to.deck, tag)) {
        grk_write(open_warning(look)->writer, tag->name);
        close_warning(&look->to, "is not the same tag as its English name, which is also used",
                      "と、同じ名前で表示される英語のタグは、別のタグです");
    }
}

void grk_yose_write_warnings(const struct yose_deck *deck, int card, const char *language,
                             struct grk_writer *writer) {
    const struct yose_card *own = &deck->cards[card];
    struct inspection look = {.to = grk_yose_wording(deck, card, language, writer),
                              .setting = {deck, own, YOSE_ANY_TIME},
                              .start = writer->length};
    if (!can_ever_be_afforded(deck, own)) {
        grk_yose_say(&look.to, "It can never be hired: nobody holds more than 10 coins.",
                     "この札は雇用できません。持てる銭は10銭までです。");
    }
    look.part = YOSE_PHRASE("Tag", "タグ");
    for (int i = 0; i < own->tag_count; i++) {
        inspect_tag(&look, &deck->words[own->tags[i]]);
    }
    look.part = YOSE_PHRASE("Show", "興行");
    inspect_act(&look, &own->show, own->show.when);
    look.part = YOSE_PHRASE("Passive", "常時の効果");
    for (int at = own->first_passive; at; at = deck->nodes[at].sibling) {
        inspect_passive(&look, &deck->nodes[at]);
    }
    look.part = YOSE_PHRASE("Trigger", "誘発");
    for (int i = 0; i < deck->trigger_count; i++) {
        if (deck->triggers[i].card == card) {
            inspect_trigger(&look, &deck->triggers[i]);
        }
    }
    look.part = YOSE_PHRASE("Use", "演目");
    inspect_act(&look, &own->use, own->use.when);
}

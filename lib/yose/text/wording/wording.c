/* Fills the templates from a card's trees. Nothing here knows which language it is writing: it says
 * what is so, and each language's template makes of that what its grammar needs. */
#include "yose/text/wording/wording.h"

#include "yose/text/wording/templates.h"

#include <string.h>

/* What follows a verb, and what follows a condition. */
enum verb_form { ENDING, CONTINUING, LEADING_TO, PERMITTING };
enum mood { AS_STATEMENT, BEFORE_AND, AS_IF, AS_WHEN };

/* What a phrase is about, and how it stands in its sentence. */
struct topic {
    const struct yose_node *node;
    int n;
    uint8_t side, relation, form, mood;
    bool is_plural, has_article, is_third_person, is_points;
    bool are_others;             /* the cards could be thought to include this one */
    bool is_from, is_present;    /* they come from their place, or are said to be there */
    bool is_had;                 /* "you have" has said whose they are */
    bool is_counted;             /* a number follows them */
    bool is_inner, is_continued; /* a condition among others; one that shares their subject */
    bool is_rivalry;
};

static void say(struct yose_wording *to, struct grk_phrase phrase, const struct topic *topic);

static const struct yose_node *linked(const struct yose_wording *to, int link) {
    return &to->deck->nodes[link];
}

static struct topic topic_of(const struct yose_node *node) {
    return (struct topic){.node = node, .n = node->number, .side = node->side};
}

static struct topic topic_at(const struct yose_wording *to, int link) {
    return topic_of(linked(to, link));
}

static struct topic topic_of_amount(const struct yose_wording *to, int link) {
    struct topic amount = topic_at(to, link);
    amount.is_plural = true;
    return amount;
}

static void say_about(struct yose_wording *to, const char *blank, struct topic topic) {
    say(to, GRK_PHRASE(blank, blank), &topic);
}

/* They have no blanks. */
static void say_words(struct yose_wording *to, const char *en, const char *ja) {
    say(to, GRK_PHRASE(en, ja), NULL);
}

static void begin_sentence(struct yose_wording *to) {
    say_words(to, to->has_sentence ? " " : "", "");
    to->has_sentence = to->needs_capital = true;
    to->is_it_fresh = false;
}

static void say_sentence(struct yose_wording *to, struct grk_phrase phrase, int node, int number) {
    begin_sentence(to);
    grk_yose_tell(to, phrase, node, number);
    say_words(to, ".", "。");
}

/* What stands before an item of "a, b and c". */
static void say_joint(struct yose_wording *to, bool is_first, bool is_last, const char *ja) {
    if (!is_first) {
        say_words(to, is_last ? " and " : ", ", ja);
    }
}

/* ---- Cards ---- */

const char *grk_yose_tag_name(const struct yose_word *tag, const char *language) {
    static const struct grk_phrase tags[] = {
        {"story", "話芸"}, {"music", "鳴物"}, {"variety", "色物"}, {"staff", "裏方"}};
    for (int i = 0; i < GRK_COUNT(tags); i++) {
        if (strcmp(tag->text, tags[i].en) == 0) {
            return grk_phrase_in(&tags[i], language);
        }
    }
    return tag->name;
}

static const char *word_for_people(const struct yose_wording *to, int word) {
    const struct yose_word *own = &to->deck->words[word];
    int named = to->deck->card_in[grk_lowest_bit(own->cards)];
    return own->is_tag ? grk_yose_tag_name(own, to->language)
                       : grk_yose_card_name(to->deck, named, to->language);
}

/* A name is the owner's text, and is never read as a template. */
static void say_word(struct yose_wording *to, int word) {
    say_words(to, "", "「");
    grk_write(to->writer, word_for_people(to, word));
    to->needs_capital = false;
    say_words(to, "", "」");
}

static void say_any_word(struct yose_wording *to, const struct topic *topic) {
    for (int i = 0; i < topic->node->cards.word_count; i++) {
        say_words(to, i > 0 ? " or " : "", i > 0 ? "か" : "");
        say_word(to, topic->node->cards.words[i]);
    }
}

static void say_all_words(struct yose_wording *to, const struct topic *topic) {
    const struct yose_cards *cards = &topic->node->cards;
    for (int i = 0; i < cards->word_count; i++) {
        say_joint(to, i == 0, i == cards->word_count - 1, "");
        say_word(to, cards->words[i]);
    }
}

static void say_cost_bound(struct yose_wording *to, const struct topic *topic) {
    struct topic bound = topic_of_amount(to, topic->node->cards.cost_bound);
    bound.relation = topic->node->cards.cost_relation;
    if (bound.relation) {
        say(to,
            GRK_PHRASE(" costing {term}{relation:|| or less|| or more}",
                       "費用が{term}{relation:|と同じ|以下の||以上の}"),
            &bound);
    }
}

static void say_one_card(struct yose_wording *to, int which) {
    say_words(to, one_card_templates[which].en, one_card_templates[which].ja);
    to->is_it_fresh = which == YOSE_IT;
}

static void say_card(struct yose_wording *to, const struct topic *topic) {
    say_one_card(to, topic->node->cards.which);
}

/* The side of cards is the one that holds them. Those elsewhere are nobody's. */
static struct topic topic_of_cards(const struct yose_wording *to, struct topic topic) {
    int place = topic.node->cards.place;
    topic.side = is_troupe_of_a_side(place) ? (uint8_t)place : YOSE_EITHER_SIDE;
    topic.are_others = place == YOSE_IN_OWN_TROUPE || place == YOSE_IN_BOTH_TROUPES ||
                       (place == YOSE_IN_DISCARDS && to->may_be_discarded);
    return topic;
}

static void say_cards(struct yose_wording *to, const struct topic *topic) {
    say_about(to, "{placed}", topic_of_cards(to, *topic));
    to->is_it_fresh = false;
}

static void say_among(struct yose_wording *to, const struct topic *topic) {
    struct topic cards = topic_of_cards(to, *topic);
    cards.is_plural = true;
    say(to, GRK_PHRASE("{own?your }{cards}", "{cards}"), &cards);
}

/* As "a story card", with no place. */
static void say_sort(struct yose_wording *to, const struct topic *topic) {
    say_about(
        to, "{sort_of_card}",
        (struct topic){.node = topic->node, .has_article = true, .are_others = topic->are_others});
}

static void say_moved(struct yose_wording *to, const struct topic *topic) {
    const struct yose_node *effect = topic->node;
    struct topic cards = topic_of(effect);
    bool is_all = effect->quantity == YOSE_ALL;
    cards.is_plural = effect->number > 1 || is_all;
    cards.has_article = effect->number == 1 && effect->quantity == YOSE_EXACTLY;
    cards.is_from = moves_cards(effect) && !is_all;
    say(to,
        effect->cards.which == YOSE_MATCHING ? moved_templates[effect->quantity]
                                             : GRK_PHRASE("{pronoun?it|{card}}", "{card}を"),
        &cards);
}

static bool swaps_it(const struct yose_node *swap) {
    return swap->swapped[0] == YOSE_IT || swap->swapped[1] == YOSE_IT;
}

/* Two places in the row share one noun, as in "the second and third cards". */
static void say_swapped_card(struct yose_wording *to, const struct yose_node *swap, int which) {
    if (swaps_it(swap)) {
        say_one_card(to, which);
    } else {
        say_about(to, "{position}", (struct topic){.node = swap, .n = which - YOSE_OUTERMOST});
    }
}

static void say_swapped(struct yose_wording *to, const struct topic *topic) {
    say_swapped_card(to, topic->node, topic->node->swapped[0]);
}

static void say_swapped_with(struct yose_wording *to, const struct topic *topic) {
    say_swapped_card(to, topic->node, topic->node->swapped[1]);
}

static void say_other_player(struct yose_wording *to, const struct topic *topic) {
    say_about(to, "{who}", (struct topic){.node = topic->node, .side = other_side(topic->side)});
}

/* ---- Amounts ---- */

static enum wealth_verb wealth_verb_of(const struct yose_node *effect) {
    if (effect->from == purse_of_side(effect->side)) {
        enum wealth_verb giving = effect->is_cost ? VERB_PAY_OTHER : VERB_GIVE;
        enum wealth_verb losing = effect->is_cost ? VERB_PAY : VERB_LOSE;
        return effect->to == YOSE_ON_CARDS ? VERB_PAY_ONTO
                                           : (effect->to == YOSE_BANK ? losing : giving);
    }
    if (effect->from == YOSE_ON_CARDS) {
        return effect->to == YOSE_BANK ? VERB_RETURN : VERB_TAKE_FROM_CARD;
    }
    if (effect->from == YOSE_BANK) {
        return effect->to == YOSE_ON_CARDS ? VERB_PUT : VERB_GAIN;
    }
    return VERB_TAKE;
}

/* `that many` is told as what it is a number of, wherever that is certain. */
static const struct things_template *things_of(const struct yose_wording *to,
                                               const struct yose_node *amount) {
    const struct yose_node *counted = to->counted;
    if (amount->kind != YOSE_AMOUNT_THAT_MANY) {
        return &amount_templates[amount->kind];
    }
    if (amount->moment != YOSE_NO_MOMENT) {
        return amount->moment == YOSE_ON_SHOW ? &points_scored_template : &coins_that_lay_template;
    }
    if (counted && moves_wealth(counted)) {
        return &wealth_moved_templates[counted->kind == YOSE_DO_MOVE_POINTS];
    }
    return counted && cards_moved_templates[counted->kind].counter
               ? &cards_moved_templates[counted->kind]
               : &amount_templates[amount->kind];
}

static void say_things(struct yose_wording *to, const struct topic *topic) {
    say(to, things_of(to, topic->node)->things, topic);
}

static void say_counter(struct yose_wording *to, const struct topic *topic) {
    grk_write(to->writer, things_of(to, topic->node)->counter);
}

static void say_first(struct yose_wording *to, const struct topic *topic) {
    say_about(to, "{term}", topic_of_amount(to, topic->node->first));
}

static void say_second(struct yose_wording *to, const struct topic *topic) {
    say_about(to, "{term}", topic_of_amount(to, topic->node->second));
}

static void say_per(struct yose_wording *to, const struct topic *rate) {
    struct topic counted = topic_at(to, rate->node->first);
    counted.n = rate->node->divisor;
    counted.is_plural = counted.n > 1;
    counted.is_counted = true;
    say(to,
        things_of(to, counted.node)->counter
            ? GRK_PHRASE(" {one?per|for every {n}} {things}", "{things}{n}{counter}につき")
            : GRK_PHRASE(" {one?times|for every {n} in} {term}", "{term}の{n}につき"),
        &counted);
}

/* ---- The quantity of an effect or a passive: "2 coins", "per music card", "up to 6 coins" ---- */

static bool is_last_number(const struct yose_node *amount) {
    return amount->kind == YOSE_AMOUNT_THAT_MANY && amount->moment == YOSE_NO_MOMENT;
}

bool grk_yose_is_of_chosen(const struct yose_wording *to, const struct yose_node *amount) {
    return to->chosen &&
           is_last_number(amount->kind == YOSE_AMOUNT_RATE ? linked(to, amount->first) : amount);
}

/* "1 point per that many" is plainly that many points, unless it is known what they are of. */
static bool is_just_that_many(const struct yose_wording *to, const struct yose_node *amount) {
    if (amount->kind != YOSE_AMOUNT_RATE) {
        return is_last_number(amount);
    }
    const struct yose_node *counted = linked(to, amount->first);
    return amount->number == 1 && amount->divisor == 1 && is_last_number(counted) &&
           !things_of(to, counted)->counter;
}

static bool has_fixed_cap(const struct yose_wording *to, const struct yose_node *amount) {
    return amount->kind == YOSE_AMOUNT_UP_TO &&
           linked(to, amount->second)->kind == YOSE_AMOUNT_NUMBER;
}

static const struct yose_node *uncapped(const struct yose_wording *to, int amount) {
    while (has_fixed_cap(to, linked(to, amount))) {
        amount = linked(to, amount)->first;
    }
    return linked(to, amount);
}

static bool has_rate(const struct yose_wording *to, const struct yose_node *effect) {
    const struct yose_node *sum = uncapped(to, effect->amount);
    return sum->kind == YOSE_AMOUNT_RATE && !grk_yose_is_of_chosen(to, sum) &&
           !is_just_that_many(to, sum);
}

static void say_sum(struct yose_wording *to, const struct topic *topic) {
    const struct yose_node *amount = uncapped(to, topic->node->amount);
    struct topic sum = topic_of_amount(to, (int)(amount - to->deck->nodes));
    sum.is_points = topic->is_points;
    bool is_rate = amount->kind == YOSE_AMOUNT_RATE;
    struct grk_phrase phrase = {"{unit}", "{unit}"};
    if (grk_yose_is_of_chosen(to, amount)) {
        sum.n = is_rate ? amount->number * (to->chosen / amount->divisor) : to->chosen;
    } else if (is_just_that_many(to, amount)) {
        phrase = GRK_PHRASE("that many {points?points|coins}", "その数だけの{points?点|銭}");
    } else if (!is_rate && amount->kind != YOSE_AMOUNT_NUMBER) {
        phrase = GRK_PHRASE("{points?points|coins} equal to {amount}",
                            "{term}と同じだけの{points?点|銭}");
    }
    say(to, phrase, &sum);
}

static void say_rate_of_sum(struct yose_wording *to, const struct topic *topic) {
    if (has_rate(to, topic->node)) {
        say_per(to, &(struct topic){.node = uncapped(to, topic->node->amount)});
    }
}

/* A cap's `first` is the `amount` within it, so this goes from the innermost out. */
static void say_cap(struct yose_wording *to, const struct topic *topic) {
    const struct yose_node *amount = linked(to, topic->node->amount);
    if (has_fixed_cap(to, amount)) {
        struct topic cap = {
            .node = amount, .n = linked(to, amount->second)->number, .is_points = topic->is_points};
        say(to, GRK_PHRASE("{cap}, up to {unit}", "{cap}（最大{unit}）"), &cap);
    }
}

/* ---- Conditions ---- */

bool grk_yose_is_count_need(const struct yose_deck *deck, const struct yose_node *test) {
    return test->kind == YOSE_TEST_COMPARE &&
           amount_templates[deck->nodes[test->first].kind].counter &&
           deck->nodes[test->second].kind == YOSE_AMOUNT_NUMBER;
}

static bool can_be_had(const struct yose_node *count) {
    return holder_of(count) >= 0 && amount_templates[count->kind].counter &&
           (count->kind == YOSE_AMOUNT_CARDS || !counts_cards(count));
}

static bool asks_for_none(const struct topic *count) {
    return count->n == 0 && (count->relation & ~YOSE_LESS) == YOSE_EQUAL;
}

/* What a comparison counts, with its relation and any number. */
static struct topic topic_of_count(const struct yose_wording *to, const struct topic *test) {
    struct topic count = *test;
    count.node = linked(to, test->node->first);
    count.n = linked(to, test->node->second)->number;
    count.side = holder_of(count.node) < 0 ? count.node->side : (uint8_t)holder_of(count.node);
    count.relation = test->node->relation;
    count.is_plural = count.n != 1;
    return count;
}

static void say_need(struct yose_wording *to, const struct topic *topic) {
    struct topic test = topic_of(topic->node);
    struct topic count = topic_of_count(to, &test);
    say(to, need_template, &count);
}

static bool are_described_alike(const struct yose_cards *one, const struct yose_cards *other) {
    return one->word_count == other->word_count &&
           memcmp(one->words, other->words, one->word_count) == 0 &&
           one->is_negated == other->is_negated && one->with == other->with &&
           one->without == other->without && one->least_cost == other->least_cost &&
           one->most_cost == other->most_cost && one->cost_bound == other->cost_bound;
}

static bool compares_the_players(const struct yose_node *one, const struct yose_node *other) {
    return one->kind == other->kind && can_be_had(one) && can_be_had(other) &&
           holder_of(one) != holder_of(other) && one->deed == other->deed &&
           one->period == other->period && are_described_alike(&one->cards, &other->cards) &&
           !other->cards.includes_this;
}

static void say_comparison(struct yose_wording *to, const struct topic *test) {
    struct topic count = topic_of_count(to, test);
    const struct yose_node *second = linked(to, test->node->second);
    bool is_of_cards = count.node->kind == YOSE_AMOUNT_CARDS;
    bool is_floor = count.relation == YOSE_MORE_OR_EQUAL;
    count.is_had = can_be_had(count.node);
    if (grk_yose_is_count_need(to->deck, test->node)) {
        count.has_article = is_of_cards && is_floor && count.n == 1;
        count.is_present = is_of_cards && (is_floor || asks_for_none(&count));
        say(to, count_template, &count);
    } else if (compares_the_players(count.node, second)) {
        count.is_rivalry = count.is_plural = count.are_others = true;
        say(to, rivalry_template, &count);
    } else if (count.relation == YOSE_EQUAL && second->kind == YOSE_AMOUNT_NUMBER) {
        say(to, count.node->kind == YOSE_AMOUNT_ROUND ? round_template : equality_template, test);
    } else {
        count.node = test->node;
        say(to, test_templates[YOSE_TEST_COMPARE], &count);
    }
}

static void say_test(struct yose_wording *to, const struct topic *test) {
    if (test->node->kind == YOSE_TEST_COMPARE) {
        say_comparison(to, test);
    } else {
        say(to, test_templates[test->node->kind], test);
    }
}

static void say_test_at(struct yose_wording *to, int at, enum mood mood, bool is_inner,
                        bool is_continued) {
    struct topic test = topic_at(to, at);
    test.mood = (uint8_t)mood;
    test.is_inner = is_inner;
    test.is_continued = is_continued;
    say_test(to, &test);
}

static void say_denied(struct yose_wording *to, const struct topic *topic) {
    say_test_at(to, topic->node->first, AS_STATEMENT, false, false);
}

static void say_bracketed_denied(struct yose_wording *to, const struct topic *topic) {
    say_test_at(to, topic->node->first, AS_STATEMENT, true, false);
}

/* The side whose cards, coins or points a test counts against a number, or else -1. */
static int possessor_in(const struct yose_wording *to, int at) {
    const struct yose_node *count = linked(to, linked(to, at)->first);
    bool is_possession = grk_yose_is_count_need(to->deck, linked(to, at)) && can_be_had(count) &&
                         count->kind != YOSE_AMOUNT_DEEDS;
    return is_possession ? holder_of(count) : -1;
}

static void say_all_tests(struct yose_wording *to, int first, enum mood mood) {
    bool has_one_possessor = possessor_in(to, first) >= 0;
    for (int at = first; at; at = linked(to, at)->sibling) {
        has_one_possessor &= possessor_in(to, at) == possessor_in(to, first);
    }
    for (int at = first, next = 0; at; at = next) {
        next = linked(to, at)->sibling;
        say_joint(to, at == first, !has_one_possessor || !next, "、");
        say_test_at(to, at, next ? BEFORE_AND : mood, next || at != first,
                    has_one_possessor && at != first);
    }
}

static void say_all(struct yose_wording *to, const struct topic *topic) {
    say_all_tests(to, topic->node->first, (enum mood)topic->mood);
}

static void say_any(struct yose_wording *to, const struct topic *topic) {
    for (int at = topic->node->first, next = 0; at; at = next) {
        next = linked(to, at)->sibling;
        say_test_at(to, at, next ? AS_STATEMENT : (enum mood)topic->mood, true, false);
        say_words(to, next ? " or " : "", next ? "か、" : "");
    }
}

static void say_if_clause(struct yose_wording *to, int first) {
    if (first) {
        say_words(to, "if ", "");
        say_all_tests(to, first, AS_IF);
        say_words(to, ", ", "、");
    }
}

static int next_listed_need(const struct yose_wording *to, int at) {
    while (at && (possessor_in(to, at) != to->reader ||
                  linked(to, linked(to, at)->first)->kind == YOSE_AMOUNT_POINTS)) {
        at = linked(to, at)->sibling;
    }
    return at;
}

/* One's own cards and coins are listed in one sentence, and each other test has its own. */
static void say_needs(struct yose_wording *to, int first) {
    int start = next_listed_need(to, first);
    for (int at = start, next = 0; at; at = next) {
        next = next_listed_need(to, linked(to, at)->sibling);
        if (at == start) {
            begin_sentence(to);
            say_words(to, "needs ", "条件は");
        }
        say_joint(to, at == start, !next, "、");
        grk_yose_tell(to, GRK_PHRASE("{need}{n?|.}", "{need}{n?|。}"), at, next);
    }
    for (int at = first; at; at = linked(to, at)->sibling) {
        if (next_listed_need(to, at) != at) {
            struct topic test = topic_at(to, at);
            test.mood = AS_WHEN;
            begin_sentence(to);
            say(to, GRK_PHRASE("only if {condition}.", "{condition}のみ。"), &test);
        }
    }
}

/* ---- Effects ---- */

static void say_effect(struct yose_wording *to, const struct topic *topic);

/* The words after an effect may lean on what it has done. */
static void remember_effect(struct yose_wording *to, const struct yose_node *effect) {
    if ((moves_cards(effect) && effect->cards.which == YOSE_MATCHING) ||
        (moves_wealth(effect) && effect->from != YOSE_BANK) || effect->kind == YOSE_DO_REVEAL ||
        effect->kind == YOSE_DO_CHOOSE_NUMBER || effect->kind == YOSE_DO_COPY) {
        to->counted = effect;
    }
    to->may_be_discarded |= effect->kind == YOSE_DO_DISCARD && effect->cards.which == YOSE_THIS;
    to->is_it_fresh |= effect->kind == YOSE_DO_CANCEL && effect->moment != YOSE_BEFORE_SHOW;
}

static void say_verb(struct yose_wording *to, const struct yose_node *effect, bool names_doer,
                     enum verb_form form) {
    struct topic topic = topic_of(effect);
    uint8_t doer = to->doer;
    topic.form = (uint8_t)form;
    topic.is_third_person = names_doer && effect->side != to->reader;
    topic.is_points = effect->kind == YOSE_DO_MOVE_POINTS;
    if (names_doer) {
        say(to, GRK_PHRASE("{who} ", "{who}は"), &topic);
    }
    to->doer = effect->side;
    if (effect->kind == YOSE_DO_EITHER) {
        say(to, GRK_PHRASE("choose{v} one:", "次から1つ選ぶ："), &topic);
    } else {
        say(to,
            moves_wealth(effect) ? wealth_templates[wealth_verb_of(effect)]
                                 : effect_templates[effect->kind],
            &topic);
    }
    to->doer = doer;
    remember_effect(to, effect);
}

/* Whether no effect of a list holds others and, if `side` is one, all are by that side. */
static bool is_flat_list(const struct yose_wording *to, int first, int side) {
    while (first && !holds_effects(linked(to, first)) &&
           (side == YOSE_EITHER_SIDE || linked(to, first)->side == side)) {
        first = linked(to, first)->sibling;
    }
    return !first;
}

static bool is_sacrifice(const struct yose_node *effect) {
    return effect->is_cost && (moves_wealth(effect) || effect->kind == YOSE_DO_DISCARD ||
                               effect->kind == YOSE_DO_GIVE);
}

/* The effect that a list's opening costs are paid for, as in "pay 2 coins to score"; or 0. */
static int purpose_of(const struct yose_wording *to, int first) {
    int at = first;
    while (at && is_sacrifice(linked(to, at))) {
        at = linked(to, at)->sibling;
    }
    return at != first && is_flat_list(to, first, to->doer) ? at : 0;
}

/* Brackets show where each part that holds others ends. */
static void say_list(struct yose_wording *to, int first, enum verb_form last_form) {
    int purpose = purpose_of(to, first);
    uint8_t last_side = to->doer;
    for (int at = first; at; at = linked(to, at)->sibling) {
        const struct yose_node *effect = linked(to, at);
        enum verb_form form = effect->sibling == purpose ? LEADING_TO : CONTINUING;
        if (at == purpose) {
            say_words(to, " to ", "、");
        } else {
            say_joint(to, at == first, !effect->sibling || effect->sibling == purpose, "、");
        }
        if (holds_effects(effect)) {
            grk_yose_tell(to, GRK_PHRASE("({effect})", "〔{effect}〕"), at, 0);
        } else {
            say_verb(to, effect, effect->side != to->doer || effect->side != last_side,
                     effect->sibling ? form : last_form);
            last_side = effect->side;
        }
    }
}

static void say_clause(struct yose_wording *to, const struct topic *topic) {
    say_list(to, (int)(topic->node - to->deck->nodes), ENDING);
}

/* A list that may not be played. These return whether it would change `that many`. */
static bool say_branch(struct yose_wording *to, int first, enum verb_form form) {
    const struct yose_node *counted = to->counted;
    say_list(to, first, form);
    bool recounts = to->counted != counted;
    to->counted = counted;
    return recounts;
}

/* A choice that ends its sentence needs no brackets. */
static bool say_last_branch(struct yose_wording *to, int first) {
    const struct yose_node *effect = linked(to, first);
    const struct yose_node *counted = to->counted;
    if (effect->sibling || (effect->kind != YOSE_DO_MAY && effect->kind != YOSE_DO_EITHER)) {
        return say_branch(to, first, ENDING);
    }
    say_effect(to, &(struct topic){.node = effect});
    return to->counted != counted;
}

static bool say_if(struct yose_wording *to, const struct yose_node *effect, bool follows_another) {
    const struct yose_node *otherwise = linked(to, effect->otherwise);
    say_if_clause(to, effect->test);
    if (!effect->otherwise) {
        return say_last_branch(to, effect->body);
    }
    bool recounts = say_branch(to, effect->body, ENDING);
    if (otherwise->kind == YOSE_DO_IF && !otherwise->sibling) {
        say_words(to, "; otherwise, ", "。そうでなく、");
        return say_if(to, otherwise, true) || recounts;
    }
    say_words(to, "; otherwise, ", follows_another ? "。どれでもなければ、" : "。そうでなければ、");
    return say_last_branch(to, effect->otherwise) || recounts;
}

/* Japanese says "may" in the last verb, so that must be the chooser's own. */
static bool say_may(struct yose_wording *to, const struct yose_node *effect) {
    struct topic topic = topic_of(effect);
    topic.form = is_flat_list(to, effect->body, effect->side) ? PERMITTING : ENDING;
    say(to, GRK_PHRASE("{who} may ", "{doers?|{who}は}{form?|望むなら、}"), &topic);
    to->doer = effect->side;
    return say_branch(to, effect->body, (enum verb_form)topic.form);
}

static bool say_either(struct yose_wording *to, const struct yose_node *effect) {
    bool recounts = false;
    say_verb(to, effect, effect->side != to->doer, ENDING);
    to->doer = effect->side;
    for (int at = effect->body, number = 1; at; at = linked(to, at)->sibling, number++) {
        grk_yose_tell(to, GRK_PHRASE("{one?|;} ({n}) ", "{one?|／}（{n}）"), 0, number);
        recounts |= say_branch(to, linked(to, at)->body, ENDING);
    }
    return recounts;
}

static void say_effect(struct yose_wording *to, const struct topic *topic) {
    const struct yose_node *effect = topic->node;
    uint8_t doer = to->doer;
    bool recounts = false;
    if (effect->kind == YOSE_DO_GROUP) {
        say_list(to, effect->body, ENDING);
    } else if (effect->kind == YOSE_DO_IF) {
        recounts = say_if(to, effect, false);
    } else if (effect->kind == YOSE_DO_MAY) {
        recounts = say_may(to, effect);
    } else if (effect->kind == YOSE_DO_EITHER) {
        recounts = say_either(to, effect);
    } else {
        say_verb(to, effect, effect->side != doer, ENDING);
    }
    to->doer = doer;
    to->counted = recounts ? NULL : to->counted;
}

/* What follows a condition or a choice is said to be outside it. */
static void say_sentences(struct yose_wording *to, int first) {
    bool follows_branch = false;
    for (int at = first; at; at = linked(to, at)->sibling) {
        const struct yose_node *effect = linked(to, at);
        say_sentence(to,
                     GRK_PHRASE("{n?in any case, }{card_cost?as a cost, }{effect}",
                                "{n?いずれの場合も、}{card_cost?支払いとして、}{effect}"),
                     at, follows_branch);
        follows_branch = holds_effects(effect) && effect->kind != YOSE_DO_GROUP;
    }
}

/* ---- Passives and moments ---- */

static void say_passive(struct yose_wording *to, const struct topic *topic) {
    struct topic passive = topic_of(topic->node);
    passive.is_plural = true;
    passive.is_points = passive.node->kind == YOSE_BONUS;
    passive.are_others = passive.is_points && passive.side == YOSE_OWNER && to->card->show.first;
    say_if_clause(to, passive.node->condition);
    say(to, GRK_PHRASE("{owners?|for your opponent, }", "{owners?|相手は、}"), &passive);
    to->doer = passive.side;
    say(to, passive_templates[passive.node->kind], &passive);
    to->doer = to->reader;
}

/* "Another card" is only worth saying of what could befall the card itself. */
static bool could_be_its_own(const struct yose_card *card, const struct yose_trigger *trigger) {
    switch (trigger->side == YOSE_OPPONENT ? YOSE_NO_MOMENT : trigger->moment) {
    case YOSE_ON_HIRE:
    case YOSE_ON_DISCARD:
        return true;
    case YOSE_ON_SHOW:
    case YOSE_BEFORE_SHOW:
    case YOSE_BEFORE_DISCARD:
        return card->show.first != 0;
    case YOSE_ON_USE:
        return card->use.first != 0;
    case YOSE_ON_PARTING:
    case YOSE_BEFORE_PARTING:
        return card->has_fan;
    default:
        return false;
    }
}

void grk_yose_tell_moment(struct yose_wording *to, const struct yose_trigger *trigger) {
    struct yose_node subject = {.cards = trigger->cards};
    struct topic topic = {.node = &subject,
                          .side = subject.cards.which == YOSE_THIS ? YOSE_OWNER : trigger->side,
                          .are_others = could_be_its_own(to->card, trigger)};
    topic.is_third_person = topic.side != to->reader;
    say(to, moment_templates[trigger->moment], &topic);
}

/* ---- Templates ---- */

/* The first 8 bytes of a name tell it from all others, and are compared as one number. */
static GRK_ALWAYS_INLINE uint64_t name_key(const char *padded_name) {
    uint64_t key = 0;
    memcpy(&key, padded_name, sizeof key);
    return key;
}

#define FACT(name, value)                                                                          \
    if (key == name_key(name "\0\0\0\0\0\0")) {                                                    \
        return value;                                                                              \
    }

/* A `relation` counts <, =, <=, > and >= from 0. */
static int fact_of(const struct yose_wording *to, const struct topic *topic, uint64_t key) {
    const struct yose_node *node = topic->node;
    const struct yose_cards *cards = &node->cards;
    bool is_by_reader = to->doer == to->reader;
    bool is_own = topic->side == to->reader && is_by_reader;
    bool has_name = cards->word_count > 0 && !cards->is_negated;
    bool says_other =
        topic->are_others && !cards->includes_this && (cards->matching & to->card->copies);
    bool is_capped = cards->most_cost < YOSE_MAX_NUMBER;
    bool is_qualified = cards->with || cards->without || cards->least_cost || is_capped;
    bool is_narrowed = cards->which != YOSE_MATCHING || cards->word_count || is_qualified;
    enum {
        FAN = 1 << YOSE_HAS_FAN,
        SHOW = 1 << YOSE_HAS_SHOW,
        REPERTOIRE = 1 << YOSE_HAS_REPERTOIRE
    };
    /* clang-format off */
    /* Grammar */
    FACT("n", topic->n) FACT("one", topic->n == 1) FACT("plural", topic->is_plural)
    FACT("article", topic->has_article) FACT("third", topic->is_third_person)
    FACT("form", topic->form) FACT("mood", topic->mood) FACT("had", topic->is_had)
    FACT("from", topic->is_from) FACT("present", topic->is_present)
    FACT("counted", topic->is_counted) FACT("inner", topic->is_inner)
    FACT("continued", topic->is_continued) FACT("rivalry", topic->is_rivalry)
    /* Players */
    FACT("mine", topic->side == to->reader) FACT("own", is_own)
    FACT("doers", topic->side == to->doer) FACT("owners", topic->side == YOSE_OWNER)
    FACT("either", topic->side == YOSE_EITHER_SIDE) FACT("by_reader", is_by_reader)
    /* Cards */
    FACT("named", has_name)
    FACT("vowel", has_name && strchr("aeiouAEIOU", *word_for_people(to, cards->words[0])))
    FACT("negated", cards->is_negated) FACT("other_cards", says_other)
    FACT("this_too", cards->includes_this) FACT("unsaid", is_own && !cards->includes_this)
    FACT("pile", cards->place) FACT("held", is_troupe_of_a_side(cards->place))
    FACT("qualified", is_qualified || cards->cost_relation)
    FACT("fan", cards->with & FAN) FACT("no_fan", cards->without & FAN)
    FACT("show", cards->with & SHOW) FACT("no_show", cards->without & SHOW)
    FACT("repertoire", cards->with & REPERTOIRE) FACT("no_repertoire", cards->without & REPERTOIRE)
    FACT("least", cards->least_cost) FACT("most", cards->most_cost) FACT("capped", is_capped)
    FACT("one_cost", cards->least_cost == cards->most_cost)
    FACT("several", cards->which == YOSE_MATCHING) FACT("this", cards->which == YOSE_THIS)
    FACT("it", cards->which == YOSE_IT) FACT("pronoun", cards->which == YOSE_IT && to->is_it_fresh)
    FACT("any_card", !is_narrowed && !says_other && !cards->includes_this)
    /* Amounts and conditions */
    FACT("number", node->number) FACT("points", topic->is_points)
    FACT("has_parts", is_arithmetic(node)) FACT("score", node->kind == YOSE_AMOUNT_POINTS)
    FACT("hand", node->kind == YOSE_AMOUNT_COINS) FACT("deeds", node->kind == YOSE_AMOUNT_DEEDS)
    FACT("deed", node->deed) FACT("of_round", node->period == YOSE_THIS_ROUND)
    FACT("any_time", to->when == YOSE_ANY_TIME) FACT("main_show", to->when == YOSE_IN_MAIN_SHOW)
    FACT("none", asks_for_none(topic)) FACT("countable", things_of(to, node)->counter != NULL)
    FACT("of_cards", node->kind == YOSE_AMOUNT_CARDS)
    FACT("relation", lesser(topic->relation, YOSE_MORE + 1) - 1)
    /* Effects and passives */
    FACT("every", !node->amount) FACT("fixed", linked(to, node->amount)->kind == YOSE_AMOUNT_NUMBER)
    FACT("rated", has_rate(to, node)) FACT("unlimited", node->number == YOSE_MAX_CARDS)
    FACT("reduction", node->reduction) FACT("free", node->reduction == YOSE_FREE_OF_CHARGE)
    FACT("lowest", node->lowest) FACT("highest", node->highest)
    FACT("card_cost", node->is_cost && moves_cards(node))
    FACT("outer_two", swaps_outermost_two(node)) FACT("swaps_it", swaps_it(node))
    FACT("of_a_show", node->moment == YOSE_BEFORE_SHOW)
    FACT("moved_by", (int)wealth_verb_of(to->counted))
    GRK_ASSERT(false);
    return 0;
    /* clang-format on */
}

static void fill_named_blank(struct yose_wording *to, const struct topic *topic, uint64_t key) {
    /* clang-format off */
    static const struct {
        char name[20];
        void (*say)(struct yose_wording *to, const struct topic *topic);
    } parts[] = {
        {"other", say_other_player}, {"words", say_any_word}, {"all_words", say_all_words},
        {"bound", say_cost_bound}, {"card", say_card}, {"cards", say_cards}, {"among", say_among},
        {"sort", say_sort}, {"moved", say_moved}, {"swapped", say_swapped},
        {"swapped_with", say_swapped_with}, {"things", say_things}, {"counter", say_counter},
        {"first", say_first}, {"second", say_second}, {"per", say_per}, {"sum", say_sum},
        {"rate_of_sum", say_rate_of_sum}, {"cap", say_cap}, {"need", say_need},
        {"condition", say_test}, {"denied", say_denied}, {"bracketed_denied", say_bracketed_denied},
        {"all", say_all}, {"any", say_any}, {"effect", say_effect}, {"clause", say_clause},
        {"passive", say_passive}};
    /* clang-format on */
    GRK_UNROLL
    for (int i = 0; i < GRK_COUNT(shared_templates); i++) {
        if (key == name_key(shared_templates[i].name)) {
            say(to, shared_templates[i].phrase, topic);
            return;
        }
    }
    GRK_UNROLL
    for (int i = 0; i < GRK_COUNT(parts); i++) {
        if (key == name_key(parts[i].name)) {
            parts[i].say(to, topic);
            return;
        }
    }
    grk_writef(to->writer, "%d", fact_of(to, topic, key));
    to->needs_capital = false;
}

/* A name is of small letters, `_` and Japanese, and ends at one of `?:}`. */
static GRK_ALWAYS_INLINE bool is_in_name(char character) {
    return (unsigned char)character >= '_' && character != '}';
}

/* From within the braces of a choice, passes so many of its branches, or to its end. */
static const char *skip_branches(const char *at, int count) {
    for (int depth = 0; count != 0 && depth >= 0; at++) {
        while (*at < '{' || *at > '}') {
            at++;
        }
        depth += *at == '{' ? 1 : -(*at == '}');
        count -= *at == '|' && depth == 0;
    }
    return at;
}

/* From just after an opening brace. Returns where the template goes on. */
static const char *follow_braces(struct yose_wording *to, const struct topic *topic,
                                 const char *at) {
    char name[sizeof(uint64_t)] = {0};
    size_t length = 0;
    for (; length < sizeof name && is_in_name(at[length]); length++) {
        name[length] = at[length];
    }
    for (at += length; is_in_name(*at);) {
        at++;
    }
    if (*at == '}') {
        fill_named_blank(to, topic, name_key(name));
        return at + 1;
    }
    int fact = fact_of(to, topic, name_key(name));
    return skip_branches(at + 1, *at == '?' ? !fact : fact);
}

/* Returns where the words end, at a mark or at the end of the template. */
static const char *write_words(struct yose_wording *to, const char *at) {
    if (to->needs_capital && *at >= 'a' && *at <= 'z') {
        grk_write_char(to->writer, (char)(*at++ - 'a' + 'A'));
    }
    to->needs_capital = false;
    size_t length = strcspn(at, "{|}");
    grk_write_bytes(to->writer, at, length);
    return at + length;
}

static void say(struct yose_wording *to, struct grk_phrase phrase, const struct topic *topic) {
    for (const char *at = to->takes_ja ? phrase.ja : phrase.en; *at;) {
        if (*at == '{') {
            at = follow_braces(to, topic, at + 1);
        } else if (*at == '|') {
            at = skip_branches(at + 1, -1);
        } else {
            at = *at == '}' ? at + 1 : write_words(to, at);
        }
    }
}

void grk_yose_tell(struct yose_wording *to, struct grk_phrase phrase, int node, int number) {
    struct topic topic = topic_at(to, node);
    topic.n = number;
    say(to, phrase, &topic);
}

void grk_yose_write_coins(struct grk_writer *writer, int coins, const char *language) {
    grk_writef(writer, "%d%s", coins, grk_say(language, coins == 1 ? " coin" : " coins", "銭"));
}

void grk_yose_write_points(struct grk_writer *writer, int points, const char *language) {
    grk_writef(writer, "%d%s", points, grk_say(language, points == 1 ? " point" : " points", "点"));
}

/* ---- A whole card ---- */

/* Nothing that was known of the last part holds for the next. */
static void begin_part(struct yose_wording *to, int when) {
    to->when = (uint8_t)when;
    to->may_be_discarded = false;
    to->counted = NULL;
}

static void write_act(struct yose_wording *to, const struct yose_act *act, bool discards_card) {
    begin_part(to, act->when);
    if (act->when != YOSE_ANY_TIME) {
        say_sentence(to, GRK_PHRASE("{when}", "{when}"), 0, act->when);
    }
    if (act->once != YOSE_ANY_NUMBER) {
        say_sentence(to, GRK_PHRASE("{once}", "{once}"), 0, act->once);
    }
    say_needs(to, act->tests);
    to->may_be_discarded = discards_card;
    say_sentences(to, act->first);
}

/* As one sentence, "Once a round, when ..., if ..., gain 1 coin.", unless it is too involved. */
static void write_trigger(struct yose_wording *to, const struct yose_trigger *trigger) {
    int first = trigger->act.first;
    bool is_about_this = trigger->cards.which == YOSE_THIS || trigger->cards.includes_this;
    begin_part(to, YOSE_ANY_TIME);
    to->may_be_discarded =
        is_about_this && trigger->moment != YOSE_ON_HIRE && !can_be_cancelled(trigger->moment);
    begin_sentence(to);
    grk_yose_tell(to, GRK_PHRASE("{n?{once}, }", "{n?{once}、}"), 0, trigger->act.once);
    grk_yose_tell_moment(to, trigger);
    say_words(to, ", ", "、");
    say_if_clause(to, trigger->act.tests);
    if (is_flat_list(to, first, YOSE_EITHER_SIDE)) {
        grk_yose_tell(to, GRK_PHRASE("{clause}.", "{clause}。"), first, 0);
    } else if (!linked(to, first)->sibling) {
        grk_yose_tell(to, GRK_PHRASE("{effect}.", "{effect}。"), first, 0);
    } else {
        say_words(to, "do the following.", "次を行う。");
        say_sentences(to, first);
    }
}

/* Whether the section is wanted. It has a heading only in the whole text. */
static bool begin_section(struct yose_wording *to, int wanted, int section, const char *en,
                          const char *ja) {
    bool is_whole = wanted == GORAKU_YOSE_TEXT_PRINTED || wanted == GORAKU_YOSE_TEXT_GENERATED;
    if (is_whole) {
        begin_sentence(to);
        say_words(to, en, ja);
    }
    return is_whole || wanted == section;
}

void grk_yose_write_card_text(const struct yose_deck *deck, int card, int part,
                              const char *language, struct grk_writer *writer) {
    const struct yose_card *own = &deck->cards[card];
    const char *printed =
        part == GORAKU_YOSE_TEXT_PRINTED ? grk_yose_entry(own->entries, "text", language) : NULL;
    if (printed) {
        grk_write(writer, printed);
        return;
    }
    struct yose_wording to = wording_of(deck, card, language, writer);
    if (own->show.first && begin_section(&to, part, GORAKU_YOSE_TEXT_SHOW, "Show:", "【興行】")) {
        write_act(&to, &own->show, !own->stays);
        if (own->stays) {
            say_sentence(
                &to,
                GRK_PHRASE("this card is not discarded for its show", "興行してもこの札は捨てない"),
                0, 0);
        }
    }
    if (own->first_passive &&
        begin_section(&to, part, GORAKU_YOSE_TEXT_PASSIVE, "Always:", "【常時】")) {
        begin_part(&to, YOSE_ANY_TIME);
        for (int at = own->first_passive; at; at = linked(&to, at)->sibling) {
            say_sentence(&to, GRK_PHRASE("{passive}", "{passive}"), at, 0);
        }
    }
    if (own->triggers &&
        begin_section(&to, part, GORAKU_YOSE_TEXT_PASSIVE, "Trigger:", "【誘発】")) {
        for (uint64_t triggers = own->triggers; triggers;) {
            write_trigger(&to, &deck->triggers[take_first(&triggers)]);
        }
    }
    if (own->use.first && begin_section(&to, part, GORAKU_YOSE_TEXT_ABILITY, "Use:", "【演目】")) {
        write_act(&to, &own->use, false);
    }
    if (own->has_fan && begin_section(&to, part, GORAKU_YOSE_TEXT_FAN, "Fan:", "【去扇】")) {
        say_sentence(&to,
                     GRK_PHRASE("leaves after the Main Show{n? and gives you {unit}}",
                                "本席のあとに去る{n?。置き銭は{unit}}"),
                     0, own->parting_coins);
    }
}

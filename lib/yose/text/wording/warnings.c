/* Warnings of what on a card can never happen. They err only by thinking too much possible. */
#include "yose/rules/evaluate.h"
#include "yose/text/wording/wording.h"

#include <string.h>

struct yose_range {
    int low, high;
};

static struct yose_range range_of(const struct yose_wording *to, int amount);
static bool can_come_out(const struct yose_wording *to, int test, bool outcome);

/* ---- What amounts can come to ---- */

static int room_in(const struct yose_wording *to, int place) {
    bool is_of_the_round =
        place == YOSE_IN_ROW || place == YOSE_IN_DECK || place == YOSE_IN_REVEALED;
    if (is_of_the_round && to->when == YOSE_IN_MAIN_SHOW) {
        return 0;
    }
    return is_of_the_round && place != YOSE_IN_DECK ? YOSE_ROW : YOSE_MAX_CARDS;
}

static int most_cards(const struct yose_wording *to, const struct yose_cards *cards) {
    int self = (cards->matching & to->card->copies) != 0;
    int others = lesser(grk_bit_count(cards->matching) - self, room_in(to, cards->place));
    return others + (cards->includes_this ? self : 0);
}

static int most_different(const struct yose_wording *to, const struct yose_node *amount) {
    const struct yose_deck *deck = to->deck;
    int cards = most_cards(to, &amount->cards);
    int count = 0;
    if (amount->kind == YOSE_AMOUNT_NAMES) {
        for (int card = 0; card < deck->kinds; card++) {
            count += (deck->cards[card].copies & amount->cards.matching) != 0;
        }
        return lesser(count, cards);
    }
    for (const struct yose_word *word = deck->words; word < deck->words + deck->word_count;
         word++) {
        count += word->is_tag && ((word->cards | word->counting_as) & amount->cards.matching);
    }
    return cards > 0 ? count : 0;
}

static struct yose_range range_of_sum(const struct yose_wording *to, const struct yose_node *sum) {
    struct yose_range first = range_of(to, sum->first);
    if (sum->kind == YOSE_AMOUNT_RATE) {
        return (struct yose_range){sum->number * (first.low / sum->divisor),
                                   sum->number * (first.high / sum->divisor)};
    }
    struct yose_range second = range_of(to, sum->second);
    if (sum->kind == YOSE_AMOUNT_PLUS) {
        return (struct yose_range){first.low + second.low, first.high + second.high};
    }
    if (sum->kind == YOSE_AMOUNT_MINUS) {
        return (struct yose_range){first.low - second.high, first.high - second.low};
    }
    return (struct yose_range){lesser(first.low, second.low), lesser(first.high, second.high)};
}

static struct yose_range unbounded_range(const struct yose_wording *to,
                                         const struct yose_node *amount) {
    switch ((enum yose_amount)amount->kind) {
    case YOSE_AMOUNT_NUMBER:
        return (struct yose_range){amount->number, amount->number};
    case YOSE_AMOUNT_CARDS:
        return (struct yose_range){0, most_cards(to, &amount->cards)};
    case YOSE_AMOUNT_NAMES:
    case YOSE_AMOUNT_CLASSES:
        return (struct yose_range){0, most_different(to, amount)};
    case YOSE_AMOUNT_COINS:
        return (struct yose_range){0, YOSE_MAX_COINS};
    case YOSE_AMOUNT_ROUND:
        return (struct yose_range){1, YOSE_ROUNDS};
    default:
        return is_arithmetic(amount) ? range_of_sum(to, amount)
                                     : (struct yose_range){0, YOSE_MAX_AMOUNT};
    }
}

static struct yose_range range_of(const struct yose_wording *to, int amount) {
    struct yose_range range = unbounded_range(to, &to->deck->nodes[amount]);
    return (struct yose_range){bounded_amount(range.low), bounded_amount(range.high)};
}

/* ---- How tests can come out ---- */

static bool is_bound_on_a_count(const struct yose_deck *deck, const struct yose_node *test) {
    return test->kind == YOSE_TEST_COMPARE && !is_arithmetic(&deck->nodes[test->first]) &&
           deck->nodes[test->second].kind == YOSE_AMOUNT_NUMBER;
}

/* A bit for each count that passes. The last stands for all that are higher than any number. */
static uint32_t passing_counts(const struct yose_deck *deck, const struct yose_node *test) {
    uint32_t counts = 0;
    for (int count = 0; count <= YOSE_MAX_NUMBER + 1; count++) {
        counts |= (uint32_t)is_in_relation(count, deck->nodes[test->second].number, test->relation)
                  << count;
    }
    return counts;
}

/* Whether a later test of the same list rules this one out, as "max 1 story" does "2 story". */
static bool is_contradicted(const struct yose_deck *deck, int test) {
    const struct yose_node *one = &deck->nodes[test];
    for (int at = one->sibling; at && is_bound_on_a_count(deck, one);
         at = deck->nodes[at].sibling) {
        const struct yose_node *other = &deck->nodes[at];
        if (is_bound_on_a_count(deck, other) &&
            is_same_count(&deck->nodes[one->first], &deck->nodes[other->first]) &&
            !(passing_counts(deck, one) & passing_counts(deck, other))) {
            return true;
        }
    }
    return false;
}

static bool can_compare(const struct yose_wording *to, const struct yose_node *test, bool outcome) {
    struct yose_range first = range_of(to, test->first);
    struct yose_range second = range_of(to, test->second);
    int relations = (first.low < second.high ? YOSE_LESS : 0) |
                    (first.high > second.low ? YOSE_MORE : 0) |
                    (first.low <= second.high && first.high >= second.low ? YOSE_EQUAL : 0);
    return relations & (outcome ? test->relation : ~test->relation);
}

/* One test that comes out as `decider` settles the list. */
static bool can_list_come_out(const struct yose_wording *to, int first, bool decider,
                              bool outcome) {
    for (int at = first; at; at = to->deck->nodes[at].sibling) {
        bool can = can_come_out(to, at, outcome) &&
                   (decider || !outcome || !is_contradicted(to->deck, at));
        if (can == (outcome == decider)) {
            return can;
        }
    }
    return outcome != decider;
}

static bool can_come_out(const struct yose_wording *to, int test, bool outcome) {
    const struct yose_node *node = &to->deck->nodes[test];
    switch ((enum yose_test)node->kind) {
    case YOSE_TEST_COMPARE:
        return can_compare(to, node, outcome);
    case YOSE_TEST_ALL:
    case YOSE_TEST_ANY:
        return can_list_come_out(to, node->first, node->kind == YOSE_TEST_ANY, outcome);
    case YOSE_TEST_NOT:
        return can_come_out(to, node->first, !outcome);
    case YOSE_TEST_BUSINESS:
    case YOSE_TEST_MAIN_SHOW:
        return to->when == YOSE_ANY_TIME ||
               outcome == ((to->when == YOSE_IN_MAIN_SHOW) == (node->kind == YOSE_TEST_MAIN_SHOW));
    case YOSE_TEST_IS:
        return !outcome || node->cards.matching;
    case YOSE_TEST_TURN:
        break;
    }
    return true;
}

/* ---- Tests and effects ---- */

struct inspection {
    struct yose_wording to;
    struct grk_phrase part; /* of the card, to begin each warning */
    size_t start;           /* of the text */
};

static void warn(struct inspection *look, const char *en, const char *ja, int node) {
    grk_write(look->to.writer, look->to.writer->length > look->start ? "\n" : "");
    grk_yose_tell(&look->to, look->part, 0, 0);
    grk_yose_tell(&look->to, GRK_PHRASE(en, ja), node, 0);
}

static bool warn_if_never_true(struct inspection *look, int test) {
    bool is_never = !can_come_out(&look->to, test, true);
    if (is_never) {
        warn(look, "\"{condition}\" is never true.", "〈{condition}〉が成り立つことはありません。",
             test);
    }
    return is_never;
}

static void inspect_tests(struct inspection *look, int first) {
    const struct yose_node *nodes = look->to.deck->nodes;
    for (int at = first; at; at = nodes[at].sibling) {
        if (warn_if_never_true(look, at)) {
            continue;
        }
        if (is_contradicted(look->to.deck, at)) {
            warn(look, "\"{condition}\" is ruled out by another need.",
                 "〈{condition}〉は、ほかの条件と両立しません。", at);
        }
        int option = nodes[at].kind == YOSE_TEST_ANY ? nodes[at].first : 0;
        for (; option; option = nodes[option].sibling) {
            warn_if_never_true(look, option);
        }
    }
}

static bool is_always_nothing(const struct yose_wording *to, int amount) {
    return amount && to->deck->nodes[amount].kind != YOSE_AMOUNT_NUMBER &&
           range_of(to, amount).high == 0;
}

static void inspect_simple_effect(struct inspection *look, int at) {
    const struct yose_wording *to = &look->to;
    const struct yose_node *effect = &to->deck->nodes[at];
    bool needs_business =
        effect->kind == YOSE_DO_SWAP || effect->kind == YOSE_DO_REVEAL ||
        effect->kind == YOSE_DO_ACT_AGAIN ||
        (effect->cards.which >= YOSE_OUTERMOST && effect->cards.which <= YOSE_INNERMOST);
    bool has_description = (moves_cards(effect) || effect->kind == YOSE_DO_CHOOSE_CARD) &&
                           effect->cards.which == YOSE_MATCHING;
    int least = effect->is_cost && effect->quantity == YOSE_EXACTLY ? effect->number : 1;
    if (needs_business && to->when == YOSE_IN_MAIN_SHOW) {
        warn(look, "\"{effect}\" does nothing in the Main Show.",
             "〈{effect}〉は、本席では何も起こしません。", at);
    } else if (effect->kind == YOSE_DO_MOVE_COINS && effect->is_cost &&
               range_of(to, effect->amount).low > YOSE_MAX_COINS) {
        warn(look, "\"{effect}\" can never be paid: nobody holds more than 10 coins.",
             "〈{effect}〉は行えません。持てる銭は10銭までです。", at);
    } else if (moves_wealth(effect) && is_always_nothing(to, effect->amount)) {
        warn(look, "\"{effect}\" always comes to 0.", "〈{effect}〉は、いつも0になります。", at);
    } else if (has_description && most_cards(to, &effect->cards) < least) {
        warn(look, "\"{effect}\" never finds the cards that it needs.",
             "〈{effect}〉に必要な札がそろうことはありません。", at);
    }
}

static void inspect_effects(struct inspection *look, int first) {
    for (int at = first; at; at = look->to.deck->nodes[at].sibling) {
        const struct yose_node *effect = &look->to.deck->nodes[at];
        if (!holds_effects(effect)) {
            inspect_simple_effect(look, at);
        } else if (effect->kind == YOSE_DO_IF) {
            inspect_tests(look, effect->test);
        }
        if (effect->otherwise && !can_come_out(&look->to, effect->test, false)) {
            warn(look, "\"{condition}\" is always true, so its 'otherwise' never happens.",
                 "〈{condition}〉はいつも成り立つので、「そうでなければ」は起こりません。",
                 effect->test);
        }
        inspect_effects(look, effect->body);
        inspect_effects(look, effect->otherwise);
    }
}

static void inspect_act(struct inspection *look, const struct yose_act *act, int when) {
    look->to.when = (uint8_t)when;
    inspect_tests(look, act->tests);
    inspect_effects(look, act->first);
}

/* ---- Triggers and passives ---- */

static yose_set cards_that_meet(const struct yose_deck *deck, int moment) {
    if (moment == YOSE_ON_SHOW || moment == YOSE_BEFORE_SHOW || moment == YOSE_BEFORE_DISCARD) {
        return deck->shows;
    }
    yose_set cards = 0;
    for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        cards |= moment != YOSE_ON_USE || card->use.first ? card->copies : 0;
    }
    return moment == YOSE_ON_PARTING || moment == YOSE_BEFORE_PARTING ? deck->fans : cards;
}

static bool can_fire(const struct yose_wording *to, const struct yose_trigger *trigger) {
    struct yose_cards cards = trigger->cards;
    cards.matching &= cards_that_meet(to->deck, trigger->moment);
    if (cards.which == YOSE_THIS) {
        return cards.matching & to->card->copies;
    }
    return !moment_has_card(trigger->moment) || most_cards(to, &cards) > 0;
}

static void inspect_trigger(struct inspection *look, const struct yose_trigger *trigger) {
    static const uint8_t times[YOSE_MOMENTS] = {
        [YOSE_ON_PARTING] = YOSE_IN_MAIN_SHOW,   [YOSE_BEFORE_PARTING] = YOSE_IN_MAIN_SHOW,
        [YOSE_ON_MAIN_SHOW] = YOSE_IN_MAIN_SHOW, [YOSE_ON_MAIN_SHOW_END] = YOSE_IN_MAIN_SHOW,
        [YOSE_ON_GAME_END] = YOSE_IN_MAIN_SHOW,  [YOSE_ON_RAISE] = YOSE_IN_BUSINESS,
        [YOSE_ON_ACTION] = YOSE_IN_BUSINESS,     [YOSE_ON_TURN] = YOSE_IN_BUSINESS,
        [YOSE_ON_REFILL] = YOSE_IN_BUSINESS,     [YOSE_ON_ROUND] = YOSE_IN_BUSINESS};
    look->to.when = YOSE_ANY_TIME;
    if (!can_fire(&look->to, trigger)) {
        warn(look, "\"", "〈", 0);
        grk_yose_tell_moment(&look->to, trigger);
        grk_yose_tell(
            &look->to,
            GRK_PHRASE("\" never comes: no card fits.", "〉は来ません。当てはまる札がありません。"),
            0, 0);
    }
    inspect_act(look, &trigger->act, times[trigger->moment]);
}

static void inspect_passive(struct inspection *look, const struct yose_node *passive) {
    const struct yose_deck *deck = look->to.deck;
    struct yose_cards cards = passive->cards;
    bool is_bonus = passive->kind == YOSE_BONUS;
    cards.matching &= cards_that_meet(deck, is_bonus ? YOSE_ON_SHOW : YOSE_ON_HIRE);
    look->to.when = YOSE_ANY_TIME;
    inspect_tests(look, passive->condition);
    bool fits_no_card = cards.which != YOSE_THIS && most_cards(&look->to, &cards) == 0;
    if (passive->kind != YOSE_COUNTS_AS &&
        (fits_no_card || is_always_nothing(&look->to, passive->amount))) {
        warn(look, "\"{passive}\" never applies.", "〈{passive}〉が働くことはありません。",
             (int)(passive - deck->nodes));
    }
}

/* ---- The card ---- */

static bool can_ever_be_afforded(const struct yose_deck *deck, const struct yose_card *card) {
    int price = card->cost;
    for (const struct yose_card *giver = deck->cards; giver < deck->cards + deck->kinds; giver++) {
        for (int at = giver->first_passive; at; at = deck->nodes[at].sibling) {
            const struct yose_node *passive = &deck->nodes[at];
            int givers = passive->cards.which == YOSE_THIS
                             ? giver == card
                             : grk_bit_count(giver->copies) - (giver == card);
            if (passive->kind == YOSE_DISCOUNT && (passive->cards.matching & card->copies)) {
                struct yose_wording of_giver = {.deck = deck, .card = giver};
                price -= givers * range_of(&of_giver, passive->amount).high;
            }
        }
    }
    return price <= YOSE_MAX_COINS;
}

static bool has_text_but_no_rules(const struct yose_deck *deck, int card) {
    const struct yose_card *own = &deck->cards[card];
    bool has_text = false;
    for (const char *key = own->entries.first; key < own->entries.end;) {
        const char *value = key + strlen(key) + 1;
        has_text |= strncmp(key, "text", strlen("text")) == 0 && *value;
        key = value + strlen(value) + 1;
    }
    return has_text && !own->show.first && !own->use.first && !own->first_passive &&
           !own->has_fan && !own->triggers;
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
    bool is_two = strstr(tag->text, "・") || strchr(tag->text, '/');
    if (is_two || has_japanese_twin(look->to.deck, tag)) {
        warn(look, "\"", "〈", 0);
        grk_write(look->to.writer, tag->name);
        grk_yose_tell(
            &look->to,
            GRK_PHRASE("\" is {n?one tag: put a comma between two|not the same tag as its "
                       "English name, which is also used}.",
                       "〉{n?は1つのタグです。2つならコンマで区切ってください|"
                       "と、同じ名前で表示される英語のタグは、別のタグです}。"),
            0, is_two);
    }
}

void grk_yose_write_warnings(const struct yose_deck *deck, int card, const char *language,
                             struct grk_writer *writer) {
    const struct yose_card *own = &deck->cards[card];
    struct inspection look = {
        .to = wording_of(deck, card, language, writer), .part = {"", ""}, .start = writer->length};
    if (!can_ever_be_afforded(deck, own)) {
        warn(&look, "It can never be hired: nobody holds more than 10 coins.",
             "この札は雇用できません。持てる銭は10銭までです。", 0);
    }
    if (has_text_but_no_rules(deck, card)) {
        warn(&look,
             "It has 'text' but no rules, and so does nothing: 'text' is only shown. "
             "Its rules go in keys such as 'show.gives'.",
             "text があるだけで規則がないので、この札は何もしません。"
             "text は表示されるだけです。規則は show.gives などのキーに書きます。",
             0);
    }
    look.part = GRK_PHRASE("Tag: ", "タグ：");
    for (int i = 0; i < own->tag_count; i++) {
        inspect_tag(&look, &deck->words[own->tags[i]]);
    }
    look.part = GRK_PHRASE("Show: ", "興行：");
    inspect_act(&look, &own->show, own->show.when);
    look.part = GRK_PHRASE("Passive: ", "常時の効果：");
    for (int at = own->first_passive; at; at = deck->nodes[at].sibling) {
        inspect_passive(&look, &deck->nodes[at]);
    }
    look.part = GRK_PHRASE("Trigger: ", "誘発：");
    for (int i = 0; i < deck->trigger_count; i++) {
        if (deck->triggers[i].card == card) {
            inspect_trigger(&look, &deck->triggers[i]);
        }
    }
    look.part = GRK_PHRASE("Use: ", "演目：");
    inspect_act(&look, &own->use, own->use.when);
}

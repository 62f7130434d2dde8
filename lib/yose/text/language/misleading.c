/* The check of a deck for a new game: wordings that would play otherwise than they read are
 * refused, with a spelling for each thing that they could mean. A record's deck is not checked,
 * since its game was played by what the wording does. */
#include "yose/text/language/deck_reader.h"
#include "yose/text/language/traps.h"

#include <string.h>

struct check {
    const struct yose_deck *deck;
    const struct yose_node *nodes;
    const struct yose_typed *typed;
    struct grk_lines file;
    goraku_error *error;
    int code;
    int card;                           /* that is being checked */
    const struct yose_trigger *trigger; /* likewise, or NULL */
};

/* ---- Refusing ---- */

struct finding {
    const struct grk_phrase *trap;
    struct yose_extent first, second, third;
    const char *words;
    int number;
    const struct grk_phrase *ending;
};

#define REFUSE(check, ...) refuse_wording(check, &(struct finding){.trap = __VA_ARGS__})

static struct grk_substring words_at(const struct check *check, struct yose_extent extent) {
    struct grk_lines lines = check->file;
    const char *at = lines.at + extent.start;
    struct grk_substring words = grk_take_line(&lines);
    while (words.end < at) {
        words = grk_take_line(&lines);
    }
    while (words.at < at) {
        grk_advance(&words);
    }
    words.end = check->file.at + extent.end;
    return words;
}

/* Quotations are cut short until the whole message fits. */
GRK_COLD static void refuse_wording(struct check *check, const struct finding *finding) {
    if (check->code < 0) {
        return;
    }
    const struct yose_extent *quoted[] = {&finding->first, &finding->second, &finding->third};
    struct grk_substring place = words_at(check, finding->first);
    const struct grk_phrase *ending = finding->ending;
    char formats[2][400];
    struct grk_writer english = {.buffer = formats[0], .capacity = sizeof formats[0]};
    struct grk_writer japanese = {.buffer = formats[1], .capacity = sizeof formats[1]};
    grk_writef(&english, "%s%s", finding->trap->en, ending ? ending->en : "");
    grk_writef(&japanese, "%s%s", finding->trap->ja, ending ? ending->ja : "");
    grk_writer_finish(&english);
    grk_writer_finish(&japanese);
    for (size_t room = sizeof(struct grk_quote); room >= 16; room -= 8) {
        struct grk_quote quotes[3];
        for (int i = 0; i < 3; i++) {
            quotes[i] = grk_quote(words_at(check, *quoted[i]));
            grk_finish_with_dots(&(struct grk_writer){
                .buffer = quotes[i].text, .capacity = room, .length = strlen(quotes[i].text)});
        }
        check->code = grk_refuse_with(check->error, GORAKU_ERROR_DECK, &place,
                                      GRK_PHRASE(formats[0], formats[1]), "%s%s%s%d%s",
                                      quotes[0].text, quotes[1].text, quotes[2].text,
                                      finding->number, finding->words ? finding->words : "");
        if (strlen(check->error->message) < sizeof check->error->message - sizeof "...") {
            return;
        }
    }
}

static void refuse_pair(struct check *check, const struct grk_phrase *trap, int node, int other) {
    REFUSE(check, trap, check->typed[node].text, check->typed[other].text);
}

/* What "2 points" needs before it, to follow another word. */
static const char *missing_verb(const struct check *check, int at) {
    const struct yose_node *effect = &check->nodes[at];
    if (!moves_wealth(effect) || grk_yose_is_used(check->typed[at].opening, AS_EFFECT)) {
        return "";
    }
    return effect->is_cost ? "pay " : "gain ";
}

/* ---- What is known at a point in an act ---- */

/* Tests that have held: those of the act's needs, and of each `if` around. */
struct premises {
    int first;
    const struct premises *outer;
};

struct knowledge {
    const struct premises *premises;
    bool has_it, has_number;
    bool is_it_named; /* by the trigger or a choice */
    bool is_it_plain; /* by "choose it", which leaves no doubt */
    bool may_it_have_coins, is_this_in_row;
    bool is_it_discarded;
    int rival;   /* an effect since then, whose card a reader could take for `it` */
    int several; /* the effect that `it` is the last of several cards of */
    int fixed;   /* a fixed number that has taken the place of an earlier `that many` */
    int reveal;  /* the latest */
    int unused;  /* a reveal, or a move of some number of cards, that nothing has yet spoken of */
    bool is_number_unused; /* that was chosen */
};

/* After two ways that play may have gone. */
static void merge_knowledge(struct knowledge *known, const struct knowledge *other) {
    known->has_it |= other->has_it;
    known->has_number |= other->has_number;
    known->is_it_named |= other->is_it_named;
    known->is_it_plain &= other->is_it_plain;
    known->may_it_have_coins |= other->may_it_have_coins;
    known->is_it_discarded &= other->is_it_discarded;
    known->rival = known->rival ? known->rival : other->rival;
    known->several = known->several ? known->several : other->several;
    known->fixed = known->fixed ? known->fixed : other->fixed;
    known->reveal = known->reveal ? known->reveal : other->reveal;
    known->unused = known->unused ? known->unused : other->unused;
}

static bool is_plain_number(const struct check *check, int amount) {
    return amount && check->nodes[amount].kind == YOSE_AMOUNT_NUMBER;
}

static bool discards_a_card(const struct yose_node *effect) {
    return effect->kind == YOSE_DO_DISCARD || effect->kind == YOSE_DO_REVEAL;
}

static void learn_from_cards(const struct check *check, int at, struct knowledge *known) {
    const struct yose_node *effect = &check->nodes[at];
    int which = effect->cards.which;
    if (effect->kind == YOSE_DO_CHOOSE_CARD) {
        int place = effect->cards.place;
        known->has_it = known->is_it_named = true;
        known->is_it_plain = which == YOSE_IT;
        known->rival = known->several = 0;
        if (which != YOSE_IT) {
            known->is_it_discarded =
                which == YOSE_TOP_DISCARD || place == YOSE_IN_DISCARDS || place == YOSE_IN_REVEALED;
            bool is_in_row = which != YOSE_MATCHING || place == YOSE_IN_ROW;
            known->may_it_have_coins =
                !known->is_it_discarded && (is_in_row || check->deck->holder_count > 0);
        }
    } else if (which == YOSE_THIS || (known->is_it_named && which != YOSE_IT)) {
        bool is_nearer = which != YOSE_THIS || !known->rival;
        known->rival = is_nearer && !known->is_it_plain ? at : known->rival;
    } else {
        known->has_it = true;
        known->may_it_have_coins = false;
        known->is_it_discarded = discards_a_card(effect);
        known->rival = 0;
        known->several = effect->number > 1 || effect->quantity == YOSE_ALL ? at : 0;
    }
}

static void learn_from(const struct check *check, int at, struct knowledge *known) {
    const struct yose_node *effect = &check->nodes[at];
    bool is_reveal = effect->kind == YOSE_DO_REVEAL;
    if (moves_cards(effect) || is_reveal || effect->kind == YOSE_DO_CHOOSE_CARD) {
        learn_from_cards(check, at, known);
    }
    known->reveal = is_reveal ? at : known->reveal;
    known->may_it_have_coins |=
        moves_wealth(effect) && effect->to == YOSE_ON_CARDS && effect->cards.which == YOSE_IT;
    bool counts_cards_moved = moves_cards(effect) && effect->cards.which == YOSE_MATCHING;
    if (is_reveal || (counts_cards_moved && effect->quantity != YOSE_EXACTLY)) {
        known->unused = at;
    } else if (known->unused != known->reveal) {
        known->unused = 0;
    }
    if (counts_cards_moved || is_reveal || effect->kind == YOSE_DO_CHOOSE_NUMBER ||
        (moves_wealth(effect) && effect->from != YOSE_BANK)) {
        bool is_fixed = counts_cards_moved
                            ? effect->quantity == YOSE_EXACTLY
                            : moves_wealth(effect) && is_plain_number(check, effect->amount);
        bool hides_number = known->is_number_unused || (known->has_number && effect->is_cost);
        known->fixed = hides_number && is_fixed ? at : 0;
        known->is_number_unused = effect->kind == YOSE_DO_CHOOSE_NUMBER;
        known->has_number = true;
    }
}

static void note_references(const struct check *check, int at, struct knowledge *known) {
    const struct yose_typed *typed = &check->typed[at];
    bool refers_back =
        typed->says_it || typed->says_that_many || check->nodes[at].cards.which == YOSE_TOP_DISCARD;
    known->unused = refers_back ? 0 : known->unused;
    known->is_number_unused &= !typed->says_that_many;
}

/* Whether an effect speaks of a card or a number that there was none of `earlier`, and comes to
 * nothing without it. */
static bool depends_on_news(const struct check *check, int at, const struct knowledge *earlier) {
    const struct yose_node *effect = &check->nodes[at];
    bool happens_anyway =
        effect->otherwise ||
        (moves_wealth(effect) && check->nodes[effect->amount].kind == YOSE_AMOUNT_PLUS);
    return !happens_anyway && ((check->typed[at].says_it && !earlier->has_it) ||
                               (check->typed[at].says_that_many && !earlier->has_number));
}

/* ---- Which cards are meant ---- */

/* Cards with no owner or place, just after others that a reader would take them for. */
static void check_unplaced_cards(struct check *check, int at, struct yose_extent words,
                                 const struct knowledge *known) {
    const struct yose_cards *cards = &check->nodes[at].cards;
    bool is_reveal = known->unused == known->reveal;
    if (known->unused && words.end && !check->typed[at].names_place && !cards->includes_this &&
        (is_reveal || (cards->matching & check->nodes[known->unused].cards.matching))) {
        REFUSE(check, is_reveal ? &not_the_revealed : &not_the_moved, words,
               check->typed[known->unused].text);
    }
}

/* Whether `use` makes no sense for the card that `move` has just moved: it would put it back, put
 * it where it is, or rest a discard. */
static bool rules_out(const struct yose_node *use, const struct yose_node *move) {
    int from = move->cards.which == YOSE_THIS ? YOSE_IN_OWN_TROUPE : move->cards.place;
    bool is_from_troupe = move->cards.which <= YOSE_THIS && is_troupe_of_a_side(from);
    if (use->kind == YOSE_DO_REST || use->kind == YOSE_DO_SWAP || !moves_cards(move)) {
        return use->kind == YOSE_DO_SWAP || (use->kind == YOSE_DO_REST && discards_a_card(move));
    }
    if (!moves_cards(use) || use->kind == YOSE_DO_DISCARD) {
        return use->kind == YOSE_DO_DISCARD && move->kind == YOSE_DO_DISCARD;
    }
    int goal = use->kind == YOSE_DO_GIVE ? other_side(use->side) : use->side;
    int lies_in = move->kind == YOSE_DO_GIVE ? other_side(move->side) : move->side;
    return (is_from_troupe && goal == from) || (move->kind != YOSE_DO_DISCARD && goal == lies_in);
}

static bool is_about_this_alone(const struct check *check) {
    return check->trigger && check->trigger->cards.which == YOSE_THIS;
}

/* A node speaks of `it`. A card that moves itself is `this`, and a rival only for "its cost". */
static void check_it(struct check *check, int at, const struct knowledge *known, bool is_effect,
                     bool is_amount) {
    const struct yose_node *rival = &check->nodes[known->rival];
    bool is_this = rival->cards.which == YOSE_THIS;
    if (known->several) {
        refuse_pair(check, &it_is_the_last, at, known->several);
    }
    if (!known->rival || (is_effect && rules_out(&check->nodes[at], rival)) ||
        (is_this && (!is_amount || is_about_this_alone(check)))) {
        return;
    }
    const struct grk_phrase *other =
        rival->kind == YOSE_DO_REVEAL ? &or_the_revealed : &or_the_moved;
    const struct yose_typed *typed = &check->typed[known->rival];
    REFUSE(check, is_about_this_alone(check) ? &it_is_this : &it_is_earlier, check->typed[at].text,
           typed->text, typed->object, .ending = is_this ? &or_this : other);
}

static void check_row_places(struct check *check, int before, int at) {
    int first = check->nodes[before].cards.which;
    int next = check->nodes[at].cards.which;
    if (moves_cards(&check->nodes[before]) && first >= YOSE_OUTERMOST && first < next &&
        next <= YOSE_THIRD) {
        refuse_pair(check, &places_have_shifted, at, before);
    }
}

/* ---- Amounts ---- */

/* By its own rules, by a show that it copies or, if `by_others`, as another card's `it`. */
static bool may_be_given_coins(const struct check *check, bool by_others) {
    for (int at = 1; at < check->deck->node_count; at++) {
        const struct yose_node *node = &check->nodes[at];
        bool is_own = check->typed[at].card == check->card;
        int which = node->cards.which;
        bool puts_coins = node->kind == YOSE_DO_MOVE_COINS && node->to == YOSE_ON_CARDS;
        bool copies = node->kind == YOSE_DO_COPY && node->is_cost;
        if ((is_own && (copies || (puts_coins && which == YOSE_THIS))) ||
            ((is_own || by_others) && puts_coins && which == YOSE_IT)) {
            return true;
        }
    }
    return false;
}

/* A node counts or takes the coins on its card, or else puts coins there. */
static void check_coins_on(struct check *check, int at, const struct knowledge *known,
                           bool is_putting) {
    int which = check->nodes[at].cards.which;
    int moment = check->trigger ? check->trigger->moment : YOSE_NO_MOMENT;
    bool is_from_row = moment == YOSE_ON_HIRE || moment == YOSE_ON_RAISE;
    if (which == YOSE_THIS && !known->is_this_in_row) {
        bool has_just_left = is_from_row && is_about_this_alone(check);
        if (!may_be_given_coins(check, !has_just_left)) {
            refuse_pair(check, has_just_left ? &coins_taken_already : &coins_never_put, at, 0);
        }
    } else if (which == YOSE_IT && !known->may_it_have_coins &&
               (!is_putting || known->is_it_discarded || check->deck->holder_count == 0)) {
        refuse_pair(check, is_from_row ? &coins_taken_already : &coins_left_behind, at, 0);
    }
}

GRK_COLD static void check_amount(struct check *check, int at, const struct knowledge *known) {
    const struct yose_node *amount = &check->nodes[at];
    if (!at) {
        return;
    }
    if (amount->cards.which == YOSE_IT) {
        check_it(check, at, known, false, true);
    }
    if (amount->kind == YOSE_AMOUNT_COINS_ON) {
        check_coins_on(check, at, known, false);
    } else if (amount->kind == YOSE_AMOUNT_THAT_MANY && known->fixed) {
        refuse_pair(check, &number_is_fixed, at, known->fixed);
    } else if (counts_cards(amount)) {
        check_unplaced_cards(check, at, check->typed[at].object, known);
    }
    check_amount(check, amount->cards.cost_bound, known);
    check_amount(check, amount->first, known);
    check_amount(check, amount->second, known);
}

/* "per" and "up to" hold for less and for more than a reader may think. A limit that is a multiple
 * of the rate is plainly on the whole. */
static void check_sum(struct check *check, int at, const char *unit) {
    const struct yose_typed *typed = check->typed;
    for (; check->nodes[at].second && !typed[at].is_bracketed; at = check->nodes[at].first) {
        const struct yose_node *sum = &check->nodes[at];
        const struct yose_node *first = &check->nodes[sum->first];
        const struct yose_node *second = &check->nodes[sum->second];
        int last = first->second && first->kind != YOSE_AMOUNT_UP_TO ? first->second : sum->first;
        const struct yose_node *rate = &check->nodes[last];
        bool is_rate = rate->kind == YOSE_AMOUNT_RATE && typed[last].opening != KW_HALF &&
                       !typed[last].is_bracketed && !typed[sum->first].is_bracketed;
        bool is_cap = sum->kind == YOSE_AMOUNT_UP_TO && typed[sum->second].closing == KW_NUMBER &&
                      second->kind == YOSE_AMOUNT_NUMBER;
        bool is_uneven =
            rate->number > 1 && (second->number % rate->number || second->number == rate->number);
        if (is_cap && first->kind == YOSE_AMOUNT_NUMBER) {
            refuse_pair(check, &cap_of_a_number, sum->second, 0);
        } else if (is_cap && is_rate && (rate != first || is_uneven)) {
            REFUSE(check, &cap_of_the_whole, typed[sum->second].text, typed[rate->first].text,
                   .words = unit);
        } else if (sum->kind != YOSE_AMOUNT_UP_TO && is_rate && rate->number * rate->divisor > 1 &&
                   counts_cards(second) && !typed[sum->second].is_bracketed) {
            REFUSE(check, &rate_ends_early, typed[sum->second].text, typed[rate->first].text,
                   .words = sum->kind == YOSE_AMOUNT_PLUS ? "plus" : "minus");
        }
    }
}

/* ---- Conditions ---- */

/* The least that a test lets its count be. */
static int least_allowed(const struct check *check, const struct yose_node *test) {
    bool is_floor = test->kind == YOSE_TEST_COMPARE && is_plain_number(check, test->second) &&
                    !(test->relation & YOSE_LESS);
    return is_floor ? check->nodes[test->second].number + (test->relation == YOSE_MORE) : 0;
}

/* Whether all that `narrow` counts is counted by `wide`. That two tags happen to be on the same
 * cards is not enough: one card may meet two needs. */
static bool is_counted_by(const struct yose_deck *deck, const struct yose_node *narrow,
                          const struct yose_node *wide) {
    struct yose_node widened = *narrow;
    const struct yose_cards *cards = &wide->cards;
    widened.cards.matching |= cards->matching;
    bool is_said = cards->word_count == 0 ||
                   (narrow->cards.word_count > 0 && narrow->cards.is_negated == cards->is_negated);
    for (int i = 0; i < narrow->cards.word_count && cards->word_count > 0; i++) {
        int word = narrow->cards.words[i];
        is_said &= !deck->words[word].is_tag || memchr(cards->words, word, cards->word_count);
    }
    return is_said && is_same_count(&widened, wide) && (narrow->cards.matching || !cards->matching);
}

/* A test of the list, other than `except`, by which there are at least so many of `count`; or 0. */
static int test_that_finds(const struct check *check, int first, const struct yose_node *count,
                           int least, int except) {
    int found = 0;
    for (int at = first; at && !found; at = check->nodes[at].sibling) {
        const struct yose_node *test = &check->nodes[at];
        if (test->kind == YOSE_TEST_ALL) {
            found = test_that_finds(check, test->first, count, least, except);
        } else if (at != except && least_allowed(check, test) >= least &&
                   is_counted_by(check->deck, &check->nodes[test->first], count)) {
            found = at;
        }
    }
    return found;
}

/* `needs` is the list of all that must hold along with it. */
static void check_comparison(struct check *check, int at, int needs) {
    const struct yose_node *test = &check->nodes[at];
    const struct yose_node *count = &check->nodes[test->first];
    const struct yose_typed *typed = check->typed;
    int least = least_allowed(check, test);
    if (typed[at].lacks_relation && least == 0) {
        refuse_pair(check, &at_least_0, at, test->first);
    }
    bool is_need =
        least > 0 && test->relation != YOSE_EQUAL && needs &&
        (counts_cards(count) || holder_of(count) >= 0 || count->kind == YOSE_AMOUNT_COINS_ON);
    int other = is_need ? test_that_finds(check, needs, count, least, at) : 0;
    if (other) {
        REFUSE(check, &need_repeated, typed[at].text, typed[other].text, typed[test->first].text,
               .number = least + least_allowed(check, &check->nodes[other]));
    }
}

/* The test that was typed first, or last, in one that holds others with no brackets. */
static int end_test(const struct check *check, int at, bool is_last) {
    const struct yose_node *nodes = check->nodes;
    while ((nodes[at].kind == YOSE_TEST_ALL || nodes[at].kind == YOSE_TEST_ANY) &&
           !check->typed[at].is_bracketed) {
        for (at = nodes[at].first; is_last && nodes[at].sibling;) {
            at = nodes[at].sibling;
        }
    }
    return at;
}

/* Whether two tests could be items of one list, as "2 story" and "1 music" could. */
static bool are_alike(const struct check *check, int one, int other) {
    const struct yose_node *nodes = check->nodes;
    if (nodes[one].kind != YOSE_TEST_COMPARE || nodes[other].kind != YOSE_TEST_COMPARE) {
        return nodes[one].kind == nodes[other].kind;
    }
    const struct yose_node *count = &nodes[nodes[one].first];
    const struct yose_node *other_count = &nodes[nodes[other].first];
    return count->kind == other_count->kind &&
           !count->cards.word_count == !other_count->cards.word_count;
}

static bool says_or(const struct check *check, int at) {
    const struct yose_node *test = &check->nodes[at];
    return test->kind == YOSE_TEST_ANY ||
           (test->kind == YOSE_TEST_COMPARE && check->nodes[test->first].cards.word_count > 1);
}

/* As in "story, music or staff". In "4 coins, story or music" and "1 story, 1 music or staff" the
 * first need is plainly no alternative. */
static bool ends_list_of_alternatives(const struct check *check, int before, int at) {
    const struct yose_node *test = &check->nodes[at];
    if (!says_or(check, at) || says_or(check, before)) {
        return false;
    }
    if (test->kind != YOSE_TEST_ANY) {
        return is_bare_word(&check->typed[at]) && are_alike(check, before, at);
    }
    bool is_like_them = are_alike(check, before, test->first);
    for (int option = test->first; option; option = check->nodes[option].sibling) {
        is_like_them |= !are_alike(check, option, test->first);
    }
    return is_like_them;
}

/* As "round 2" and "round 3" do, and "business" and "main-show". */
static bool exclude_each_other(const struct check *check, int at, int other_at) {
    const struct yose_node *nodes = check->nodes;
    const struct yose_node *one = &nodes[at];
    const struct yose_node *other = &nodes[other_at];
    switch (one->kind) {
    case YOSE_TEST_COMPARE:
        return other->kind == one->kind && (one->relation | other->relation) == YOSE_EQUAL &&
               is_same_count(&nodes[one->first], &nodes[other->first]) &&
               is_plain_number(check, one->second) && is_plain_number(check, other->second) &&
               nodes[one->second].number != nodes[other->second].number;
    case YOSE_TEST_BUSINESS:
        return other->kind == YOSE_TEST_MAIN_SHOW;
    case YOSE_TEST_MAIN_SHOW:
        return other->kind == YOSE_TEST_BUSINESS;
    case YOSE_TEST_TURN:
        return other->kind == one->kind && other->side != one->side;
    case YOSE_TEST_IS:
        return other->kind == one->kind && other->cards.which == one->cards.which &&
               !(other->cards.matching & one->cards.matching);
    default:
        return false;
    }
}

/* As in "they have 5 coins, 2 story". A "not" does not say whose, and nor do brackets round several
 * tests. Those round one hide its first word. */
static void check_holder_after_comma(struct check *check, int before, int at) {
    const struct yose_node *nodes = check->nodes;
    const struct yose_typed *typed = check->typed;
    while (nodes[at].kind != YOSE_TEST_COMPARE && nodes[at].first && !has_subject(&typed[at])) {
        at = nodes[at].first;
    }
    if (nodes[at].kind == YOSE_TEST_COMPARE && nodes[before].kind == YOSE_TEST_COMPARE &&
        has_subject(&typed[before]) && nodes[before].side != nodes[at].side &&
        !has_subject(&typed[at]) && !typed[at].names_other && !typed[at].is_bracketed &&
        holder_of(&nodes[nodes[at].first]) == nodes[at].side) {
        refuse_pair(check, &whose_after_comma, at, before);
    }
}

static void check_test_after_comma(struct check *check, int before, int at) {
    const struct yose_node *nodes = check->nodes;
    const struct yose_typed *typed = check->typed;
    int last = end_test(check, before, true);
    int first = end_test(check, at, false);
    if (!typed[last].is_bracketed) {
        check_holder_after_comma(check, last, first);
    }
    if (typed[last].is_bracketed || typed[first].is_bracketed) {
        return;
    }
    bool is_negative =
        nodes[last].kind == YOSE_TEST_NOT || nodes[last].kind == YOSE_TEST_IS ||
        (nodes[last].kind == YOSE_TEST_COMPARE && is_plain_number(check, nodes[last].second) &&
         nodes[nodes[last].second].number == 0 && !least_allowed(check, &nodes[last]) &&
         nodes[nodes[last].first].cards.word_count > 0);
    if (is_negative && is_bare_word(&typed[first])) {
        refuse_pair(check, &word_after_comma, first, last);
    } else if (ends_list_of_alternatives(check, before, at)) {
        refuse_pair(check, &comma_before_or, at, before);
    } else if (exclude_each_other(check, before, at)) {
        refuse_pair(check, &comma_between_cases, at, before);
    }
}

/* `needs` is the list of all that must hold along with these, or 0 if they are alternatives. */
GRK_COLD static void check_tests(struct check *check, int first, int needs,
                                 const struct knowledge *known) {
    for (int at = first, before = 0; at; before = at, at = check->nodes[at].sibling) {
        const struct yose_node *test = &check->nodes[at];
        if (check->typed[at].joint == KW_COMMA) {
            check_test_after_comma(check, before, at);
        }
        if (test->kind == YOSE_TEST_COMPARE) {
            struct knowledge now = *known;
            bool says_whose =
                has_subject(&check->typed[at]) || counts_cards(&check->nodes[test->second]);
            now.unused = says_whose ? 0 : now.unused;
            check_comparison(check, at, needs);
            check_amount(check, test->first, &now);
            check_amount(check, test->second, &now);
        } else if (test->kind == YOSE_TEST_ALL) {
            if (!needs && !check->typed[at].is_bracketed && (before || test->sibling)) {
                refuse_pair(check, &and_beside_or, at, 0);
            }
            check_tests(check, test->first, needs ? needs : test->first, known);
        } else if (test->cards.which == YOSE_IT) {
            check_it(check, at, known, false, false);
        } else {
            check_tests(check, test->first, 0, known);
        }
    }
}

/* ---- Prices ---- */

/* Whether whoever does it parts with cards, coins or points of their own. */
static bool gives_something_up(const struct yose_node *effect) {
    if (moves_wealth(effect)) {
        return effect->from == purse_of_side(effect->side) ||
               (effect->to == YOSE_BANK && effect->cards.which == YOSE_THIS);
    }
    return effect->kind == YOSE_DO_GIVE ||
           (effect->kind == YOSE_DO_DISCARD && effect->cards.which <= YOSE_THIS &&
            effect->cards.place == troupe_of(effect->side));
}

/* Whether a side could be said to pay for it. */
static bool is_reward(const struct check *check, int at, int side) {
    const struct yose_node *effect = &check->nodes[at];
    if (holds_effects(effect)) {
        return is_reward(check, effect->body, side);
    }
    return effect->side == side
               ? !gives_something_up(effect) && effect->kind != YOSE_DO_NOTHING
               : side == YOSE_OWNER && gives_something_up(effect) && moves_wealth(effect);
}

/* Whether it gives up a set number of things that may not be there, and play goes on if not. */
static bool may_be_free(const struct check *check, const struct yose_node *effect,
                        const struct premises *premises) {
    struct yose_node count = {
        .kind = YOSE_AMOUNT_CARDS, .cards = effect->cards, .side = effect->side};
    int least = effect->cards.which == YOSE_MATCHING && effect->quantity == YOSE_EXACTLY
                    ? effect->number
                    : 0;
    if (moves_wealth(effect)) {
        int held = effect->kind == YOSE_DO_MOVE_COINS ? YOSE_AMOUNT_COINS : YOSE_AMOUNT_POINTS;
        count.kind = (uint8_t)(effect->from == YOSE_ON_CARDS ? YOSE_AMOUNT_COINS_ON : held);
        least = is_plain_number(check, effect->amount) ? check->nodes[effect->amount].number : 0;
    }
    if (effect->is_cost || !gives_something_up(effect) || least == 0) {
        return false;
    }
    while (premises && !test_that_finds(check, premises->first, &count, least, 0)) {
        premises = premises->outer;
    }
    return !premises;
}

/* The effect of a list that follows the things given up at its start, or 0 if nothing does. */
static int after_sacrifices(const struct check *check, int at, int side) {
    while (at && check->nodes[at].side == side && gives_something_up(&check->nodes[at])) {
        at = check->nodes[at].sibling;
    }
    return at;
}

/* Cards given up before a reward read as its price anywhere. A loss of coins or points does, and so
 * do cards after the reward, only in what a player chooses to do. */
static void check_price(struct check *check, int before, int at, bool is_offer,
                        const struct knowledge *known) {
    const struct yose_node *effect = &check->nodes[at];
    const struct yose_typed *typed = check->typed;
    if (!may_be_free(check, effect, known->premises) || (moves_wealth(effect) && !is_offer)) {
        return;
    }
    int reward = after_sacrifices(check, effect->sibling, effect->side);
    if (!reward && is_offer && moves_cards(effect) && typed[at].joint == KW_AND) {
        reward = before;
    }
    const struct knowledge unpaid = {.has_it = known->is_it_named || !moves_cards(effect)};
    if (!reward || !is_reward(check, reward, effect->side) ||
        depends_on_news(check, reward, &unpaid)) {
        return;
    }
    const char *paying = effect->to == YOSE_OWN_PURSE ? "pay you" : "pay them";
    paying = effect->to == YOSE_BANK ? "pay" : paying;
    const struct grk_phrase *trap =
        effect->from == YOSE_ON_CARDS ? &return_is_no_price : &loss_is_no_price;
    REFUSE(check, moves_wealth(effect) ? trap : &card_is_no_price, typed[at].text,
           typed[reward].text, typed[at].object,
           .words = moves_wealth(effect) ? paying : missing_verb(check, reward),
           .number = check->nodes[effect->amount].number);
}

/* As in "2 points, pay 3". Coins just gained may be there to be paid. */
static void check_last_payment(struct check *check, int before, int at,
                               const struct premises *premises) {
    struct yose_node loss = check->nodes[at];
    const struct yose_node *gain = &check->nodes[before];
    bool is_payment = loss.is_cost && moves_wealth(&loss) && loss.to != YOSE_ON_CARDS;
    loss.is_cost = false;
    if (is_payment && before && !loss.sibling && !gain->is_cost && gain->kind != loss.kind &&
        !holds_effects(gain) && is_reward(check, before, loss.side) &&
        may_be_free(check, &loss, premises)) {
        REFUSE(check, &payment_comes_last, check->typed[at].text, check->typed[before].text,
               .words = missing_verb(check, before));
    }
}

/* ---- Effects ---- */

/* The list that was typed last in an effect that holds others, or 0 if a bracket closes it. */
static int open_list_of(const struct check *check, const struct yose_node *effect) {
    int list = effect->otherwise ? effect->otherwise : effect->body;
    if (effect->kind == YOSE_DO_EITHER) {
        while (check->nodes[list].sibling) {
            list = check->nodes[list].sibling;
        }
        list = check->nodes[list].body;
    }
    return effect->kind == YOSE_DO_GROUP || check->typed[list].is_bracketed ? 0 : list;
}

static int last_of(const struct check *check, int at) {
    while (check->nodes[at].sibling) {
        at = check->nodes[at].sibling;
    }
    return at;
}

/* Whether the other side could be meant to do it, and that would be any different. */
static bool is_doer_in_doubt(const struct check *check, int at) {
    const struct yose_node *effect = &check->nodes[at];
    const struct yose_typed *typed = &check->typed[at];
    int which = effect->cards.which;
    if (has_subject(typed) || (typed->names_other && !holds_effects(effect))) {
        return false;
    }
    switch (effect->kind) {
    case YOSE_DO_MOVE_COINS:
    case YOSE_DO_MOVE_POINTS:
        return effect->from < YOSE_BANK || effect->to < YOSE_BANK;
    case YOSE_DO_DISCARD:
    case YOSE_DO_CHOOSE_CARD:
        return which == YOSE_MATCHING;
    case YOSE_DO_TAKE:
        return !typed->names_place || !is_troupe_of_a_side(effect->cards.place);
    case YOSE_DO_GIVE:
        return which != YOSE_THIS;
    case YOSE_DO_HIRE:
    case YOSE_DO_CHOOSE_NUMBER:
    case YOSE_DO_ACT_AGAIN:
        return true;
    default:
        return holds_effects(effect);
    }
}

/* An "if" starts a new sentence, whose subject is plain unless it would harm its own doer. */
static void check_subject_after_comma(struct check *check, int before, int at) {
    const struct yose_node *effect = &check->nodes[at];
    if (effect->kind == YOSE_DO_IF && !has_subject(&check->typed[at])) {
        at = effect->body;
        effect = &check->nodes[at];
        if (!gives_something_up(effect)) {
            return;
        }
    }
    if (effect->side != check->nodes[before].side && is_doer_in_doubt(check, at)) {
        REFUSE(check, &who_after_comma, check->typed[at].text, check->typed[before].text,
               .words = missing_verb(check, at));
    }
}

/* As in "lose 1 point, 2 coins" and "either pay 2 coins or 1 point". After a comma, a gain follows
 * naturally on a payment or on coins taken. */
static void check_shared_verb(struct check *check, int before, int at, bool is_option) {
    const struct yose_node *first = &check->nodes[before];
    const struct yose_typed *typed = check->typed;
    bool is_theft = first->to == purse_of_side(first->side);
    bool leads_to_gain = first->is_cost || (is_theft && first->kind == YOSE_DO_MOVE_COINS);
    if (moves_wealth(first) && first->from < YOSE_BANK && first->amount &&
        typed[before].names_unit && (is_option || !leads_to_gain) &&
        typed[at].opening == KW_NUMBER && !check->nodes[at].is_cost && !typed[at].says_that_many) {
        const char *verb = first->to == YOSE_BANK ? "lose" : "give";
        verb = first->is_cost ? "pay" : verb;
        REFUSE(check, &verb_not_shared, typed[at].text, typed[before].text,
               .words = is_theft ? "take" : verb);
    }
}

/* The word before the last list of an effect, if what follows the list reads as part of it. In an
 * "either", that is where a gain is set against a price that buys nothing. */
static const char *word_of_condition(const struct check *check, const struct yose_node *effect,
                                     int list) {
    if (effect->kind != YOSE_DO_EITHER) {
        return effect->otherwise ? NULL : (effect->kind == YOSE_DO_MAY ? "may" : "then");
    }
    const struct yose_node *first = &check->nodes[check->nodes[effect->body].body];
    bool is_free =
        first->kind == YOSE_DO_NOTHING || (moves_wealth(first) && first->from == YOSE_BANK);
    return is_free && !after_sacrifices(check, list, effect->side) ? "or" : NULL;
}

/* A comma ends each "they", "may" and "if" that is still open in the effect before it. `earlier` is
 * what was known before that. */
static void check_effect_after_comma(struct check *check, int before, int at,
                                     const struct knowledge *earlier) {
    const struct yose_typed *typed = check->typed;
    int last_dependent = before;
    int certain = at;
    for (; certain && depends_on_news(check, certain, earlier);
         certain = check->nodes[certain].sibling) {
        last_dependent = certain;
    }
    uint32_t end = typed[last_dependent].text.end;
    for (int open = before; open;) {
        const struct yose_node *effect = &check->nodes[open];
        int list = holds_effects(effect) ? open_list_of(check, effect) : 0;
        if (has_subject(&typed[open]) && (list || !holds_effects(effect))) {
            check_subject_after_comma(check, open, at);
        }
        const char *word = list ? word_of_condition(check, effect, list) : NULL;
        if (word && certain && check->nodes[certain].kind != effect->kind) {
            REFUSE(check, &comma_ends_condition, typed[certain].text, {typed[open].text.start, end},
                   {typed[list].text.start, end}, .words = word);
        }
        check_shared_verb(check, open, at, false);
        open = last_of(check, list);
    }
}

static void check_quantity(struct check *check, int at) {
    const struct yose_node *effect = &check->nodes[at];
    const struct yose_typed *typed = check->typed;
    int kind = check->nodes[effect->amount].kind;
    if (!typed[at].names_unit && typed[effect->amount].opening == KW_COIN) {
        if (kind == YOSE_AMOUNT_COINS) {
            refuse_pair(check, &bare_coins, effect->amount, 0);
        } else if (effect->from != YOSE_ON_CARDS) {
            refuse_pair(check, &coins_are_a_number, effect->amount, 0);
        }
    }
    int last = effect->amount;
    while (is_arithmetic(&check->nodes[last]) && !typed[last].is_bracketed) {
        last = check->nodes[last].second ? check->nodes[last].second : check->nodes[last].first;
    }
    if (effect->from == purse_of_side(other_side(effect->side)) && typed[last].says_from &&
        !typed[last].is_bracketed && typed[last].text.end == typed[at].text.end) {
        REFUSE(check, &from_is_counted, typed[last].text, typed[last].object);
    }
}

static void check_simple_effect(struct check *check, int at, const struct knowledge *known) {
    const struct yose_node *effect = &check->nodes[at];
    bool swaps_it = effect->kind == YOSE_DO_SWAP &&
                    (effect->swapped[0] == YOSE_IT || effect->swapped[1] == YOSE_IT);
    if (effect->cards.which == YOSE_IT || swaps_it) {
        check_it(check, at, known, true, false);
    }
    check_amount(check, effect->cards.cost_bound, known);
    if (moves_wealth(effect)) {
        check_amount(check, effect->amount, known);
        check_coins_on(check, at, known, effect->to == YOSE_ON_CARDS);
        check_quantity(check, at);
        check_sum(check, effect->amount, effect->kind == YOSE_DO_MOVE_COINS ? "coins" : "points");
    } else if (known->unused == known->reveal && effect->cards.which == YOSE_MATCHING) {
        check_unplaced_cards(check, at, check->typed[at].object, known);
    }
    bool is_one =
        effect->cards.place == YOSE_IN_REVEALED && check->nodes[known->reveal].number == 1;
    if (check->typed[at].is_bare_plural && !is_one) {
        const char *others =
            GRK_BOTH(", or put 'all', 'any number of' or 'up to 2' in place of the 1",
                     "。ほかに all、any number of、up to 2 なども前に置けます");
        REFUSE(check, &bare_plural, check->typed[at].object,
               .words = moves_cards(effect) ? others : "");
    }
}

/* As in "either pay 2 or discard a card to gain 1 point", where paying would buy nothing. */
static void check_options(struct check *check, int at) {
    const struct yose_node *nodes = check->nodes;
    const struct yose_typed *typed = check->typed;
    int option = nodes[at].body;
    bool are_prices = true;
    for (; nodes[option].sibling; option = nodes[option].sibling) {
        int list = nodes[option].body;
        are_prices &= !after_sacrifices(check, list, nodes[at].side);
        if (!typed[list].is_bracketed && !nodes[list].sibling &&
            !typed[nodes[nodes[option].sibling].body].is_bracketed) {
            check_shared_verb(check, list, nodes[nodes[option].sibling].body, true);
        }
    }
    int last = nodes[option].body;
    int reward = after_sacrifices(check, last, nodes[at].side);
    if (are_prices && reward && reward != last && !typed[last].is_bracketed) {
        int price = last;
        while (nodes[price].sibling != reward) {
            price = nodes[price].sibling;
        }
        REFUSE(check, &reward_of_last_option, typed[reward].text,
               {typed[at].text.start, typed[price].text.end}, typed[option].text);
    }
}

GRK_COLD static void check_effects(struct check *check, int first, bool is_offer,
                                   struct knowledge *known);

static void check_branches(struct check *check, const struct yose_node *effect, bool is_offer,
                           struct knowledge *known) {
    note_references(check, effect->test, known);
    struct knowledge start = *known;
    struct knowledge other = start;
    if (effect->kind == YOSE_DO_EITHER) {
        check_options(check, (int)(effect - check->nodes));
        for (int option = effect->body; option; option = check->nodes[option].sibling) {
            other = start;
            check_effects(check, check->nodes[option].body, true, &other);
            *known = option == effect->body ? other : *known;
            merge_knowledge(known, &other);
        }
        return;
    }
    int last = last_of(check, effect->body);
    if (effect->kind == YOSE_DO_IF && check->nodes[last].kind == YOSE_DO_IF &&
        check->typed[last].joint == KW_AND && !check->typed[effect->body].is_bracketed) {
        refuse_pair(check, &if_within_if, last, 0);
    }
    struct premises premises = {effect->test, start.premises};
    check_tests(check, effect->test, effect->test, known);
    known->premises = &premises;
    check_effects(check, effect->body, is_offer || effect->kind == YOSE_DO_MAY, known);
    known->premises = start.premises;
    if (effect->kind != YOSE_DO_GROUP) {
        check_effects(check, effect->otherwise, is_offer, &other);
        merge_knowledge(known, &other);
    }
}

GRK_COLD static void check_effects(struct check *check, int first, bool is_offer,
                                   struct knowledge *known) {
    struct knowledge earlier = *known;
    for (int at = first, before = 0; at; before = at, at = check->nodes[at].sibling) {
        if (check->typed[at].joint == KW_COMMA) {
            check_effect_after_comma(check, before, at, &earlier);
        }
        earlier = *known;
        if (holds_effects(&check->nodes[at])) {
            check_branches(check, &check->nodes[at], is_offer, known);
        } else {
            note_references(check, at, known);
            check_simple_effect(check, at, known);
            check_row_places(check, before, at);
            check_last_payment(check, before, at, known->premises);
            check_price(check, before, at, is_offer, known);
            learn_from(check, at, known);
        }
    }
}

/* ---- Cards ---- */

/* No cost may be paid by half. */
static void check_costs(struct check *check, const struct yose_act *act) {
    int earlier = 0;
    int cost = grk_yose_unsure_cost(check->deck, check->card, act, &earlier);
    bool are_of_cards = moves_cards(&check->nodes[cost]) && moves_cards(&check->nodes[earlier]) &&
                        check->nodes[cost].cards.place == check->nodes[earlier].cards.place &&
                        (check->nodes[cost].cards.matching & check->nodes[earlier].cards.matching);
    const struct grk_phrase *trap = are_of_cards ? &costs_share_a_card : &cost_comes_too_late;
    if (cost) {
        refuse_pair(check, cost == earlier ? &cost_stops_short : trap, cost, earlier);
    }
}

GRK_COLD static void check_act(struct check *check, const struct yose_act *act, bool is_offer) {
    struct premises needs = {act->tests, NULL};
    struct knowledge known = {.premises = &needs};
    int moment = check->trigger ? check->trigger->moment : YOSE_NO_MOMENT;
    if (check->trigger) {
        bool is_this = is_about_this_alone(check) || check->trigger->cards.includes_this;
        known.has_it = known.is_it_named = moment_has_card(moment);
        known.has_number = moment_has_number(moment);
        known.is_it_discarded =
            moment == YOSE_ON_RAISE ||
            (!is_this && (moment == YOSE_ON_DISCARD || moment == YOSE_ON_PARTING));
        known.may_it_have_coins = known.has_it && !known.is_it_discarded &&
                                  moment != YOSE_ON_HIRE && check->deck->holder_count > 0;
    }
    check_tests(check, act->tests, act->tests, &known);
    check_effects(check, act->first, is_offer, &known);
    check_costs(check, act);
}

GRK_COLD static void check_passives(struct check *check, int first) {
    for (int at = first, before = 0; at; before = at, at = check->nodes[at].sibling) {
        const struct yose_node *passive = &check->nodes[at];
        const struct knowledge known = {.may_it_have_coins = passive->kind != YOSE_BONUS ||
                                                             check->deck->holder_count > 0,
                                        .is_this_in_row = passive->cards.which == YOSE_THIS};
        bool is_harm = passive->kind == YOSE_SURCHARGE || passive->kind == YOSE_RAISE_LESS;
        if (check->nodes[before].side == YOSE_OPPONENT && passive->side == YOSE_OWNER &&
            passive->kind != YOSE_COUNTS_AS && passive->cards.which != YOSE_THIS &&
            !check->typed[at].says_you && (is_harm || !passive->condition)) {
            REFUSE(check, &who_after_comma, check->typed[at].object, check->typed[before].object);
        }
        int condition = check->nodes[before].condition;
        if (condition && !passive->condition && passive->kind != YOSE_COUNTS_AS) {
            refuse_pair(check, &if_before_passive, at, condition);
        }
        check_sum(check, passive->amount, passive->kind == YOSE_BONUS ? "points" : "coins");
        check_tests(check, passive->condition, passive->condition, &known);
        check_amount(check, passive->amount, &known);
    }
}

static int check_effort(const struct check *check) {
    int card = 0;
    if (grk_yose_move_effort(check->deck, &card) <= YOSE_MAX_MOVE_EFFORT) {
        return 0;
    }
    int at = 1;
    while (at + 1 < check->deck->node_count &&
           (check->typed[at].card != card || !check->typed[at].text.end)) {
        at++;
    }
    struct grk_substring place = words_at(check, check->typed[at].text);
    return grk_refuse(
        check->error, GORAKU_ERROR_LIMIT, &place,
        "a move may take at most %d steps to work out, and this card adds most: use fewer choices "
        "in a row, copies or triggers",
        "1手の計算は%dステップまでで、この札がいちばん多く使います。"
        "続けての選択、copy、誘発を減らしてください",
        YOSE_MAX_MOVE_EFFORT);
}

int grk_yose_check_wording(const struct yose_deck *deck, struct grk_lines file,
                           goraku_error *error) {
    struct check check = {
        .deck = deck, .nodes = deck->nodes, .typed = deck->typed, .file = file, .error = error};
    const struct yose_trigger *trigger = deck->triggers;
    /* This comes first, since it also bounds the work of looking at the costs. */
    check.code = check_effort(&check);
    for (int kind = 0; kind < deck->kinds && check.code == 0; kind++) {
        const struct yose_card *card = &deck->cards[kind];
        check.card = kind;
        check.trigger = NULL;
        check_passives(&check, card->first_passive);
        check_act(&check, &card->show, false);
        check_act(&check, &card->use, true);
        for (; trigger < deck->triggers + deck->trigger_count && trigger->card == kind; trigger++) {
            check.trigger = trigger;
            check_act(&check, &trigger->act, false);
        }
    }
    return check.code;
}

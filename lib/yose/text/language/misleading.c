/* The check of a deck for a new game: wordings that would play otherwise than they read are
 * refused, with a spelling for each thing that they could mean. A record's deck is not checked,
 * since its game was played by what the wording does. */
#include "core/text.h"
#include "yose/text/language/deck_reader.h"

#include <string.h>

enum trap {
    IT_IS_THIS,
    IT_IS_EARLIER,
    OR_THE_REVEALED,
    OR_THE_MOVED,
    OR_THIS,
    IT_IS_THE_LAST,
    COINS_TAKEN_ALREADY,
    COINS_LEFT_BEHIND,
    NUMBER_IS_FIXED,
    AT_LEAST_0,
    NEED_REPEATED,
    COMMA_BEFORE_OR,
    COMMA_BETWEEN_ROUNDS,
    WORD_AFTER_COMMA,
    WHOSE_AFTER_COMMA,
    WHO_AFTER_COMMA,
    VERB_AFTER_COMMA,
    MAY_BEFORE_COMMA,
    CARD_IS_NO_PRICE,
    LOSS_IS_NO_PRICE,
    RETURN_IS_NO_PRICE,
    COST_STOPS_SHORT,
    COSTS_SHARE_A_CARD,
    COST_COMES_TOO_LATE,
    BARE_PLURAL,
    BARE_COINS,
    COINS_ARE_A_NUMBER,
    FROM_IS_COUNTED
};

/* The first argument is the words at fault. */
static const struct grk_phrase trap_phrases[] = {
    [IT_IS_THIS] = {"'it' is this card here, not the card of '%2$s': write 'this' for this card",
                    "ここの it は、「%2$s」の札ではなくこの札です。この札なら this"},
    [IT_IS_EARLIER] =
        {"'it' is the earlier card here, not that of '%2$s': write 'choose it and "
         "%2$s' for the earlier one",
         "ここの it は、「%2$s」の札ではなく、その前の札です。前の札なら choose it and "
         "%2$s"},
    [OR_THE_REVEALED] = {", or '%2$s and choose a revealed card' for the one revealed",
                         "、めくった札なら %2$s and choose a revealed card と書きます"},
    [OR_THE_MOVED] = {", or 'choose %3$s' and then move 'it', for the one moved",
                      "、動かす札なら choose %3$s で選んでから it を動かします"},
    [OR_THIS] = {", or 'this' for this card", "、この札なら this と書きます"},
    [IT_IS_THE_LAST] =
        {"'it' is only the last card of '%2$s': move them one at a time, or after a "
         "reveal write 'revealed cards', 'choose a revealed card' or 'top discard'",
         "it は「%2$s」の最後の1枚だけです。1枚ずつ動かすか、めくった札なら revealed "
         "cards、choose a revealed card、top discard のどれかを書きます"},
    [COINS_TAKEN_ALREADY] =
        {"'%1$s': that card has left the row, and has no coins on it now: write "
         "'that many' for those that lay on it, or 'outermost' for the row's",
         "「%1$s」: その札は場を離れ、上に銭はありません。載っていた銭の数なら "
         "that many、今の場の札なら outermost と書きます"},
    [COINS_LEFT_BEHIND] =
        {"'%1$s': that card has moved, and coins do not go with it: choose it and "
         "use its coins first, as in 'choose a card in row, take all from it, "
         "hire it'",
         "「%1$s」: その札はもう動いていて、銭は付いてきません。choose a card in "
         "row, take all from it, hire it のように、動かす前に銭を使います"},
    [NUMBER_IS_FIXED] =
        {"'that many' is the number of '%2$s' here, not the earlier one: write that "
         "number itself, or use 'that many' before '%2$s'",
         "ここの that many は、その前の数ではなく「%2$s」の数です。"
         "その数を直接書くか、「%2$s」より前で that many を使います"},
    [AT_LEAST_0] = {"'%1$s' means at least 0, and so always holds: write 'max 0 %2$s' for none, or "
                    "leave it out",
                    "「%1$s」は0以上という意味で、いつも成り立ちます。"
                    "1つもないことなら max 0 %2$s と書き、条件がないなら消します"},
    [NEED_REPEATED] = {"'%1$s' is met by whatever meets '%2$s': write one need, '%4$d %3$s', to "
                       "count them apart, or leave it out",
                       "「%1$s」は、「%2$s」と同じもので満たされます。"
                       "別々に数えるなら %4$d %3$s と1つの条件にし、そうでなければ消します"},
    [COMMA_BEFORE_OR] = {"a comma means 'and' here: write '%2$s or %1$s' for any one of them, or "
                         "'%2$s, (%1$s)' for two needs",
                         "ここのコンマは「かつ」です。どれか1つなら %2$s or %1$s、"
                         "2つの条件なら %2$s, (%1$s) と書きます"},
    [COMMA_BETWEEN_ROUNDS] =
        {"a comma means 'and' here, and both cannot hold: write '%2$s or %1$s'",
         "ここのコンマは「かつ」で、両方は成り立ちません。"
         "%2$s or %1$s と書きます"},
    [WORD_AFTER_COMMA] = {"'%1$s' is a need of its own, and no part of '%2$s': write '1 %1$s' for "
                          "that, or '%2$s or %1$s' to join them",
                          "「%1$s」は「%2$s」の続きではなく、別の条件です。"
                          "それでよければ 1 %1$s、続きなら %2$s or %1$s と書きます"},
    [WHOSE_AFTER_COMMA] = {"a comma ends '%2$s', so say whose this is: write 'they have %1$s' or "
                           "'you have %1$s'",
                           "「%2$s」はコンマで終わります。誰のことか、they have %1$s か you have "
                           "%1$s と書いてください"},
    [WHO_AFTER_COMMA] = {"a comma ends '%2$s', so say who this is for: write 'they %5$s%1$s' or "
                         "'you %5$s%1$s'",
                         "「%2$s」はコンマで終わります。誰のことか、they %5$s%1$s か you %5$s%1$s "
                         "と書いてください"},
    [VERB_AFTER_COMMA] = {"'%1$s' is a gain, and takes no verb from '%2$s': write 'gain %1$s' or "
                          "'%5$s %1$s'",
                          "「%1$s」は「%2$s」の動詞を引き継がず、得ることになります。"
                          "gain %1$s か %5$s %1$s と書いてください"},
    [MAY_BEFORE_COMMA] =
        {"a comma ends 'may', so '%1$s' happens even after a no: write "
         "'may (%3$s, %1$s)' to make it depend, or '(%2$s), %1$s'",
         "may はコンマで終わるので、断っても「%1$s」は行われます。"
         "断れば行わないなら may (%3$s, %1$s)、必ず行うなら (%2$s), %1$s と書きます"},
    [CARD_IS_NO_PRICE] = {"with no card to give up, '%2$s' still happens: write '%1$s to %2$s' for "
                          "a price, or '(%1$s)' for none",
                          "手放す札がなくても「%2$s」は行われます。支払いなら %1$s to "
                          "%2$s、そうでなければ (%1$s) と書きます"},
    [LOSS_IS_NO_PRICE] = {"with too few to give up, '%2$s' still happens: write '%5$s %3$s' for a "
                          "price, or '(%1$s)' for none",
                          "足りなくても「%2$s」は行われます。支払いなら %5$s %3$s、そうでなければ "
                          "(%1$s) と書きます"},
    [RETURN_IS_NO_PRICE] = {"with too few coins there, '%2$s' still happens: put 'if coins on this "
                            ">= %4$d then' before it for a price, or write '(%1$s)' for none",
                            "銭が足りなくても「%2$s」は行われます。支払いなら前に if coins on this "
                            ">= %4$d then を置き、そうでなければ (%1$s) と書きます"},
    [COST_STOPS_SHORT] =
        {"'%1$s' could stop when it is half paid: write 'up to' before its number",
         "「%1$s」は途中までしか払えないことがあります。数の前に up to と書いてください"},
    [COSTS_SHARE_A_CARD] =
        {"'%2$s' could take the card that '%1$s' needs, and be paid for nothing: write one cost, "
         "such as 'discard 2 cards', or name cards that cannot be the same",
         "「%1$s」に必要な札を「%2$s」が使い、払い損になることがあります。discard 2 cards "
         "のように1つにまとめるか、同じ札が当てはまらないように書きます"},
    [COST_COMES_TOO_LATE] =
        {"'%1$s' could fail when '%2$s' has been paid: put it first, with both in 'pays' or at the "
         "start of a 'may'",
         "「%2$s」を払ったあとで、「%1$s」を払えないことがあります。こちらを先にして、両方を pays "
         "か may の最初に書きます"},
    [BARE_PLURAL] = {"'%1$s' has no number, and so is one card: write '1 %1$s'%5$s",
                     "「%1$s」は数がないので1枚です。1枚なら 1 %1$s と書きます%5$s"},
    [BARE_COINS] = {"'%1$s' has no number, and so is as many as you hold: write a number, 'all "
                    "coins', or 'coins equal to your coins'",
                    "「%1$s」は数がないので、自分の所持金と同じ数です。"
                    "数か、all coins か、coins equal to your coins を書きます"},
    [COINS_ARE_A_NUMBER] =
        {"'%1$s' only counts them, and they stay there: write 'coins equal to "
         "%1$s' for that, or move them with 'take all from' or 'return all from'",
         "「%1$s」は数えるだけで、その銭は動きません。それでよければ coins equal "
         "to %1$s、動かすなら take all from か return all from と書きます"},
    [FROM_IS_COUNTED] = {"'%1$s' counts the cards in that place: write '(%1$s)' for that, or "
                         "'(%2$s) from' to say where the coins come from",
                         "「%1$s」は、その場所の札を数えます。それでよければ (%1$s)、"
                         "銭を取る先のことなら (%2$s) from と書きます"}};

struct check {
    const struct yose_deck *deck;
    const struct yose_node *nodes;
    const struct yose_typed *typed;
    struct grk_lines file;
    goraku_error *error;
    int code;
    const struct yose_trigger *trigger; /* that is being checked, or NULL */
};

/* ---- Refusing ---- */

struct finding {
    enum trap trap, ending; /* the second is one of the OR_s, or 0 */
    struct yose_extent quoted[3];
    int number;
    const char *words;
};

static struct grk_span words_at(const struct check *check, struct yose_extent extent) {
    struct grk_lines lines = check->file;
    const char *at = lines.at + extent.start;
    struct grk_span words = grk_take_line(&lines);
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
static void refuse_wording(struct check *check, struct finding finding) {
    if (check->code < 0) {
        return;
    }
    struct grk_span place = words_at(check, finding.quoted[0]);
    struct grk_phrase ending = finding.ending ? trap_phrases[finding.ending] : GRK_PHRASE("", "");
    char formats[2][400];
    struct grk_writer english = {.buffer = formats[0], .capacity = sizeof formats[0]};
    struct grk_writer japanese = {.buffer = formats[1], .capacity = sizeof formats[1]};
    grk_writef(&english, "%s%s", trap_phrases[finding.trap].en, ending.en);
    grk_writef(&japanese, "%s%s", trap_phrases[finding.trap].ja, ending.ja);
    grk_writer_finish(&english);
    grk_writer_finish(&japanese);
    for (size_t room = sizeof(struct grk_quote); room >= 16; room -= 8) {
        struct grk_quote quotes[3];
        for (int i = 0; i < 3; i++) {
            quotes[i] = grk_quote(words_at(check, finding.quoted[i]));
            grk_finish_with_dots(&(struct grk_writer){
                .buffer = quotes[i].text, .capacity = room, .length = strlen(quotes[i].text)});
        }
        check->code = grk_refuse_with(check->error, GORAKU_ERROR_DECK, &place,
                                      GRK_PHRASE(formats[0], formats[1]), "%s%s%s%d%s",
                                      quotes[0].text, quotes[1].text, quotes[2].text,
                                      finding.number, finding.words ? finding.words : "");
        if (strlen(check->error->message) < sizeof check->error->message - sizeof "...") {
            return;
        }
    }
}

static void refuse_pair(struct check *check, enum trap trap, int node, int other) {
    refuse_wording(check,
                   (struct finding){.trap = trap,
                                    .quoted = {check->typed[node].text, check->typed[other].text}});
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
    bool may_it_have_coins;
    bool is_it_discarded;
    int rival;   /* an effect since then, whose card a reader could take for `it` */
    int several; /* the effect that `it` is the last of several cards of */
    int fixed;   /* a fixed price that has taken the place of an earlier `that many` */
    int reveal;  /* the latest */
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
}

static bool is_plain_number(const struct check *check, int amount) {
    return amount && check->nodes[amount].kind == YOSE_AMOUNT_NUMBER;
}

static bool discards_a_card(const struct yose_node *effect) {
    return effect->kind == YOSE_DO_DISCARD || effect->kind == YOSE_DO_REVEAL;
}

static void learn_from_cards(int at, const struct yose_node *effect, struct knowledge *known) {
    int which = effect->cards.which;
    if (effect->kind == YOSE_DO_CHOOSE_CARD) {
        int place = effect->cards.place;
        known->has_it = known->is_it_named = true;
        known->is_it_plain = which == YOSE_IT;
        known->rival = known->several = 0;
        if (which != YOSE_IT) {
            known->is_it_discarded =
                which == YOSE_TOP_DISCARD || place == YOSE_IN_DISCARDS || place == YOSE_IN_REVEALED;
            known->may_it_have_coins = !known->is_it_discarded;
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
        learn_from_cards(at, effect, known);
    }
    known->reveal = is_reveal ? at : known->reveal;
    known->may_it_have_coins |=
        moves_wealth(effect) && effect->to == YOSE_ON_CARDS && effect->cards.which == YOSE_IT;
    bool counts_cards_moved = moves_cards(effect) && effect->cards.which == YOSE_MATCHING;
    if (counts_cards_moved || is_reveal || effect->kind == YOSE_DO_CHOOSE_NUMBER ||
        (moves_wealth(effect) && effect->from != YOSE_BANK)) {
        bool is_fixed = counts_cards_moved
                            ? effect->quantity == YOSE_EXACTLY
                            : moves_wealth(effect) && is_plain_number(check, effect->amount);
        known->fixed = known->has_number && effect->is_cost && is_fixed ? at : 0;
        known->has_number = true;
    }
}

/* ---- `it`, and the coins on a card ---- */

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
        refuse_pair(check, IT_IS_THE_LAST, at, known->several);
    }
    if (!known->rival || (is_effect && rules_out(&check->nodes[at], rival)) ||
        (is_this && (!is_amount || is_about_this_alone(check)))) {
        return;
    }
    enum trap other = rival->kind == YOSE_DO_REVEAL ? OR_THE_REVEALED : OR_THE_MOVED;
    const struct yose_typed *typed = &check->typed[known->rival];
    refuse_wording(check,
                   (struct finding){.trap = is_about_this_alone(check) ? IT_IS_THIS : IT_IS_EARLIER,
                                    .ending = is_this ? OR_THIS : other,
                                    .quoted = {check->typed[at].text, typed->text, typed->object}});
}

static bool keeps_coins(const struct check *check, int card) {
    for (int at = 1; at < check->deck->node_count; at++) {
        const struct yose_node *node = &check->nodes[at];
        if (check->typed[at].card == card && node->kind == YOSE_DO_MOVE_COINS &&
            node->to == YOSE_ON_CARDS && node->cards.which <= YOSE_IT &&
            node->cards.which != YOSE_MATCHING) {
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
    bool is_in_vain = false;
    if (which == YOSE_THIS) {
        is_in_vain =
            is_from_row && is_about_this_alone(check) && !keeps_coins(check, check->trigger->card);
    } else if (which == YOSE_IT && !known->may_it_have_coins) {
        is_in_vain = !is_putting || known->is_it_discarded || check->deck->holder_count == 0;
    }
    if (is_in_vain) {
        refuse_pair(check,
                    is_from_row && known->is_it_named ? COINS_TAKEN_ALREADY : COINS_LEFT_BEHIND, at,
                    0);
    }
}

static void check_amount(struct check *check, int at, const struct knowledge *known) {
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
        refuse_pair(check, NUMBER_IS_FIXED, at, known->fixed);
    }
    check_amount(check, amount->cards.cost_bound, known);
    check_amount(check, amount->first, known);
    check_amount(check, amount->second, known);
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
        refuse_pair(check, AT_LEAST_0, at, test->first);
    }
    bool is_need = least > 0 && test->relation != YOSE_EQUAL && needs &&
                   (count->kind == YOSE_AMOUNT_CARDS || count->kind == YOSE_AMOUNT_COINS);
    int other = is_need ? test_that_finds(check, needs, count, least, at) : 0;
    if (other) {
        refuse_wording(
            check,
            (struct finding){.trap = NEED_REPEATED,
                             .quoted = {typed[at].text, typed[other].text, typed[test->first].text},
                             .number = least + least_allowed(check, &check->nodes[other])});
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

static bool names_a_round(const struct check *check, const struct yose_node *test) {
    return test->kind == YOSE_TEST_COMPARE && test->relation == YOSE_EQUAL &&
           check->nodes[test->first].kind == YOSE_AMOUNT_ROUND;
}

static void check_test_after_comma(struct check *check, int before, int at) {
    const struct yose_node *nodes = check->nodes;
    const struct yose_typed *typed = check->typed;
    int last = end_test(check, before, true);
    int first = end_test(check, at, false);
    if (typed[last].is_bracketed || typed[first].is_bracketed) {
        return;
    }
    bool is_comparison = nodes[first].kind == YOSE_TEST_COMPARE;
    bool is_negative =
        nodes[last].kind == YOSE_TEST_NOT || nodes[last].kind == YOSE_TEST_IS ||
        (nodes[last].kind == YOSE_TEST_COMPARE && !least_allowed(check, &nodes[last]) &&
         is_plain_number(check, nodes[last].second) &&
         nodes[nodes[last].first].cards.word_count > 0);
    if (is_comparison && nodes[last].kind == YOSE_TEST_COMPARE && has_subject(&typed[last]) &&
        nodes[last].side != nodes[first].side && !has_subject(&typed[first]) &&
        holder_of(&nodes[nodes[first].first]) == nodes[first].side) {
        refuse_pair(check, WHOSE_AFTER_COMMA, first, last);
    } else if (is_negative && is_bare_word(&typed[first])) {
        refuse_pair(check, WORD_AFTER_COMMA, first, last);
    } else if (ends_list_of_alternatives(check, before, at)) {
        refuse_pair(check, COMMA_BEFORE_OR, at, before);
    } else if (names_a_round(check, &nodes[before]) && names_a_round(check, &nodes[at])) {
        refuse_pair(check, COMMA_BETWEEN_ROUNDS, at, before);
    }
}

/* `needs` is the list of all that must hold along with these, or 0 if they are alternatives. */
static void check_tests(struct check *check, int first, int needs, const struct knowledge *known) {
    for (int at = first, before = 0; at; before = at, at = check->nodes[at].sibling) {
        const struct yose_node *test = &check->nodes[at];
        if (check->typed[at].joint == KW_COMMA) {
            check_test_after_comma(check, before, at);
        }
        if (test->kind == YOSE_TEST_COMPARE) {
            check_comparison(check, at, needs);
            check_amount(check, test->first, known);
            check_amount(check, test->second, known);
        } else if (test->kind == YOSE_TEST_ALL) {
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

/* Cards given up before a reward read as its price anywhere. A loss of coins or points does, and so
 * do cards after the reward, only in what a player chooses to do. */
static void check_price(struct check *check, int before, int at, bool is_offer,
                        const struct knowledge *known) {
    const struct yose_node *effect = &check->nodes[at];
    const struct yose_typed *typed = check->typed;
    if (!may_be_free(check, effect, known->premises) || (moves_wealth(effect) && !is_offer)) {
        return;
    }
    int reward = effect->sibling;
    while (reward && check->nodes[reward].side == effect->side &&
           gives_something_up(&check->nodes[reward])) {
        reward = check->nodes[reward].sibling;
    }
    if (!reward && is_offer && moves_cards(effect) && typed[at].joint == KW_AND) {
        reward = before;
    }
    if (!reward || !is_reward(check, reward, effect->side) || typed[reward].says_that_many ||
        (typed[reward].says_it && moves_cards(effect) && !known->is_it_named)) {
        return;
    }
    const char *paying = effect->to == YOSE_OWN_PURSE ? "pay you" : "pay them";
    enum trap trap = effect->from == YOSE_ON_CARDS ? RETURN_IS_NO_PRICE : LOSS_IS_NO_PRICE;
    refuse_wording(
        check, (struct finding){.trap = moves_wealth(effect) ? trap : CARD_IS_NO_PRICE,
                                .quoted = {typed[at].text, typed[reward].text, typed[at].object},
                                .number = check->nodes[effect->amount].number,
                                .words = effect->to == YOSE_BANK ? "pay" : paying});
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
    const struct yose_typed *typed = &check->typed[at];
    const char *verb = effect->is_cost ? "pay " : "gain ";
    bool lacks_verb = moves_wealth(effect) && !grk_yose_is_used(typed->opening, AS_EFFECT);
    if (!has_subject(typed) && effect->side != check->nodes[before].side) {
        refuse_wording(check, (struct finding){.trap = WHO_AFTER_COMMA,
                                               .quoted = {typed->text, check->typed[before].text},
                                               .words = lacks_verb ? verb : ""});
    }
}

/* As in "lose 1 point, 2 coins". Coins that are taken are a gain too, and so are no doubt. */
static void check_verb_after_comma(struct check *check, int before, int at) {
    const struct yose_node *first = &check->nodes[before];
    const struct yose_node *next = &check->nodes[at];
    bool is_theft = first->to == purse_of_side(first->side);
    if (moves_wealth(first) && first->from < YOSE_BANK && !first->is_cost && !next->is_cost &&
        (!is_theft || first->kind == YOSE_DO_MOVE_POINTS) && check->typed[before].names_unit &&
        check->typed[at].opening == KW_NUMBER && !check->typed[at].says_that_many) {
        const char *verb = first->to == YOSE_BANK ? "lose" : "give";
        refuse_wording(
            check, (struct finding){.trap = VERB_AFTER_COMMA,
                                    .quoted = {check->typed[at].text, check->typed[before].text},
                                    .words = is_theft ? "take" : verb});
    }
}

/* A comma ends each "they" and "may" that is still open in the effect before it. `earlier` is what
 * was known before that: an effect on what only the "may" brought about comes to nothing after a
 * no. */
static void check_effect_after_comma(struct check *check, int before, int at,
                                     const struct knowledge *earlier) {
    const struct yose_typed *typed = check->typed;
    bool depends = (typed[at].says_it && !earlier->has_it) ||
                   (typed[at].says_that_many && !earlier->has_number);
    for (int open = before; open;) {
        const struct yose_node *effect = &check->nodes[open];
        int list = holds_effects(effect) ? open_list_of(check, effect) : 0;
        if (has_subject(&typed[open]) && (list || !holds_effects(effect))) {
            check_subject_after_comma(check, open, at);
        }
        if (effect->kind == YOSE_DO_MAY && list && !depends &&
            check->nodes[at].kind != YOSE_DO_MAY) {
            struct yose_extent body = {typed[list].text.start, typed[open].text.end};
            refuse_wording(check,
                           (struct finding){.trap = MAY_BEFORE_COMMA,
                                            .quoted = {typed[at].text, typed[open].text, body}});
        }
        check_verb_after_comma(check, open, at);
        open = last_of(check, list);
    }
}

static void check_quantity(struct check *check, int at) {
    const struct yose_node *effect = &check->nodes[at];
    const struct yose_typed *typed = check->typed;
    int kind = check->nodes[effect->amount].kind;
    if (!typed[at].names_unit && typed[effect->amount].opening == KW_COIN) {
        if (kind == YOSE_AMOUNT_COINS) {
            refuse_pair(check, BARE_COINS, effect->amount, 0);
        } else if (effect->from != YOSE_ON_CARDS) {
            refuse_pair(check, COINS_ARE_A_NUMBER, effect->amount, 0);
        }
    }
    int last = effect->amount;
    while (is_arithmetic(&check->nodes[last]) && !typed[last].is_bracketed) {
        last = check->nodes[last].second ? check->nodes[last].second : check->nodes[last].first;
    }
    if (effect->from == purse_of_side(other_side(effect->side)) && typed[last].says_from &&
        !typed[last].is_bracketed && typed[last].text.end == typed[at].text.end) {
        refuse_wording(check, (struct finding){.trap = FROM_IS_COUNTED,
                                               .quoted = {typed[last].text, typed[last].object}});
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
    }
    bool is_one =
        effect->cards.place == YOSE_IN_REVEALED && check->nodes[known->reveal].number == 1;
    if (check->typed[at].is_bare_plural && !is_one) {
        const char *others =
            GRK_BOTH(", or put 'all', 'any number of' or 'up to 2' in place of the 1",
                     "。ほかに all、any number of、up to 2 なども前に置けます");
        refuse_wording(check, (struct finding){.trap = BARE_PLURAL,
                                               .quoted = {check->typed[at].object},
                                               .words = moves_cards(effect) ? others : ""});
    }
}

static void check_effects(struct check *check, int first, bool is_offer, struct knowledge *known);

static void check_branches(struct check *check, const struct yose_node *effect, bool is_offer,
                           struct knowledge *known) {
    struct knowledge start = *known;
    struct knowledge other = start;
    if (effect->kind == YOSE_DO_EITHER) {
        for (int option = effect->body; option; option = check->nodes[option].sibling) {
            other = start;
            check_effects(check, check->nodes[option].body, true, &other);
            *known = option == effect->body ? other : *known;
            merge_knowledge(known, &other);
        }
        return;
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

static void check_effects(struct check *check, int first, bool is_offer, struct knowledge *known) {
    struct knowledge earlier = *known;
    for (int at = first, before = 0; at; before = at, at = check->nodes[at].sibling) {
        if (check->typed[at].joint == KW_COMMA) {
            check_effect_after_comma(check, before, at, &earlier);
        }
        earlier = *known;
        if (holds_effects(&check->nodes[at])) {
            check_branches(check, &check->nodes[at], is_offer, known);
        } else {
            check_simple_effect(check, at, known);
            check_price(check, before, at, is_offer, known);
            learn_from(check, at, known);
        }
    }
}

/* ---- Cards ---- */

/* No cost may be paid by half. */
static void check_costs(struct check *check, int card, const struct yose_act *act) {
    int earlier = 0;
    int cost = grk_yose_unsure_cost(check->deck, card, act, &earlier);
    bool are_of_cards = moves_cards(&check->nodes[cost]) && moves_cards(&check->nodes[earlier]) &&
                        check->nodes[cost].cards.place == check->nodes[earlier].cards.place &&
                        (check->nodes[cost].cards.matching & check->nodes[earlier].cards.matching);
    enum trap trap = are_of_cards ? COSTS_SHARE_A_CARD : COST_COMES_TOO_LATE;
    if (cost) {
        refuse_pair(check, cost == earlier ? COST_STOPS_SHORT : trap, cost, earlier);
    }
}

static void check_act(struct check *check, int card, const struct yose_act *act, bool is_offer) {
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
        known.may_it_have_coins = known.has_it && !known.is_it_discarded && moment != YOSE_ON_HIRE;
    }
    check_tests(check, act->tests, act->tests, &known);
    check_effects(check, act->first, is_offer, &known);
    check_costs(check, card, act);
}

static void check_passives(struct check *check, int first) {
    const struct knowledge known = {.may_it_have_coins = true};
    for (int at = first, before = 0; at; before = at, at = check->nodes[at].sibling) {
        const struct yose_node *passive = &check->nodes[at];
        bool is_harm = passive->kind == YOSE_SURCHARGE || passive->kind == YOSE_RAISE_LESS;
        if (check->nodes[before].side == YOSE_OPPONENT && passive->side == YOSE_OWNER &&
            passive->kind != YOSE_COUNTS_AS && passive->cards.which != YOSE_THIS &&
            !check->typed[at].says_you && (is_harm || !passive->condition)) {
            refuse_wording(check, (struct finding){.trap = WHO_AFTER_COMMA,
                                                   .quoted = {check->typed[at].object,
                                                              check->typed[before].object}});
        }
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
    struct grk_span place = words_at(check, check->typed[at].text);
    return grk_refuse(
        check->error, GORAKU_ERROR_LIMIT, &place,
        "a move may take at most %d steps to work out, and this card adds most: use fewer choices "
        "in a row, copies or triggers",
        "1手の計算は%"
        "dステップまでで、この札がいちばん多く使います。続けての選択、copy、誘発を減らしてください",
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
        check.trigger = NULL;
        check_passives(&check, card->first_passive);
        check_act(&check, kind, &card->show, false);
        check_act(&check, kind, &card->use, true);
        for (; trigger < deck->triggers + deck->trigger_count && trigger->card == kind; trigger++) {
            check.trigger = trigger;
            check_act(&check, kind, &trigger->act, false);
        }
    }
    return check.code;
}

/* Which cards are meant. */
#include "yose/text/language/grammar.h"

#include <string.h>

static const struct {
    const char *spelling;
    struct grk_phrase words;
} single_cards[] = {
    [YOSE_MATCHING] = {NULL, {"each card in the row", "場のそれぞれの札"}},
    [YOSE_THIS] = {"this", {"this card", "この札"}},
    [YOSE_IT] = {"it", {"that card", "その札"}},
    [YOSE_OUTERMOST] = {"outermost", {"the outermost card", "場のいちばん外側の札"}},
    [YOSE_SECOND] = {"second", {"the second card of the row", "場の外側から2枚目の札"}},
    [YOSE_THIRD] = {"third", {"the third card of the row", "場の外側から3枚目の札"}},
    [YOSE_INNERMOST] = {"innermost", {"the innermost card", "場のいちばん内側の札"}},
    [YOSE_TOP_DISCARD] = {"top discard", {"the top discard", "捨て札のいちばん上の札"}}};

static const struct {
    const char *spelling;
    struct grk_phrase words;
} card_places[] = {
    [YOSE_IN_OWN_TROUPE] = {"your troupe|you", {"your troupe", ""}},
    [YOSE_IN_OPPOSING_TROUPE] = {"their troupe|them", {"your opponent's troupe", ""}},
    [YOSE_IN_ROW] = {"row", {"the row", "場"}},
    [YOSE_IN_DECK] = {"deck", {"the deck", "山札"}},
    [YOSE_IN_DISCARDS] = {"discard pile|discards", {"the discards", "捨て札"}},
    [YOSE_IN_BOTH_TROUPES] = {"play|both troupes", {"the two troupes", "両方の一座"}},
    [YOSE_IN_REVEALED] = {"revealed", {"just revealed", "めくった"}}};

static const struct {
    const char *spelling;
    struct grk_phrase with, without;
} card_features[YOSE_FEATURES] = {
    [YOSE_HAS_FAN] = {"fan|a fan", {" with a fan", "去扇のある"}, {" with no fan", "去扇のない"}},
    [YOSE_HAS_SHOW] = {"show|a show",
                       {" with a show", "興行のある"},
                       {" with no show", "興行のない"}},
    [YOSE_HAS_REPERTOIRE] = {
        "repertoire", {" with a repertoire", "演目のある"}, {" with no repertoire", "演目のない"}}};

/* ---- Reading one card ---- */

bool grk_yose_is_at_one_card(const struct yose_parser *parser) {
    for (int which = YOSE_THIS; which < GRK_COUNT(single_cards); which++) {
        if (grk_yose_is_at(parser, single_cards[which].spelling)) {
            return !grk_yose_is_at_own_word(parser);
        }
    }
    return false;
}

uint8_t grk_yose_accept_one_card(struct yose_parser *parser) {
    for (int which = YOSE_THIS; which < GRK_COUNT(single_cards); which++) {
        if (!grk_yose_accept(parser, single_cards[which].spelling)) {
            continue;
        }
        if (which == YOSE_IT && !parser->context.has_it) {
            grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                                 GRK_BOTH("no card has been chosen or moved before this",
                                          "これより前に、選んだ札も動かした札もありません"));
        }
        struct grk_span named = parser->last;
        grk_yose_accept(parser, "card");
        parser->last = named;
        return (uint8_t)which;
    }
    return YOSE_MATCHING;
}

uint8_t grk_yose_read_one_card(struct yose_parser *parser) {
    uint8_t which = grk_yose_accept_one_card(parser);
    if (which == YOSE_MATCHING) {
        grk_yose_refuse_next(parser, GRK_BOTH("one card, such as 'this', 'it' or 'outermost'",
                                              "this、it、outermost など1枚の札"));
    }
    return which;
}

static void make_holder(struct yose_parser *parser) {
    struct yose_deck *deck = parser->deck;
    struct yose_card *card = &deck->cards[parser->context.card];
    if (!card->holder && deck->holder_count == YOSE_MAX_HOLDERS) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_LIMIT,
                             GRK_BOTH("at most 8 kinds of card in a deck can keep coins on them",
                                      "銭を置いておける札は、1つのデッキに8種類までです"));
    }
    card->holder = card->holder ? card->holder : ++deck->holder_count;
}

uint8_t grk_yose_read_coin_place(struct yose_parser *parser) {
    if (grk_yose_accept(parser, "row")) {
        return YOSE_MATCHING;
    }
    uint8_t which = grk_yose_read_one_card(parser);
    if (which == YOSE_TOP_DISCARD) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("no coins lie on a discard", "捨て札の上に銭はありません"));
    } else if (which == YOSE_THIS) {
        make_holder(parser);
    }
    return which;
}

/* ---- Reading a description ---- */

int grk_yose_accept_side(struct yose_parser *parser) {
    if (grk_yose_is_at_own_word(parser)) {
        return -1;
    }
    if (grk_yose_accept(parser, "your")) {
        return YOSE_OWNER;
    }
    return grk_yose_accept(parser, "their|opponent's|opponent") ? YOSE_OPPONENT : -1;
}

bool grk_yose_accept_other_player(struct yose_parser *parser, int side) {
    if (grk_yose_is_at_own_word(parser)) {
        return false;
    }
    bool is_owner = grk_yose_accept(parser, "you");
    if (!is_owner && !grk_yose_accept(parser, "them")) {
        return false;
    }
    if (is_owner == (side == YOSE_OWNER)) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("that is the same player: 'you' is always the card's owner",
                                      "同じ人を指しています。you はいつも札の持ち主です"));
    }
    return true;
}

bool grk_yose_accept_receiver(struct yose_parser *parser) {
    struct grk_span start = parser->rest;
    if (grk_yose_is_at(parser, "to you|to them") && grk_yose_accept(parser, "to") &&
        grk_yose_accept_other_player(parser, parser->context.actor)) {
        return true;
    }
    parser->rest = start;
    return false;
}

void grk_yose_refuse_joined_words(struct yose_parser *parser) {
    grk_yose_refuse_here(parser, GRK_BOTH("ids and tags are joined with 'or', not 'and'",
                                          "ID やタグは、and ではなく or でつなぎます"));
}

bool grk_yose_is_at_cards(struct yose_parser *parser) {
    struct grk_span start = parser->rest;
    if (parser->format > 1) {
        grk_yose_accept_side(parser);
    }
    bool is_there = grk_yose_is_at_own_word(parser) ||
                    grk_yose_is_at(parser, "card*|non|other|another|revealed");
    if (!is_there) {
        grk_yose_accept_own_word(parser);
    }
    parser->rest = start;
    return is_there;
}

/* An "or" that no id or tag follows belongs to what the cards are part of. */
static bool accept_alternative(struct yose_parser *parser) {
    struct grk_span start = parser->rest;
    if (!grk_yose_accept(parser, "or")) {
        return false;
    }
    bool is_alternative = grk_yose_is_at_own_word(parser);
    parser->rest = is_alternative ? parser->rest : start;
    return is_alternative;
}

static void read_card_words(struct yose_parser *parser, struct yose_cards *cards) {
    if (!grk_yose_is_at_own_word(parser)) {
        grk_yose_accept(parser, "other|another");
    }
    cards->is_negated = !grk_yose_is_at_own_word(parser) && grk_yose_accept(parser, "non");
    int word = grk_yose_accept_own_word(parser);
    if (word == YOSE_WORD_NONE) {
        if (cards->is_negated || !grk_yose_accept_plain(parser, "card*")) {
            grk_yose_refuse_next(parser,
                                 GRK_BOTH("an id, a tag or 'cards'", "ID、タグ、cards のどれか"));
        }
        return;
    }
    cards->words[cards->word_count++] = (uint8_t)word;
    while (accept_alternative(parser)) {
        word = grk_yose_accept_own_word(parser);
        if (cards->word_count == YOSE_MAX_ALTERNATIVES) {
            grk_yose_refuse_last(
                parser, GORAKU_ERROR_LIMIT,
                GRK_BOTH("'or' joins at most 4 ids or tags: give the cards a tag",
                         "or でつなげる ID やタグは4つまでです。タグを付けてください"));
            return;
        }
        cards->words[cards->word_count++] = (uint8_t)word;
    }
    grk_yose_accept(parser, "card*");
}

static uint8_t read_feature(struct yose_parser *parser) {
    for (int feature = 0; feature < YOSE_FEATURES; feature++) {
        if (grk_yose_accept(parser, card_features[feature].spelling)) {
            return (uint8_t)(1 << feature);
        }
    }
    grk_yose_refuse_next(
        parser, GRK_BOTH("'fan', 'show' or 'repertoire'", "fan、show、repertoire のどれか"));
    return 0;
}

/* Only cards that lie in a place can be held to an amount that changes in play. */
static void read_cost_range(struct yose_parser *parser, struct yose_cards *cards, bool has_place) {
    bool is_least = grk_yose_accept(parser, "at least");
    bool is_most = !is_least && grk_yose_accept(parser, "at most|max");
    bool is_fixed = !has_place || cards->cost_bound || grk_yose_is_at_digit(parser);
    uint8_t cost = 0;
    if (is_fixed) {
        cost = grk_yose_read_number(parser, 0, YOSE_MAX_NUMBER, GRK_BOTH("a cost", "費用"));
    } else {
        cards->cost_bound = link_to(parser, grk_yose_read_term(parser));
    }
    if (!is_least && !is_most) {
        is_least = grk_yose_accept(parser, "or more");
        is_most = !is_least && grk_yose_accept(parser, "or less");
    }
    if (is_fixed) {
        cards->least_cost = is_most ? cards->least_cost : cost;
        cards->most_cost = is_least ? cards->most_cost : cost;
    } else {
        cards->cost_relation = YOSE_EQUAL | (is_least ? YOSE_MORE : 0) | (is_most ? YOSE_LESS : 0);
    }
}

static void read_qualities(struct yose_parser *parser, struct yose_cards *cards, bool has_place) {
    for (;;) {
        if (grk_yose_accept(parser, "without|with no")) {
            cards->without |= read_feature(parser);
        } else if (grk_yose_accept(parser, "with")) {
            cards->with |= read_feature(parser);
        } else if (grk_yose_accept(parser, "costing")) {
            read_cost_range(parser, cards, has_place);
        } else {
            return;
        }
    }
}

static yose_set cards_described(const struct yose_deck *deck, const struct yose_cards *cards) {
    const yose_set having[YOSE_FEATURES] = {deck->fans, deck->shows, deck->repertoires};
    yose_set all = deck->words[YOSE_WORD_CARDS].cards;
    yose_set found = cards->word_count == 0 ? all : 0;
    for (int i = 0; i < cards->word_count; i++) {
        const struct yose_word *word = &deck->words[cards->words[i]];
        found |= word->cards | (cards->includes_counts_as ? word->counting_as : 0);
    }
    found = cards->is_negated ? all & ~found : found;
    for (int feature = 0; feature < YOSE_FEATURES; feature++) {
        found &= (cards->with >> feature) & 1 ? having[feature] : all;
        found &= (cards->without >> feature) & 1 ? ~having[feature] : all;
    }
    for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        if (card->cost < cards->least_cost || card->cost > cards->most_cost) {
            found &= ~card->copies;
        }
    }
    return found;
}

void grk_yose_describe_all_cards(const struct yose_parser *parser, struct yose_cards *cards) {
    *cards = (struct yose_cards){.matching = parser->deck->words[YOSE_WORD_CARDS].cards,
                                 .most_cost = YOSE_MAX_NUMBER};
}

void grk_yose_read_description(struct yose_parser *parser, struct yose_cards *cards) {
    grk_yose_describe_all_cards(parser, cards);
    read_card_words(parser, cards);
    read_qualities(parser, cards, false);
    cards->matching = cards_described(parser->deck, cards);
}

static uint8_t read_card_place(struct yose_parser *parser, int side) {
    if (side >= 0) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("'your' or 'their' has already said where the cards are",
                                      "札の場所は your か their ですでに決まっています"));
    }
    for (int place = 0; place < YOSE_IN_REVEALED; place++) {
        if (grk_yose_accept(parser, card_places[place].spelling)) {
            return (uint8_t)place;
        }
    }
    grk_yose_refuse_next(
        parser, GRK_BOTH("a place, such as 'row' or 'discards'", "row、discards などの場所"));
    return 0;
}

void grk_yose_match_cards(const struct yose_parser *parser, struct yose_cards *cards) {
    cards->includes_counts_as = parser->context.is_show && cards->place == YOSE_IN_OWN_TROUPE;
    cards->matching = cards_described(parser->deck, cards);
}

void grk_yose_read_cards(struct yose_parser *parser, int side, int usual_place,
                         struct yose_cards *cards) {
    bool is_revealed = side < 0 && !grk_yose_is_at_own_word(parser) &&
                       grk_yose_accept(parser, card_places[YOSE_IN_REVEALED].spelling);
    grk_yose_describe_all_cards(parser, cards);
    read_card_words(parser, cards);
    read_qualities(parser, cards, true);
    cards->place = (uint8_t)(side < 0 ? usual_place : side);
    if (is_revealed) {
        cards->place = YOSE_IN_REVEALED;
    } else if (side < 0 && grk_yose_accept(parser, "you have")) {
        cards->place = YOSE_IN_OWN_TROUPE;
    } else if (side < 0 && grk_yose_accept(parser, "they have")) {
        cards->place = YOSE_IN_OPPOSING_TROUPE;
    } else if (grk_yose_accept(parser, "in|from")) {
        cards->place = read_card_place(parser, side);
        read_qualities(parser, cards, true);
    }
    grk_yose_match_cards(parser, cards);
}

/* ---- Wording ---- */

void grk_yose_tell_one_card(struct yose_wording *to, int which) {
    grk_yose_say(to, single_cards[which].words.en, single_cards[which].words.ja);
    to->is_it_fresh = which == YOSE_IT;
}

struct grk_phrase grk_yose_row_position(int which) {
    static const struct grk_phrase positions[] = {[YOSE_OUTERMOST] = {"outermost", "いちばん外側"},
                                                  [YOSE_SECOND] = {"second", "外側から2枚目"},
                                                  [YOSE_THIRD] = {"third", "外側から3枚目"},
                                                  [YOSE_INNERMOST] = {"innermost", "いちばん内側"}};
    return positions[which];
}

static const char *word_for_people(const struct yose_wording *to, int word) {
    const struct yose_word *own = &to->deck->words[word];
    int named = to->deck->card_in[grk_lowest_bit(own->cards)];
    return own->is_tag ? grk_yose_tag_name(own, to->language)
                       : grk_yose_card_name(to->deck, named, to->language);
}

void grk_yose_tell_word(struct yose_wording *to, int word) {
    grk_writef(to->writer, to->is_japanese ? "「%s」" : "%s", word_for_people(to, word));
    to->needs_capital = false;
}

static void tell_cost_range(struct yose_wording *to, const struct yose_cards *cards) {
    int least = cards->least_cost;
    int most = cards->most_cost;
    if (least == most) {
        grk_writef(to->writer, grk_say(to->language, " costing %d", "費用%d銭の"), least);
    } else if (least > 0 && most < YOSE_MAX_NUMBER) {
        grk_writef(to->writer, grk_say(to->language, " costing %d to %d", "費用%d〜%d銭の"), least,
                   most);
    } else if (least > 0) {
        grk_writef(to->writer, grk_say(to->language, " costing %d or more", "費用%d銭以上の"),
                   least);
    } else if (most < YOSE_MAX_NUMBER) {
        grk_writef(to->writer, grk_say(to->language, " costing %d or less", "費用%d銭以下の"),
                   most);
    }
}

static void tell_cost_bound(struct yose_wording *to, const struct yose_cards *cards) {
    static const struct grk_phrase endings[] = {[YOSE_EQUAL] = {"", "と同じ"},
                                                [YOSE_LESS_OR_EQUAL] = {" or less", "以下の"},
                                                [YOSE_MORE_OR_EQUAL] = {" or more", "以上の"}};
    struct yose_wording inner = *to;
    inner.placing = YOSE_LYING_IN;
    inner.is_holder_said = inner.needs_article = false;
    grk_yose_say(&inner, " costing ", "費用が");
    grk_yose_tell_inner_amount(&inner, told_node(to, cards->cost_bound));
    grk_yose_say(to, endings[cards->cost_relation].en, endings[cards->cost_relation].ja);
}

static void tell_qualities(struct yose_wording *to, const struct yose_cards *cards) {
    for (int feature = 0; feature < YOSE_FEATURES; feature++) {
        if ((cards->with >> feature) & 1) {
            grk_yose_say(to, card_features[feature].with.en, card_features[feature].with.ja);
        }
        if ((cards->without >> feature) & 1) {
            grk_yose_say(to, card_features[feature].without.en, card_features[feature].without.ja);
        }
    }
    tell_cost_range(to, cards);
    if (cards->cost_bound) {
        tell_cost_bound(to, cards);
    }
}

static void tell_card_words(struct yose_wording *to, const struct yose_cards *cards) {
    for (int i = 0; i < cards->word_count; i++) {
        grk_yose_say(to, i > 0 ? " or " : "", i > 0 ? "か" : "");
        grk_yose_tell_word(to, cards->words[i]);
    }
}

/* It says "other" wherever the card could be thought to count itself. */
static bool says_other(const struct yose_wording *to, const struct yose_cards *cards,
                       bool are_others) {
    return are_others && !cards->includes_this && (cards->matching & to->card->copies);
}

static void tell_bare_japanese_noun(struct yose_wording *to, const struct yose_cards *cards) {
    tell_card_words(to, cards);
    grk_write(to->writer, cards->is_negated ? "以外の" : "");
    grk_write(to->writer, cards->is_negated || cards->word_count == 0 ? "札" : "");
}

static void tell_noun(struct yose_wording *to, const struct yose_cards *cards) {
    if (to->is_japanese) {
        tell_qualities(to, cards);
        tell_bare_japanese_noun(to, cards);
        return;
    }
    if (!cards->is_negated && cards->word_count > 0) {
        tell_card_words(to, cards);
        grk_write(to->writer, " ");
    }
    grk_yose_say(to, to->is_plural ? "cards" : "card", "");
    if (cards->is_negated) {
        grk_write(to->writer, " other than ");
        tell_card_words(to, cards);
    }
    tell_qualities(to, cards);
}

void grk_yose_tell_description(struct yose_wording *to, const struct yose_cards *cards,
                               bool are_others) {
    if (says_other(to, cards, are_others)) {
        grk_yose_say(to, "other ", "ほかの");
    }
    tell_noun(to, cards);
}

static void tell_with_article(struct yose_wording *to, const struct yose_cards *cards,
                              bool are_others) {
    bool names_word = cards->word_count > 0 && !cards->is_negated;
    bool has_vowel = names_word && strchr("aeiouAEIOU", *word_for_people(to, cards->words[0]));
    if (says_other(to, cards, are_others)) {
        grk_yose_say(to, "another ", "ほかの");
    } else {
        grk_yose_say(to, has_vowel ? "an " : "a ", "");
    }
    to->is_plural = false;
    tell_noun(to, cards);
}

void grk_yose_tell_any_card(struct yose_wording *to, const struct yose_cards *cards,
                            bool are_others) {
    tell_with_article(to, cards, are_others);
    if (cards->includes_this) {
        grk_yose_say(to, " (including this one)", "（この札を含む）");
    }
}

static bool may_hold_this(const struct yose_wording *to, int place) {
    return place == YOSE_IN_OWN_TROUPE || place == YOSE_IN_BOTH_TROUPES ||
           (place == YOSE_IN_DISCARDS && to->may_be_discarded);
}

/* The reader's own troupe goes without saying, unless somebody else is acting. */
static bool goes_without_saying(const struct yose_wording *to, int place) {
    return place == troupe_of(to->reader) && to->doer == to->reader;
}

/* The holder comes after the qualities, or else "their fan" would be read. */
static void tell_cards_in_japanese(struct yose_wording *to, const struct yose_cards *cards) {
    static const char *const particles[YOSE_PLACINGS] = {
        [YOSE_LYING_IN] = "にある", [YOSE_COMING_FROM] = "から", [YOSE_PRESENT_IN] = "に"};
    bool is_held = is_troupe_of_a_side(cards->place);
    bool is_other = says_other(to, cards, may_hold_this(to, cards->place));
    if (is_held && goes_without_saying(to, cards->place) && !cards->includes_this) {
        grk_yose_tell_description(to, cards, is_other);
        return;
    }
    grk_write(to->writer, card_places[cards->place].words.ja);
    grk_write(to->writer,
              is_held || cards->place == YOSE_IN_REVEALED ? "" : particles[to->placing]);
    grk_write(to->writer, cards->includes_this ? "この札を含む" : "");
    grk_write(to->writer, is_other ? "この札以外の" : "");
    tell_qualities(to, cards);
    if (is_held) {
        int holder = cards->place == YOSE_IN_OWN_TROUPE ? YOSE_OWNER : YOSE_OPPONENT;
        grk_writef(to->writer, "%sの", grk_yose_japanese_player(to, holder));
    }
    tell_bare_japanese_noun(to, cards);
}

static void tell_place_in_english(struct yose_wording *to, int place) {
    const char *joint = to->placing == YOSE_COMING_FROM ? " from " : " in ";
    grk_write(to->writer, place == YOSE_IN_REVEALED ? " " : joint);
    if (!is_troupe_of_a_side(place)) {
        grk_write(to->writer, card_places[place].words.en);
    } else if (place == troupe_of(to->reader)) {
        grk_write(to->writer, card_places[YOSE_IN_OWN_TROUPE].words.en);
    } else {
        grk_write(to->writer, to->doer == to->reader ? card_places[YOSE_IN_OPPOSING_TROUPE].words.en
                                                     : "their troupe");
    }
}

void grk_yose_tell_cards(struct yose_wording *to, const struct yose_cards *cards) {
    to->is_it_fresh = false;
    if (to->is_japanese) {
        tell_cards_in_japanese(to, cards);
        return;
    }
    (to->needs_article ? tell_with_article
                       : grk_yose_tell_description)(to, cards, may_hold_this(to, cards->place));
    if (!to->is_holder_said && !goes_without_saying(to, cards->place)) {
        tell_place_in_english(to, cards->place);
    }
    grk_write(to->writer, cards->includes_this ? " (including this one)" : "");
}

static struct grk_phrase quantity_phrase(const struct yose_node *effect) {
    if (effect->quantity == YOSE_ALL) {
        return YOSE_PHRASE("all $k", "$kをすべて");
    }
    if (effect->quantity == YOSE_EXACTLY) {
        return YOSE_PHRASE(effect->number == 1 ? "$k" : "$n $k", "$kを$n枚");
    }
    return effect->number == YOSE_MAX_CARDS ? YOSE_PHRASE("any number of $k", "$kを好きな枚数")
                                            : YOSE_PHRASE("up to $n $k", "$kを$n枚まで");
}

void grk_yose_tell_cards_moved(struct yose_wording *to, const struct yose_node *effect) {
    if (effect->cards.which != YOSE_MATCHING) {
        bool is_pronoun = effect->cards.which == YOSE_IT && to->is_it_fresh;
        grk_yose_tell(to, YOSE_PHRASE(is_pronoun ? "it" : "$c", "$cを"), effect);
        return;
    }
    bool is_all = effect->quantity == YOSE_ALL;
    to->is_plural = effect->number > 1 || is_all;
    to->needs_article = effect->number == 1 && effect->quantity == YOSE_EXACTLY;
    to->placing = moves_cards(effect) && !is_all ? YOSE_COMING_FROM : YOSE_LYING_IN;
    grk_yose_tell(to, quantity_phrase(effect), effect);
    to->needs_article = false;
    to->placing = YOSE_LYING_IN;
}

/* Which cards a name or a description means. */
#include "yose_parts.h"

static bool has_repertoire(const struct card *card) {
    bool has = card->passives;
    for (int index = ITS_ABILITY; index < RULES; index++) {
        has |= card->rules[index].gives != NULL;
    }
    return has;
}

/* Its id and tags, and if it is `pretending`, those that it counts as. */
static uint64_t words_of(const struct card *card, bool pretending) {
    uint64_t words = card->id | card->tags;
    for (const struct phrase *passive = card->passives; passive && pretending;
         passive = passive->next) {
        words |= passive->meaning == COUNTS_AS ? passive->cards.words : 0;
    }
    return words;
}

static bool fits_as(const struct yose *game, const struct deed *deed, int kind,
                    const struct cards *cards, bool pretending) {
    const struct card *card = &game->deck->cards[kind];
    int cost = cards->cost ? amount_of(game, deed, cards->cost) : card->cost;
    bool has_feature = cards->feature == WITH_FAN    ? card->leaves
                       : cards->feature == WITH_SHOW ? card->rules[ITS_SHOW].gives != NULL
                                                     : !cards->feature || has_repertoire(card);
    bool has_word = !cards->words || words_of(card, pretending) & cards->words;
    return has_word != cards->lacks_words && has_feature != cards->lacks_feature &&
           (card->cost == cost || cards->bound == (card->cost > cost ? OR_MORE : OR_LESS));
}

bool fits(const struct yose *game, const struct deed *deed, const struct cards *cards, int card) {
    return card && fits_as(game, deed, card, cards, false);
}

int place_of(const struct deed *deed, const struct cards *cards) {
    static const int places[] = {
        [IN_ROW] = ROW, [IN_DISCARDS] = DISCARDS, [IN_DECK] = STOCK, [REVEALED] = DISCARDS};
    return cards->place <= THEIR_TROUPE ? player_of(deed, (enum who)cards->place)
                                        : places[cards->place];
}

struct spot one_card(const struct yose *game, const struct deed *deed, const struct cards *name) {
    if (name->name == THIS || name->name == IT) {
        struct spot spot = name->name == THIS ? deed->self : deed->it;
        const struct pile *pile = &game->piles[spot.place];
        bool is_there =
            spot.place == ROW && spot.index < pile->count && pile->cards[spot.index] == spot.card;
        return is_there ? spot : find(game, spot.place, spot.card);
    }
    int place = name->name == TOP_DISCARD ? DISCARDS : ROW;
    const struct pile *pile = &game->piles[place];
    int index = name->name >= INNERMOST ? pile->count - 1 : (int)name->name - OUTERMOST;
    if (place == DISCARDS && index >= 0 && deed->self.place == DISCARDS &&
        pile->cards[index] == deed->self.card) {
        index--;
    }
    return index >= 0 && index < pile->count ? (struct spot){pile->cards[index], place, index}
                                             : (struct spot){0};
}

struct spot holder_of(const struct yose *game, const struct deed *deed, const struct cards *name) {
    struct spot spot = one_card(game, deed, name);
    bool is_self = name->name == THIS || (name->name == IT && deed->it_is_self);
    spot.place = is_self && deed->self.place != ROW ? deed->owner : spot.place;
    bool can_hold =
        spot.place == ROW || (is_troupe(spot.place) && game->deck->cards[spot.card].keeps_coins);
    return can_hold ? spot : (struct spot){0};
}

/* Whether `counts as` applies. */
static bool pretends(const struct deed *deed, const struct cards *cards) {
    return deed->is_show && place_of(deed, cards) == deed->owner;
}

static void gather_from(const struct yose *game, const struct deed *deed, const struct cards *cards,
                        int place, struct pile *found) {
    const int *pile = cards->place == REVEALED ? deed->revealed.cards : game->piles[place].cards;
    int count = cards->place == REVEALED ? deed->revealed.count : game->piles[place].count;
    bool skips_self = cards->place != REVEALED && deed->self.place == place;
    for (int at = 0; at < count; at++) {
        int card = pile[at];
        if (skips_self && card == deed->self.card) {
            skips_self = false;
        } else if (fits_as(game, deed, card, cards, pretends(deed, cards))) {
            found->cards[found->count++] = card;
        }
    }
}

struct pile gather(const struct yose *game, const struct deed *deed, const struct cards *cards) {
    struct pile found;
    found.count = 0;
    if (cards->place == IN_PLAY) {
        gather_from(game, deed, cards, 1, &found);
        gather_from(game, deed, cards, 2, &found);
    } else {
        gather_from(game, deed, cards, place_of(deed, cards), &found);
    }
    if (cards->includes_this &&
        copies_in(&found, deed->self.card) < game->deck->cards[deed->self.card].copies &&
        fits_as(game, deed, deed->self.card, cards, pretends(deed, cards))) {
        found.cards[found.count++] = deed->self.card;
    }
    return found;
}

int count_different(const struct yose *game, const struct deed *deed, const struct phrase *amount) {
    const struct cards *cards = &amount->cards;
    struct pile found = gather(game, deed, cards);
    uint64_t tags = 0;
    for (int card = 1; card <= game->deck->kinds; card++) {
        tags |= game->deck->cards[card].tags;
    }
    uint64_t seen = 0;
    for (int at = 0; at < found.count; at++) {
        const struct card *card = &game->deck->cards[found.cards[at]];
        uint64_t words = words_of(card, pretends(deed, cards));
        seen |= amount->meaning == NAMES ? card->id : tags & words;
    }
    if (amount->meaning == CLASSES && cards->words & tags && !cards->lacks_words) {
        seen &= cards->words;
    }
    int count = 0;
    for (; seen; seen /= 2) {
        count += (int)(seen % 2);
    }
    return count;
}

#include "yose/rules/deck.h"

#include "core/language.h"

#include <string.h>

bool grk_yose_list_has(const struct yose_list *list, enum yose_effect verb) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].verb == verb) {
            return true;
        }
    }
    return false;
}

static bool can_give(const struct yose_card *card, enum yose_effect effect) {
    return grk_yose_list_has(&card->show.gives, effect) ||
           grk_yose_list_has(&card->use.gives, effect);
}

static void add_to_perk(struct yose_perk *perk, yose_set givers, int amount) {
    perk->givers |= givers;
    while (givers) {
        perk->amounts[take_first(&givers)] += (uint8_t)amount;
    }
}

static void index_passive(struct yose_deck *deck, yose_set givers, struct yose_item passive) {
    if (passive.verb == YOSE_RAISE_MORE) {
        add_to_perk(&deck->raise, givers, passive.amount);
        return;
    }
    for (struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        if (card->copies & deck->words[passive.word].cards) {
            add_to_perk(passive.verb == YOSE_DISCOUNT ? &card->discount : &card->bonus, givers,
                        passive.amount);
        }
    }
}

static void index_act(const struct yose_act *act, yose_set first_copy, yose_set *within) {
    for (int coins = act->pays; act->gives.count > 0 && coins <= YOSE_MAX_COINS; coins++) {
        within[coins] |= first_copy;
    }
}

void grk_yose_index_deck(struct yose_deck *deck) {
    for (int kind = 0; kind < deck->kinds; kind++) {
        const struct yose_card *card = &deck->cards[kind];
        yose_set first_copy = with_one_more(0, card->copies);
        for (yose_set copies = card->copies; copies;) {
            deck->card_in[take_first(&copies)] = (uint8_t)kind;
        }
        index_act(&card->show, first_copy, deck->shows_within);
        index_act(&card->use, first_copy, deck->uses_within);
        deck->business_uses |= card->use_when != YOSE_IN_MAIN_SHOW ? first_copy : 0;
        deck->main_show_uses |= card->use_when != YOSE_IN_BUSINESS ? first_copy : 0;
        deck->swapping_uses |= grk_yose_list_has(&card->use.gives, YOSE_SWAP) ? first_copy : 0;
        deck->shows |= card->show.gives.count > 0 ? card->copies : 0;
        deck->swappers |= can_give(card, YOSE_SWAP) ? card->copies : 0;
        deck->takers |= can_give(card, YOSE_TAKE) ? card->copies : 0;
        deck->fans |= card->has_fan ? card->copies : 0;
        for (int i = 0; i < card->passives.count; i++) {
            index_passive(deck, card->copies, card->passives.items[i]);
        }
    }
}

int grk_yose_find_card(const struct yose_deck *deck, struct grk_span id) {
    for (int card = 0; card < deck->kinds; card++) {
        if (grk_word_is(id, card_id(deck, card))) {
            return card;
        }
    }
    return -1;
}

/* How well what follows a key's stem suits the language; 0 is not at all. The closest tag is best.
 * Next comes English, as everywhere in the library, unless Japanese is wanted: beside a `name.en`,
 * the bare `name` is likely to be Japanese. */
static size_t suitability(const char *suffix, const char *language) {
    if (*suffix != '.') {
        return *suffix == '\0' ? 2 : 0;
    }
    if (grk_language_is(language, suffix + 1)) {
        return 3 + strlen(suffix);
    }
    if (strcmp(suffix, ".en") == 0) {
        return grk_language_is(language, "ja") ? 1 : 3;
    }
    return 0;
}

const char *grk_yose_entry(struct yose_entries entries, const char *key, const char *language) {
    const char *best = NULL;
    size_t best_suitability = 0;
    size_t stem = strlen(key);
    for (const char *at = entries.first; at < entries.end;) {
        const char *value = at + strlen(at) + 1;
        if (*value && strncmp(at, key, stem) == 0 &&
            suitability(at + stem, language) > best_suitability) {
            best_suitability = suitability(at + stem, language);
            best = value;
        }
        at = value + strlen(value) + 1;
    }
    return best;
}

const char *grk_yose_card_name(const struct yose_deck *deck, int card, const char *language) {
    const char *name = grk_yose_entry(deck->cards[card].entries, "name", language);
    return name ? name : card_id(deck, card);
}

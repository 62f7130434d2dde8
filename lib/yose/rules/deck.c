#include "yose/rules/deck.h"

#include "core/text.h"

#include <string.h>

int grk_yose_find_card(const struct yose_deck *deck, struct grk_substring id) {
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

const char *grk_yose_deck_name(const struct yose_deck *deck, const char *language) {
    const char *name = grk_yose_entry(deck->entries, "name", language);
    return name ? name : "";
}

const char *grk_yose_card_name(const struct yose_deck *deck, int card, const char *language) {
    const char *name = grk_yose_entry(deck->cards[card].entries, "name", language);
    return name ? name : deck->words[deck->cards[card].id].name;
}

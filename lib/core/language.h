/* The two languages that the library itself speaks. */
#ifndef GRK_CORE_LANGUAGE_H
#define GRK_CORE_LANGUAGE_H

#include <stdbool.h>

struct grk_phrase {
    const char *en, *ja;
};

/* Whether the optional tag `language` ("ja_JP.UTF-8") is `wanted` ("ja") or a form of it. */
bool grk_language_is(const char *language, const char *wanted);

static inline const char *grk_say(const char *language, const char *en, const char *ja) {
    return grk_language_is(language, "ja") ? ja : en;
}

static inline const char *grk_phrase_in(const struct grk_phrase *phrase, const char *language) {
    return grk_say(language, phrase->en, phrase->ja);
}

#endif

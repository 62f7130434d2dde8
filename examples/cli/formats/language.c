#include "formats/language.h"

static const char *chosen = "en";

void choose_language(const char *language) {
    chosen = language;
}

const char *chosen_language(void) {
    return chosen;
}

const char *words_of(struct phrase phrase) {
    return WORDS(phrase.english, phrase.japanese);
}

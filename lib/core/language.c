#include "core/language.h"

static int fold(char character) {
    if (character >= 'A' && character <= 'Z') {
        return character - 'A' + 'a';
    }
    return character == '_' || character == '.' || character == '@' ? '-' : character;
}

bool grk_language_is(const char *language, const char *wanted) {
    if (!language) {
        return false;
    }
    for (; *wanted; wanted++, language++) {
        if (fold(*language) != fold(*wanted)) {
            return false;
        }
    }
    return *language == '\0' || fold(*language) == '-';
}

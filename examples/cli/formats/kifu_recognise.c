#include "formats/kifu.h"

#include <string.h>
#include <strings.h>

static const char *skip_any(const char *at, const char *end, const char *characters) {
    while (at < end && *at && strchr(characters, *at)) {
        at++;
    }
    return at;
}

static bool starts_with_word(const char *at, const char *end, const char *word) {
    return (size_t)(end - at) >= strlen(word) && strncasecmp(at, word, strlen(word)) == 0;
}

/* No line of a record starts with one of these, nor with the brace of JSON. */
static bool starts_with_kifu_key(const char *at, const char *end) {
    static const char *const keys[] = {"version", "p0", "log", "hand", "uchidashi"};
    at = skip_any(at, end, "-\"' \t");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (starts_with_word(at, end, keys[i])) {
            at = skip_any(at + strlen(keys[i]), end, "\"' \t");
            uint32_t character = 0;
            utf8_next(at, (size_t)(end - at), &character);
            return fold_width(character) == ':';
        }
    }
    return false;
}

bool kifu_recognise(const char *text, size_t length) {
    const char *end = text + length;
    for (const char *at = text; (at = skip_any(at, end, " \t\r\n")) < end;) {
        if (starts_with_word(at, end, "goraku")) {
            return false;
        }
        if (*at == '{' || starts_with_kifu_key(at, end)) {
            return true;
        }
        while (at < end && *at != '\n' && *at != '\r') {
            at++;
        }
    }
    return false;
}

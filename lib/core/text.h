/* What all text in and out shares: UTF-8, the characters that stand for ASCII ones, and the two
 * languages that the library speaks. */
#ifndef GRK_CORE_TEXT_H
#define GRK_CORE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- Characters ---- */

/* The length of the well-formed character at `at`, or 0. */
int grk_utf8_decode(const char *at, const char *end, uint32_t *character);

/* What a character means outside free text. A few Japanese marks are ASCII's only after a Latin
 * letter or digit, since words in kana use them too. */
uint32_t grk_fold(uint32_t character, bool after_latin);

static inline bool grk_is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

static inline bool grk_is_line_separator(uint32_t character) {
    return character == 0x2028 || character == 0x2029;
}

/* Unicode's Bidi_Control: the marks, embeddings, overrides and isolates. */
static inline bool grk_sets_direction(uint32_t character) {
    return character == 0x061C || character == 0x200E || character == 0x200F ||
           (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

static inline bool grk_is_digit(uint32_t folded) {
    return folded >= '0' && folded <= '9';
}

/* ---- Languages ---- */

struct grk_phrase {
    const char *en, *ja;
};

#define GRK_PHRASE(en, ja) ((struct grk_phrase){(en), (ja)})

/* Whether the optional tag `language` ("ja_JP.UTF-8") is `wanted` ("ja") or a form of it. */
bool grk_language_is(const char *language, const char *wanted);

static inline const char *grk_say(const char *language, const char *en, const char *ja) {
    return grk_language_is(language, "ja") ? ja : en;
}

static inline const char *grk_phrase_in(const struct grk_phrase *phrase, const char *language) {
    return grk_say(language, phrase->en, phrase->ja);
}

#endif

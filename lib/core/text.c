#include "core/text.h"

int grk_utf8_decode(const char *at, const char *end, uint32_t *character) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t value = (unsigned char)*at;
    *character = value;
    if (value < 0x80) {
        return 1;
    }
    int length = 2 + (value >= 0xE0) + (value >= 0xF0);
    if (value < 0xC0 || value >= 0xF8 || end - at < length) {
        return 0;
    }
    value &= 0x7FU >> length;
    for (int i = 1; i < length; i++) {
        unsigned byte = (unsigned char)at[i];
        if ((byte & 0xC0) != 0x80) {
            return 0;
        }
        value = (value << 6) | (byte & 0x3F);
    }
    *character = value;
    bool is_surrogate = value >= 0xD800 && value < 0xE000;
    return value < least[length] || value > 0x10FFFF || is_surrogate ? 0 : length;
}

static uint32_t fold_beyond_ascii(uint32_t character, bool after_latin) {
    static const struct {
        uint16_t first, last;
        char means;
        bool only_after_latin;
    } stand_ins[] = {
        {0x00A0, 0x00A0, ' ', false}, /* no-break space */
        {0x2000, 0x200B, ' ', false}, /* typographic spaces */
        {0x202F, 0x202F, ' ', false}, /* narrow no-break space */
        {0x3000, 0x3000, ' ', false}, /* ideographic space */
        {0xFEFF, 0xFEFF, ' ', false}, /* byte-order mark, also where files were joined */
        {0x2010, 0x2015, '-', false}, /* hyphens and dashes */
        {0x2212, 0x2212, '-', false}, /* minus */
        {0x3001, 0x3001, ',', false}, /* 、 */
        {0xFF64, 0xFF64, ',', false}, /* ､ */
        {0x300C, 0x300C, '[', false}, /* 「, which a Japanese keyboard's [ key types */
        {0x300D, 0x300D, ']', false}, /* 」 */
        {0x3010, 0x3010, '[', false}, /* 【 */
        {0x3011, 0x3011, ']', false}, /* 】 */
        {0x3002, 0x3002, '.', true},  /* 。 */
        {0x30FC, 0x30FC, '-', true},  /* ー */
    };
    if (character >= 0xFF01 && character <= 0xFF5E) {
        return character - 0xFF01 + '!';
    }
    for (size_t i = 0; i < sizeof stand_ins / sizeof stand_ins[0]; i++) {
        if (character >= stand_ins[i].first && character <= stand_ins[i].last &&
            (after_latin || !stand_ins[i].only_after_latin)) {
            return (uint32_t)stand_ins[i].means;
        }
    }
    return character;
}

uint32_t grk_fold(uint32_t character, bool after_latin) {
    if (character >= 0x80) {
        character = fold_beyond_ascii(character, after_latin);
    }
    if (character >= 'A' && character <= 'Z') {
        return character - 'A' + 'a';
    }
    return character == '\t' || character == '\f' ? ' ' : character;
}

static int fold_tag(char character) {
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
        if (fold_tag(*language) != fold_tag(*wanted)) {
            return false;
        }
    }
    return *language == '\0' || fold_tag(*language) == '-';
}

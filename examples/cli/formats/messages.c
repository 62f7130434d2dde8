#include "formats/messages.h"

#include <string.h>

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

static struct place past_byte(struct place place, const char *byte, const char *end) {
    bool before_line_feed = byte + 1 < end && byte[1] == '\n';
    if (*byte == '\n' || (*byte == '\r' && !before_line_feed)) {
        return (struct place){place.line + 1, 1};
    }
    return (struct place){place.line, place.column + ((*byte & 0xC0) != 0x80)};
}

struct place place_after(const char *text, size_t length) {
    struct place place = {1, 1};
    for (size_t i = 0; i < length; i++) {
        place = past_byte(place, text + i, text + length);
    }
    return place;
}

size_t offset_of_place(const char *text, size_t length, struct place wanted) {
    struct place place = {1, 1};
    for (size_t i = 0; i < length; i++) {
        place = past_byte(place, text + i, text + length);
        if (is_after(place, wanted)) {
            return i;
        }
    }
    return length;
}

/* Cuts a long message between two characters. */
static void copy_message(char *buffer, size_t capacity, const char *words) {
    size_t length = strnlen(words, capacity - 1);
    while (length > 0 && (words[length] & 0xC0) == 0x80) {
        length--;
    }
    memcpy(buffer, words, length);
}

int32_t fault(goraku_error *error, int32_t code, struct place place, const char *format, ...) {
    struct text message = {0};
    va_list values;
    va_start(values, format);
    text_vformat_printable(&message, format, values);
    va_end(values);

    const char *words = message.error ? error_words(code) : text_string(&message);
    *error = (goraku_error){
        .size = sizeof *error, .code = code, .line = place.line, .column = place.column};
    copy_message(error->message, sizeof error->message, words);
    copy_message(error->message_ja, sizeof error->message_ja, words);
    text_free(&message);
    return code;
}

int32_t fault_if_failed(goraku_error *error, int32_t result) {
    if (result < 0) {
        fault(error, result, NOWHERE, "%s", error_words(result));
    }
    return result;
}

const char *error_words(int32_t code) {
    return goraku_error_text(code, chosen_language());
}

const char *fault_words(const goraku_error *error) {
    return goraku_error_message(error, chosen_language());
}

struct place place_of_fault(const goraku_error *error) {
    return (struct place){error->line, error->column};
}

bool is_after(struct place place, struct place other) {
    return place.line > other.line || (place.line == other.line && place.column > other.column);
}

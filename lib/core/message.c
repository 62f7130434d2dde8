#include "core/message.h"

#include <string.h>

enum { ENGLISH_PART = 1, JAPANESE_PART = 2, END_OF_PARTS = 3 };

struct grk_both grk_both(const char *english, const char *japanese) {
    struct grk_both both;
    struct grk_writer writer = {.buffer = both.text, .capacity = sizeof both.text};
    grk_writef(&writer, GRK_BOTH("%s", "%s"), english, japanese);
    grk_finish_with_dots(&writer);
    return both;
}

void grk_take_arguments(struct grk_arguments *arguments, const char *format, va_list given) {
    *arguments = (struct grk_arguments){.count = 0};
    for (; arguments->count < GRK_MAX_ARGUMENTS && (format = strchr(format, '%')); format++) {
        int at = arguments->count;
        if (format[1] == 's') {
            arguments->of[at].text = va_arg(given, const char *);
            arguments->of[at].number = (int)strlen(arguments->of[at].text);
        } else if (format[1] == 'd' || format[1] == 'c') {
            arguments->of[at].number = va_arg(given, int);
            arguments->of[at].is_character = format[1] == 'c';
        } else if (strncmp(format, "%.*s", 4) == 0) {
            arguments->of[at].number = va_arg(given, int);
            arguments->of[at].text = va_arg(given, const char *);
        } else {
            return;
        }
        arguments->count++;
    }
}

static void write_in_one_language(struct grk_writer *writer, const char *text, const char *end,
                                  bool in_japanese) {
    bool is_wanted = true;
    while (text < end) {
        const char *mark = text;
        while (mark < end && (*mark < ENGLISH_PART || *mark > END_OF_PARTS)) {
            mark++;
        }
        if (is_wanted) {
            grk_write_bytes(writer, text, (size_t)(mark - text));
        }
        if (mark == end) {
            return;
        }
        is_wanted = *mark != (in_japanese ? ENGLISH_PART : JAPANESE_PART);
        text = mark + 1;
    }
}

void grk_write_message(struct grk_writer *writer, const char *format, bool in_japanese,
                       const struct grk_arguments *arguments) {
    for (int next = 0; *format;) {
        if (*format != '%') {
            grk_write_char(writer, *format++);
            continue;
        }
        bool is_numbered = format[1] >= '1' && format[1] <= '9' && format[2] == '$';
        int at = is_numbered ? format[1] - '1' : next++;
        size_t length = strcspn(format, "sdc");
        if (at >= arguments->count || !format[length]) {
            grk_write(writer, format);
            return;
        }
        const char *text = arguments->of[at].text;
        int number = arguments->of[at].number;
        if (text) {
            write_in_one_language(writer, text, text + number, in_japanese);
        } else {
            grk_writef(writer, arguments->of[at].is_character ? "%c" : "%d", number);
        }
        format += length + 1;
    }
}

void grk_finish_with_dots(struct grk_writer *writer) {
    if (writer->length >= writer->capacity) {
        writer->length = writer->capacity - sizeof "...";
        while (((unsigned char)writer->buffer[writer->length] & 0xC0) == 0x80) {
            writer->length--;
        }
        grk_write(writer, "...");
    }
    grk_writer_finish(writer);
}

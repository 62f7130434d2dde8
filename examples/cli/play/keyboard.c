#include "play/keyboard.h"

#include "play/interruptions.h"
#include "report.h"

#include <ctype.h>
#include <stdio.h>
#include <unistd.h>

enum { LONGEST_LINE = 4096 };

bool read_line(struct text *line) {
    char bytes[LONGEST_LINE];
    size_t length = 0;
    char byte = '\0';
    fflush(stdout);
    while (wait_for_input() && read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n') {
        if (length < sizeof bytes) {
            bytes[length++] = byte;
        }
    }
    text_clear(line);
    const char *typed = bytes;
    size_t trimmed = length;
    trim_spaces(&typed, &trimmed);
    text_add_printable(line, typed, trimmed);
    must(line->error);
    bool got_line = !interrupted() && (byte == '\n' || length > 0);
    /* A terminal has already echoed a whole line. */
    if (!isatty(STDIN_FILENO)) {
        puts(text_string(line));
    } else if (byte != '\n') {
        puts("");
    }
    return got_line;
}

void add_folded(struct text *folded, const char *line) {
    while (*line) {
        const char *start = line;
        uint32_t character = fold_width(take_character(&line));
        if (character < 0x80) {
            text_format(folded, "%c", tolower((int)character));
        } else {
            text_add_bytes(folded, start, (size_t)(line - start));
        }
    }
}

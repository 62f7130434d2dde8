#include "terminal.h"

#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

bool is_capable_terminal(int descriptor) {
    const char *term = getenv("TERM");
    return isatty(descriptor) && !(term && strcmp(term, "dumb") == 0);
}

int terminal_columns(void) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col >= 40 ? size.ws_col : 80;
}

/* We write UTF-8 in any locale, so widths come from a UTF-8 one. */
static int character_width(uint32_t character) {
    static bool locale_chosen;
    if (!locale_chosen) {
        locale_chosen = true;
        if (!setlocale(LC_CTYPE, "C.UTF-8") && !setlocale(LC_CTYPE, "en_US.UTF-8")) {
            setlocale(LC_CTYPE, "");
        }
    }
    int width = wcwidth((wchar_t)character);
    return width >= 0 ? width : character >= 0x2E80 ? 2 : 1;
}

/* Steps over one character or colour sequence, and returns its width. */
static int take_width(const char **at) {
    if (**at == '\033') {
        *at += strcspn(*at, "m");
        *at += **at != '\0';
        return 0;
    }
    return character_width(take_character(at));
}

int width_of(const char *string) {
    int width = 0;
    while (*string) {
        width += take_width(&string);
    }
    return width;
}

int current_column(const struct text *text) {
    const char *line = text_string(text) + text->length;
    while (line > text_string(text) && line[-1] != '\n') {
        line--;
    }
    return width_of(line);
}

void pad_to(struct text *text, int column) {
    int missing = column - current_column(text);
    text_format(text, "%*s", missing > 0 ? missing : 0, "");
}

void end_line(struct text *text) {
    while (text->length > 0 && text->bytes[text->length - 1] == ' ') {
        text->length--;
    }
    text_add(text, "\n");
}

static bool may_start_line(const char *at) {
    static const char *const closers[] = {"、", "。", "）", "」", "ー"};
    for (size_t i = 0; i < COUNT_OF(closers); i++) {
        if (strncmp(at, closers[i], strlen(closers[i])) == 0) {
            return false;
        }
    }
    return true;
}

/* A line may end at a space, or before a wide character: Japanese has no spaces. */
static const char *end_of_line(const char *start, int room) {
    const char *last_break = NULL;
    const char *at = start;
    for (int used = 0; *at && *at != '\n';) {
        const char *here = at;
        int width = take_width(&at);
        if (here > start && (*here == ' ' || (width == 2 && may_start_line(here)))) {
            last_break = here;
        }
        used += width;
        if (used > room && last_break) {
            return last_break;
        }
    }
    return at;
}

void add_wrapped(struct text *text, const char *string, int limit) {
    enum { NARROWEST = 20 };
    int indent = current_column(text);
    int room = limit - indent > NARROWEST ? limit - indent : NARROWEST;
    while (*string) {
        const char *end = end_of_line(string, room);
        text_add_bytes(text, string, (size_t)(end - string));
        string = end + (*end == ' ' || *end == '\n');
        if (*string) {
            text_format(text, "\n%*s", indent, "");
        }
    }
}

double percent_to_show(double share, int decimals) {
    double least = share > 0 && share < 1 ? pow(10, -decimals) : 0;
    return fmin(fmax(100 * share, least), 100 - least);
}

void show_progress(uint64_t done, uint64_t total) {
    static const char BAR[] = "########################################";
    enum { WIDTH = sizeof BAR - 1, UPDATES = 1000 };
    static uint64_t shown = UINT64_MAX;
    uint64_t due = done * UPDATES / total;
    bool moved = due != shown;
    shown = due;
    if (!moved || !is_capable_terminal(STDERR_FILENO)) {
        return;
    }
    if (done == total) {
        fputs("\r\033[K", stderr);
    } else {
        fprintf(stderr, "\r[%-*.*s] %" PRIu64 "/%" PRIu64, WIDTH, (int)(done * WIDTH / total), BAR,
                done, total);
    }
}

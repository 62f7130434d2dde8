#include "play/keyboard.h"

#include "report.h"

#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

enum { LONGEST_LINE = 4096 };

static volatile sig_atomic_t signalled;
static sigset_t caught;

static void remember_signal(int number) {
    (void)number;
    signalled = 1;
}

void catch_interruptions(bool pipe_too) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = remember_signal;
    sigemptyset(&action.sa_mask);
    sigemptyset(&caught);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (numbers[i] != SIGPIPE || pipe_too) {
            sigaction(numbers[i], &action, NULL);
            sigaddset(&caught, numbers[i]);
        }
    }
    /* A file that grows past its quota is then an error to report, and not the end. */
    signal(SIGXFSZ, SIG_IGN);
}

bool interrupted(void) {
    return signalled;
}

/* Signals get through only inside pselect, so none can slip in between the test and the wait. */
static bool wait_for_input(void) {
    sigset_t before;
    sigprocmask(SIG_BLOCK, &caught, &before);
    int ready = -1;
    for (errno = EINTR; !signalled && ready < 0 && errno == EINTR;) {
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(STDIN_FILENO, &readable);
        ready = pselect(STDIN_FILENO + 1, &readable, NULL, NULL, NULL, &before);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return ready > 0 && !signalled;
}

/* The length of the space that is at this place, or 0. */
static size_t space_at(const char *at, size_t length) {
    uint32_t character = 0;
    size_t size = utf8_next(at, length, &character);
    return fold_width(character) == ' ' || character == '\t' || character == '\r' ? size : 0;
}

void trim_spaces(const char **bytes, size_t *length) {
    size_t start = 0;
    size_t end = 0;
    for (size_t at = 0; at < *length;) {
        size_t space = space_at(*bytes + at, *length - at);
        start += at == start ? space : 0;
        at += space ? space : 1;
        end = space ? end : at;
    }
    *bytes += start;
    *length = end > start ? end - start : 0;
}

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
    bool got_line = !signalled && (byte == '\n' || length > 0);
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

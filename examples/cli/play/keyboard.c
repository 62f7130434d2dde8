#include "formats/text.h"
#include "play/session.h"
#include "report.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/select.h>
#include <unistd.h>

/* ---- Signals, caught so that the game can be saved first ---- */

static volatile sig_atomic_t signalled;
static sigset_t caught;
/* A pipe with no reader, to which a write fails at once. */
static int dead_end = -1;

/* A write that was waiting starts again after the handler, on the dead end. The alarm keeps
 * looking, since what we print on leaving could fill the pipe too. */
static void stop_soon(int number) {
    (void)number;
    int saved = errno;
    signalled = 1;
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        struct pollfd output = {.fd = stream, .events = POLLOUT};
        if (poll(&output, 1, 0) == 0) {
            dup2(dead_end, stream);
        }
    }
    alarm(1);
    errno = saved;
}

void catch_interruptions(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGALRM};
    int ends[2];
    if (pipe(ends) == 0) {
        close(ends[0]);
        dead_end = ends[1];
    }
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = stop_soon;
    sigemptyset(&action.sa_mask);
    sigemptyset(&caught);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        sigaction(numbers[i], &action, NULL);
        sigaddset(&caught, numbers[i]);
    }
    /* A file that grows past its quota is then an error to report, and not the end. */
    signal(SIGXFSZ, SIG_IGN);
}

bool interrupted(void) {
    return signalled;
}

/* Signals get through only inside pselect, so none can slip in between the test and the wait. */
bool wait_for_input(void) {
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

/* ---- Lines ---- */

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

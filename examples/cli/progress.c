#include "progress.h"

#include "terminal.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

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

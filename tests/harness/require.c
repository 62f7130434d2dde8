#include "require.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local const goraku_state *blamed;

void blame(const goraku_state *state) {
    blamed = state;
}

void fail_at(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: FAILED: ", file, line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);

    static char record[1 << 20];
    if (goraku_state_write(blamed, record, sizeof record) > 0) {
        fprintf(stderr, "The game so far:\n%s", record);
    }
    abort();
}

void require_text_at(const char *file, int line, const char *what, const char *got,
                     const char *wanted) {
    if (!got || !wanted || strcmp(got, wanted) != 0) {
        fail_at(file, line, "%s is\n%s\nand not\n%s", what, got ? got : "NULL",
                wanted ? wanted : "NULL");
    }
}

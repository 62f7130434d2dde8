/* Assertions for fuzzers and hot loops. One that holds costs nothing, and one that fails aborts,
 * which libFuzzer, AFL++ and Check all report. */
#ifndef HARNESS_REQUIRE_H
#define HARNESS_REQUIRE_H

#include <goraku/goraku.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define FAIL(...) fail_at(__FILE__, __LINE__, __VA_ARGS__)
#define REQUIRE(condition) ((condition) ? (void)0 : FAIL("%s", #condition))
#define REQUIRE_EQUAL(got, wanted) require_equal_at(__FILE__, __LINE__, #got, (got), (wanted))
#define REQUIRE_OK(call) REQUIRE_EQUAL(call, GORAKU_OK)
#define REQUIRE_TEXT(got, wanted) require_text_at(__FILE__, __LINE__, #got, (got), (wanted))

/* A failure on this thread will print the record of `state`. Pass NULL before freeing it. */
void blame(const goraku_state *state);

_Noreturn void fail_at(const char *file, int line, const char *format, ...);
void require_text_at(const char *file, int line, const char *what, const char *got,
                     const char *wanted);

static inline void require_equal_at(const char *file, int line, const char *what, int64_t got,
                                    int64_t wanted) {
    if (got != wanted) {
        fail_at(file, line, "%s is %lld, not %lld", what, (long long)got, (long long)wanted);
    }
}

#endif

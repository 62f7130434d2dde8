/* Text that grows. Start with {0}, and end with free(text.bytes). */
#ifndef HARNESS_PROSE_H
#define HARNESS_PROSE_H

#include "require.h"

struct prose {
    char *bytes;
    size_t length, capacity;
};

void append(struct prose *text, const char *format, ...);
void append_bytes(struct prose *text, const void *bytes, size_t count);
/* Makes room for `count` more bytes and a NUL, and returns where they go. */
char *extend(struct prose *text, size_t count);

/* Appends what a public call writes, learning its length first as the headers describe. */
#define APPEND_CALL(text, function, ...)                                                           \
    do {                                                                                           \
        int32_t needed = function(__VA_ARGS__, NULL, 0);                                           \
        REQUIRE(needed >= 0);                                                                      \
        REQUIRE_EQUAL(function(__VA_ARGS__, extend((text), (size_t)needed), (size_t)needed + 1),   \
                      needed);                                                                     \
    } while (0)

struct prose read_file(const char *path);
/* Fails unless the text is UTF-8 with no control character but line ends and tabs. */
void require_printable(const char *text);

#endif

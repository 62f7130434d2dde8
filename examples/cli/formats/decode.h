/* Files as editors save them, turned into the UTF-8 that the library reads. */
#ifndef CLI_DECODE_H
#define CLI_DECODE_H

#include "formats/fault.h"

enum { MAX_INPUT_BYTES = 16 << 20 };

struct decoded {
    struct text text;    /* a byte-order mark is kept, as UTF-8's */
    const char *assumed; /* the encoding, if nothing said which it was; else NULL */
};

/* `encoding` is a name that iconv knows, or the call fails with UNKNOWN_NAME. If it is NULL: a
 * byte-order mark decides; else a NUL byte means UTF-16; else valid UTF-8 is UTF-8; else it is
 * CP932. Free the text whatever the result. */
int32_t decode(const char *bytes, size_t length, const char *encoding, struct decoded *decoded,
               goraku_error *error);

#endif

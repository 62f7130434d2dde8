/* A record's `player.N` and `meta.*` keys, in the order in which they were set. */
#ifndef GRK_CORE_HEADERS_H
#define GRK_CORE_HEADERS_H

#include "core/memory.h"
#include "core/refuse.h"

enum { GRK_MAX_HEADERS = 256, GRK_MAX_HEADER_KEY = 256, GRK_MAX_HEADER_BYTES = 1 << 20 };

/* Key, NUL, value, NUL, and so on. Zeroed, it is empty. */
struct grk_headers {
    struct grk_block text;
    size_t length;
    int count;
};

bool grk_is_header_key(struct grk_substring key, int seats);
/* The value, or NULL. */
const char *grk_headers_find(const struct grk_headers *headers, struct grk_substring key);
/* The key after `key`, or the first after NULL; NULL past the last. */
const char *grk_headers_next(const struct grk_headers *headers, const char *key);
const char *grk_header_value(const char *key);
bool grk_header_is_public(const char *key);

/* A NULL value removes the key. Fails with LIMIT or NO_MEMORY. */
int grk_headers_set(struct grk_headers *headers, const goraku_allocator *hooks,
                    struct grk_substring key, const struct grk_substring *value);
/* `into` has room for all of `from`. */
void grk_headers_copy(struct grk_headers *into, const struct grk_headers *from, bool public_only);

#endif

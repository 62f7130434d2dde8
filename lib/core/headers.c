#include "core/headers.h"

#include <string.h>

bool grk_is_header_key(struct grk_substring key, int seats) {
    if (grk_strip_prefix(&key, "meta.")) {
        return key.at < key.end;
    }
    if (!grk_strip_prefix(&key, "player.")) {
        return false;
    }
    uint32_t seat = grk_peek(&key) - '1';
    grk_advance(&key);
    return seat < (uint32_t)seats && key.at == key.end;
}

bool grk_header_is_public(const char *key) {
    return key[0] == 'p';
}

const char *grk_header_value(const char *key) {
    return key + strlen(key) + 1;
}

static size_t entry_size(const char *key) {
    const char *value = grk_header_value(key);
    return (size_t)(value - key) + strlen(value) + 1;
}

const char *grk_headers_next(const struct grk_headers *headers, const char *key) {
    const char *text = (const char *)headers->text.bytes;
    size_t offset = key ? (size_t)(key - text) + entry_size(key) : 0;
    return offset < headers->length ? text + offset : NULL;
}

static const char *find_header(const struct grk_headers *headers, struct grk_substring wanted) {
    const char *key = grk_headers_next(headers, NULL);
    while (key && !grk_word_is(wanted, key)) {
        key = grk_headers_next(headers, key);
    }
    return key;
}

const char *grk_headers_find(const struct grk_headers *headers, struct grk_substring key) {
    const char *found = find_header(headers, key);
    return found ? grk_header_value(found) : NULL;
}

static void write_entry(struct grk_writer *writer, struct grk_substring key,
                        const struct grk_substring *value) {
    if (value) {
        grk_write_folded(writer, key);
        grk_write_char(writer, '\0');
        grk_write_bytes(writer, value->at, (size_t)(value->end - value->at));
        grk_write_char(writer, '\0');
    }
}

int grk_headers_set(struct grk_headers *headers, const goraku_allocator *hooks,
                    struct grk_substring key, const struct grk_substring *value) {
    const char *old = find_header(headers, key);
    if (!old && !value) {
        return 0;
    }
    const char *text = (const char *)headers->text.bytes;
    size_t start = old ? (size_t)(old - text) : headers->length;
    size_t end = old ? start + entry_size(old) : start;
    struct grk_writer writer = {0};
    write_entry(&writer, key, value);
    size_t length = headers->length - (end - start) + writer.length;
    int count = headers->count - (old != NULL) + (value != NULL);
    if (count > GRK_MAX_HEADERS || length > GRK_MAX_HEADER_BYTES ||
        key.end - key.at > GRK_MAX_HEADER_KEY) {
        return GORAKU_ERROR_LIMIT;
    }
    /* Written afresh, because the caller may have borrowed the key or value from the old text. */
    struct grk_block fresh = {0};
    int code = grk_block_reserve(&fresh, hooks, length);
    if (code) {
        return code;
    }
    if (length > 0) {
        writer = (struct grk_writer){(char *)fresh.bytes, fresh.capacity, .length = start};
        write_entry(&writer, key, value);
    }
    if (length > 0 && text) {
        memcpy(fresh.bytes, text, start);
        memcpy(fresh.bytes + writer.length, text + end, headers->length - end);
    }
    grk_block_release(&headers->text, hooks);
    *headers = (struct grk_headers){fresh, length, count};
    return 0;
}

void grk_headers_copy(struct grk_headers *into, const struct grk_headers *from, bool public_only) {
    into->length = 0;
    into->count = 0;
    for (const char *key = NULL; (key = grk_headers_next(from, key));) {
        if (!public_only || grk_header_is_public(key)) {
            memcpy(into->text.bytes + into->length, key, entry_size(key));
            into->length += entry_size(key);
            into->count++;
        }
    }
}

/* Handing results to a caller, whose structs may be of an earlier or a later version. */
#ifndef GRK_CORE_RESULTS_H
#define GRK_CORE_RESULTS_H

#include <goraku/goraku.h>
#include <stdbool.h>

/* Whether the caller's struct reaches to the end of `field`: name the last of its first release. */
#define GRK_HAS(pointer, field)                                                                    \
    ((pointer)->size >= (size_t)((const char *)(&(pointer)->field + 1) - (const char *)(pointer)))

/* Fills `size` bytes at `into` from a whole struct that starts with its own size: as much as fits,
 * with zeros for fields that this version lacks. It is also how a caller's struct is taken in. */
void grk_copy_struct(void *into, uint32_t size, const void *from);
/* Hands over a result in the size that the caller set. */
static inline void grk_give_struct(void *into, const void *from) {
    grk_copy_struct(into, *(const uint32_t *)into, from);
}

/* A caller's array of structs, each of the size set in the first. It counts on when full. */
struct grk_struct_list {
    char *items;
    uint32_t item_size;
    size_t capacity, count;
};

static inline struct grk_struct_list grk_struct_list_of(void *items, size_t capacity) {
    return (struct grk_struct_list){items, capacity ? *(const uint32_t *)items : 0, capacity, 0};
}
void grk_struct_list_add(struct grk_struct_list *list, const void *item);
/* What the public call returns. */
int32_t grk_struct_list_finish(const struct grk_struct_list *list);

/* Hands over a list by the convention for buffers. */
int32_t grk_give_list(const int32_t *items, int count, int32_t *out, size_t capacity);

/* Whether the caller's optional `error` can be filled in. */
static inline bool is_usable_error(const goraku_error *error) {
    return !error || GRK_HAS(error, message);
}
/* Hands a reader's result to the caller's optional `error`, and returns `code`. `fault` started
 * zeroed, and may have stayed so. */
int32_t grk_give_error(int code, goraku_error *fault, goraku_error *error);

#endif

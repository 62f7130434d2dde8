#include "core/results.h"

#include "core/refuse.h"

#include <string.h>

void grk_copy_struct(void *into, uint32_t size, const void *from) {
    uint32_t known = *(const uint32_t *)from;
    if (size > known) {
        memset((char *)into + known, 0, size - known);
    }
    memcpy(into, from, size < known ? size : known);
    memcpy(into, &size, sizeof size);
}

void grk_struct_list_add(struct grk_struct_list *list, const void *item) {
    if (list->count < list->capacity) {
        grk_copy_struct(list->items + (list->count * list->item_size), list->item_size, item);
    }
    list->count++;
}

int32_t grk_struct_list_finish(const struct grk_struct_list *list) {
    return list->items && list->count > list->capacity ? GORAKU_ERROR_BUFFER_TOO_SMALL
                                                       : (int32_t)list->count;
}

int32_t grk_give_list(const int32_t *items, int count, int32_t *out, size_t capacity) {
    if (!out) {
        return capacity == 0 ? count : GORAKU_ERROR_ARGUMENT;
    }
    if (capacity < (size_t)count) {
        return GORAKU_ERROR_BUFFER_TOO_SMALL;
    }
    memcpy(out, items, (size_t)count * sizeof *items);
    return count;
}

int32_t grk_give_error(int code, goraku_error *fault, goraku_error *error) {
    if (!error || !is_usable_error(error)) {
        return code;
    }
    if (code == 0 || fault->code != code) {
        const struct grk_phrase *text = &grk_find_term(NULL, GRK_ERRORS, code)->text;
        grk_refuse(fault, code, NULL, "%s", "%s", code ? grk_both(text->en, text->ja).text : "");
    }
    fault->size = sizeof *fault;
    grk_give_struct(error, fault);
    return code;
}

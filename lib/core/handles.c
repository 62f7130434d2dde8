#include "core/handles.h"

#include "core/errors.h"
#include "core/refuse.h"

#include <string.h>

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

int32_t grk_give_legal_moves(const goraku_view *view, int32_t *moves, size_t capacity) {
    int32_t all[GORAKU_MAX_MOVES];
    return view ? grk_give_list(all, grk_history_list(&view->history, all), moves, capacity)
                : GORAKU_ERROR_ARGUMENT;
}

int32_t grk_give_error(int code, const goraku_error *fault, goraku_error *error) {
    if (!error || !is_usable_error(error)) {
        return code;
    }
    uint32_t size = error->size;
    *error = *fault;
    error->size = size;
    if (code == 0 || fault->code != code) {
        grk_refuse(error, code, NULL, "%s", code ? grk_error_text(code, NULL) : "");
    }
    return code;
}

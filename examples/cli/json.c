#include "json.h"

#include "advice.h"
#include "formats/messages.h"

#include <string.h>

static void begin_value(struct text *out, const char *key) {
    if (out->length > 0 && !strchr("[{", out->bytes[out->length - 1])) {
        text_add(out, ",");
    }
    if (key) {
        text_format(out, "\"%s\":", key);
    }
}

void json_open(struct text *out, const char *key, char bracket) {
    begin_value(out, key);
    text_add_bytes(out, &bracket, 1);
}

void json_close(struct text *out, char bracket) {
    text_add_bytes(out, &bracket, 1);
}

void json_string(struct text *out, const char *key, const char *string) {
    begin_value(out, key);
    if (!string) {
        text_add(out, "null");
        return;
    }
    text_add(out, "\"");
    while (*string) {
        const char *start = string;
        uint32_t character = take_character(&string);
        if (is_control(character) || sets_direction(character)) {
            text_format(out, "\\u%04x", character);
        } else {
            text_add(out, character == '"' || character == '\\' ? "\\" : "");
            text_add_bytes(out, start, (size_t)(string - start));
        }
    }
    text_add(out, "\"");
}

void json_text(struct text *out, const char *key, struct text *text) {
    if (text_reserve(out, text->error)) {
        json_string(out, key, text_string(text));
    }
    text_free(text);
}

void json_number(struct text *out, const char *key, int32_t number) {
    begin_value(out, key);
    text_format(out, "%d", number);
}

void json_move(struct text *out, const char *notation_key, const char *text_key,
               const goraku_view *view, int32_t move) {
    struct text text = {0};
    add_notation(&text, view, move);
    json_text(out, notation_key, &text);
    TEXT_ADD_CALL(&text, goraku_view_move_text, view, move, chosen_language());
    json_text(out, text_key, &text);
}

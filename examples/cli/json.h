/* Writes JSON on one line, with the commas in their places. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "formats/text.h"

#include <goraku/goraku.h>

/* `key` is NULL for an item of a list, and for the outermost value. */
void json_open(struct text *out, const char *key, char bracket);
void json_close(struct text *out, char bracket);
/* A NULL string is written as null. */
void json_string(struct text *out, const char *key, const char *string);
/* The same for a text, which this frees. */
void json_text(struct text *out, const char *key, struct text *text);
void json_number(struct text *out, const char *key, int32_t number);
/* Two members: the notation and the words of a move that is about to be made. */
void json_move(struct text *out, const char *notation_key, const char *text_key,
               const goraku_view *view, int32_t move);

#endif

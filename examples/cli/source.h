/* The text that an operand names, as UTF-8. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "arguments.h"
#include "formats/decode.h"

#include <stdio.h>

struct source {
    const char *operand;
    bool is_file;    /* and not standard input, or the operand itself */
    bool is_literal; /* no file has that name, and the operand was taken for the text */
    struct decoded decoded;
};

/* Reads a path, or `-` for standard input, under --encoding. If no file has that name and
 * `may_be_literal`, the operand is the text. */
struct source open_source(const struct arguments *arguments, const char *operand,
                          bool may_be_literal);
/* Frees it, with a note if its encoding was assumed. */
void close_source(struct source *source);
/* Refuses its text for what a reader found. */
_Noreturn void refuse_source(struct source *source, const goraku_error *error);

/* These stop just past the limit of size, and return 0 or an errno. */
int read_stream(FILE *stream, struct text *contents);
int read_file(const char *path, struct text *contents);

/* How many a string has, in any of their forms. */
int count_commas(const char *string);

#endif

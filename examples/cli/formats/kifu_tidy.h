/* Turns what keyboards, word processors and JSON writers make of YAML back into it. */
#ifndef CLI_FORMATS_KIFU_TIDY_H
#define CLI_FORMATS_KIFU_TIDY_H

#include "formats/messages.h"

/* A tab reaches to the next multiple of `tab_stop` columns, or with 0 is always two spaces. */
struct untidy {
    const char *text;
    size_t length;
    size_t tab_stop;
};

enum { WIDEST_TAB_STOP = 8 };

/* Lines keep their numbers. Players' names and all that stands in straight quotes keep their
 * meaning. */
void kifu_tidy(const struct untidy *untidy, struct text *tidy);
/* Moves a fault's place in `tidy` to where it is in the untidy text. This uses `tidy` up. */
void kifu_untidy_place(const struct untidy *untidy, struct text *tidy, goraku_error *error);
bool is_indented_with_tabs(const char *text, size_t length);

#endif

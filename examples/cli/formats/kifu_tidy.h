/* Turns what a Japanese keyboard or a word processor made of YAML's punctuation back into it. */
#ifndef CLI_FORMATS_KIFU_TIDY_H
#define CLI_FORMATS_KIFU_TIDY_H

#include "formats/fault.h"

/* Lines keep their numbers. Players' names and all that stands in straight quotes are left alone.
 */
void kifu_tidy(const char *text, size_t length, struct text *tidy);
/* Moves a fault's place in `tidy` to where it is in `text`. This uses `tidy` up. */
void kifu_untidy_place(const char *text, size_t length, struct text *tidy, goraku_error *error);

#endif

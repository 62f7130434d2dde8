/* Goita's YAML kifu. In a build without libyaml it is still recognised, and then refused. */
#ifndef CLI_KIFU_H
#define CLI_KIFU_H

#include "formats/fault.h"

/* Whether UTF-8 text is meant as a kifu, valid or not. */
bool kifu_recognise(const char *text, size_t length);

/* As goraku_state_read. Adds a line to `notes` for each thing that
 * was dropped or is in doubt. */
int32_t kifu_read(const char *text, size_t length, const char *options, goraku_state **state,
                  struct text *notes, goraku_error *error);

/* Appends as much of a Goita match as a kifu can hold. */
int32_t kifu_write(const goraku_state *state, struct text *kifu, goraku_error *error);

#endif

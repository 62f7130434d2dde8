/* Files as editors save them, turned into the UTF-8 that the library reads. */
#ifndef CLI_DECODE_H
#define CLI_DECODE_H

#include "formats/fault.h"

/* Puts UTF-8, UTF-16 or Shift_JIS into the empty `decoded` as UTF-8 with no byte-order mark.
 * Anything else, and everything in a build without iconv, is copied as it is, for a reader to
 * refuse in its place. Adds a line to `notes` if the encoding is a guess. */
int32_t decode(const char *bytes, size_t length, struct text *decoded, struct text *notes,
               goraku_error *error);

#endif

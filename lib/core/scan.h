/* The scanner's steps that can refuse a text. */
#ifndef GRK_CORE_SCAN_H
#define GRK_CORE_SCAN_H

#include "core/refuse.h"

/* Refuses more than `limit` bytes or anything but UTF-8. Nothing in span.h is given text
 * that has not passed it. `what` is as "a deck". */
int grk_lines_open(struct grk_lines *lines, const char *text, size_t length, size_t limit,
                   const char *what, goraku_error *error);
/* `what` names the number in a refusal, as "cost". A refusal has the given code. */
int grk_scan_number(struct grk_span *span, int low, int high, const char *what, int code,
                    int *number, goraku_error *error);
/* The rest of the line, trimmed, exactly as written. Refuses control characters. */
int grk_scan_free_text(struct grk_span *span, struct grk_span *text, goraku_error *error);
/* Allows a trailing comma, and refuses anything else. */
int grk_expect_end(struct grk_span *span, goraku_error *error);

#endif

/* Everything that goes to standard error, and the exit status that goes with it. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "formats/messages.h"

enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };

/* Writes one line to standard error. Control characters in it are made harmless. */
PRINTF_LIKE(1) void complain(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void refuse(const char *format, ...);
/* What an errno means. */
const char *system_error_text(int number);

/* Passes on the result of a library call that only a lack of memory or a bug can fail. */
int32_t must(int32_t result);
/* Zeroed. */
void *must_allocate(size_t count, size_t size);

/* Notes wait, a line each, until the command has succeeded: a refusal is one message alone. */
struct text *pending_notes(void);
void print_notes(void);

/* Writes the text to standard output, and frees it. */
void print_text(struct text *text);

#endif

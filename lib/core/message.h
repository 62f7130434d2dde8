/* The wording of a refusal, which is made in both languages at once from the same arguments. */
#ifndef GRK_CORE_MESSAGE_H
#define GRK_CORE_MESSAGE_H

#include "core/writer.h"

/* An argument that differs by language. No text of a user's can hold these marks, since the
 * scanner refuses control characters and grk_quote removes them. */
#define GRK_BOTH(english, japanese) "\001" english "\002" japanese "\003"

/* The same where the two are not literals. Anything past its room is left off. */
struct grk_both {
    char text[640];
};
struct grk_both grk_both(const char *english, const char *japanese);

enum { GRK_MAX_ARGUMENTS = 8 };

struct grk_arguments {
    int count;
    struct {
        const char *text; /* NULL for a number */
        int number;       /* or the length of the text */
        bool is_character;
    } of[GRK_MAX_ARGUMENTS];
};

/* Takes the arguments of a format for grk_writef. */
void grk_take_arguments(struct grk_arguments *arguments, const char *format, va_list given);
/* Writes a format with those arguments, each as the kind that it was taken for. `%2$s` is the
 * second, since Japanese often wants another order. */
void grk_write_message(struct grk_writer *writer, const char *format, bool in_japanese,
                       const struct grk_arguments *arguments);
/* Closes a text that may have overrun its buffer, on a whole character. */
void grk_finish_with_dots(struct grk_writer *writer);

#endif

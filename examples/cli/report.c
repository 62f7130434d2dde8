#include "report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct text notes;

static void complain_with(const char *format, va_list values) {
    struct text safe = {0};
    text_vformat_printable(&safe, format, values);
    fflush(stdout);
    fprintf(stderr, "goraku: %s\n", safe.error ? "out of memory" : text_string(&safe));
    text_free(&safe);
}

void complain(const char *format, ...) {
    va_list values;
    va_start(values, format);
    complain_with(format, values);
    va_end(values);
}

void refuse(const char *format, ...) {
    va_list values;
    va_start(values, format);
    complain_with(format, values);
    va_end(values);
    exit(EXIT_REFUSED);
}

void refuse_text(const char *source, const goraku_error *error) {
    if (error->line == 0) {
        refuse("%s", error->message);
    }
    refuse("%s%sline %d, column %d: %s", source ? source : "", source ? ": " : "", error->line,
           error->column, error->message);
}

int32_t must(int32_t result) {
    if (result < 0) {
        refuse("%s", goraku_error_text(result, NULL));
    }
    return result;
}

void *must_allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) {
        refuse("%s", goraku_error_text(GORAKU_ERROR_NO_MEMORY, NULL));
    }
    return memory;
}

struct text *pending_notes(void) {
    return &notes;
}

void print_notes(void) {
    for (const char *at = text_string(&notes); *at;) {
        size_t length = strcspn(at, "\n");
        complain("note: %.*s", (int)length, at);
        at += length + (at[length] == '\n');
    }
    text_free(&notes);
}

void print_text(struct text *text) {
    must(text->error);
    fwrite(text_string(text), 1, text->length, stdout);
    text_free(text);
}

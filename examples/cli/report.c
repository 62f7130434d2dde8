#include "report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct text notes;

static void complain_with(const char *format, va_list values) {
    struct text safe = {0};
    text_vformat_printable(&safe, format, values);
    fflush(stdout);
    fprintf(stderr, "goraku: %s\n", safe.error ? error_words(safe.error) : text_string(&safe));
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

const char *system_error_text(int number) {
    /* The C library's own translations depend on which locales are installed. */
    static const struct {
        int number;
        const char *japanese;
    } USUAL[] = {
        {ENOENT, "そのようなファイルやフォルダはありません"},
        {ENOTDIR, "フォルダではありません"},
        {EISDIR, "フォルダです"},
        {EEXIST, "すでにあります"},
        {EACCES, "権限がありません"},
        {EROFS, "書き込めない場所です"},
        {ENOSPC, "空き容量がありません"},
        {ENAMETOOLONG, "名前が長すぎます"},
        {EPIPE, "出力の読み手がいません"},
    };
    for (size_t i = 0; i < COUNT_OF(USUAL); i++) {
        if (USUAL[i].number == number) {
            return WORDS(strerror(number), USUAL[i].japanese);
        }
    }
    return strerror(number);
}

int32_t must(int32_t result) {
    if (result < 0) {
        refuse("%s", error_words(result));
    }
    return result;
}

void *must_allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) {
        refuse("%s", error_words(GORAKU_ERROR_NO_MEMORY));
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

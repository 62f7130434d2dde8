#include "source.h"

#include "report.h"

#include <errno.h>
#include <string.h>

/* Four hands and the dealer. */
enum { COMMAS_OF_A_DEAL = 4 };

int read_stream(FILE *stream, struct text *contents) {
    char chunk[1 << 14];
    size_t length = sizeof chunk;
    while (length == sizeof chunk && contents->length <= MAX_INPUT_BYTES) {
        length = fread(chunk, 1, sizeof chunk, stream);
        text_add_bytes(contents, chunk, length);
        must(contents->error);
    }
    return ferror(stream) ? errno : 0;
}

int read_file(const char *path, struct text *contents) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return errno;
    }
    int problem = read_stream(file, contents);
    fclose(file);
    return problem;
}

int count_commas(const char *string) {
    int commas = 0;
    while (*string) {
        commas += fold_width(take_character(&string)) == ',';
    }
    return commas;
}

static void add_unreadable(struct text *message, const char *name, int problem) {
    text_format(message, WORDS("cannot read %s: %s", "%s を読めません: %s"), name,
                system_error_text(problem, chosen_language()));
}

static void read_operand(struct source *source, bool may_be_literal, struct text *bytes) {
    const char *operand = source->operand;
    bool is_stdin = strcmp(operand, "-") == 0;
    int problem = is_stdin ? read_stream(stdin, bytes) : read_file(operand, bytes);
    source->is_literal = may_be_literal && (problem == ENOENT || problem == ENAMETOOLONG);
    source->is_file = !is_stdin && !source->is_literal;
    if (source->is_literal) {
        text_add(bytes, operand);
        must(bytes->error);
    } else if (problem) {
        struct text message = {0};
        add_unreadable(&message, is_stdin ? WORDS("standard input", "標準入力") : operand, problem);
        refuse("%s", text_string(&message));
    }
}

struct source open_source(const struct arguments *arguments, const char *operand,
                          bool may_be_literal) {
    const char *encoding = arguments->flags[FLAG_ENCODING];
    if (encoding && !*encoding) {
        wrong_usage(arguments->command, "--encoding %s",
                    WORDS("needs a value", "には値が必要です"));
    }
    struct source source = {.operand = operand};
    struct text bytes = {0};
    goraku_error error;
    read_operand(&source, may_be_literal, &bytes);
    int32_t code = decode(text_string(&bytes), bytes.length, encoding, &source.decoded, &error);
    text_free(&bytes);
    if (code == GORAKU_ERROR_UNKNOWN_NAME && encoding) {
        wrong_usage(arguments->command, "%s", fault_words(&error));
    }
    if (code < 0) {
        source.decoded.assumed = NULL; /* the message names it */
        refuse_source(&source, &error);
    }
    return source;
}

static void add_assumption(struct text *out, const char *encoding) {
    bool is_wide = strncmp(encoding, "UTF-16", strlen("UTF-16")) == 0;
    text_format(out,
                WORDS("the text %s, so it was read as %s%s; if that is wrong, name its encoding "
                      "with --encoding",
                      "入力%sので、%s%s として読みました。違っていれば --encoding "
                      "で文字コードを指定してください"),
                is_wide ? WORDS("has a NUL byte", "に NUL バイトがある")
                        : WORDS("is not UTF-8", "が UTF-8 ではない"),
                encoding, is_wide ? "" : " (Shift_JIS)");
}

void close_source(struct source *source) {
    if (source->decoded.assumed) {
        add_assumption(pending_notes(), source->decoded.assumed);
        text_add(pending_notes(), "\n");
    }
    text_free(&source->decoded.text);
}

void refuse_source(struct source *source, const goraku_error *error) {
    struct text message = {0};
    text_free(&source->decoded.text);
    if (source->is_literal && !strchr(source->operand, '\n') &&
        count_commas(source->operand) < COMMAS_OF_A_DEAL) {
        add_unreadable(&message, source->operand, ENOENT);
        text_add(&message,
                 WORDS("; nor is it a history string: ", "。履歴文字列としても読めません: "));
    }
    add_fault(&message, source->is_file ? source->operand : NULL, error);
    if (source->decoded.assumed) {
        text_add(&message, WORDS("; ", "。"));
        add_assumption(&message, source->decoded.assumed);
    }
    refuse("%s", text_string(&message));
}

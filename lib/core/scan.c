#include "core/scan.h"

#include "core/unicode.h"

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

/* Stops at the first byte that has no place in a text, and returns whether there was none. */
static bool skip_clean_text(struct grk_span *line) {
    for (; line->at < line->end; line->column++) {
        uint32_t character = 0;
        int length = grk_utf8_decode(line->at, line->end, &character);
        if (length == 0 || (grk_is_control(character) && grk_fold(character, false) != ' ')) {
            return false;
        }
        line->at += length;
    }
    return true;
}

static int refuse_byte(const struct grk_span *place, goraku_error *error) {
    uint32_t character = 0;
    if (grk_utf8_decode(place->at, place->end, &character) > 0 && character != 0) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, place,
                          "a control character (code %d) has no place in text",
                          "制御文字（コード %d）は使えません", (int)character);
    }
    return grk_refuse(error, GORAKU_ERROR_ENCODING, place,
                      "the text is not UTF-8: save it as UTF-8",
                      "文字コードが UTF-8 ではありません。UTF-8 で保存し直してください");
}

int grk_lines_open(struct grk_lines *lines, const char *text, size_t length, size_t limit,
                   const char *what, goraku_error *error) {
    if (length > limit) {
        bool in_mib = limit >> 20;
        return grk_refuse(error, GORAKU_ERROR_LIMIT, NULL, "%s is at most %d %s",
                          "%sは %d %s までです", what, (int)(limit >> (in_mib ? 20 : 10)),
                          in_mib ? "MiB" : "KiB");
    }
    *lines = (struct grk_lines){.at = text, .end = text + length};
    uint32_t first = 0;
    if (length > 0 && grk_utf8_decode(text, lines->end, &first) && first == BYTE_ORDER_MARK) {
        lines->at += 3;
    }
    if (lines->at < lines->end && lines->end[-1] == DOS_END_OF_FILE) {
        lines->end--;
    }
    for (struct grk_lines rest = *lines; rest.at < rest.end;) {
        struct grk_span line = grk_take_line(&rest);
        if (!skip_clean_text(&line)) {
            return refuse_byte(&line, error);
        }
    }
    return 0;
}

int grk_scan_number(struct grk_span *span, int low, int high, const char *what, int code,
                    int *number, goraku_error *error) {
    grk_skip_spaces(span);
    struct grk_span start = *span;
    int64_t value = 0;
    for (; grk_is_digit(grk_peek(span)) && value <= high; grk_advance(span)) {
        value = (10 * value) + (grk_peek(span) - '0');
    }
    if (span->at > start.at && grk_ends_word(grk_peek(span)) && value >= low && value <= high) {
        *number = (int)value;
        return 0;
    }
    char expected[2 * sizeof(struct grk_both)];
    struct grk_writer writer = {.buffer = expected, .capacity = sizeof expected};
    grk_writef(&writer, GRK_BOTH("a number from %d to %d for ", "") "%s", low, high, what);
    grk_writef(&writer, GRK_BOTH("", "には%dから%dまでの数"), low, high);
    grk_finish_with_dots(&writer);
    return grk_refuse_expected(error, code, start, expected);
}

int grk_scan_free_text(struct grk_span *span, struct grk_span *text, goraku_error *error) {
    grk_skip_spaces(span);
    *text = *span;
    text->end = span->at;
    struct grk_span control = {0};
    while (span->at < span->end) {
        uint32_t character = 0;
        int length = grk_utf8_decode(span->at, span->end, &character);
        if (grk_is_control(character) && !control.at) {
            control = *span;
        }
        if (grk_fold(character, false) != ' ') {
            text->end = span->at + length;
        }
        grk_advance(span);
    }
    if (control.at && control.at < text->end) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, &control,
                          "a name or text may hold no control character, such as a tab",
                          "名前や文には、タブなどの制御文字を使えません");
    }
    return 0;
}

int grk_expect_end(struct grk_span *span, goraku_error *error) {
    struct grk_span rest = *span;
    while (grk_accept(&rest, ',')) {
    }
    if (!grk_at_end(&rest)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, rest,
                                   GRK_BOTH("the end of the line", "行の終わり"));
    }
    *span = rest;
    return 0;
}

/* The goraku program's readers: encodings, YAML kifu, and telling the formats apart. */
#include "formats/kifu.h"
#include "formats/decode.h"
#include "formats/match.h"
#include "promises.h"
#include "target.h"

#include <stdlib.h>
#include <string.h>

static int32_t read_match(const char *bytes, size_t length, const char *options,
                          struct match *match) {
    goraku_error error = {.size = sizeof error};
    struct text notes = {0};
    *match = (struct match){0};
    struct decoded decoded;
    int32_t code = decode(bytes, length, NULL, &decoded, &error);
    if (code == GORAKU_OK) {
        code = match_read(text_string(&decoded.text), decoded.text.length, options, match, &notes,
                          &error);
    }
    text_free(&decoded.text);
    if (code != GORAKU_OK) {
        require_clear_refusal(code, &error, length);
    }
    require_printable(text_string(&notes));
    text_free(&notes);
    return code;
}

/* The reader of kifu turns Unicode's line and paragraph separators into spaces, with a note. */
static bool has_plain_names(const goraku_view *view) {
    bool plain = true;
    for (int seat = 1; seat <= GORAKU_GOITA_SEATS; seat++) {
        const char *name = player_name(view, seat);
        plain &= !name || (!strstr(name, "\u2028") && !strstr(name, "\u2029"));
    }
    return plain;
}

/* A kifu that was read, or that we wrote, loses nothing by being written again. */
static void require_kifu_reads_back(const goraku_state *state) {
    const goraku_view *open = goraku_state_open_view(state);
    goraku_error error = {.size = sizeof error};
    struct text first = {0};
    struct text second = {0};
    struct match again;
    REQUIRE_OK(kifu_write(state, &first, &error));
    require_printable(text_string(&first));
    struct prose options = all_options(open);
    if (read_match(first.bytes, first.length, options.bytes, &again) != GORAKU_OK) {
        FAIL("our own kifu is refused:\n%s", first.bytes);
    }
    REQUIRE(same_scores(open, match_view(&again)));
    for (int seat = 1; seat <= GORAKU_GOITA_SEATS; seat++) {
        if (player_name(open, seat)) {
            REQUIRE_TEXT(player_name(match_view(&again), seat), player_name(open, seat));
        }
    }
    REQUIRE_OK(kifu_write(again.state, &second, &error));
    REQUIRE_TEXT(second.bytes, first.bytes);
    match_free(&again);
    free(options.bytes);
    text_free(&first);
    text_free(&second);
}

static void append_unit(struct prose *wide, uint32_t unit, bool big_endian) {
    uint8_t bytes[2];
    bytes[big_endian] = (uint8_t)unit;
    bytes[!big_endian] = (uint8_t)(unit >> 8);
    append_bytes(wide, bytes, 2);
}

/* UTF-8 that is accepted reads the same as UTF-16. */
static void require_same_when_wide(const char *bytes, size_t length, const struct match *match) {
    struct prose wide = {0};
    bool big_endian = length % 2;
    append_unit(&wide, 0xFEFF, big_endian);
    for (size_t at = 0, step = 0; at < length; at += step) {
        uint32_t character = 0;
        step = utf8_next(bytes + at, length - at, &character);
        if (step == 0 || character == 0) {
            free(wide.bytes);
            return;
        }
        if (character > 0xFFFF) {
            append_unit(&wide, 0xD800 + ((character - 0x10000) >> 10), big_endian);
            append_unit(&wide, 0xDC00 + (character & 0x3FF), big_endian);
        } else if (at > 0 || character != 0xFEFF) {
            append_unit(&wide, character, big_endian);
        }
    }
    struct match again;
    REQUIRE_OK(read_match(wide.bytes, wide.length, NULL, &again));
    require_same_view(match_view(match), match_view(&again));
    match_free(&again);
    free(wide.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct match match;
    if (read_match((const char *)data, size, NULL, &match) != GORAKU_OK) {
        return 0;
    }
    require_same_when_wide((const char *)data, size, &match);
    if (match.state && plays_goita(match_view(&match)) && has_plain_names(match_view(&match))) {
        blame(match.state);
        require_state_saves(match.state);
        require_kifu_reads_back(match.state);
        blame(NULL);
    }
    match_free(&match);
    return 0;
}

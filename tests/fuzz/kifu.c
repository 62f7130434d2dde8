/* The goraku program's readers: YAML kifu, and telling the formats apart. */
#include "formats/match.h"
#include "promises.h"
#include "target.h"

#include <stdlib.h>
#include <string.h>

static int32_t read_match(const char *bytes, size_t length, const char *options,
                          struct match *match) {
    goraku_error error = {.size = sizeof error};
    struct text notes = {0};
    int32_t code = match_read(bytes, length, options, match, &notes, &error);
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct match match;
    if (read_match((const char *)data, size, NULL, &match) != GORAKU_OK) {
        return 0;
    }
    if (match.state && plays_goita(match_view(&match)) && has_plain_names(match_view(&match))) {
        blame(match.state);
        require_state_saves(match.state);
        require_kifu_reads_back(match.state);
        blame(NULL);
    }
    match_free(&match);
    return 0;
}

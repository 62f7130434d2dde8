/* The readers of records, views, history strings, options, moves and headers. The input is text,
 * and after a NUL, options. What a reader accepts must be written and read back the same. */
#include "promises.h"
#include "target.h"

#include <stdlib.h>
#include <string.h>

static void require_history_reads_back(const goraku_state *state) {
    const goraku_view *open = goraku_state_open_view(state);
    struct prose finished = {0};
    APPEND_CALL(&finished, goraku_goita_write_finished, state);
    goraku_state *read = NULL;
    REQUIRE_OK(goraku_state_read(finished.bytes, finished.length, NULL, NULL, &read, NULL));
    goraku_state_free(read);
    free(finished.bytes);

    struct prose options = all_options(open);
    struct prose history = {0};
    if (goraku_goita_write_history(open, NULL, 0) != GORAKU_ERROR_NOT_DEALT) {
        APPEND_CALL(&history, goraku_goita_write_history, open);
    }
    if (history.length > 0) {
        REQUIRE_OK(
            goraku_state_read(history.bytes, history.length, options.bytes, NULL, &read, NULL));
        for (int side = 1; side <= 2; side++) {
            REQUIRE_EQUAL(goraku_view_score(goraku_state_open_view(read), side),
                          goraku_view_score(open, side));
        }
        goraku_state_free(read);
    }
    free(history.bytes);
    free(options.bytes);
}

static void try_state(struct choices *choices, goraku_state *state) {
    const goraku_view *open = goraku_state_open_view(state);
    blame(state);
    require_conserved(state);
    require_state_saves(state);
    require_words(open, one_in(choices, 2) ? "ja" : NULL);
    if (plays_goita(open)) {
        require_history_reads_back(state);
    }
    goraku_view *view = seen_by(state, choose(choices, seats_of(open) + 1));
    require_view_saves(view);
    goraku_view_free(view);
    blame(NULL);
}

static void read_game(struct choices *choices, const char *text, size_t length, const char *options,
                      size_t size) {
    goraku_error error = {.size = sizeof error};
    goraku_state *state = NULL;
    int32_t code = goraku_state_read(text, length, options, NULL, &state, &error);
    if (code == GORAKU_OK) {
        try_state(choices, state);
    } else {
        require_clear_refusal(code, &error, size);
    }
    goraku_view *view = NULL;
    code = goraku_view_read(text, length, options, NULL, &view, &error);
    if (code == GORAKU_OK) {
        require_view_saves(view);
        require_words(view, NULL);
        require_a_game_fits(choices, view);
    } else {
        require_clear_refusal(code, &error, size);
    }
    goraku_view_free(view);
    goraku_state_free(state);
}

static void read_move(const goraku_rules *rules, const char *text) {
    goraku_error error = {.size = sizeof error};
    int32_t seat = 0;
    int32_t move = goraku_move_read(rules, text, &seat, &error);
    if (move < 0) {
        require_clear_refusal(move, &error, strlen(text));
        return;
    }
    struct prose written = {0};
    APPEND_CALL(&written, goraku_move_write, rules, seat ? seat : 1, move);
    REQUIRE_EQUAL(goraku_move_read(rules, written.bytes, NULL, NULL), move);
    free(written.bytes);
}

static void read_header(const goraku_rules *rules, const char *key, const char *value) {
    goraku_state *state = NULL;
    REQUIRE_OK(goraku_state_new(rules, NULL, &state));
    if (goraku_state_set_header(state, key, value) == GORAKU_OK) {
        require_state_saves(state);
        require_words(goraku_state_open_view(state), NULL);
    }
    goraku_state_free(state);
}

static void read_phrases(const char *game, const char *first, const char *second) {
    goraku_error error = {.size = sizeof error};
    goraku_rules *rules = NULL;
    int32_t code = goraku_rules_new(game, second, NULL, &rules, &error);
    if (code != GORAKU_OK) {
        require_clear_refusal(code, &error, strlen(second));
        REQUIRE_OK(goraku_rules_new(game, NULL, NULL, &rules, NULL));
    }
    read_move(rules, first);
    read_header(rules, first, second);
    read_header(rules, "player.1", first);
    goraku_rules_free(rules);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct choices choices = choices_from_seed(size);
    struct prose input = {0};
    append_bytes(&input, data, size);
    size_t length = strlen(input.bytes);
    const char *options = length < size ? input.bytes + length + 1 : NULL;

    read_game(&choices, (const char *)data, size, NULL, size);
    if (options) {
        read_game(&choices, (const char *)data, length, options, size);
    }
    if (length < 64) {
        read_phrases(goraku_game_name(choose(&choices, 2)), input.bytes, options ? options : "");
    }
    free(input.bytes);
    return 0;
}

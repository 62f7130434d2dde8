/* Rules objects, and moves as text. */
#include "api/games.h"
#include "core/handles.h"
#include "core/refuse.h"

#include <string.h>

static int rules_by_name(const char *name, const char *options, const goraku_allocator *allocator,
                         goraku_rules **rules, goraku_error *error) {
    struct grk_substring input;
    const struct grk_game *game = NULL;
    if (!grk_substring_of(name, &input) ||
        grk_scan_game(&input, GORAKU_ERROR_UNKNOWN_NAME, &game, error) || input.at != input.end) {
        return GORAKU_ERROR_UNKNOWN_NAME;
    }
    return grk_rules_new(game, options, NULL, allocator, rules, error);
}

int32_t goraku_rules_new(const char *game, const char *options, const goraku_allocator *allocator,
                         goraku_rules **rules, goraku_error *error) {
    goraku_error fault = {0};
    int code = game && rules && is_usable_error(error)
                   ? rules_by_name(game, options, allocator, rules, &fault)
                   : GORAKU_ERROR_ARGUMENT;
    return grk_give_error(code, &fault, error);
}

void goraku_rules_free(goraku_rules *rules) {
    grk_rules_release(rules);
}

const char *goraku_rules_game(const goraku_rules *rules) {
    return rules ? rules->game->name : NULL;
}

int32_t goraku_rules_seats(const goraku_rules *rules) {
    return rules ? rules->game->seats : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_rules_side(const goraku_rules *rules, int32_t seat) {
    return rules && is_seat(rules, seat) ? grk_side_of(seat - 1) + 1 : GORAKU_ERROR_ARGUMENT;
}

const char *goraku_rules_option(const goraku_rules *rules, const char *name) {
    int index = rules ? grk_find_option(rules->game, name) : -1;
    return index < 0 ? NULL : rules->option_values[index];
}

int32_t goraku_move_write(const goraku_rules *rules, int32_t seat, int32_t move, char *buffer,
                          size_t capacity) {
    if (!rules || !is_seat(rules, seat)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    int code = rules->game->write_move(rules->own, seat - 1, move, &writer);
    return code ? code : grk_writer_finish(&writer);
}

static int read_lone_move(const goraku_rules *rules, const struct grk_history *history,
                          const char *text, int *seat, goraku_error *error) {
    enum { MAX_MOVE_TEXT = 64 << 10 };
    struct grk_lines lines;
    struct grk_substring line;
    int code = grk_lines_open(&lines, text, strlen(text), MAX_MOVE_TEXT, GRK_BOTH("a move", "一手"),
                              error);
    if (code) {
        return code;
    }
    if (!grk_next_line(&lines, &line)) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, NULL, "expected a move, found nothing",
                          "手が書かれていません");
    }
    int move = rules->game->read_move(rules->own, history, &line, seat, error);
    if (move < 0 || grk_expect_end(&line, error)) {
        return move < 0 ? move : GORAKU_ERROR_SYNTAX;
    }
    return grk_next_line(&lines, &line) ? grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, line,
                                                              GRK_BOTH("one move only", "一手だけ"))
                                        : move;
}

static int32_t read_callers_move(const goraku_rules *rules, const struct grk_history *history,
                                 const char *text, int32_t *seat, goraku_error *error) {
    goraku_error fault = {0};
    int named = -1;
    int move = rules && text && is_usable_error(error)
                   ? read_lone_move(rules, history, text, &named, &fault)
                   : GORAKU_ERROR_ARGUMENT;
    grk_give_error(move < 0 ? move : 0, &fault, error);
    if (move >= 0 && seat) {
        *seat = named + 1;
    }
    return move;
}

int32_t goraku_move_read(const goraku_rules *rules, const char *text, int32_t *seat,
                         goraku_error *error) {
    return read_callers_move(rules, NULL, text, seat, error);
}

int32_t goraku_view_move_read(const goraku_view *view, const char *text, int32_t *seat,
                              goraku_error *error) {
    return read_callers_move(view ? view->rules : NULL, view ? &view->history : NULL, text, seat,
                             error);
}

/* Records and views as text. They are read by checked replay. */
#include "api/games.h"
#include "core/handles.h"

#include <string.h>

enum { MAX_RECORD = 16 << 20, FORMAT = 1 };

/* What the caller asked for. */
struct read_request {
    const char *text;
    size_t length;
    bool wants_view;
    const char *options;       /* optional */
    const goraku_rules *rules; /* NULL to make the record's own */
    const goraku_allocator *allocator;
};

struct record_reader {
    const struct read_request *request;
    const goraku_allocator *hooks;
    goraku_error *error;
    struct grk_lines lines; /* those not yet read, up to the appendix */
    struct grk_lines appendix;
    bool has_appendix;
    bool is_bare; /* it has lines of play alone */
    struct grk_settings settings;
    struct grk_headers headers;
    int viewer;             /* GRK_ALL_SEEING for a record */
    unsigned other_viewers; /* to try next: a bit each, the spectator's lowest */
};

/* Bare history strings name no viewer. It is the one seat whose hands are whole, or else a
 * spectator. But play and pawns can show a whole hand too, so the others are worth trying. */
static void guess_viewer(struct record_reader *reader) {
    unsigned whole = reader->settings.game->fully_shown_seats(reader->lines);
    int count = grk_bit_count(whole);
    if (count < reader->settings.game->seats) {
        reader->viewer = count == 1 ? grk_lowest_bit(whole) : GRK_SPECTATOR;
        reader->other_viewers = count == 1 ? 1 : whole << 1;
    }
}

static int read_title(struct record_reader *reader, struct grk_substring line) {
    const struct grk_game *game = NULL;
    int format = 0;
    grk_skip_spaces(&line);
    struct grk_substring place = line;
    if (grk_scan_number(&line, 1, 9999, GRK_BOTH("the format", "形式の番号"), GORAKU_ERROR_SYNTAX,
                        &format, reader->error)) {
        return GORAKU_ERROR_SYNTAX;
    }
    if (format > FORMAT) {
        return grk_refuse(reader->error, GORAKU_ERROR_LATER_FORMAT, &place,
                          "this is format %d, and this version reads format %d",
                          "これは形式%dですが、この版が読めるのは形式%dです", format, FORMAT);
    }
    if (grk_scan_game(&line, GORAKU_ERROR_SYNTAX, &game, reader->error)) {
        return GORAKU_ERROR_SYNTAX;
    }
    grk_settings_init(&reader->settings, game);
    return grk_expect_end(&line, reader->error);
}

static void split_off_appendix(struct record_reader *reader) {
    struct grk_lines rest = reader->lines;
    struct grk_substring line;
    while (!reader->has_appendix && grk_next_line(&rest, &line)) {
        if (grk_peek(&line) == '[') {
            /* From the start of its line, so that columns stay true. */
            const char *start = line.at;
            while (start[-1] != '\n' && start[-1] != '\r') {
                start--;
            }
            reader->has_appendix = true;
            reader->appendix = (struct grk_lines){start, rest.end, line.line - 1};
            reader->lines.end = start;
        }
    }
}

static int refuse_repeat(struct record_reader *reader, struct grk_substring key) {
    return grk_refuse(reader->error, GORAKU_ERROR_SYNTAX, &key, "%s is given twice",
                      "%s が二度書かれています", grk_quote(key).text);
}

static int read_viewer(struct record_reader *reader, struct grk_substring key,
                       struct grk_substring value) {
    if (reader->viewer != GRK_ALL_SEEING) {
        return refuse_repeat(reader, key);
    }
    int viewer = 0;
    int code = grk_scan_number(&value, 0, reader->settings.game->seats, "viewer",
                               GORAKU_ERROR_SYNTAX, &viewer, reader->error);
    reader->viewer = viewer - 1;
    return code ? code : grk_expect_end(&value, reader->error);
}

static int read_header(struct record_reader *reader, struct grk_substring key,
                       struct grk_substring value) {
    if (grk_headers_find(&reader->headers, key)) {
        return refuse_repeat(reader, key);
    }
    struct grk_substring text;
    if (grk_scan_free_text(&value, &text, reader->error)) {
        return GORAKU_ERROR_SYNTAX;
    }
    int code = grk_headers_set(&reader->headers, reader->hooks, key, &text);
    if (code == GORAKU_ERROR_LIMIT) {
        grk_refuse(
            reader->error, code, &key,
            "a record has at most %d player and meta keys of %d bytes, and %d MiB with their text",
            "player と meta の項目は%d個まで、項目名は%dバイトまで、全体で %d MiB までです",
            GRK_MAX_HEADERS, GRK_MAX_HEADER_KEY, GRK_MAX_HEADER_BYTES >> 20);
    }
    return code;
}

static int read_key(struct record_reader *reader, struct grk_substring line) {
    int seats = reader->settings.game->seats;
    const char *other_keys[] = {"viewer",   "meta.*",   "player.1", "player.2",
                                "player.3", "player.4", NULL};
    other_keys[2 + seats] = NULL;
    struct grk_substring key;
    int code = grk_scan_key(&line, &key, reader->error);
    if (code) {
        return code;
    }
    if (grk_word_is(key, "viewer")) {
        return read_viewer(reader, key, line);
    }
    return grk_is_header_key(key, seats)
               ? read_header(reader, key, line)
               : grk_settings_set(&reader->settings, key, line, other_keys, reader->error);
}

/* Other lines go to the game, which can best say what is wrong with them. */
static bool is_key_line(const struct grk_game *game, struct grk_substring line) {
    struct grk_substring rest = line;
    struct grk_substring key;
    if (!grk_scan_word(&rest, &key) || grk_word_is(key, "forfeit") || game->is_play(line)) {
        return false;
    }
    return grk_accept_equals(&rest) || grk_word_is(key, "viewer") ||
           grk_is_header_key(key, game->seats) || grk_find_option(game, grk_quote(key).text) >= 0;
}

static int read_keys(struct record_reader *reader) {
    struct grk_lines rest = reader->lines;
    struct grk_substring line;
    int code = 0;
    while (!code && grk_next_line(&rest, &line) && is_key_line(reader->settings.game, line)) {
        code = read_key(reader, line);
        reader->lines = rest;
    }
    return code;
}

static int refuse_first_line(struct grk_substring line, goraku_error *error) {
    struct grk_substring rest = line;
    bool opens_section = grk_peek(&rest) == '[';
    grk_advance(&rest);
    if (grk_accept_word(&rest, "goraku")) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, &line,
                          "a record starts with 'goraku': remove the mark before it, and any "
                          "that closes it",
                          "棋譜は「goraku」で始まります。前後のかっこや記号を消してください");
    }
    if (opens_section && (grk_accept_word(&rest, "deck") || grk_accept_word(&rest, "card"))) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, &line,
                          "expected 'goraku 1 GAME' or a history string, but this starts "
                          "as a deck file does",
                          "棋譜ではなく、デッキファイルのようです。"
                          "棋譜は「goraku 1 ゲーム名」で始まります");
    }
    return grk_refuse_expected(
        error, GORAKU_ERROR_SYNTAX, line,
        GRK_BOTH("'goraku 1 GAME' or a history string", "「goraku 1 ゲーム名」か履歴文字列"));
}

/* Reads all that comes before the first line of play. */
static int read_head(struct record_reader *reader) {
    struct grk_lines rest = reader->lines;
    struct grk_substring line;
    if (!grk_next_line(&rest, &line)) {
        return grk_refuse(reader->error, GORAKU_ERROR_SYNTAX,
                          &(struct grk_substring){.line = 1, .column = 1},
                          "the text is empty: expected 'goraku 1 GAME' or a history string",
                          "中身が空です。「goraku 1 ゲーム名」か履歴文字列が必要です");
    }
    for (int i = 0; grk_game_at(i); i++) {
        if (grk_game_at(i)->fully_shown_seats && grk_game_at(i)->is_play(line)) {
            grk_settings_init(&reader->settings, grk_game_at(i));
            reader->is_bare = true;
            guess_viewer(reader);
            return 0;
        }
    }
    if (!grk_accept_word(&line, "goraku")) {
        return refuse_first_line(line, reader->error);
    }
    reader->lines = rest;
    int code = read_title(reader, line);
    if (!code && reader->settings.game->takes_appendix) {
        split_off_appendix(reader);
    }
    return code ? code : read_keys(reader);
}

static int replay_line(struct grk_history *history, struct grk_substring line,
                       goraku_error *error) {
    struct grk_substring word;
    struct grk_substring rest = line;
    grk_scan_word(&rest, &word);
    if (is_key_line(history->game, line)) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, &word,
                          "'%s': keys come after 'goraku 1 GAME' and before the play",
                          "「%s」: 項目は「goraku 1 ゲーム名」の後、手順の前に書きます",
                          grk_quote(word).text);
    }
    if (!grk_word_is(word, "forfeit")) {
        return history->game->read_line(history, line, error);
    }
    int side = 0;
    grk_accept_equals(&rest);
    if (grk_scan_number(&rest, 1, 2, GRK_BOTH("the side", "組"), GORAKU_ERROR_SYNTAX, &side,
                        error) ||
        grk_expect_end(&rest, error)) {
        return GORAKU_ERROR_SYNTAX;
    }
    int code = grk_history_forfeit(history, side - 1);
    return code ? grk_refuse_rule(error, history->game->terms, code, word) : 0;
}

static int replay_lines(struct grk_history *history, int viewer, struct grk_lines lines,
                        goraku_error *error) {
    grk_history_reset(history, history->game, history->rules, viewer);
    struct grk_substring line;
    int code = 0;
    while (!code && grk_next_line(&lines, &line)) {
        code = replay_line(history, line, error);
    }
    return code;
}

/* Takes the first viewer that fits. If none does, the first one's refusal stands. */
static int replay_as_any_viewer(struct grk_history *history, const struct record_reader *reader) {
    int code = replay_lines(history, reader->viewer, reader->lines, reader->error);
    for (unsigned viewers = reader->other_viewers;
         viewers && code && code != GORAKU_ERROR_NO_MEMORY; viewers &= viewers - 1) {
        goraku_error ignored;
        int other = replay_lines(history, grk_lowest_bit(viewers) - 1, reader->lines, &ignored);
        code = other == 0 || other == GORAKU_ERROR_NO_MEMORY ? other : code;
    }
    return code;
}

static size_t trimmed_length(struct grk_substring line) {
    while (line.end > line.at && (line.end[-1] == ' ' || line.end[-1] == '\t')) {
        line.end--;
    }
    return (size_t)(line.end - line.at);
}

/* Line ends, indents, blank lines and lines of comment do not count. */
static int check_same_appendix(const char *own, struct grk_lines given, goraku_error *error) {
    struct grk_lines kept = {.at = own, .end = own + strlen(own)};
    struct grk_substring ours;
    struct grk_substring theirs = {.line = given.line + 1, .column = 1};
    for (;;) {
        bool has_ours = grk_next_line(&kept, &ours);
        bool has_theirs = grk_next_line(&given, &theirs);
        if (!has_ours && !has_theirs) {
            return 0;
        }
        if (!has_ours || !has_theirs || trimmed_length(ours) != trimmed_length(theirs) ||
            memcmp(ours.at, theirs.at, trimmed_length(ours)) != 0) {
            return grk_refuse(error, GORAKU_ERROR_OPTION, &theirs,
                              "the record's deck differs here from that of the given rules",
                              "棋譜のデッキが、ここで指定のルールのものと違っています");
        }
    }
}

/* 0, or a refusal that names the first difference. `appendix` is NULL if the record has none. */
static int check_same_rules(const goraku_rules *rules, const struct grk_settings *settings,
                            const struct grk_lines *appendix, goraku_error *error) {
    const struct grk_game *game = rules->game;
    const char *own_appendix = game->takes_appendix ? game->appendix(rules->own) : NULL;
    if (!own_appendix != !appendix) {
        return grk_refuse(error, GORAKU_ERROR_OPTION, NULL,
                          "the record has another deck than the given rules",
                          "棋譜のデッキが、指定のルールのものと違います");
    }
    for (int i = 0; i < game->option_count; i++) {
        const struct grk_setting *setting = &settings->of[i];
        const char *own = rules->option_values[i];
        char value[sizeof rules->option_values[i]];
        struct grk_writer writer = {.buffer = value, .capacity = sizeof value};
        grk_write_setting(&game->options[i], setting, &writer);
        grk_writer_finish(&writer);
        if ((*own || setting->given) && strcmp(value, own) != 0) {
            return grk_refuse(error, GORAKU_ERROR_OPTION, setting->given ? &setting->place : NULL,
                              "%s is '%s' in the record, but '%s' in the given rules",
                              "%sは、棋譜では「%s」ですが、指定のルールでは「%s」です",
                              grk_option_in_both(&game->options[i]).text, value, own);
        }
    }
    return appendix ? check_same_appendix(own_appendix, *appendix, error) : 0;
}

/* Gives the caller a share of the rules that the record is played under. */
static int find_rules(struct record_reader *reader, goraku_rules **rules) {
    const struct read_request *request = reader->request;
    const struct grk_lines *appendix = reader->has_appendix ? &reader->appendix : NULL;
    if (!request->rules) {
        if (grk_settings_override(&reader->settings, request->options, true, reader->error)) {
            return reader->error->code;
        }
        return grk_rules_of_settings(&reader->settings, appendix, request->allocator, rules,
                                     reader->error);
    }
    if (request->rules->game != reader->settings.game) {
        return grk_refuse(reader->error, GORAKU_ERROR_WRONG_GAME, NULL,
                          "this is a game of %s, and the given rules are of %s",
                          "これは %s の棋譜ですが、指定のルールは %s のものです",
                          reader->settings.game->name, request->rules->game->name);
    }
    if (!reader->is_bare &&
        check_same_rules(request->rules, &reader->settings, appendix, reader->error)) {
        return reader->error->code;
    }
    *rules = grk_rules_share(request->rules);
    return 0;
}

static int read_body(struct record_reader *reader, goraku_view **view) {
    goraku_rules *rules = NULL;
    goraku_view *made = NULL;
    int code = find_rules(reader, &rules);
    if (code) {
        return code;
    }
    code = grk_view_new(rules, GRK_ALL_SEEING, reader->request->allocator, &made);
    goraku_rules_free(rules);
    if (!made) {
        return code;
    }
    code = replay_as_any_viewer(&made->history, reader);
    if (code) {
        goraku_view_free(made);
        return code;
    }
    made->headers = reader->headers;
    reader->headers = (struct grk_headers){0};
    *view = made;
    return 0;
}

static int read_record(struct record_reader *reader, goraku_view **view) {
    const struct read_request *request = reader->request;
    if (grk_lines_open(&reader->lines, request->text, request->length, MAX_RECORD,
                       GRK_BOTH("a record", "棋譜"), reader->error)) {
        return reader->error->code;
    }
    int code = read_head(reader);
    if (code) {
        return code;
    }
    if (request->wants_view != (reader->viewer != GRK_ALL_SEEING)) {
        return request->wants_view ? GORAKU_ERROR_IS_A_RECORD : GORAKU_ERROR_IS_A_VIEW;
    }
    return read_body(reader, view);
}

static int read_as_view(struct read_request request, goraku_view **view, goraku_error *error) {
    goraku_error fault = {0};
    goraku_allocator hooks;
    if (!request.text || !view || !is_usable_error(error) ||
        grk_allocator_init(&hooks, request.allocator)) {
        return grk_give_error(GORAKU_ERROR_ARGUMENT, &fault, error);
    }
    struct record_reader reader = {
        .request = &request, .hooks = &hooks, .error = &fault, .viewer = GRK_ALL_SEEING};
    int code = read_record(&reader, view);
    grk_block_release(&reader.headers.text, &hooks);
    return grk_give_error(code, &fault, error);
}

static int read_as_state(struct read_request request, goraku_state **state, goraku_error *error) {
    goraku_view *open = NULL;
    int code = read_as_view(request, state ? &open : NULL, error);
    if (open) {
        *state = (goraku_state *)open;
    }
    return code;
}

int32_t goraku_view_read(const char *text, size_t length, const char *options,
                         const goraku_allocator *allocator, goraku_view **view,
                         goraku_error *error) {
    struct read_request request = {text, length, true, options, NULL, allocator};
    return read_as_view(request, view, error);
}

int32_t goraku_view_read_with(const goraku_rules *rules, const char *text, size_t length,
                              const goraku_allocator *allocator, goraku_view **view,
                              goraku_error *error) {
    struct read_request request = {text, length, true, NULL, rules, allocator};
    return read_as_view(request, rules ? view : NULL, error);
}

int32_t goraku_state_read(const char *text, size_t length, const char *options,
                          const goraku_allocator *allocator, goraku_state **state,
                          goraku_error *error) {
    struct read_request request = {text, length, false, options, NULL, allocator};
    return read_as_state(request, state, error);
}

int32_t goraku_state_read_with(const goraku_rules *rules, const char *text, size_t length,
                               const goraku_allocator *allocator, goraku_state **state,
                               goraku_error *error) {
    struct read_request request = {text, length, false, NULL, rules, allocator};
    return read_as_state(request, rules ? state : NULL, error);
}

int32_t goraku_view_write(const goraku_view *view, char *buffer, size_t capacity) {
    if (!view) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    grk_write_record_head(view, false, &writer);
    view->rules->game->write_lines(&view->history, &writer);
    grk_write_record_tail(view, &writer);
    /* What could not be read again must not pass for a saved game. */
    if (writer.length > MAX_RECORD) {
        writer.length = 0;
        grk_writer_finish(&writer);
        return GORAKU_ERROR_GAME_TOO_LONG;
    }
    return grk_writer_finish(&writer);
}

int32_t goraku_state_write(const goraku_state *state, char *buffer, size_t capacity) {
    return goraku_view_write(open_view_of(state), buffer, capacity);
}

/* Views, moves and events as text for people, and views as JSON. */
#include "core/handles.h"

struct audience {
    struct grk_audience known;
    char seat_names[GRK_MAX_SEATS][16];
};

/* NULL if it has none. */
static const char *player_name(const goraku_view *view, int seat) {
    char key[] = "player.1";
    key[sizeof key - 2] = (char)('1' + seat);
    const char *name = goraku_view_header(view, key);
    return name && *name ? name : NULL;
}

static const struct grk_audience *audience_of(const goraku_view *view, const char *language,
                                              struct audience *audience) {
    audience->known = (struct grk_audience){.language = language};
    for (int seat = 0; seat < view->rules->game->seats; seat++) {
        struct grk_writer writer = {.buffer = audience->seat_names[seat],
                                    .capacity = sizeof audience->seat_names[seat]};
        grk_writef(&writer, grk_say(language, "Seat %d", "%d番"), seat + 1);
        grk_writer_finish(&writer);
        const char *name = player_name(view, seat);
        audience->known.names[seat] = name ? name : audience->seat_names[seat];
    }
    return &audience->known;
}

/* `side` counts from 1, and is 0 for a draw. */
static int tell_result(const struct grk_game *game, int side, int reason,
                       const struct grk_audience *audience, struct grk_writer *writer) {
    static const struct {
        int reason;
        struct grk_phrase why;
    } reasons[] = {
        {GORAKU_REASON_FORFEIT, {" by forfeit.", "相手の棄権により、"}},
        {GORAKU_REASON_TARGET, {" the match.", "目標点に達して、"}},
        {GORAKU_REASON_TEN_PAWNS, {" the match with five pawns each.", "五し同士（十し）で、"}},
        {GORAKU_REASON_LEAD, {" with a lead of three points or more.", "三点以上の差がついて、"}},
        {GORAKU_REASON_MORE_POINTS, {" on points.", "点数で上回り、"}},
        {GORAKU_REASON_FEWER_COINS,
         {" level on points, with fewer coins.", "同点ですが銭が少ないので、"}},
    };
    const char *language = audience->language;
    if (side == 0 && reason == GORAKU_REASON_LEVEL) {
        grk_write(writer, grk_say(language, "A draw: level on points and on coins.",
                                  "点数も銭も同じで、引き分けです。"));
        return 0;
    }
    for (int i = 0; is_side(side) && i < GRK_COUNT(reasons); i++) {
        if (reasons[i].reason != reason) {
            continue;
        }
        bool pair = game->seats > 2;
        grk_writef(writer, "%s%s", grk_say(language, "", reasons[i].why.ja),
                   audience->names[side - 1]);
        if (pair) {
            grk_writef(writer, grk_say(language, " and %s", "・%s"), audience->names[side + 1]);
        }
        grk_writef(writer, "%s%s", grk_say(language, pair ? " win" : " wins", "の勝ちです。"),
                   grk_say(language, reasons[i].why.en, ""));
        return 0;
    }
    return GORAKU_ERROR_ARGUMENT;
}

static void tell_what_is_next(const struct grk_history *history,
                              const struct grk_audience *audience, struct grk_writer *writer) {
    const struct grk_standing *standing = &history->position.standing;
    const char *language = audience->language;
    if (standing->status == GORAKU_STATUS_OVER) {
        tell_result(history->game, standing->winner + 1, standing->reason, audience, writer);
    } else if (standing->status == GORAKU_STATUS_CHANCE) {
        grk_write(writer,
                  grk_say(language, "A deal or a draw is due.", "配るか、札を引く番です。"));
    } else {
        int32_t moves[GORAKU_MAX_MOVES];
        int count = grk_history_list(history, moves);
        grk_writef(writer, grk_say(language, "%s to move", "%sの番です"),
                   audience->names[standing->to_move]);
        grk_write(writer, count ? ":" : grk_say(language, ".", "。"));
        for (int i = 0; i < count; i++) {
            grk_write(writer, i > 0 && i % 16 == 0 ? "\n  " : " ");
            history->game->write_move(history->rules, standing->to_move, moves[i], writer);
        }
    }
    grk_write_char(writer, '\n');
}

int32_t goraku_view_text(const goraku_view *view, const char *language, char *buffer,
                         size_t capacity) {
    if (!view) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct audience storage;
    const struct grk_audience *audience = audience_of(view, language, &storage);
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    view->rules->game->display_text(&view->history, audience, &writer);
    tell_what_is_next(&view->history, audience, &writer);
    return grk_writer_finish(&writer);
}

static void json_standing(const struct grk_history *history, struct grk_writer *writer) {
    static const char *const statuses[] = {"playing", "chance", "over"};
    const struct grk_standing *standing = &history->position.standing;
    bool is_over = standing->status == GORAKU_STATUS_OVER;
    int32_t moves[GORAKU_MAX_MOVES];
    int count = grk_history_list(history, moves);
    grk_json_string(writer, "status", statuses[standing->status]);
    grk_json_number(writer, "steps", history->steps);
    grk_json_number_or_null(writer, "to_move", standing->status == GORAKU_STATUS_PLAYING,
                            standing->to_move + 1);
    grk_json_open(writer, "legal", '[');
    for (int i = 0; i < count; i++) {
        grk_json_begin_string(writer, NULL);
        history->game->write_move(history->rules, standing->to_move, moves[i], writer);
        grk_json_end_string(writer);
    }
    grk_json_close(writer, ']');
    grk_json_open(writer, "scores", '[');
    grk_json_number(writer, NULL, standing->scores[0]);
    grk_json_number(writer, NULL, standing->scores[1]);
    grk_json_close(writer, ']');
    grk_json_number_or_null(writer, "winner", is_over, standing->winner + 1);
    grk_json_string(writer, "reason", is_over ? goraku_reason_name(standing->reason) : NULL);
}

int32_t goraku_view_json(const goraku_view *view, const char *language, char *buffer,
                         size_t capacity) {
    if (!view) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_game *game = view->rules->game;
    struct audience storage;
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    grk_json_open(&writer, NULL, '{');
    grk_json_string(&writer, "game", game->name);
    grk_json_number_or_null(&writer, "viewer", view->history.viewer != GRK_ALL_SEEING,
                            view->history.viewer + 1);
    grk_json_open(&writer, "options", '{');
    for (int i = 0; i < game->option_count; i++) {
        grk_json_string(&writer, game->options[i].name, view->rules->option_values[i]);
    }
    grk_json_close(&writer, '}');
    grk_json_open(&writer, "players", '[');
    for (int seat = 0; seat < game->seats; seat++) {
        grk_json_string(&writer, NULL, player_name(view, seat));
    }
    grk_json_close(&writer, ']');
    json_standing(&view->history, &writer);
    game->display_json(&view->history, audience_of(view, language, &storage), &writer);
    grk_json_close(&writer, '}');
    return grk_writer_finish(&writer);
}

int32_t goraku_view_move_text(const goraku_view *view, int32_t move, const char *language,
                              char *buffer, size_t capacity) {
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    int code = view ? view->rules->game->describe_move(&view->history, move, language, &writer)
                    : GORAKU_ERROR_ARGUMENT;
    return code ? code : grk_writer_finish(&writer);
}

int32_t goraku_view_event_text(const goraku_view *view, const goraku_event *event,
                               const char *language, char *buffer, size_t capacity) {
    if (!view || !event || event->size < sizeof *event) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_game *game = view->rules->game;
    struct audience storage;
    const struct grk_audience *audience = audience_of(view, language, &storage);
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    int code = event->type == GORAKU_EVENT_GAME_OVER
                   ? tell_result(game, event->side, event->reason, audience, &writer)
                   : game->describe_event(view->rules->own, event, audience, &writer);
    return code ? code : grk_writer_finish(&writer);
}

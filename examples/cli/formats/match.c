#include "formats/match.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* ---- Events ---- */

int32_t events_read(const goraku_view *view, int32_t since, struct events *events) {
    *events = (struct events){0};
    int32_t count = goraku_view_events(view, since, NULL, 0);
    if (count <= 0) {
        return count;
    }
    events->items = calloc((size_t)count, sizeof(goraku_event));
    if (!events->items) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    events->items[0].size = sizeof(goraku_event);
    count = goraku_view_events(view, since, events->items, (size_t)count);
    if (count < 0) {
        return count;
    }
    events->count = count;
    return 0;
}

void events_free(struct events *events) {
    free(events->items);
    *events = (struct events){0};
}

int32_t events_count(const struct events *events, int32_t type) {
    int32_t count = 0;
    for (int32_t i = 0; i < events->count; i++) {
        count += events->items[i].type == type;
    }
    return count;
}

/* ---- Telling the formats apart ---- */

static const char *skip_any(const char *at, const char *end, const char *characters) {
    while (at < end && *at && strchr(characters, *at)) {
        at++;
    }
    return at;
}

static bool starts_with_word(const char *at, const char *end, const char *word) {
    return (size_t)(end - at) >= strlen(word) && strncasecmp(at, word, strlen(word)) == 0;
}

/* No line of a record starts with one of these, nor with the brace of JSON. */
static bool starts_with_kifu_key(const char *at, const char *end) {
    static const char *const keys[] = {"version", "p0", "log", "hand", "uchidashi"};
    at = skip_any(at, end, "-\"' \t");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (starts_with_word(at, end, keys[i])) {
            at = skip_any(at + strlen(keys[i]), end, "\"' \t");
            uint32_t character = 0;
            utf8_next(at, (size_t)(end - at), &character);
            return fold_width(character) == ':';
        }
    }
    return false;
}

/* Whether the text is meant as a kifu, valid or not. */
static bool is_kifu(const char *text, size_t length) {
    const char *end = text + length;
    for (const char *at = text; (at = skip_any(at, end, " \t\r\n")) < end;) {
        if (starts_with_word(at, end, "goraku")) {
            return false;
        }
        if (*at == '{' || starts_with_kifu_key(at, end)) {
            return true;
        }
        while (at < end && *at != '\n' && *at != '\r') {
            at++;
        }
    }
    return false;
}

#ifndef HAVE_YAML
static int32_t refuse_kifu(goraku_error *error) {
    return fault(
        error, GORAKU_ERROR_SYNTAX, NOWHERE,
        WORDS("a kifu needs libyaml, and this program was built without it; install libyaml and "
              "build with -Dkifu=enabled",
              "棋譜を扱うには libyaml が必要ですが、このプログラムには入っていません。"
              "libyaml を入れて、-Dkifu=enabled でビルドしてください"));
}

int32_t kifu_read(const char *text, size_t length, const char *options, goraku_state **state,
                  struct text *notes, goraku_error *error) {
    (void)text, (void)length, (void)options, (void)state, (void)notes;
    return refuse_kifu(error);
}

int32_t kifu_write(const goraku_state *state, struct text *kifu, goraku_error *error) {
    (void)state, (void)kifu;
    return refuse_kifu(error);
}
#endif

/* ---- Matches ---- */

static int32_t read_record_or_view(const char *text, size_t length, const char *options,
                                   struct match *match, goraku_error *error) {
    error->size = sizeof *error;
    int32_t code = goraku_state_read(text, length, options, NULL, &match->state, error);
    if (code != GORAKU_ERROR_IS_A_VIEW) {
        return code;
    }
    return goraku_view_read(text, length, options, NULL, &match->view, error);
}

static bool has_six_pawns(const goraku_view *view) {
    struct events events;
    bool found = false;
    events_read(view, 0, &events);
    for (int32_t i = 0; i < events.count; i++) {
        found |= events.items[i].reason == GORAKU_REASON_SIX_PAWNS;
    }
    events_free(&events);
    return found;
}

/* Reads the text again under goita-core's header. If it has a header of its own that is a syntax
 * error, and if `options` settle the matter the scores stay the same. */
static bool goita_core_scores_otherwise(const char *text, size_t length, const char *options,
                                        const struct match *match) {
    struct text headed = {0};
    text_add(&headed, "goraku 1 goita\nsix-shi-pair = double\n");
    if (match->view) {
        text_format(&headed, "viewer = %d\n", goraku_view_viewer(match->view));
    }
    text_add_bytes(&headed, text, length);

    struct match doubled = {0};
    goraku_error error;
    int32_t code =
        read_record_or_view(text_string(&headed), headed.length, options, &doubled, &error);
    bool differs = code == 0 ? !same_scores(match_view(match), match_view(&doubled))
                             : goraku_error_kind(code) == GORAKU_KIND_RULE;
    match_free(&doubled);
    text_free(&headed);
    return differs;
}

int32_t match_read(const char *text, size_t length, const char *options, struct match *match,
                   struct text *notes, goraku_error *error) {
    *match = (struct match){0};
    size_t mark = byte_order_mark_length(text, length);
    if (is_kifu(text + mark, length - mark)) {
        return kifu_read(text, length, options, &match->state, notes, error);
    }
    TRY(read_record_or_view(text + mark, length - mark, options, match, error));
    if (is_game(match_view(match), "goita") && has_six_pawns(match_view(match)) &&
        goita_core_scores_otherwise(text + mark, length - mark, options, match)) {
        text_add(notes,
                 WORDS("six pawns and a pair were scored once, and goita-core doubles them; "
                       "choose with --set six-shi-pair=single or --set six-shi-pair=double\n",
                       "六しと同じ駒二枚は1枚分の点で数えましたが、goita-core では2倍です。--set "
                       "six-shi-pair=single か --set six-shi-pair=double で選べます\n"));
    }
    return 0;
}

void match_free(struct match *match) {
    goraku_state_free(match->state);
    goraku_view_free(match->view);
    *match = (struct match){0};
}

const goraku_view *match_view(const struct match *match) {
    return match->view ? match->view : goraku_state_open_view(match->state);
}

bool is_game(const goraku_view *view, const char *game) {
    return strcmp(goraku_rules_game(goraku_view_rules(view)), game) == 0;
}

bool same_scores(const goraku_view *a, const goraku_view *b) {
    return goraku_view_score(a, 1) == goraku_view_score(b, 1) &&
           goraku_view_score(a, 2) == goraku_view_score(b, 2);
}

struct key {
    char text[24];
};

static struct key player_key(int32_t seat) {
    struct key key;
    snprintf(key.text, sizeof key.text, "player.%d", seat);
    return key;
}

const char *player_name(const goraku_view *view, int32_t seat) {
    const char *name = goraku_view_header(view, player_key(seat).text);
    return name && *name ? name : NULL;
}

int32_t set_player_name(goraku_state *state, int32_t seat, const char *name) {
    return goraku_state_set_header(state, player_key(seat).text, name);
}

#include "input.h"

#include "games.h"
#include "report.h"
#include "source.h"

#include <string.h>

goraku_view *view_of(const goraku_state *state, int32_t viewer) {
    goraku_view *view = NULL;
    must(goraku_view_new(goraku_view_rules(goraku_state_open_view(state)), viewer, NULL, &view));
    must(goraku_view_update(view, state));
    return view;
}

void narrow_match(struct match *match, int32_t viewer) {
    if (match->state) {
        goraku_view *view = view_of(match->state, viewer);
        match_free(match);
        match->view = view;
    }
}

static void narrow_to_seat(const struct arguments *arguments, struct match *match) {
    int32_t seats = goraku_rules_seats(goraku_view_rules(match_view(match)));
    int32_t seat = (int32_t)number_flag(arguments, FLAG_SEAT, 0, (uint64_t)seats, 0);
    narrow_match(match, seat);
    if (goraku_view_viewer(match->view) != seat) {
        refuse(
            WORDS("this is a view with viewer = %d, and cannot be turned into that of --seat %d",
                  "これは viewer = %d の席から見た記録なので、--seat %d のものには変えられません"),
            goraku_view_viewer(match->view), seat);
    }
}

/* Anything else that names no file is taken for a mistyped path. */
static bool looks_like_history(const char *text) {
    return strchr(text, '\n') || (count_commas(text) > 0 && !strpbrk(text, "/."));
}

struct match load_match(const struct arguments *arguments, const char *record) {
    /* A seat that no game has is wrong usage, whatever the input holds. */
    if (arguments->flags[FLAG_SEAT]) {
        number_flag(arguments, FLAG_SEAT, 0, (uint64_t)most_seats(), 0);
    }
    struct source source = open_source(arguments, record, looks_like_history(record));
    const struct text *text = &source.decoded.text;
    struct match match;
    goraku_error error;
    if (match_read(text_string(text), text->length, arguments->options.bytes, &match,
                   pending_notes(), &error) < 0) {
        refuse_source(&source, &error);
    }
    close_source(&source);
    if (arguments->flags[FLAG_SEAT]) {
        narrow_to_seat(arguments, &match);
    }
    return match;
}

/* Where a view lacks only a shuffle's order, it is a record but for its viewer. */
static goraku_state *state_of_view(const goraku_view *view) {
    struct text written = {0};
    struct text record = {0};
    TEXT_ADD_CALL(&written, goraku_view_write, view);
    const char *text = text_string(&written);
    const char *viewer = strstr(text, "\nviewer");
    if (viewer) {
        text_add_bytes(&record, text, (size_t)(viewer - text));
        text_add(&record, viewer + 1 + strcspn(viewer + 1, "\n"));
    }
    must(written.error);
    must(record.error);
    goraku_state *state = NULL;
    must(goraku_state_read(text_string(&record), record.length, NULL, NULL, &state, NULL));
    text_free(&written);
    text_free(&record);
    return state;
}

void widen_match(struct match *match) {
    if (match->view && traits_of_view(match->view)->has_open_hands) {
        goraku_state *state = state_of_view(match->view);
        match_free(match);
        match->state = state;
    }
}

goraku_state *load_state(const struct arguments *arguments, const char *record) {
    struct match match = load_match(arguments, record);
    widen_match(&match);
    if (!match.state) {
        match_free(&match);
        refuse(WORDS("%s needs all the hands, and this is a view, which hides some",
                     "%s には全員の手駒が必要ですが、これは一つの席から見た記録です"),
               arguments->command->name);
    }
    return match.state;
}

void require_mover(const goraku_view *view) {
    if (goraku_view_status(view) == GORAKU_STATUS_OVER) {
        refuse(WORDS("nobody is to move: the game is over",
                     "手番の人がいません。対局は終わっています"));
    }
    if (goraku_view_status(view) == GORAKU_STATUS_CHANCE) {
        refuse(WORDS("nobody is to move: the game waits for chance (%s)",
                     "手番の人がいません。%sを待っています"),
               words_of(traits_of_view(view)->chance));
    }
}

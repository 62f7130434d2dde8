#include "input.h"

#include "formats/decode.h"
#include "games.h"
#include "report.h"

#include <errno.h>
#include <goraku/yose.h>
#include <stdio.h>
#include <string.h>

static int read_stream(FILE *stream, struct text *contents) {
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

/* Anything else that names no file is taken for a mistyped path. */
static bool looks_like_history(const char *text) {
    bool has_comma = false;
    for (const char *at = text; *at;) {
        has_comma |= fold_width(take_character(&at)) == ',';
    }
    return strchr(text, '\n') || (has_comma && !strpbrk(text, "/."));
}

/* Returns the name of the file read, if one was. */
static const char *read_operand(const char *operand, struct text *contents) {
    bool is_stdin = strcmp(operand, "-") == 0;
    int problem = is_stdin ? read_stream(stdin, contents) : read_file(operand, contents);
    if ((problem == ENOENT || problem == ENAMETOOLONG) && looks_like_history(operand)) {
        text_add(contents, operand);
        must(contents->error);
        return NULL;
    }
    if (problem) {
        refuse("cannot read %s: %s", is_stdin ? "standard input" : operand, strerror(problem));
    }
    return is_stdin ? NULL : operand;
}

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
        refuse("this is a view with viewer = %d, and cannot be turned into that of --seat %d",
               goraku_view_viewer(match->view), seat);
    }
}

struct match load_match(const struct arguments *arguments, const char *record) {
    /* A seat that no game has is wrong usage, whatever the input holds. */
    if (arguments->flags[FLAG_SEAT]) {
        number_flag(arguments, FLAG_SEAT, 0, (uint64_t)most_seats(), 0);
    }
    struct text contents = {0};
    const char *source = read_operand(record, &contents);
    struct match match;
    goraku_error error;
    int32_t code = match_read(text_string(&contents), contents.length, arguments->options.bytes,
                              &match, pending_notes(), &error);
    text_free(&contents);
    if (code < 0) {
        refuse_text(source, &error);
    }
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
        refuse("%s needs all the hands, and this is a view, which hides some",
               arguments->command->name);
    }
    return match.state;
}

void require_mover(const goraku_view *view) {
    if (goraku_view_status(view) == GORAKU_STATUS_OVER) {
        refuse("nobody is to move: the game is over");
    }
    if (goraku_view_status(view) == GORAKU_STATUS_CHANCE) {
        refuse("nobody is to move: the game waits for chance (%s)",
               words_of(traits_of_view(view)->chance));
    }
}

static goraku_rules *load_deck(const char *path, const char *options) {
    struct text contents = {0};
    struct text deck = {0};
    const char *source = read_operand(path, &contents);
    goraku_error error = {.size = sizeof error};
    goraku_rules *rules = NULL;
    int32_t code = decode(text_string(&contents), contents.length, &deck, pending_notes(), &error);
    if (code == 0) {
        code =
            goraku_yose_rules_new(text_string(&deck), deck.length, options, NULL, &rules, &error);
    }
    text_free(&contents);
    text_free(&deck);
    if (code < 0) {
        refuse_text(source, &error);
    }
    return rules;
}

static bool is_built_in_deck(const char *name) {
    const char *deck = NULL;
    for (int32_t i = 0; (deck = goraku_option_choice("yose", "deck", i)); i++) {
        if (strcmp(deck, name) == 0) {
            return true;
        }
    }
    return false;
}

goraku_rules *load_rules(const struct arguments *arguments, const char *game) {
    const char *name = find_game(game);
    if (!name) {
        struct text games = {0};
        add_alternatives(&games, goraku_game_name);
        wrong_usage(arguments->command, "the game must be %s, not \"%s\"", text_string(&games),
                    game);
    }
    const char *deck = arguments->flags[FLAG_DECK];
    struct text options = {0};
    if (deck) {
        if (strcmp(name, "yose") != 0) {
            wrong_usage(arguments->command, "--deck is for Yose");
        }
        if (!is_built_in_deck(deck)) {
            return load_deck(deck, arguments->options.bytes);
        }
        text_format(&options, "deck = %s\n", deck);
    }
    text_add(&options, text_string(&arguments->options));
    must(options.error);
    goraku_error error = {.size = sizeof error};
    goraku_rules *rules = NULL;
    int32_t code = goraku_rules_new(name, text_string(&options), NULL, &rules, &error);
    text_free(&options);
    if (code < 0) {
        refuse("%s", error.message);
    }
    return rules;
}

/* What a game gives the shared code. Inside the library seats, sides, pieces and cards count from
 * 0; events and text count from 1. `rules` and `position` are the game's own structs. */
#ifndef GRK_CORE_GAME_H
#define GRK_CORE_GAME_H

#include "core/random.h"
#include "core/refuse.h"
#include "core/terms.h"

enum {
    GRK_MAX_SEATS = 4,
    GRK_MAX_OPTIONS = 16,
    GRK_MAX_POSITION = 512,
    GRK_MAX_MASKED_MOVES = GORAKU_MAX_MOVES + 8, /* every move, masked or not, is below this */
    GRK_SPECTATOR = GORAKU_SPECTATOR - 1,
    GRK_ALL_SEEING = GORAKU_ALL_SEEING - 1,
    GRK_NO_WINNER = -1
};

/* In both games the sides sit alternately. */
static inline int grk_side_of(int seat) {
    return seat & 1;
}

/* The first member of every position, so that shared code reads it without a call. */
struct grk_standing {
    int32_t scores[2];
    uint8_t status;
    uint8_t to_move; /* while playing */
    int8_t winner;   /* once over: a side, or GRK_NO_WINNER */
    uint16_t reason;
};

/* From 1, or 0 if nobody is. */
static inline int grk_seat_to_move(const struct grk_standing *standing) {
    return standing->status == GORAKU_STATUS_PLAYING ? standing->to_move + 1 : 0;
}

static inline void grk_end_game(struct grk_standing *standing, int winner, int reason) {
    standing->status = GORAKU_STATUS_OVER;
    standing->winner = (int8_t)winner;
    standing->reason = (uint16_t)reason;
}

/* Room for any game's position. `bytes` tells the compiler that a copy of it may hold any type,
 * which is what makes it safe under strict aliasing. */
union grk_position {
    struct grk_standing standing;
    unsigned char bytes[GRK_MAX_POSITION];
    uint64_t alignment;
};

/* What chance decided, in the game's own encoding. */
struct grk_outcome {
    uint8_t bytes[68];
};

/* Where a step's events go while it is replayed for them; NULL otherwise. */
struct grk_events;
/* The game sets the fields that the event's type names, but for `side`. */
void grk_emit(struct grk_events *events, goraku_event event);
#define GRK_EMIT(events, ...) ((events) ? grk_emit((events), (goraku_event){__VA_ARGS__}) : (void)0)

/* How one kind of position moves on: the whole truth, or what a viewer knows. The caller has
 * checked the status and the turn. A step that fails leaves the position as it was. */
struct grk_track {
    size_t position_size;
    void (*start)(const void *rules, int viewer, void *position);
    /* Lists in rising order, and returns how many. It may write to all GORAKU_MAX_MOVES. */
    int (*list)(const void *rules, const void *position, int32_t *moves);
    /* `move` is any number at all. */
    int (*apply)(const void *rules, void *position, int move, struct grk_events *events);
    int (*resolve)(const void *rules, void *position, const struct grk_outcome *outcome,
                   struct grk_events *events);
    /* Of all but the standing. */
    uint64_t (*hash)(const void *position);
};

/* An option takes one of some words, or `numbers` numbers. */
struct grk_option {
    const char *name;
    const char *choices[4]; /* the default first; for numbers, the default alone */
    int numbers, low, high;
    struct grk_phrase label, choice_labels[4]; /* a few words for a menu; numbers have none */
    struct grk_phrase text;
};

/* An option's value: the index of its word, or its numbers. */
struct grk_setting {
    int32_t values[2];
    bool given;
    struct grk_substring place;
};

/* For text meant for people. */
struct grk_audience {
    const char *language;
    const char *names[GRK_MAX_SEATS]; /* the player's name, or as "Seat 1" */
};

struct grk_history;

struct grk_game {
    const char *name;
    int seats;
    struct grk_phrase guide;
    struct grk_phrase chance_is_due; /* a sentence; optional if it never is */
    const struct grk_terms *terms;
    int drawn_reason; /* why a game can end with no winner, if it can */
    const struct grk_option *options;
    int option_count;

    /* Makes the game's rules from one setting for each option. `appendix` is a deck file, or NULL
     * if none was given; a game that takes none never gets one. */
    bool takes_appendix;
    int (*rules_new)(const struct grk_setting *settings, const struct grk_lines *appendix,
                     const goraku_allocator *hooks, void **rules, goraku_error *error);
    void (*rules_free)(void *rules, const goraku_allocator *hooks);
    /* The text that a record must end with, from its first `[` to a last line end; or NULL. */
    const char *(*appendix)(const void *rules);
    /* The option that an appendix replaces. Records always write one or the other. */
    const char *appendix_option;

    struct grk_track truth, seen;
    size_t outcome_size;  /* the bytes of an outcome that the game uses */
    bool takes_snapshots; /* if very many steps can pass with no outcome of chance */

    /* The rest of this group take the whole truth. */
    void (*roll)(const void *rules, const void *position, struct grk_random *random,
                 struct grk_outcome *outcome);
    /* Optional. When chance is due and an earlier, secret outcome has already decided it, gives
     * that result. It is then a step of its own, so that steps count alike in every view. */
    bool (*predetermined)(const void *rules, const void *position, struct grk_outcome *outcome);
    /* What the viewer learns of a step that is about to be made. `mask_move` is optional. */
    int (*mask_move)(const void *position, int move, int viewer);
    void (*mask_outcome)(const void *rules, const void *position, const struct grk_outcome *outcome,
                         int viewer, struct grk_outcome *masked);
    /* Adds `count` random playouts from `position` to `totals`, or fewer if `random` fails. */
    void (*playouts)(const void *rules, const void *position, int span, uint64_t count,
                     struct grk_random *random, goraku_totals *totals);

    /* Notation. `write_move` fails with ARGUMENT for a number that is no move. `read_move` takes
     * one move from `input` and returns it; `seat` gets the seat named, or -1. `history` is the
     * game that it is meant for, or NULL. */
    int (*write_move)(const void *rules, int seat, int move, struct grk_writer *writer);
    int (*read_move)(const void *rules, const struct grk_history *history,
                     struct grk_substring *input, int *seat, goraku_error *error);
    /* A record's lines of play: all but its keys, its forfeit and its appendix. */
    int (*read_line)(struct grk_history *history, struct grk_substring line, goraku_error *error);
    void (*write_lines)(const struct grk_history *history, struct grk_writer *writer);
    /* Whether a line is one of play, so that it is not taken for `key: value`. */
    bool (*is_play)(struct grk_substring line);
    /* Only for a game whose lines of play may stand alone, with no `goraku 1` before them: a bit
     * for each seat whose secrets they all show, from which the viewer follows. */
    unsigned (*fully_shown_seats)(struct grk_lines lines);

    /* For people, from either track. `display_json` adds its keys to an open object.
     * `describe_move` and `describe_event` fail with ARGUMENT for what is no move or event of these
     * rules. */
    void (*display_text)(const struct grk_history *history, const struct grk_audience *audience,
                         struct grk_writer *writer);
    void (*display_json)(const struct grk_history *history, const struct grk_audience *audience,
                         struct grk_writer *writer);
    int (*describe_move)(const struct grk_history *history, int move, const char *language,
                         struct grk_writer *writer);
    int (*describe_event)(const struct grk_history *history, const goraku_event *event,
                          const struct grk_audience *audience, struct grk_writer *writer);
    /* Optional. Says why the mover's move is refused with `code`, or writes nothing to leave that
     * to the code's own text. Like that text, it has no capital or full stop. */
    void (*describe_refusal)(const struct grk_history *history, int move, int code,
                             const char *language, struct grk_writer *writer);
};

static inline int grk_mask_move(const struct grk_game *game, const void *position, int move,
                                int viewer) {
    return game->mask_move ? game->mask_move(position, move, viewer) : move;
}

#endif

/* What a game gives observations and batches. */
#ifndef GRK_CORE_OBSERVER_H
#define GRK_CORE_OBSERVER_H

#include "core/game.h"

enum { GRK_MAX_FIELDS = 40 };

struct grk_field {
    const char *name;
    int rows, columns, high;
};

/* `offsets` says where each field begins in `bytes`, and then where the last one ends. Whatever
 * writes some fields writes all of their bytes. */
struct grk_observation {
    uint8_t *bytes;
    const int *offsets;
};

static inline uint8_t grk_clamp_to_byte(int32_t number) {
    return (uint8_t)(number < 0 ? 0 : number > UINT8_MAX ? UINT8_MAX : number);
}

/* A bit for each move. */
struct grk_move_set {
    uint64_t words[2];
};

struct grk_observer {
    const struct grk_game *game;
    /* The open layout is the seat's, with more fields after it. */
    const char *seat_layout, *open_layout;
    int seat_fields, open_fields;
    /* Both are optional. A later pair of layouts keeps the same notes, since a batch observes in
     * any. */
    bool (*can_describe)(const void *rules);
    const struct grk_observer *later;
    void (*describe)(const void *rules, struct grk_field *fields);
    /* This one gets the seat's view alone, and so defines what a seat observes. */
    void (*write_seen)(const void *rules, const void *seen, int seat, struct grk_observation into);
    void (*write_secrets)(const void *rules, const void *truth, int seat,
                          struct grk_observation into);

    /* Following a view for every seat would take most of a batch's time. It keeps the truth and
     * these notes instead, which the next two keep up as they make each legal step. */
    size_t notes_size;
    void (*start_notes)(void *notes); /* optional */
    void (*make_move)(const void *rules, void *truth, int move, void *notes);
    void (*resolve)(const void *rules, void *truth, const struct grk_outcome *outcome, void *notes);
    /* From those, the seat's view, and what write_seen gives for it. Tests hold both to the `seen`
     * track. */
    void (*make_view)(const void *rules, const void *truth, const void *notes, int seat,
                      void *seen);
    void (*write_noted)(const void *rules, const void *truth, const void *notes, int seat,
                        struct grk_observation into);

    /* What the game's `list` gives, in the form that a batch keeps. */
    struct grk_move_set (*legal_moves)(const void *rules, const void *truth);
    int pass;       /* the move that does nothing */
    bool has_deals; /* whether chance comes only where a deal has ended */
};

#endif

#include "promises.h"

#include <goraku/search.h>
#include <stdlib.h>
#include <string.h>

void sketch_view(const goraku_view *view, struct prose *sketch) {
    uint64_t hash = 0;
    REQUIRE_OK(goraku_view_hash(view, &hash));
    append(sketch, "viewer %d, %d steps, hash %llx\n", goraku_view_viewer(view),
           goraku_view_steps(view), (unsigned long long)hash);
    APPEND_CALL(sketch, goraku_view_write, view);
}

void sketch_state(const goraku_state *state, struct prose *sketch) {
    sketch_view(goraku_state_open_view(state), sketch);
    goraku_state *future = clone_of(state);
    int redone = 0;
    while (goraku_state_redo(future) == GORAKU_OK) {
        redone++;
    }
    if (redone > 0) {
        sketch_view(goraku_state_open_view(future), sketch);
    }
    goraku_state_free(future);
}

static goraku_event *events_of(const goraku_view *view, int32_t since, int32_t *count) {
    *count = goraku_view_events(view, since, NULL, 0);
    REQUIRE(*count >= 0);
    goraku_event *events = calloc((size_t)*count + 1, sizeof *events);
    REQUIRE(events);
    events[0].size = sizeof *events;
    REQUIRE_EQUAL(goraku_view_events(view, since, events, (size_t)*count + 1), *count);
    return events;
}

void require_same_view(const goraku_view *view, const goraku_view *other) {
    const goraku_view *views[2] = {view, other};
    struct prose portraits[2] = {{0}, {0}};
    goraku_event *events[2];
    int32_t counts[2];
    for (int i = 0; i < 2; i++) {
        sketch_view(views[i], &portraits[i]);
        APPEND_CALL(&portraits[i], goraku_view_json, views[i], NULL);
        APPEND_CALL(&portraits[i], goraku_view_text, views[i], NULL);
        events[i] = events_of(views[i], 0, &counts[i]);
    }
    REQUIRE_TEXT(portraits[1].bytes, portraits[0].bytes);
    REQUIRE_EQUAL(counts[1], counts[0]);
    REQUIRE(memcmp(events[0], events[1], (size_t)counts[0] * sizeof(goraku_event)) == 0);
    for (int i = 0; i < 2; i++) {
        free(portraits[i].bytes);
        free(events[i]);
    }
}

void require_same_state(const goraku_state *state, const goraku_state *other) {
    require_same_view(goraku_state_open_view(state), goraku_state_open_view(other));
}

void require_state_saves(const goraku_state *state) {
    struct prose record = {0};
    APPEND_CALL(&record, goraku_state_write, state);
    goraku_state *read = NULL;
    goraku_error error = {.size = sizeof error};
    if (goraku_state_read(record.bytes, record.length, NULL, NULL, &read, &error)) {
        FAIL("line %d, column %d: %s\n%s", error.line, error.column, error.message, record.bytes);
    }
    require_same_state(state, read);
    goraku_state_free(read);
    free(record.bytes);
}

void require_view_saves(const goraku_view *view) {
    struct prose text = {0};
    APPEND_CALL(&text, goraku_view_write, view);
    goraku_view *read = NULL;
    goraku_error error = {.size = sizeof error};
    if (goraku_view_read(text.bytes, text.length, NULL, NULL, &read, &error)) {
        FAIL("line %d, column %d: %s\n%s", error.line, error.column, error.message, text.bytes);
    }
    require_same_view(view, read);
    goraku_view_free(read);
    free(text.bytes);
}

void require_words(const goraku_view *view, const char *language) {
    struct prose words = {0};
    APPEND_CALL(&words, goraku_view_text, view, language);
    APPEND_CALL(&words, goraku_view_json, view, language);

    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = goraku_view_legal_moves(view, moves, GORAKU_MAX_MOVES);
    for (int i = 0; i < count; i++) {
        size_t before = words.length;
        APPEND_CALL(&words, goraku_view_move_text, view, moves[i], language);
        REQUIRE(words.length > before);
    }
    int32_t steps = goraku_view_steps(view);
    goraku_event *events = events_of(view, steps > 3 ? steps - 3 : 0, &count);
    for (int i = 0; i < count; i++) {
        size_t before = words.length;
        APPEND_CALL(&words, goraku_view_event_text, view, &events[i], language);
        REQUIRE(words.length > before && goraku_event_name(events[i].type));
    }
    require_printable(words.bytes);
    free(events);
    free(words.bytes);
}

void require_a_game_fits(struct choices *choices, const goraku_view *view) {
    goraku_state *sample = NULL;
    REQUIRE_OK(goraku_state_new(goraku_view_rules(view), NULL, &sample));
    int32_t code = goraku_view_sample(view, &choices->rng, sample);
    if (code == GORAKU_ERROR_WRONG_GAME && !plays_goita(view) && !plays_yose(view)) {
        goraku_state_free(sample); /* a new game need not have a sampler */
        return;
    }
    if (code != GORAKU_OK) {
        struct prose text = {0};
        APPEND_CALL(&text, goraku_view_write, view);
        FAIL("sampling fails with %s for\n%s", goraku_error_name(code), text.bytes);
    }
    require_conserved(sample);
    goraku_view *again = seen_by(sample, goraku_view_viewer(view));
    /* A view may have `meta.*` of its own, but gets none from a state. */
    goraku_view *bare = NULL;
    REQUIRE_OK(goraku_view_new(goraku_view_rules(view), GORAKU_SPECTATOR, NULL, &bare));
    REQUIRE_OK(goraku_view_copy(bare, view));
    const char *key;
    for (int index = 0; (key = goraku_view_header_key(view, index)); index++) {
        if (strncmp(key, "meta.", 5) == 0) {
            REQUIRE_OK(goraku_view_set_header(bare, key, NULL));
        }
    }
    require_same_view(bare, again);
    goraku_view_free(bare);
    goraku_view_free(again);
    goraku_state_free(sample);
}

static void count_each(int counts[], const int32_t *items, int32_t count) {
    REQUIRE(count >= 0);
    for (int i = 0; i < count; i++) {
        counts[items[i]]++;
    }
}

void require_conserved(const goraku_state *state) {
    const goraku_view *open = goraku_state_open_view(state);
    int32_t items[GORAKU_YOSE_MAX_CARDS];
    int counts[GORAKU_YOSE_MAX_KINDS + 1] = {0};
    if (plays_goita(open)) {
        for (int seat = 1; seat <= GORAKU_GOITA_SEATS; seat++) {
            count_each(counts, items, goraku_goita_hand(open, seat, items, LENGTH(items)));
            count_each(counts, items, goraku_goita_played(open, seat, items, LENGTH(items)));
        }
        bool forfeited = goraku_view_end_reason(open) == GORAKU_REASON_FORFEIT;
        bool dealt = goraku_view_steps(open) > forfeited &&
                     goraku_goita_dealt(open, goraku_view_steps(open) - forfeited, items) !=
                         GORAKU_ERROR_NOT_DEALT;
        for (int piece = GORAKU_GOITA_PAWN; piece <= GORAKU_GOITA_KING; piece++) {
            REQUIRE_EQUAL(counts[piece], dealt ? goraku_goita_piece_count(piece) : 0);
        }
        return;
    }
    if (!plays_yose(open)) {
        return;
    }
    count_each(counts, items, goraku_yose_deck(open, items, LENGTH(items)));
    count_each(counts, items, goraku_yose_row(open, items, LENGTH(items)));
    count_each(counts, items, goraku_yose_discards(open, items, LENGTH(items)));
    for (int seat = 1; seat <= 2; seat++) {
        count_each(counts, items, goraku_yose_troupe(open, seat, items, LENGTH(items)));
        REQUIRE(goraku_yose_coins(open, seat) >= 0 && goraku_yose_coins(open, seat) <= 10);
    }
    const goraku_rules *rules = goraku_view_rules(open);
    for (int card = 1; card <= goraku_yose_kinds(rules); card++) {
        goraku_yose_card facts = {.size = sizeof facts};
        REQUIRE_OK(goraku_yose_card_facts(rules, card, &facts));
        REQUIRE_EQUAL(counts[card], facts.copies);
    }
}

void require_clear_refusal(int32_t code, const goraku_error *error, size_t length) {
    REQUIRE_EQUAL(error->code, code);
    REQUIRE(goraku_error_name(code));
    REQUIRE(memchr(error->message, '\0', sizeof error->message) && error->message[0]);
    require_printable(error->message);
    REQUIRE(!strchr(error->message, '\n'));
    REQUIRE(error->line >= 0 && (error->line == 0 || error->column >= 1));
    REQUIRE((size_t)error->line + (size_t)error->column <= length + 2);
}

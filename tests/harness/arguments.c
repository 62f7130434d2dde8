#include "arguments.h"

#include <string.h>

bool flawed(struct scene *scene, int32_t due) {
    if (++scene->flaws != scene->flaw) {
        return false;
    }
    /* With the wrong game too, either error would be right. */
    scene->due = scene->due ? scene->due : due;
    return true;
}

uint32_t a_size(struct scene *scene, size_t size) {
    return flawed(scene, GORAKU_ERROR_ARGUMENT) ? 0 : (uint32_t)size;
}

int32_t within(struct scene *scene, int32_t number, int32_t low, int32_t high, int32_t due) {
    /* Some would come back into range if they were cut to 8 or 16 bits. */
    const int32_t outside[] = {
        low - 1,    high + 1, INT32_MIN, INT32_MAX, low + (high - low < 256 ? 256 : 1 << 24),
        low - 65536};
    for (int i = 0; i < LENGTH(outside); i++) {
        number = flawed(scene, due) ? outside[i] : number;
    }
    return number;
}

int32_t a_number(struct scene *scene, int32_t low, int32_t high) {
    int32_t number = low + (high > low ? choose(scene->choices, high - low + 1) : 0);
    return within(scene, number, low, high, GORAKU_ERROR_ARGUMENT);
}

int32_t a_count(struct scene *scene, int32_t low, int32_t usual) {
    int32_t count = low + choose(scene->choices, usual - low + 1);
    count = flawed(scene, GORAKU_ERROR_ARGUMENT) ? -1 : count;
    return flawed(scene, GORAKU_ERROR_ARGUMENT) ? INT32_MIN : count;
}

int32_t any_number(struct scene *scene) {
    static const int32_t edges[] = {INT32_MIN, INT32_MAX, 255, 256, 65536};
    return one_in(scene->choices, 8) ? CHOOSE_FROM(scene->choices, edges)
                                     : choose(scene->choices, 1000) - 500;
}

size_t its_capacity(const struct scene *scene, size_t item_size) {
    return scene->capacity < SCENE_ROOM / item_size ? scene->capacity : SCENE_ROOM / item_size;
}

void *a_buffer(struct scene *scene, size_t item_size, bool sized) {
    scene->item_size = item_size;
    if (scene->capacity == 0) {
        return NULL;
    }
    char *buffer = scene->room + SCENE_ROOM - its_capacity(scene, item_size) * item_size;
    if (sized) {
        uint32_t size = a_size(scene, item_size);
        memcpy(buffer, &size, sizeof size);
    }
    return NEEDED(buffer);
}

const goraku_allocator *an_allocator(struct scene *scene) {
    goraku_allocator *hooks = &scene->props.hooks;
    *hooks = heap_hooks(&scene->heap);
    hooks->allocate = NEEDED(hooks->allocate);
    hooks->release = NEEDED(hooks->release);
    return SIZED(hooks);
}

goraku_error *an_error(struct scene *scene) {
    goraku_error *error = SIZED(error);
    return error->size == 0 ? error : OPTIONAL(error);
}

int32_t chosen_bytes(void *context, uint8_t *bytes, size_t count) {
    struct scene *scene = context;
    for (size_t i = 0; i < count; i++) {
        bytes[i] = (uint8_t)choose(scene->choices, 256);
    }
    return one_in(scene->choices, 64);
}

int32_t stop_if_told(void *context) {
    return context != NULL;
}

goraku_rng *an_rng(struct scene *scene) {
    goraku_rng *rng = &scene->rng;
    if (scene->careless && one_in(scene->choices, 8)) {
        rng = &scene->props.rng;
        REQUIRE_OK(goraku_rng_use_source(rng, chosen_bytes, scene));
    }
    if (flawed(scene, GORAKU_ERROR_ARGUMENT)) {
        rng = memset(&scene->props.rng, 0, sizeof *rng);
    }
    return NEEDED(rng);
}

const char *a_language(struct scene *scene) {
    static const char *const languages[] = {"en", "ja", NULL, "ja_JP.UTF-8", "JA", "j", "", "\xff"};
    return CHOOSE_FROM(scene->choices, languages);
}

const char *a_name(struct scene *scene, const char *name, int32_t due) {
    name = flawed(scene, due) ? "no such name" : name;
    name = flawed(scene, due) ? "" : name;
    return NEEDED(name);
}

const char *some_options(struct scene *scene, const char *game) {
    const char *options = strcmp(game, "goita") == 0 ? "target = 10000" : "reshuffle = no";
    options = scene->careless ? OPTIONAL(options) : NULL;
    return flawed(scene, GORAKU_ERROR_OPTION) ? "no-such-option = 1" : options;
}

const char *a_move_text(struct scene *scene) {
    return a_name(scene, plays_goita(scene->seen) ? "113" : "raise", GORAKU_ERROR_SYNTAX);
}

const char *a_header_key(struct scene *scene) {
    static const char *const keys[] = {"player.1", "player.2", "meta.table", "meta.a"};
    const char *key = CHOOSE_FROM(scene->choices, keys);
    return a_name(scene, flawed(scene, GORAKU_ERROR_SYNTAX) ? "player.5" : key,
                  GORAKU_ERROR_SYNTAX);
}

const char *a_header_value(struct scene *scene) {
    static const char *const values[] = {"Aki", NULL, "", " 竹 # [x] ", "\"\\"};
    const char *value = CHOOSE_FROM(scene->choices, values);
    return flawed(scene, GORAKU_ERROR_SYNTAX) ? "two\nlines" : value;
}

void write_view_text(struct scene *scene, const goraku_view *view) {
    APPEND_CALL(&scene->text, goraku_view_write, view);
}

void only_for(struct scene *scene, const char *game, const goraku_view *view) {
    if (strcmp(goraku_rules_game(goraku_view_rules(view)), game) != 0) {
        scene->due = GORAKU_ERROR_WRONG_GAME;
    }
}

int32_t a_seat(struct scene *scene, const goraku_view *view) {
    return a_number(scene, 1, seats_of(view));
}

int32_t the_mover(struct scene *scene, const goraku_view *view) {
    int32_t seat = goraku_view_to_move(view);
    if (seat == 0 || (scene->careless && one_in(scene->choices, 8))) {
        return a_seat(scene, view);
    }
    return within(scene, seat, 1, seats_of(view), GORAKU_ERROR_ARGUMENT);
}

int32_t a_move(struct scene *scene, const goraku_view *view, int32_t due) {
    int32_t highest = plays_goita(view) ? goraku_goita_move(GORAKU_GOITA_HIDDEN, GORAKU_GOITA_KING)
                                        : GORAKU_MAX_MOVES - 1;
    int32_t move = plays_goita(view) ? GORAKU_GOITA_PASS : GORAKU_YOSE_RAISE;
    if (scene->careless && one_in(scene->choices, 2)) {
        move = choose(scene->choices, highest + 1);
    } else if (goraku_view_legal_moves(view, NULL, 0) > 0) {
        move = choose_move(scene->choices, view);
    }
    return within(scene, move, 0, highest, due);
}

const goraku_event *an_event(struct scene *scene) {
    goraku_event *event = &scene->props.event;
    *event = (goraku_event){.type = GORAKU_EVENT_GAME_OVER,
                            .step = 1,
                            .move = -1,
                            .side = 1,
                            .reason = GORAKU_REASON_FORFEIT};
    if (scene->careless) {
        event->type = (plays_goita(scene->seen) ? 100 : 200) + choose(scene->choices, 14);
        event->reason = event->type / 100 * 100 + choose(scene->choices, 18);
        int32_t *fields[] = {&event->seat,       &event->side,   &event->item,
                             &event->other_item, &event->amount, &event->move};
        for (int i = 0; i < LENGTH(fields); i++) {
            *fields[i] = one_in(scene->choices, 8) ? any_number(scene) : choose(scene->choices, 3);
        }
    }
    event->type = flawed(scene, GORAKU_ERROR_ARGUMENT) ? -1 : event->type;
    event = SIZED(event);
    return NEEDED(event);
}

const goraku_verdict *a_verdict(struct scene *scene) {
    goraku_verdict *verdict = SIZED(verdict);
    verdict->grade = a_number(scene, GORAKU_GRADE_FORCED, GORAKU_GRADE_BLUNDER);
    verdict->exact = choose(scene->choices, 2);
    verdict->value = scene->careless ? any_number(scene) : 0;
    verdict->best_value = scene->careless ? any_number(scene) : 1;
    verdict->best_move = scene->careless ? any_number(scene) : 1;
    return NEEDED(verdict);
}

int32_t a_dealer(struct scene *scene, const goraku_view *view) {
    int32_t due = plays_goita(view) && !scene->careless ? goraku_goita_dealer(view) : 0;
    return within(scene, due ? due : choose(scene->choices, 5), 0, 4, GORAKU_ERROR_ARGUMENT);
}

const int32_t *some_pieces(struct scene *scene, int32_t viewer, int count) {
    int32_t *pieces = scene->props.items;
    choose_hands(scene->choices, pieces);
    if (viewer != GORAKU_ALL_SEEING) {
        hide_hands(pieces, viewer);
    }
    while (scene->careless && one_in(scene->choices, 4)) {
        int place = choose(scene->choices, count);
        pieces[place] = choose(scene->choices, 9);
    }
    int32_t *last = &pieces[count - 1];
    *last = within(scene, *last, GORAKU_GOITA_HIDDEN, GORAKU_GOITA_KING, GORAKU_ERROR_ARGUMENT);
    return NEEDED(pieces);
}

static int32_t kinds_of(const goraku_view *view) {
    return plays_goita(view) ? 1 : goraku_yose_kinds(goraku_view_rules(view));
}

int32_t a_card(struct scene *scene) {
    return a_number(scene, 1, kinds_of(scene->seen));
}

void pick_cards(struct scene *scene, const goraku_view *view, bool all) {
    int32_t *cards = scene->props.items;
    int32_t left = goraku_yose_deck(view, cards, GORAKU_YOSE_MAX_CARDS);
    left = left > 0 ? left : 1;
    shuffle(scene->choices, cards, left);
    scene->card_count = (size_t)(all || left < 3 ? left : 3);
    if (scene->careless && one_in(scene->choices, 4)) {
        cards[0] = 1 + choose(scene->choices, kinds_of(view));
        scene->card_count = 1 + (size_t)choose(scene->choices, 4);
    }
}

const int32_t *the_cards(struct scene *scene, const goraku_view *view) {
    int32_t *last = &scene->props.items[scene->card_count - 1];
    *last = within(scene, *last, 1, kinds_of(view), GORAKU_ERROR_ARGUMENT);
    return NEEDED(scene->props.items);
}

const char *a_layout(struct scene *scene, const goraku_view *view) {
    const char *game = goraku_rules_game(goraku_view_rules(view));
    return a_name(scene, goraku_layout_name(game, choose(scene->choices, layouts_of(game))),
                  GORAKU_ERROR_UNKNOWN_NAME);
}

const goraku_batch_setup *a_setup(struct scene *scene) {
    goraku_batch_setup *setup = SIZED(setup);
    setup->games = within(scene, SCENE_GAMES, 1, GORAKU_BATCH_MAX_GAMES, GORAKU_ERROR_ARGUMENT);
    setup->span = a_number(scene, GORAKU_SPAN_DEAL, GORAKU_SPAN_GAME);
    setup->skip_passes = choose(scene->choices, 2);
    setup->layout = a_layout(scene, scene->seen);
    setup->bots[1] = goraku_bot_name(choose(scene->choices, 6));
    setup->bots[1] = flawed(scene, GORAKU_ERROR_UNKNOWN_NAME) ? "nobody" : setup->bots[1];
    setup->iterations[1] = 1;
    return NEEDED(setup);
}

const goraku_batch_arrays *some_arrays(struct scene *scene) {
    goraku_batch_arrays *arrays = SIZED(arrays);
    uint8_t *room = (uint8_t *)scene->room;
    arrays->to_move = OPTIONAL(scene->props.numbers[0]);
    arrays->statuses = OPTIONAL(scene->props.numbers[0] + SCENE_GAMES);
    arrays->rewards = OPTIONAL(scene->props.numbers[1]);
    arrays->dones = OPTIONAL(room);
    arrays->masks = OPTIONAL(room + SCENE_GAMES);
    arrays->observations = OPTIONAL(room + SCENE_ROOM / 4);
    arrays->last_observations = OPTIONAL(room + SCENE_ROOM / 2);
    return NEEDED(arrays);
}

const int32_t *some_moves(struct scene *scene) {
    int32_t *moves = scene->props.items;
    int countdown = scene->heap.countdown;
    scene->heap.countdown = 0;
    goraku_batch_suggest(scene->now.batch, "random", 0, moves, SCENE_GAMES);
    scene->heap.countdown = countdown;
    if (scene->careless && one_in(scene->choices, 4)) {
        moves[0] = any_number(scene);
    }
    return NEEDED(moves);
}

size_t the_games(struct scene *scene) {
    size_t games = flawed(scene, GORAKU_ERROR_ARGUMENT) ? SCENE_GAMES - 1 : SCENE_GAMES;
    return flawed(scene, GORAKU_ERROR_ARGUMENT) ? SIZE_MAX : games;
}

static const goraku_view *the_late_view(struct scene *scene) {
    static const char record[] = "11234567,11234558,11112346,11234578,s2,212,323,434,145,251,311,"
                                 "4p,1p,2p,311,412,1p,2p,3p,415,1p,2p,3p";
    if (!scene->late_view) {
        goraku_state *state = NULL;
        REQUIRE_OK(goraku_state_read(record, sizeof record - 1, NULL, NULL, &state, NULL));
        scene->late_view = seen_by(state, 1);
        goraku_state_free(state);
    }
    return scene->late_view;
}

const goraku_view *a_view_with_few_secrets(struct scene *scene) {
    int32_t hidden = 0;
    for (int32_t seat = 1; seat <= GORAKU_GOITA_SEATS && plays_goita(scene->seen); seat++) {
        int32_t hand[GORAKU_GOITA_HAND];
        for (int32_t i = goraku_goita_hand(scene->seen, seat, hand, GORAKU_GOITA_HAND); i-- > 0;) {
            hidden += hand[i] == GORAKU_GOITA_HIDDEN;
        }
    }
    return hidden <= 12 ? scene->seen : the_late_view(scene);
}

const goraku_goita_belief *a_belief(struct scene *scene) {
    if (!scene->now.belief) {
        REQUIRE_OK(goraku_goita_belief_new(the_late_view(scene), NULL, &scene->now.belief));
    }
    return scene->now.belief;
}

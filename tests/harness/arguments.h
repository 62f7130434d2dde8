/* The arguments of call_list.h. Each function gives a sound one, unless the scene has chosen one
 * of the flaws that it offers; then it also notes the error that is due. C leaves the order of a
 * call's arguments open, so none relies on another having been made. */
#ifndef HARNESS_ARGUMENTS_H
#define HARNESS_ARGUMENTS_H

#include "scene.h"

/* Offers one flaw, and says whether it is the chosen one. */
bool flawed(struct scene *scene, int32_t due);

/* `pointer`, which may not be NULL. */
#define NEEDED(pointer) (flawed(scene, GORAKU_ERROR_ARGUMENT) ? NULL : (pointer))
#define OPTIONAL(pointer) (one_in(scene->choices, 4) ? NULL : (pointer))
/* A struct that starts with its size. */
#define SIZED(member)                                                                              \
    (scene->props.member.size = a_size(scene, sizeof scene->props.member), &scene->props.member)

uint32_t a_size(struct scene *scene, size_t size);
/* From `low` to `high`, with anything else flawed. */
int32_t a_number(struct scene *scene, int32_t low, int32_t high);
/* `number`, where the range is `low` to `high` and the error outside it is `due`. */
int32_t within(struct scene *scene, int32_t number, int32_t low, int32_t high, int32_t due);
/* Up to `usual`, with only negative numbers flawed. */
int32_t a_count(struct scene *scene, int32_t low, int32_t usual);
int32_t any_number(struct scene *scene);

/* The last bytes of the scene's room, so that a sanitizer sees an overrun. */
void *a_buffer(struct scene *scene, size_t item_size, bool sized);
size_t its_capacity(const struct scene *scene, size_t item_size);

const goraku_allocator *an_allocator(struct scene *scene);
goraku_error *an_error(struct scene *scene);
goraku_rng *an_rng(struct scene *scene);
int32_t chosen_bytes(void *context, uint8_t *bytes, size_t count);
int32_t stop_if_told(void *context);

const char *a_language(struct scene *scene);
/* `name`, with an unknown one flawed as `due`. */
const char *a_name(struct scene *scene, const char *name, int32_t due);
const char *some_options(struct scene *scene, const char *game);
const char *a_move_text(struct scene *scene);
const char *a_header_key(struct scene *scene);
const char *a_header_value(struct scene *scene);
/* These keep their text in the scene, and are called before the call's arguments are made. */
void write_view_text(struct scene *scene, const goraku_view *view);
void pick_cards(struct scene *scene, const goraku_view *view, bool all);

/* Notes WRONG_GAME as due, unless the view is of that game. */
void only_for(struct scene *scene, const char *game, const goraku_view *view);
int32_t a_seat(struct scene *scene, const goraku_view *view);
int32_t the_mover(struct scene *scene, const goraku_view *view);
/* One that is legal or likely, unless the scene is careless. A number that is none is `due`. */
int32_t a_move(struct scene *scene, const goraku_view *view, int32_t due);
const goraku_event *an_event(struct scene *scene);
const goraku_verdict *a_verdict(struct scene *scene);

int32_t a_dealer(struct scene *scene, const goraku_view *view);
/* The 32 pieces, or as many of them as `viewer` is shown. */
const int32_t *some_pieces(struct scene *scene, int32_t viewer, int count);
int32_t a_card(struct scene *scene);
const int32_t *the_cards(struct scene *scene, const goraku_view *view);

const char *a_layout(struct scene *scene, const goraku_view *view);
const goraku_batch_setup *a_setup(struct scene *scene);
const goraku_batch_arrays *some_arrays(struct scene *scene);
const int32_t *some_moves(struct scene *scene);
size_t the_games(struct scene *scene);

/* `scene->seen`, or a view from late in a deal if beliefs about that one would take long. */
const goraku_view *a_view_with_few_secrets(struct scene *scene);
const goraku_goita_belief *a_belief(struct scene *scene);

#endif

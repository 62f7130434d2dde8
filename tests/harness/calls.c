/* Turns each line of call_list.h into a function, and lists them. */
#include "arguments.h"

#define OPEN goraku_state_open_view(scene->now.state)
#define SEEN (scene->seen)
#define OWN (scene->now.view)
#define ITS_RULES goraku_view_rules(SEEN)
#define ITS_GAME goraku_rules_game(ITS_RULES)

#define RULES NEEDED(ITS_RULES)
#define STATE NEEDED(scene->now.state)
#define VIEW NEEDED(SEEN)
#define OWN_VIEW NEEDED(OWN)
#define SOLVER NEEDED(scene->now.solver)
#define BELIEF NEEDED(a_belief(scene))
#define BOT NEEDED(scene->now.bot)
#define BATCH NEEDED(scene->now.batch)
#define GOITA(handle, view) (only_for(scene, "goita", (view)), (handle))
#define YOSE(handle, view) (only_for(scene, "yose", (view)), (handle))

#define NEW(kind) NEEDED(&scene->props.made.kind)
#define OUT(member) NEEDED(&scene->props.member)
#define OUT_SIZED(member) (SIZED(member)->size ? OUT(member) : &scene->props.member)
#define BUFFER(type) a_buffer(scene, sizeof(type), false), its_capacity(scene, sizeof(type))
#define STRUCTS(type) a_buffer(scene, sizeof(type), true), its_capacity(scene, sizeof(type))
#define TEXT (scene->takes_text = true, a_buffer(scene, 1, false)), its_capacity(scene, 1)
#define KEPT_TEXT NEEDED(scene->text.bytes), scene->text.length

#define ALLOCATOR an_allocator(scene)
#define ERROR an_error(scene)
#define RNG an_rng(scene)
#define LANGUAGE a_language(scene)
#define NAME(name) a_name(scene, (name), GORAKU_ERROR_UNKNOWN_NAME)
#define NUMBER(low, high) a_number(scene, (low), (high))
#define ANY(bound) choose(scene->choices, (bound))
#define AMONG(number, low, high) within(scene, (number), (low), (high), GORAKU_ERROR_ARGUMENT)
#define INDEX(usual) a_count(scene, 0, (usual))
#define SEAT a_seat(scene, SEEN)
#define SIDE NUMBER(1, 2)
#define PIECE NUMBER(GORAKU_GOITA_PAWN, GORAKU_GOITA_KING)
#define CARD a_card(scene)
#define OPTION NAME(goraku_option_name(ITS_GAME, ANY(4)))

static int32_t of_pointer(const void *pointer) {
    return pointer ? 0 : CALL_GAVE_NULL;
}

static int32_t of_string(const char *string) {
    if (string) {
        require_printable(string);
    }
    return of_pointer(string);
}

#define DEFINE(name, result)                                                                       \
    static int32_t call_##name(struct scene *scene) {                                              \
        (void)scene;                                                                               \
        return result;                                                                             \
    }
#define CALL(name, ...) DEFINE(name, goraku_##name(__VA_ARGS__))
#define AFTER(setup, name, ...) DEFINE(name, (setup, goraku_##name(__VA_ARGS__)))
#define POINTER(name, ...) DEFINE(name, of_pointer(goraku_##name(__VA_ARGS__)))
#define STRING(name, ...) DEFINE(name, of_string(goraku_##name(__VA_ARGS__)))
/* The scene frees real objects as it replaces them. */
#define FREE(name) DEFINE(name, (goraku_##name(NULL), 0))
#include "call_list.h"
#undef DEFINE

#define DEFINE(name, result) {"goraku_" #name, call_##name},
const struct call calls[] = {
#include "call_list.h"
};
const int call_count = LENGTH(calls);

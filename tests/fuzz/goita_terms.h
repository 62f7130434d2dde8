/* Between the Goita model's terms and the library's public numbers. */
#ifndef FUZZ_GOITA_TERMS_H
#define FUZZ_GOITA_TERMS_H

#include "compare.h"
#include "model/goita.h"

struct goita_options goita_options_of(const goraku_view *view);
struct goita_move goita_move_of(int32_t number);
/* The moves that the model allows. */
void goita_list_numbers(const struct goita *model, struct move_list *list);
/* What the library returns when the seat to move makes such a move. */
int32_t goita_code_of(enum goita_verdict verdict);

/* In compare_goita.c: the standing, the legal moves, and the code of every other move. */
void compare_goita_position(goraku_state *state, const struct goita *model);

#endif

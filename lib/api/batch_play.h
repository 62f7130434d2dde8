/* One game of a batch: chance, bots, forced passes, and the end of an episode. */
#ifndef GRK_API_BATCH_PLAY_H
#define GRK_API_BATCH_PLAY_H

#include "api/batch_handle.h"

/* The rule that a move breaks, where it is not legal. */
int grk_batch_refusal(const goraku_batch *batch, const struct grk_env *env, int32_t move);

/* Each plays one game on to the caller's next move, and returns its status. The second also writes
 * the rows of an episode that ends. */
int grk_batch_begin(goraku_batch *batch, struct grk_env *env);
int grk_batch_move(goraku_batch *batch, size_t index, int move, const goraku_batch_arrays *arrays);

/* The bot's move for the seat to move, or CANCELLED. `batch->workspace` has room for it. */
int grk_batch_ask_bot(goraku_batch *batch, const struct grk_env *env, struct grk_batch_bot bot);

#endif

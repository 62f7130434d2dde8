/* Yose's move generator and scoring against the model. The input chooses the game. */
#include "compare.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct choices choices = choices_from_bytes(data, size);
    goraku_state *state = choose_start(&choices, "yose");
    blame(state);
    count_positions(compare_yose(&choices, state, MOVES_AND_SCORES));
    blame(NULL);
    goraku_state_free(state);
    return 0;
}

/* The checks that are too slow for the `goita` and `yose` targets: every refusal, all that is on
 * the table, what a seat sees, text, and saving. The input chooses the game. */
#include "compare.h"
#include "promises.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct choices choices = choices_from_bytes(data, size);
    bool is_yose = one_in(&choices, 2);
    goraku_state *state = choose_start(&choices, is_yose ? "yose" : "goita");
    blame(state);
    count_positions(is_yose ? compare_yose(&choices, state, EVERYTHING)
                            : compare_goita(&choices, state, EVERYTHING));

    /* A game that has ended is only one of the things that people save. */
    const goraku_view *open = goraku_state_open_view(state);
    for (int undone = choose(&choices, 32); undone > 0 && goraku_view_steps(open) > 0; undone--) {
        REQUIRE_OK(goraku_state_undo(state));
    }
    goraku_view *view = seen_by(state, choose(&choices, seats_of(open) + 1));
    require_state_saves(state);
    require_view_saves(view);
    require_words(view, one_in(&choices, 2) ? "ja" : "en");
    goraku_view_free(view);
    blame(NULL);
    goraku_state_free(state);
    return 0;
}

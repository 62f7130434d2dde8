/* An app of a few lines, which is C and C++ at once. */
#include <goraku/goita.h>
#include <goraku/goraku.h>
#include <goraku/search.h>
#include <goraku/yose.h>

#include <stdio.h>
#include <string.h>

int main(void) {
    const char *history = "11244556,12234569,11123378,11113457,s3,313";
    goraku_state *state = NULL;
    goraku_solver *solver = NULL;
    int32_t value = 0;
    int failed = goraku_version() != GORAKU_VERSION ||
                 goraku_state_read(history, strlen(history), NULL, NULL, &state, NULL) ||
                 goraku_solver_new(0, NULL, &solver) || goraku_solver_value(solver, state, &value);
    if (!failed) {
        int32_t attack = goraku_goita_attack(goraku_state_open_view(state));
        printf("%s %d\n", goraku_goita_piece_name(attack, "en"), (int)value);
    }
    goraku_solver_free(solver);
    goraku_state_free(state);
    return failed;
}

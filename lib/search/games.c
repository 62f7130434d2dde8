#include "search/games.h"

#include "goita/game.h"
#include "goita/observe.h"
#include "goita/sample.h"
#include "goita/solver/solver.h"
#include "search/goita_bots.h"
#include "search/yose_bots.h"
#include "yose/game.h"
#include "yose/observe.h"
#include "yose/sample.h"
#include "yose/solver/solver.h"

static const struct grk_kit kits[] = {
    {&grk_goita_game, &grk_goita_observer, grk_goita_solve, grk_goita_sample, &grk_goita_quick,
     &grk_goita_strong},
    {&grk_yose_game, &grk_yose_observer, grk_yose_solve, grk_yose_sample, &grk_yose_quick,
     &grk_yose_strong},
};

_Static_assert(GRK_COUNT(kits) <= GRK_MAX_GAMES, "a refusal can list every game");

const struct grk_kit *grk_kit_at(int index) {
    return index >= 0 && index < GRK_COUNT(kits) ? &kits[index] : NULL;
}

const struct grk_kit *grk_kit_of(const struct grk_game *game) {
    const struct grk_kit *kit = kits;
    while (kit->game != game) {
        kit++;
    }
    return kit;
}

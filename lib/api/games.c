#include "api/games.h"

#include "core/refuse.h"
#include "goita/game.h"
#include "yose/game.h"

static const struct grk_game *const games[] = {
    &grk_goita_game,
    &grk_yose_game,
};

int grk_scan_game(struct grk_span *span, int code, const struct grk_game **game,
                  goraku_error *error) {
    const char *names[GRK_COUNT(games)];
    struct grk_span word;
    if (!grk_scan_word(span, &word)) {
        return grk_refuse_expected(error, code, *span, "the name of a game");
    }
    for (int i = 0; i < GRK_COUNT(games); i++) {
        names[i] = games[i]->name;
        if (grk_word_is(word, names[i])) {
            *game = games[i];
            return 0;
        }
    }
    return grk_refuse_unknown(error, code, word, "game", names, GRK_COUNT(games));
}

const struct grk_game *grk_find_game(const char *name) {
    struct grk_span word;
    for (int i = 0; name && grk_span_of(name, &word) && i < GRK_COUNT(games); i++) {
        if (grk_word_is(word, games[i]->name)) {
            return games[i];
        }
    }
    return NULL;
}

const char *goraku_game_name(int32_t index) {
    return index >= 0 && index < GRK_COUNT(games) ? games[index]->name : NULL;
}

const char *goraku_game_guide(const char *game, const char *language) {
    const struct grk_game *found = grk_find_game(game);
    return found ? grk_phrase_in(&found->guide, language) : NULL;
}

#include "api/games.h"

#include "core/refuse.h"
#include "search/games.h"

static const struct grk_game *game_named(struct grk_span word) {
    const struct grk_kit *kit = NULL;
    for (int i = 0; (kit = grk_kit_at(i)); i++) {
        if (grk_word_is(word, kit->game->name)) {
            return kit->game;
        }
    }
    return NULL;
}

int grk_scan_game(struct grk_span *span, int code, const struct grk_game **game,
                  goraku_error *error) {
    struct grk_span word;
    if (!grk_scan_word(span, &word)) {
        return grk_refuse_expected(error, code, *span, "the name of a game");
    }
    *game = game_named(word);
    if (*game) {
        return 0;
    }
    const char *names[GRK_MAX_GAMES];
    int count = 0;
    for (; grk_kit_at(count); count++) {
        names[count] = goraku_game_name(count);
    }
    return grk_refuse_unknown(error, code, word, "game", names, count);
}

const struct grk_game *grk_find_game(const char *name) {
    struct grk_span word;
    return name && grk_span_of(name, &word) ? game_named(word) : NULL;
}

const char *goraku_game_name(int32_t index) {
    const struct grk_kit *kit = grk_kit_at(index);
    return kit ? kit->game->name : NULL;
}

const char *goraku_game_guide(const char *game, const char *language) {
    const struct grk_game *found = grk_find_game(game);
    return found ? grk_phrase_in(&found->guide, language) : NULL;
}

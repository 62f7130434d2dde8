#include "api/games.h"

#include "api/game_table.h"
#include "core/options.h"
#include "core/refuse.h"

static const struct grk_game *game_named(struct grk_span word) {
    for (int i = 0; grk_game_at(i); i++) {
        if (grk_word_is(word, grk_game_at(i)->name)) {
            return grk_game_at(i);
        }
    }
    return NULL;
}

int grk_scan_game(struct grk_span *span, int code, const struct grk_game **game,
                  goraku_error *error) {
    struct grk_span word;
    if (!grk_scan_word(span, &word)) {
        return grk_refuse_expected(error, code, *span,
                                   GRK_BOTH("the name of a game", "ゲームの名前"));
    }
    *game = game_named(word);
    if (*game) {
        return 0;
    }
    const char *names[GRK_MAX_GAMES];
    int count = 0;
    for (; grk_game_at(count); count++) {
        names[count] = goraku_game_name(count);
    }
    return grk_refuse_unknown(error, code, word, GRK_BOTH("game", "ゲーム"), names, count);
}

const struct grk_game *grk_find_game(const char *name) {
    struct grk_span word;
    return name && grk_span_of(name, &word) ? game_named(word) : NULL;
}

const char *goraku_game_name(int32_t index) {
    return grk_game_at(index) ? grk_game_at(index)->name : NULL;
}

const char *goraku_game_guide(const char *game, const char *language) {
    const struct grk_game *found = grk_find_game(game);
    return found ? grk_phrase_in(&found->guide, language) : NULL;
}

static const struct grk_option *find_option(const char *game_name, const char *name) {
    const struct grk_game *game = grk_find_game(game_name);
    int index = grk_find_option(game, name);
    return index < 0 ? NULL : &game->options[index];
}

const char *goraku_option_name(const char *game, int32_t index) {
    const struct grk_game *found = grk_find_game(game);
    return found && index >= 0 && index < found->option_count ? found->options[index].name : NULL;
}

const char *goraku_option_text(const char *game, const char *name, const char *language) {
    const struct grk_option *option = find_option(game, name);
    return option ? grk_phrase_in(&option->text, language) : NULL;
}

const char *goraku_option_choice(const char *game, const char *name, int32_t index) {
    const struct grk_option *option = find_option(game, name);
    return option && index >= 0 && index < grk_choice_count(option) ? option->choices[index] : NULL;
}

const char *goraku_option_label(const char *game, const char *name, const char *choice,
                                const char *language) {
    const struct grk_option *option = find_option(game, name);
    struct grk_span word;
    if (!option || (choice && !grk_span_of(choice, &word))) {
        return NULL;
    }
    if (!choice) {
        return grk_phrase_in(&option->label, language);
    }
    for (int i = 0; i < grk_choice_count(option); i++) {
        if (grk_word_is(word, option->choices[i])) {
            return grk_phrase_in(&option->choice_labels[i], language);
        }
    }
    return NULL;
}

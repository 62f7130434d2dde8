/* The table of games, and the public calls that look a name up in it. */
#include "api/games.h"

#include "core/options.h"
#include "core/refuse.h"
#include "core/results.h"
#include "goita/game.h"
#include "yose/game.h"

#if defined(GORAKU_NO_GOITA) && defined(GORAKU_NO_YOSE)
#error "GORAKU_NO_GOITA and GORAKU_NO_YOSE together leave no game."
#endif

static const struct grk_game *const game_table[] = {
#ifndef GORAKU_NO_GOITA
    &grk_goita_game,
#endif
#ifndef GORAKU_NO_YOSE
    &grk_yose_game,
#endif
};

const struct grk_game *grk_game_at(int index) {
    return index >= 0 && index < GRK_COUNT(game_table) ? game_table[index] : NULL;
}

static const struct grk_game *game_named(struct grk_substring word) {
    for (int i = 0; i < GRK_COUNT(game_table); i++) {
        if (grk_word_is(word, game_table[i]->name)) {
            return game_table[i];
        }
    }
    return NULL;
}

int grk_scan_game(struct grk_substring *input, int code, const struct grk_game **game,
                  goraku_error *error) {
    struct grk_substring word;
    if (!grk_scan_word(input, &word)) {
        return grk_refuse_expected(error, code, *input,
                                   GRK_BOTH("the name of a game", "ゲームの名前"));
    }
    *game = game_named(word);
    if (*game) {
        return 0;
    }
    const char *names[GRK_COUNT(game_table)];
    for (int i = 0; i < GRK_COUNT(names); i++) {
        names[i] = goraku_game_name(i);
    }
    return grk_refuse_unknown(error, code, word, GRK_BOTH("game", "ゲーム"), names,
                              GRK_COUNT(names));
}

const struct grk_game *grk_find_game(const char *name) {
    struct grk_substring word;
    return name && grk_substring_of(name, &word) ? game_named(word) : NULL;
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
    struct grk_substring word;
    if (!option || (choice && !grk_substring_of(choice, &word))) {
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

/* ---- The version, and the names of errors, reasons and events ---- */

static const struct grk_term *term_of_any_game(enum grk_term_kind kind, int code) {
    const struct grk_term *term = NULL;
    for (int i = 0; !term && grk_game_at(i); i++) {
        term = grk_find_term(grk_game_at(i)->terms, kind, code);
    }
    return term;
}

static const char *name_of_term(enum grk_term_kind kind, int code) {
    const struct grk_term *term = term_of_any_game(kind, code);
    return term ? term->name : NULL;
}

int32_t goraku_version(void) {
    return GORAKU_VERSION;
}

int32_t goraku_error_kind(int32_t code) {
    if (code == GORAKU_OK || !goraku_error_name(code)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    if (code <= GORAKU_ERROR_GAME_OVER) {
        return GORAKU_KIND_RULE;
    }
    return code <= GORAKU_ERROR_SYNTAX ? GORAKU_KIND_TEXT : GORAKU_KIND_CALL;
}

const char *goraku_error_name(int32_t code) {
    return name_of_term(GRK_ERRORS, code);
}

const char *goraku_error_text(int32_t code, const char *language) {
    const struct grk_term *term = term_of_any_game(GRK_ERRORS, code);
    return term ? grk_phrase_in(&term->text, language)
                : grk_say(language, "unknown error", "不明なエラーです");
}

const char *goraku_error_message(const goraku_error *error, const char *language) {
    if (!error || !GRK_HAS(error, message)) {
        return NULL;
    }
    return GRK_HAS(error, message_ja) ? grk_say(language, error->message, error->message_ja)
                                      : error->message;
}

const char *goraku_reason_name(int32_t reason) {
    return name_of_term(GRK_REASONS, reason);
}

const char *goraku_event_name(int32_t type) {
    return name_of_term(GRK_EVENT_TYPES, type);
}

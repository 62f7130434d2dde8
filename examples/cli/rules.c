#include "rules.h"

#include "games.h"
#include "report.h"
#include "source.h"

#include <errno.h>
#include <goraku/yose.h>
#include <string.h>
#include <unistd.h>

static const char *built_in_deck_at(int32_t index) {
    return goraku_option_choice("yose", "deck", index);
}

static bool is_built_in_deck(const char *name) {
    const char *deck = NULL;
    for (int32_t i = 0; (deck = built_in_deck_at(i)); i++) {
        if (strcmp(deck, name) == 0) {
            return true;
        }
    }
    return false;
}

static goraku_rules *new_rules(const struct arguments *arguments, const char *game,
                               const char *built_in_deck) {
    struct text options = {0};
    if (built_in_deck) {
        text_format(&options, "deck = %s\n", built_in_deck);
    }
    text_add(&options, text_string(&arguments->options));
    must(options.error);
    goraku_error error = {.size = sizeof error};
    goraku_rules *rules = NULL;
    int32_t code = goraku_rules_new(game, text_string(&options), NULL, &rules, &error);
    text_free(&options);
    if (code < 0) {
        refuse("%s", fault_words(&error));
    }
    return rules;
}

goraku_rules *load_deck(const struct arguments *arguments, const char *deck) {
    if (is_built_in_deck(deck)) {
        return new_rules(arguments, "yose", deck);
    }
    if (!strchr(deck, '\n') && strcmp(deck, "-") != 0 && access(deck, F_OK) != 0 &&
        errno == ENOENT) {
        struct text decks = {0};
        add_alternatives(&decks, built_in_deck_at);
        refuse(WORDS("cannot read %s: %s. A built-in deck is %s",
                     "%s を読めません: %s。内蔵デッキは %s です"),
               deck, system_error_text(ENOENT, chosen_language()), text_string(&decks));
    }
    struct source source = open_source(arguments, deck, strchr(deck, '\n'));
    const struct text *text = &source.decoded.text;
    goraku_error error = {.size = sizeof error};
    goraku_rules *rules = NULL;
    if (goraku_yose_rules_new(text_string(text), text->length, arguments->options.bytes, NULL,
                              &rules, &error) < 0) {
        refuse_source(&source, &error);
    }
    close_source(&source);
    return rules;
}

goraku_rules *load_rules(const struct arguments *arguments, const char *game) {
    const char *name = find_game(game);
    if (!name) {
        struct text games = {0};
        add_alternatives(&games, goraku_game_name);
        wrong_usage(
            arguments->command,
            WORDS("the game must be %s, not \"%s\"", "ゲームは %s です。「%s」はありません"),
            text_string(&games), game);
    }
    const char *deck = arguments->flags[FLAG_DECK];
    if (!deck) {
        return new_rules(arguments, name, NULL);
    }
    if (strcmp(name, "yose") != 0) {
        wrong_usage(arguments->command, WORDS("--deck is for Yose", "--deck は寄席でだけ使えます"));
    }
    return load_deck(arguments, deck);
}

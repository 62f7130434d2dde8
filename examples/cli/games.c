#include "games.h"

#include <goraku/goita.h>
#include <goraku/yose.h>
#include <string.h>
#include <strings.h>

static const struct game_traits KNOWN_GAMES[] = {
    {.name = "goita",
     .title = {"Goita", "ごいた"},
     .has_deals = true,
     .stage_event = GORAKU_GOITA_EVENT_DEALT,
     .notation_width = 3,
     .chance = {"a deal", "配牌"}},
    {.name = "yose",
     .title = {"Yose", "寄席"},
     .has_decks = true,
     .has_open_hands = true,
     .stage_event = GORAKU_YOSE_EVENT_ROUND_BEGAN,
     .notation_width = 15,
     .chance = {"a draw", "札の補充"}},
};

static const struct game_traits ANY_GAME = {.title = {"another kind", "別のゲーム"},
                                            .notation_width = 15,
                                            .chance = {"a random outcome", "抽選"}};

const struct game_traits *traits_of(const goraku_rules *rules) {
    for (size_t i = 0; i < COUNT_OF(KNOWN_GAMES); i++) {
        if (strcmp(KNOWN_GAMES[i].name, goraku_rules_game(rules)) == 0) {
            return &KNOWN_GAMES[i];
        }
    }
    return &ANY_GAME;
}

const struct game_traits *traits_of_view(const goraku_view *view) {
    return traits_of(goraku_view_rules(view));
}

const char *find_game(const char *name) {
    for (int32_t i = 0; goraku_game_name(i); i++) {
        if (strcasecmp(goraku_game_name(i), name) == 0) {
            return goraku_game_name(i);
        }
    }
    return NULL;
}

int32_t piece_named(const char *letters, size_t length) {
    int32_t found = 0;
    for (int32_t piece = GORAKU_GOITA_PAWN; piece <= GORAKU_GOITA_KING; piece++) {
        if (strncmp(goraku_goita_piece_name(piece, "en"), letters, length) == 0) {
            if (found) {
                return 0;
            }
            found = piece;
        }
    }
    return found;
}

void add_alternatives(struct text *out, const char *(*name_at)(int32_t index)) {
    for (int32_t i = 0; name_at(i); i++) {
        if (i > 0) {
            text_add(out, name_at(i + 1) ? WORDS(", ", "、") : WORDS(" or ", " または "));
        }
        text_add(out, name_at(i));
    }
}

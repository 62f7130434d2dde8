#include "bots.h"

#include "games.h"
#include "report.h"

#include <string.h>
#include <strings.h>

/* Few, so that Ctrl-C is answered at once even where an iteration is dear. */
enum { ITERATIONS_A_SLICE = 8 };

const char *bot_by_strength(int32_t index) {
    static const char *const NAMES[] = {"random", "easy", "medium", "quick", "strong"};
    return index < (int32_t)COUNT_OF(NAMES) ? NAMES[index] : goraku_bot_name(index);
}

bool parse_bot(const char *text, struct bot_kind *kind) {
    size_t length = strcspn(text, ":");
    uint64_t iterations = 0;
    if (text[length] && !parse_number(text + length + 1, 1, INT32_MAX, &iterations)) {
        return false;
    }
    const char *name = NULL;
    for (int32_t i = 0; (name = goraku_bot_name(i)); i++) {
        if (strlen(name) == length && strncasecmp(name, text, length) == 0) {
            *kind = (struct bot_kind){name, (int32_t)iterations};
            return true;
        }
    }
    return false;
}

struct bot_kind bot_argument(const struct arguments *arguments, const char *text) {
    struct bot_kind kind;
    if (!parse_bot(text ? text : STRONG_BOT.name, &kind)) {
        struct text names = {0};
        add_alternatives(&names, bot_by_strength);
        wrong_usage(
            arguments->command,
            WORDS("a bot is %s, with an optional budget from 1 as in strong:2000, not \"%s\"",
                  "ボットは %s で、strong:2000 のように1以上の考える量も付けられます。"
                  "「%s」は使えません"),
            text_string(&names), text);
    }
    return kind;
}

void add_bot_name(struct text *text, struct bot_kind kind) {
    text_add(text, kind.name);
    if (kind.iterations > 0) {
        text_format(text, ":%d", kind.iterations);
    }
}

goraku_bot *new_bot(struct bot_kind kind, uint64_t seed) {
    goraku_bot *bot = NULL;
    must(goraku_bot_new(kind.name, seed, NULL, &bot));
    return bot;
}

bool bot_gives_chances(struct bot_kind kind) {
    return strcmp(kind.name, STRONG_BOT.name) == 0;
}

void sort_best_first(struct valued_move *moves, int32_t count) {
    for (int32_t i = 1; i < count; i++) {
        struct valued_move moving = moves[i];
        int32_t at = i;
        for (; at > 0 && moves[at - 1].value < moving.value; at--) {
            moves[at] = moves[at - 1];
        }
        moves[at] = moving;
    }
}

int32_t rank_moves(struct bot_kind kind, uint64_t seed, const goraku_view *view,
                   bool (*should_stop)(void), struct valued_move ranked[GORAKU_MAX_MOVES]) {
    goraku_bot *bot = new_bot(kind, seed);
    must(goraku_bot_start(bot, view, kind.iterations));
    while (must(goraku_bot_think(bot, ITERATIONS_A_SLICE)) > 0 && !(should_stop && should_stop())) {
    }
    int32_t choice = must(goraku_bot_move(bot));
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = must(goraku_view_legal_moves(view, moves, COUNT_OF(moves)));
    int32_t next_other = 1;
    for (int32_t i = 0; i < count; i++) {
        ranked[moves[i] == choice ? 0 : next_other++] =
            (struct valued_move){moves[i], must(goraku_bot_move_value(bot, moves[i]))};
    }
    sort_best_first(ranked + 1, count - 1);
    goraku_bot_free(bot);
    return count;
}

/* The finaliser of SplitMix64. */
static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

uint64_t derive_seed(uint64_t seed, uint64_t index) {
    return scramble(scramble(~seed) + index);
}

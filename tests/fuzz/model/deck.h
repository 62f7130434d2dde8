/* A deck file read a second time, with its words kept as words. It trusts the file to be valid. */
#ifndef MODEL_DECK_H
#define MODEL_DECK_H

#include <stdbool.h>

/* One item of a list, such as "max 2 coins", "1 point per story" or "discount 1". */
struct item {
    const char *words[4]; /* "" past the last */
};

struct list {
    struct item items[8];
    int count;
};

struct act {
    struct list gives, needs;
    int pays;
};

struct card {
    const char *id;
    int copies, cost;
    bool leaves;
    int parting_coins;
    struct list tags, passives;
    struct act show, use;
    const char *when;
    bool once;
};

struct deck {
    struct card cards[33]; /* from 1 */
    int kinds;
    bool is_plain; /* false if it may be misread: it has rare marks, or words run together */
    char *text;    /* that the words point into */
};

struct deck *deck_read(const char *file);
void deck_free(struct deck *deck);

/* Under a fuzzer, strcmp reports each call to the engine, which would take most of a game's time.
 */
static inline bool same_word(const char *one, const char *other) {
    while (*one && *one == *other) {
        one++;
        other++;
    }
    return *one == *other;
}

static inline bool word_is(const struct item *item, int index, const char *word) {
    return same_word(item->words[index], word);
}

int word_number(const struct item *item, int index);

#endif

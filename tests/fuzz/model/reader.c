#include "reader.h"

#include "require.h"

#include <stdlib.h>

struct block {
    struct block *earlier;
    int used;
    struct phrase phrases[64];
};

/* What follows `choice` in `text`, if the text begins with it. */
static const char *after(const char *text, const char *choice) {
    for (; *choice && *choice != '|'; choice++, text++) {
        text += *choice == ' ' && *text == 's';
        if (*text != *choice) {
            return NULL;
        }
    }
    text += *text == 's';
    return *text == ' ' ? text + 1 : NULL;
}

int accept(struct reader *reader, const char *choices) {
    for (int index = 1; *choices; index++) {
        const char *rest = after(reader->at, choices);
        if (rest) {
            reader->at = rest;
            return index;
        }
        while (*choices && *choices++ != '|') {
        }
    }
    return 0;
}

int expect(struct reader *reader, const char *choices) {
    int index = accept(reader, choices);
    if (index == 0) {
        give_up(reader);
    }
    return index ? index : 1;
}

int sees(const struct reader *reader, const char *choices) {
    struct reader ahead = *reader;
    return accept(&ahead, choices);
}

bool sees_number(const struct reader *reader) {
    return *reader->at >= '0' && *reader->at <= '9';
}

int read_number(struct reader *reader) {
    int number = 0;
    for (; sees_number(reader) && number <= 100; reader->at++) {
        number = 10 * number + (*reader->at - '0');
    }
    if (*reader->at == ' ') {
        reader->at++;
    } else {
        give_up(reader);
    }
    return number;
}

uint64_t sees_word(const struct reader *reader) {
    for (int index = 0; index < reader->deck->word_count; index++) {
        const char *word = reader->deck->words[index];
        for (const char *at = reader->at; *at == *word; at++, word++) {
            if (*at == ' ') {
                return (uint64_t)1 << index;
            }
        }
    }
    return 0;
}

uint64_t read_word(struct reader *reader) {
    uint64_t word = sees_word(reader);
    (word ? skip_word : give_up)(reader);
    return word;
}

void skip_word(struct reader *reader) {
    while (*reader->at && *reader->at++ != ' ') {
    }
}

void give_up(struct reader *reader) {
    reader->deck->is_understood = false;
    reader->at = "";
}

struct phrase *phrase(struct reader *reader, enum meaning meaning, struct phrase *first,
                      struct phrase *second) {
    struct block *block = reader->deck->blocks;
    if (!block || block->used == LENGTH(block->phrases)) {
        block = calloc(1, sizeof *block);
        REQUIRE(block);
        block->earlier = reader->deck->blocks;
        reader->deck->blocks = block;
    }
    struct phrase *made = &block->phrases[block->used++];
    *made =
        (struct phrase){.meaning = meaning, .who = reader->doer, .first = first, .second = second};
    return made;
}

void free_phrases(struct deck *deck) {
    while (deck->blocks) {
        struct block *last = deck->blocks;
        deck->blocks = last->earlier;
        free(last);
    }
}

struct phrase *number_phrase(struct reader *reader, int number) {
    struct phrase *made = phrase(reader, NUMBER, NULL, NULL);
    made->number = number;
    return made;
}

struct phrase *read_list(struct reader *reader, const char *joint,
                         struct phrase *(*read_item)(struct reader *reader)) {
    struct phrase *first = read_item(reader);
    for (struct phrase *last = first; accept(reader, joint) && *reader->at; last = last->next) {
        last->next = read_item(reader);
    }
    return first;
}

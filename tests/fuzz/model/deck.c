#include "deck.h"

#include "require.h"

#include <stdlib.h>
#include <string.h>

int word_number(const struct item *item, int index) {
    int number = 0;
    for (const char *digit = item->words[index]; *digit >= '0' && *digit <= '9'; digit++) {
        number = 10 * number + (*digit - '0');
    }
    return number;
}

/* The plain ASCII for the three bytes of a full-width form, or 0. */
static int narrow(const unsigned char *at) {
    if (at[0] < 0xE0 || at[0] > 0xEF) {
        return 0;
    }
    int code = (at[0] & 0x0F) << 12 | (at[1] & 0x3F) << 6 | (at[2] & 0x3F);
    if (code == 0xFEFF || code == 0x3000) {
        return ' ';
    }
    if (code == 0x3001) {
        return ',';
    }
    return code >= 0xFF01 && code <= 0xFF5E ? code - 0xFF01 + '!' : 0;
}

/* Leaves one spelling of everything that people may type. */
static char *simplify(const char *file) {
    char *text = calloc(strlen(file) + 1, 1);
    REQUIRE(text);
    char *out = text;
    bool in_comment = false;
    for (const unsigned char *at = (const unsigned char *)file; *at; at += narrow(at) ? 3 : 1) {
        int c = narrow(at) ? narrow(at) : *at;
        c = c == '\r' ? '\n' : c == '\t' ? ' ' : c == ':' ? '=' : c;
        c = c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
        bool after_space = out == text || out[-1] == ' ' || out[-1] == '\n';
        in_comment = c != '\n' && (in_comment || (after_space && (c == '#' || c == ';')));
        if (!in_comment) {
            *out++ = (char)c;
        }
    }
    return text;
}

/* Takes what comes before the next of `ends` off `rest`, skipping any that come first. */
static char *cut(char **rest, const char *ends) {
    char *start = *rest + strspn(*rest, ends);
    *rest = start + strcspn(start, ends);
    if (**rest) {
        *(*rest)++ = '\0';
    }
    return start;
}

static struct list read_list(char *text) {
    struct list list = {0};
    while (*text) {
        char *words = cut(&text, ",");
        struct item item;
        for (int i = 0; i < LENGTH(item.words); i++) {
            item.words[i] = cut(&words, " ");
        }
        if (*item.words[0] && list.count < LENGTH(list.items)) {
            list.items[list.count++] = item;
        }
    }
    return list;
}

static void read_key(struct card *card, const char *key, struct list value) {
    const struct item *first = &value.items[0];
    struct act *act = strncmp(key, "use.", 4) == 0 ? &card->use : &card->show;
    if (strcmp(key, "copies") == 0) {
        card->copies = word_number(first, 0);
    } else if (strcmp(key, "cost") == 0) {
        card->cost = word_number(first, 0);
    } else if (strcmp(key, "leaves") == 0) {
        card->leaves = true;
        card->parting_coins = word_number(first, 0);
    } else if (strcmp(key, "tags") == 0) {
        card->tags = value;
    } else if (strcmp(key, "passive") == 0) {
        card->passives = value;
    } else if (strcmp(key, "show.gives") == 0 || strcmp(key, "use.gives") == 0) {
        act->gives = value;
    } else if (strcmp(key, "show.needs") == 0 || strcmp(key, "use.needs") == 0) {
        act->needs = value;
    } else if (strcmp(key, "show.pays") == 0 || strcmp(key, "use.pays") == 0) {
        act->pays = word_number(first, 0);
    } else if (strcmp(key, "use.when") == 0) {
        card->when = first->words[0];
    } else if (strcmp(key, "use.once") == 0) {
        card->once = word_is(first, 0, "yes");
    }
}

/* In a form, N stands for a number and W for any word. */
static bool has_form(const struct item *item, const struct item *form) {
    for (int i = 0; i < LENGTH(item->words); i++) {
        const char *word = item->words[i];
        const char *wanted = form->words[i] ? form->words[i] : "";
        bool is_number = *word && !word[strspn(word, "0123456789")];
        if (*wanted == 'N' ? !is_number : *wanted == 'W' ? !*word : strcmp(word, wanted) != 0) {
            return false;
        }
    }
    return true;
}

static bool all_have_a_form(const struct list *list, const struct item *forms, int count) {
    for (int i = 0; i < list->count; i++) {
        int form = 0;
        while (form < count && !has_form(&list->items[i], &forms[form])) {
            form++;
        }
        if (form == count) {
            return false;
        }
    }
    return true;
}

static bool is_plain(const struct card *card) {
    static const struct item needs[] = {{{"N", "W"}}, {{"max", "N", "W"}}};
    static const struct item passives[] = {{{"raise", "N"}},
                                           {{"discount", "N"}},
                                           {{"discount", "N", "W"}},
                                           {{"bonus", "N"}},
                                           {{"bonus", "N", "W"}}};
    static const struct item effects[] = {
        {{"swap"}},      {{"take", "N"}},  {{"N", "point"}},        {{"N", "points"}},
        {{"N", "coin"}}, {{"N", "coins"}}, {{"N", "W", "per", "W"}}};
    return all_have_a_form(&card->passives, passives, LENGTH(passives)) &&
           all_have_a_form(&card->show.needs, needs, LENGTH(needs)) &&
           all_have_a_form(&card->use.needs, needs, LENGTH(needs)) &&
           all_have_a_form(&card->show.gives, effects, LENGTH(effects)) &&
           all_have_a_form(&card->use.gives, effects, LENGTH(effects));
}

static bool is_free_text(const char *line) {
    return strncmp(line, "name", 4) == 0 || strncmp(line, "text", 4) == 0 ||
           strncmp(line, "meta.", 5) == 0;
}

/* Spaces and punctuation beyond ASCII, and a long-vowel mark that stands for a hyphen. */
static bool has_rare_mark(const char *line) {
    for (const char *at = line; *at; at++) {
        if (strchr("\f\x1A\xC2\xE2\xEF", *at) || strncmp(at, "\xE3\x80", 2) == 0 ||
            ((unsigned char)*at < 0x80 && strncmp(at + 1, "ー", 3) == 0)) {
            return true;
        }
    }
    return false;
}

struct deck *deck_read(const char *file) {
    struct deck *deck = calloc(1, sizeof *deck);
    REQUIRE(deck);
    deck->text = simplify(file);
    deck->is_plain = true;
    for (char *rest = deck->text; *rest;) {
        char *line = cut(&rest, "\n");
        line += strspn(line, " ");
        deck->is_plain &= is_free_text(line) || !has_rare_mark(line);
        if (*line != '[') {
            const char *key = cut(&line, " =");
            struct list value = read_list(line + strspn(line, " ="));
            deck->is_plain &= strcmp(key, "format") != 0 || word_number(value.items, 0) == 1;
            if (value.count > 0) {
                read_key(&deck->cards[deck->kinds], key, value);
            }
            continue;
        }
        const char *section = cut(&line, "[ ]");
        deck->is_plain &= strcmp(section, "card") == 0 || strcmp(section, "deck") == 0;
        if (strcmp(section, "card") == 0) {
            REQUIRE(deck->kinds < 32);
            deck->cards[++deck->kinds] =
                (struct card){.id = cut(&line, " ]"), .copies = 1, .when = "any"};
        }
    }
    for (int card = 1; card <= deck->kinds; card++) {
        deck->is_plain &= is_plain(&deck->cards[card]);
    }
    return deck;
}

void deck_free(struct deck *deck) {
    free(deck->text);
    free(deck);
}

#include "reader.h"

#include "require.h"

#include <stdlib.h>
#include <string.h>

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

/* Ends the word that stands before `out` in the line, or drops it if it is "the". */
static char *end_word(const char *line, char *out) {
    if (out - line >= 4 && memcmp(out - 4, " the", 4) == 0) {
        return out - 3;
    }
    *out = ' ';
    return out + (out > line && out[-1] != ' ');
}

static bool is_mark(int c) {
    return c == ',' || c == '(' || c == ')' || c == '[' || c == ']' || c == '=' || c == '<' ||
           c == '>';
}

/* Leaves one spelling of everything that people may type: lines that end in a NUL, of words and
 * marks that end in a space. An empty line follows the last. */
static char *simplify(const char *file) {
    char *text = calloc(3 * strlen(file) + 4, 1);
    REQUIRE(text);
    char *line = text;
    char *out = text;
    bool in_comment = false;
    int before = '\n';
    for (const unsigned char *at = (const unsigned char *)file;; at += narrow(at) ? 3 : 1) {
        int c = narrow(at) ? narrow(at) : *at;
        c = c == '\r' ? '\n' : c == '\t' ? ' ' : c == ':' ? '=' : c;
        c = c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
        in_comment |= (before == ' ' || before == '\n') && (c == '#' || c == ';');
        if (c == '\n' || c == '\0') {
            out = end_word(line, out);
            *out = '\0';
            line = out += out > line;
            in_comment = false;
        } else if (!in_comment) {
            bool ends_sign = c == '=' && (before == '<' || before == '>');
            out = !ends_sign && (c == ' ' || is_mark(c) || is_mark(before)) ? end_word(line, out)
                                                                            : out;
            *out = (char)c;
            out += c != ' ';
        }
        if (c == '\0') {
            return text;
        }
        before = c;
    }
}

/* Spaces and punctuation beyond ASCII, and a long-vowel mark that stands for a hyphen. */
static bool has_rare_mark(const char *line) {
    for (const unsigned char *at = (const unsigned char *)line; *at; at++) {
        if (*at < ' ' || *at == 0xC2 || *at == 0xE2 || *at == 0xEF ||
            (at[0] == 0xE3 && at[1] == 0x80) ||
            (at[0] < 0x80 && at[1] == 0xE3 && at[2] == 0x83 && at[3] == 0xBC)) {
            return true;
        }
    }
    return false;
}

/* The model does not tell an id or a tag from the word of the language that it may also be. */
static uint64_t learn_word(struct reader *reader) {
    static const char language[] =
        "a|act|all|an|and|another|any|anyone|as|at|bonus|business|cancel|choose|class|classes|copy|"
        "cost|costing|counts|discard|discount|either|else|exactly|fewer|for|from|gain|give|half|"
        "hire|if|in|"
        "including|innermost|is|it|lead|less|lose|main-show|max|may|minus|more|name|no|non|not|"
        "nothing|"
        "on|onto|or|other|otherwise|outermost|parting|pay|per|plus|point|put|raise|rest|return|"
        "reveal|"
        "revealed|round|row|second|show|swap|take|than|that|their|them|then|they|third|this|to|top|"
        "up|"
        "with|without|you|your|(|)|<|>|,|]";
    struct deck *deck = reader->deck;
    if (!*reader->at || sees_number(reader) || sees(reader, language)) {
        give_up(reader);
    } else if (!sees_word(reader) && deck->word_count < LENGTH(deck->words)) {
        deck->words[deck->word_count++] = reader->at;
    }
    return read_word(reader);
}

/* Ids and tags come first, since a card may name those of a later one. */
static void read_names(struct reader *reader) {
    struct deck *deck = reader->deck;
    if (accept(reader, "[ card") && deck->kinds < 32) {
        deck->cards[++deck->kinds] = (struct card){.id = learn_word(reader), .copies = 1};
    } else if (accept(reader, "tags =")) {
        while (*reader->at) {
            deck->cards[deck->kinds].tags |= learn_word(reader);
            accept(reader, ",");
        }
    }
}

static void read_rule(struct reader *reader, struct card *card) {
    static const char *const names[RULES] = {"show.",     "use.",      "trigger.",
                                             "trigger2.", "trigger3.", "trigger4."};
    int index = 0;
    while (index < RULES && strncmp(reader->at, names[index], strlen(names[index])) != 0) {
        index++;
    }
    if (index == RULES) {
        give_up(reader);
        return;
    }
    struct rule *rule = &card->rules[index];
    reader->at += strlen(names[index]);
    if (accept(reader, "when =")) {
        read_when(reader, rule);
    } else if (accept(reader, "once =")) {
        int once = expect(reader, "no|turn|round|game|yes");
        rule->once = once == 5 ? ONCE_A_TURN : (enum once)(once - 1);
    } else if (accept(reader, "stays =")) {
        rule->stays = expect(reader, "yes|no") == 1;
    } else if (accept(reader, "optional =")) {
        rule->is_optional = expect(reader, "yes|no") == 1;
    } else if (accept(reader, "needs =")) {
        rule->needs = read_list(reader, ",", read_condition);
    } else if (accept(reader, "pays =")) {
        rule->pays = read_costs(reader);
    } else if (accept(reader, "gives =")) {
        rule->gives = read_effects(reader);
    }
}

static void read_key(struct reader *reader, struct card *card) {
    if (accept(reader, "copies =")) {
        card->copies = read_number(reader);
    } else if (accept(reader, "cost =")) {
        card->cost = read_number(reader);
    } else if (accept(reader, "leaves =")) {
        card->leaves = true;
        card->parting_coins = read_number(reader);
    } else if (accept(reader, "passive =")) {
        card->passives = read_list(reader, ",", read_passive);
    } else {
        read_rule(reader, card);
    }
    if (*reader->at) {
        give_up(reader);
    }
}

/* One that only says "may" is an optional one. */
static void finish_trigger(struct deck *deck, struct rule *trigger) {
    struct phrase *gives = trigger->gives;
    deck->has_trigger_for[trigger->when] = true;
    if (gives && gives->meaning == MAY && !gives->next && !trigger->pays && !trigger->is_optional) {
        trigger->is_optional = true;
        trigger->asks = gives->who;
        trigger->gives = gives->first->first;
    } else if (trigger->is_optional) {
        make_optional(gives);
    }
}

static bool is_free_text(const char *line) {
    return strncmp(line, "name", 4) == 0 || strncmp(line, "text", 4) == 0 ||
           strncmp(line, "meta.", 5) == 0;
}

struct deck *deck_read(const char *file) {
    struct deck *deck = calloc(1, sizeof *deck);
    REQUIRE(deck);
    deck->text = simplify(file);
    deck->is_understood = true;
    for (const char *line = deck->text; *line; line += strlen(line) + 1) {
        read_names(&(struct reader){.deck = deck, .at = line});
    }
    struct card *card = deck->cards;
    for (const char *line = deck->text; *line; line += strlen(line) + 1) {
        struct reader reader = {.deck = deck, .at = line, .card = card};
        const char *equals = strstr(line, "= ");
        if (is_free_text(line) || (equals && !equals[2])) {
            continue;
        }
        deck->is_understood &= !has_rare_mark(line);
        if (sees(&reader, "[ card")) {
            card += card < deck->cards + deck->kinds;
        } else if (!sees(&reader, "[ deck ]|format =|tags =")) {
            read_key(&reader, card);
        }
    }
    for (card = deck->cards + 1; card <= deck->cards + deck->kinds; card++) {
        for (int index = FIRST_TRIGGER; index < RULES; index++) {
            finish_trigger(deck, &card->rules[index]);
        }
    }
    deck->fits_format_1 = deck->is_understood && format_1_can_say(deck);
    return deck;
}

void deck_free(struct deck *deck) {
    free_phrases(deck);
    free(deck->text);
    free(deck);
}

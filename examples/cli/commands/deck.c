#include "arguments.h"
#include "input.h"
#include "report.h"
#include "terminal.h"

#include <goraku/yose.h>
#include <string.h>

enum { INDENT = 4, READABLE = 100 };

struct listing {
    const goraku_rules *rules;
    struct text out;
    int warnings;
};

/* Each line of `words` as an indented paragraph. Returns how many there were. */
static int add_paragraphs(struct listing *listing, const char *label, const struct text *words) {
    int width = terminal_columns() - 1 < READABLE ? terminal_columns() - 1 : READABLE;
    int count = 0;
    must(words->error);
    for (const char *line = text_string(words); *line; count++) {
        size_t length = strcspn(line, "\n");
        struct text paragraph = {0};
        text_format(&paragraph, "%s%.*s", label, (int)length, line);
        pad_to(&listing->out, INDENT);
        add_wrapped(&listing->out, text_string(&paragraph), width);
        end_line(&listing->out);
        text_free(&paragraph);
        line += length + (line[length] == '\n');
    }
    return count;
}

static void add_title(struct listing *listing, int32_t card, const goraku_yose_card *facts) {
    struct text title = {0};
    text_format(&title, WORDS("%s [%s]: %d in the deck, cost %d", "%s [%s] %d枚 費用%d銭"),
                goraku_yose_card_name(listing->rules, card, chosen_language()),
                goraku_yose_card_id(listing->rules, card), facts->copies, facts->cost);
    const char *tag = NULL;
    for (int32_t i = 0;
         (tag = goraku_yose_card_tag_name(listing->rules, card, i, chosen_language())); i++) {
        text_format(&title, "%s%s", WORDS(", ", " "), tag);
    }
    text_add(&listing->out, "\n");
    text_add_printable(&listing->out, text_string(&title), title.length);
    text_add(&listing->out, "\n");
    text_free(&title);
}

static struct text card_part(const struct listing *listing, int32_t card, int32_t part) {
    struct text words = {0};
    TEXT_ADD_CALL(&words, goraku_yose_card_text, listing->rules, card, part, chosen_language());
    return words;
}

static void add_rules(struct listing *listing, int32_t card) {
    struct text understood = card_part(listing, card, GORAKU_YOSE_TEXT_GENERATED);
    struct text printed = card_part(listing, card, GORAKU_YOSE_TEXT_PRINTED);
    struct text warnings = card_part(listing, card, GORAKU_YOSE_TEXT_WARNINGS);
    add_paragraphs(listing, "", &understood);
    if (strcmp(text_string(&printed), text_string(&understood)) != 0) {
        add_paragraphs(listing, WORDS("Printed: ", "札の文面: "), &printed);
    }
    listing->warnings += add_paragraphs(listing, WORDS("WARNING: ", "【注意】"), &warnings);
    text_free(&understood);
    text_free(&printed);
    text_free(&warnings);
}

static void deck(const struct arguments *arguments) {
    goraku_rules *rules = load_deck(arguments, arguments->operands[0]);
    struct listing listing = {.rules = rules};
    int32_t kinds = goraku_yose_kinds(rules);
    int32_t cards = 0;
    text_format(&listing.out, "%s\n", goraku_yose_deck_name(rules, chosen_language()));
    for (int32_t card = 1; card <= kinds; card++) {
        goraku_yose_card facts = {.size = sizeof facts};
        must(goraku_yose_card_facts(rules, card, &facts));
        cards += facts.copies;
        add_title(&listing, card, &facts);
        add_rules(&listing, card);
    }
    text_format(
        &listing.out,
        WORDS("\nKinds: %d. Cards: %d. Warnings: %d.\n", "\n%d種類、%d枚。注意は%d件です。\n"),
        kinds, cards, listing.warnings);
    print_text(&listing.out);
    goraku_rules_free(rules);
}

const struct command deck_command = {
    .name = "deck",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = {"Check a Yose deck, and print each card as it was understood",
                "寄席のデッキを確かめ、読み取ったとおりに札を表示します"},
    .details = {"Each card's words are made from its rules, to hold against the printed card.\n"
                "It warns of what can never happen. FILE is a deck file, - for standard input,\n"
                "or the name of a built-in deck.\n",
                "札の文は、書かれたルールから作ります。実物の札と見比べてください。\n"
                "決して起きないことには注意を付けます。FILE は、デッキファイルか、\n"
                "標準入力を表す - か、組み込みのデッキの名前です。\n"},
    .flags = {FLAG_LANG, FLAG_ENCODING},
    .run = deck,
};

#include "yose/text/language/wording.h"

#include "yose/text/language/grammar.h"

#include <string.h>

struct yose_wording grk_yose_wording(const struct yose_deck *deck, int card, const char *language,
                                     struct grk_writer *writer) {
    return (struct yose_wording){.deck = deck,
                                 .card = &deck->cards[card],
                                 .language = language,
                                 .is_japanese = grk_language_is(language, "ja"),
                                 .writer = writer};
}

static void write_own_words(struct yose_wording *to, const char *text, size_t length) {
    if (length == 0) {
        return;
    }
    bool is_capital = to->needs_capital && *text >= 'a' && *text <= 'z';
    to->needs_capital = false;
    if (is_capital) {
        grk_write_char(to->writer, (char)(*text - 'a' + 'A'));
    }
    grk_write_bytes(to->writer, text + is_capital, length - is_capital);
}

void grk_yose_say(struct yose_wording *to, const char *en, const char *ja) {
    const char *text = to->is_japanese ? ja : en;
    write_own_words(to, text, strlen(text));
}

void grk_yose_begin_sentence(struct yose_wording *to) {
    grk_yose_say(to, to->has_sentence ? " " : "", "");
    to->has_sentence = to->needs_capital = true;
}

void grk_yose_end_sentence(struct yose_wording *to) {
    grk_yose_say(to, ".", "。");
}

void grk_yose_say_joint(struct yose_wording *to, bool is_first, bool is_last, const char *ja) {
    if (!is_first) {
        grk_yose_say(to, is_last ? " and " : ", ", ja);
    }
}

static void fill_blank_from(struct yose_wording *to, char blank, const struct yose_node *node) {
    bool is_reader = node->side == to->reader;
    switch (blank) {
    case 'n':
        grk_writef(to->writer, "%d", node->number);
        break;
    case '1':
    case '2':
        grk_yose_tell_inner_amount(to, told_node(to, blank == '1' ? node->first : node->second));
        break;
    case 'k':
        grk_yose_tell_cards(to, &node->cards);
        break;
    case 'c':
        grk_yose_tell_one_card(to, node->cards.which);
        break;
    case 'p':
        grk_yose_say(to, is_reader ? "your" : "your opponent's", is_reader ? "自分の" : "相手の");
        break;
    case 'w':
        grk_yose_say(to, is_reader ? "you" : "your opponent", is_reader ? "自分" : "相手");
        break;
    default:
        grk_write(to->writer, to->is_plural ? "s" : "");
    }
}

void grk_yose_tell(struct yose_wording *to, struct grk_phrase phrase,
                   const struct yose_node *node) {
    for (const char *text = to->is_japanese ? phrase.ja : phrase.en; *text;) {
        size_t length = strcspn(text, "$");
        write_own_words(to, text, length);
        text += length;
        if (*text) {
            fill_blank_from(to, text[1], node);
            text += 2;
        }
    }
}

const char *grk_yose_tag_name(const struct yose_word *tag, const char *language) {
    static const struct grk_phrase tags[] = {
        {"story", "話芸"}, {"music", "鳴物"}, {"variety", "色物"}, {"staff", "裏方"}};
    for (int i = 0; i < GRK_COUNT(tags); i++) {
        if (strcmp(tag->text, tags[i].en) == 0) {
            return grk_phrase_in(&tags[i], language);
        }
    }
    return tag->name;
}

void grk_yose_write_coins(struct grk_writer *writer, int coins, const char *language) {
    grk_writef(writer, "%d%s", coins, grk_say(language, coins == 1 ? " coin" : " coins", "銭"));
}

void grk_yose_write_points(struct grk_writer *writer, int points, const char *language) {
    grk_writef(writer, "%d%s", points, grk_say(language, points == 1 ? " point" : " points", "点"));
}

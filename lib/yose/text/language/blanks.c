/* Phrases with blanks. */
#include "yose/text/language/grammar.h"

#include <string.h>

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
        grk_yose_say(to, is_reader ? "your" : "your opponent's",
                     grk_yose_japanese_player(to, node->side));
        grk_yose_say(to, "", "の");
        break;
    case 'w':
        grk_yose_say(to, is_reader ? "you" : "your opponent",
                     grk_yose_japanese_player(to, node->side));
        break;
    default:
        grk_write(to->writer, to->is_plural ? "s" : "");
    }
}

void grk_yose_tell(struct yose_wording *to, struct grk_phrase phrase,
                   const struct yose_node *node) {
    for (const char *text = to->is_japanese ? phrase.ja : phrase.en; *text;) {
        size_t length = strcspn(text, "$");
        grk_yose_say_part(to, text, length);
        text += length;
        if (*text) {
            fill_blank_from(to, text[1], node);
            text += 2;
        }
    }
}

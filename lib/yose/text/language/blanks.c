/* Phrases with blanks. */
#include "yose/text/language/grammar.h"

#include <string.h>

static void tell_player(struct yose_wording *to, int side) {
    if (side == YOSE_EITHER_SIDE) {
        grk_yose_say(to, "either player", "どちらか");
    } else {
        grk_yose_say(to, side == to->reader ? "you" : "your opponent",
                     grk_yose_japanese_player(to, side));
    }
}

static void tell_wealth_moved(struct yose_wording *to, const struct yose_node *effect) {
    bool is_points = effect->kind == YOSE_DO_MOVE_POINTS;
    if (effect->amount) {
        grk_yose_tell_quantity_head(to, effect->amount, is_points);
        grk_yose_say(to, "", "を");
    } else {
        grk_yose_say(to, is_points ? "all points" : "all coins",
                     is_points ? "点をすべて" : "銭をすべて");
    }
}

static void tell_subject_card(struct yose_wording *to, const struct yose_cards *cards) {
    if (cards->which == YOSE_MATCHING) {
        grk_yose_tell_any_card(to, cards, true);
    } else {
        grk_yose_tell_one_card(to, cards->which);
    }
}

/* Two places in the row share one noun, as in "the second and third cards". */
static void tell_swapped(struct yose_wording *to, const struct yose_node *swap, int which) {
    if (swap->swapped[0] == YOSE_IT || swap->swapped[1] == YOSE_IT) {
        grk_yose_tell_one_card(to, which);
    } else {
        struct grk_phrase position = grk_yose_row_position(which);
        grk_yose_say(to, position.en, position.ja);
    }
}

static void fill_blank_from(struct yose_wording *to, char blank, const struct yose_node *node) {
    bool is_reader = node->side == to->reader;
    switch (blank) {
    case 'w':
    case 'o':
        tell_player(to, blank == 'w' ? node->side : other_side(node->side));
        break;
    case 'p':
        tell_player(to, node->side);
        grk_yose_say(to, is_reader ? "r" : "'s", "の");
        break;
    case 'h':
        grk_write(to->writer, is_reader ? "have" : "has");
        break;
    case 'k':
        grk_yose_tell_cards(to, &node->cards);
        break;
    case 'c':
        grk_yose_tell_one_card(to, node->cards.which);
        break;
    case 'a':
        tell_subject_card(to, &node->cards);
        break;
    case 'm':
        grk_yose_tell_cards_moved(to, node);
        break;
    case 'x':
    case 'y':
        tell_swapped(to, node, node->swapped[blank == 'y']);
        break;
    case 'n':
        grk_writef(to->writer, "%d", node->number);
        break;
    case 'r':
        grk_writef(to->writer, "%d", node->reduction);
        break;
    case 'L':
    case 'H':
        grk_writef(to->writer, "%d", blank == 'L' ? node->lowest : node->highest);
        break;
    case '1':
    case '2':
        grk_yose_tell_inner_amount(to, told_node(to, blank == '1' ? node->first : node->second));
        break;
    case 'q':
        tell_wealth_moved(to, node);
        break;
    case 's':
        grk_write(to->writer, to->is_plural ? "s" : "");
        break;
    case 'v':
        grk_write(to->writer, to->is_third_person ? "s" : "");
        break;
    case 'e':
        grk_write(to->writer, to->is_third_person ? "es" : "");
        break;
    default:
        grk_writef(to->writer, "$%c", blank);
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

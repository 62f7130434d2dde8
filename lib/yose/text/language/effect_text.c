/* Effects in clauses and sentences. */
#include "yose/text/language/grammar.h"

#include <string.h>

static void tell_cards_moved(struct yose_wording *to, const struct yose_node *effect) {
    if (effect->cards.which != YOSE_MATCHING) {
        grk_yose_tell(to, YOSE_PHRASE("$c", "$cを"), effect);
        return;
    }
    to->is_plural = effect->number > 1 || effect->quantity == YOSE_ALL;
    if (effect->quantity == YOSE_ALL) {
        grk_yose_tell(to, YOSE_PHRASE("all $k", "$kをすべて"), effect);
    } else if (effect->quantity == YOSE_EXACTLY) {
        grk_yose_tell(to, YOSE_PHRASE("$n $k", "$kを$n枚"), effect);
    } else if (effect->number == YOSE_MAX_CARDS) {
        grk_yose_tell(to, YOSE_PHRASE("any number of $k", "$kを好きな枚数"), effect);
    } else {
        grk_yose_tell(to, YOSE_PHRASE("up to $n $k", "$kを$n枚まで"), effect);
    }
}

/* Returns false for a blank that is not an effect's own. */
static bool fill_effect_blank(struct yose_wording *to, char blank, const struct yose_node *effect,
                              bool is_third_person) {
    bool is_reader = effect->side == to->reader;
    switch (blank) {
    case 'v':
    case 'e':
        grk_write(to->writer, !is_third_person ? "" : blank == 'v' ? "s" : "es");
        return true;
    case 'q':
        grk_yose_tell_quantity(to, effect->amount, effect->kind == YOSE_DO_MOVE_POINTS);
        return true;
    case 'o':
        grk_yose_say(to, is_reader ? "your opponent" : "you",
                     grk_yose_japanese_player(to, other_side(effect->side)));
        return true;
    case 'm':
        to->is_source = moves_cards(effect);
        tell_cards_moved(to, effect);
        to->is_source = false;
        return true;
    case 'f':
    case 't':
        grk_yose_tell_one_card(to, effect->swapped[blank == 't']);
        return true;
    case 'F':
    case 'T':
        grk_writef(to->writer, "%d", blank == 'F' ? effect->from : effect->to);
        return true;
    case 'c':
        if (effect->cards.which == YOSE_MATCHING) {
            grk_yose_say(to, "each card in the row", "場のそれぞれの札");
        }
        return effect->cards.which == YOSE_MATCHING;
    default:
        return false;
    }
}

static void tell_subject(struct yose_wording *to, const struct yose_node *effect) {
    grk_yose_tell(to, YOSE_PHRASE("$w ", "$wは"), effect);
}

static void tell_verb(struct yose_wording *to, struct grk_phrase phrase,
                      const struct yose_node *effect, bool is_continued) {
    bool has_subject = effect->side != to->doer;
    uint8_t doer = to->doer;
    if (has_subject) {
        tell_subject(to, effect);
    }
    to->doer = effect->side;
    for (const char *text = to->is_japanese ? phrase.ja : phrase.en; *text;) {
        size_t length = *text == '$' ? 2 : strcspn(text, "$");
        char piece[128] = {0};
        memcpy(piece, text, length);
        if (is_continued && to->is_japanese && !text[length]) {
            grk_yose_continue_verb(piece);
        }
        to->is_plural = effect->number > 1;
        if (*text != '$' ||
            !fill_effect_blank(to, text[1], effect, has_subject && effect->side != to->reader)) {
            grk_yose_tell(to, YOSE_PHRASE(piece, piece), effect);
        }
        text += length;
    }
    to->doer = doer;
}

/* A list within a sentence. Brackets show where each part of it ends. */
void grk_yose_tell_clause(struct yose_wording *to, int first) {
    for (int at = first; at; at = told_node(to, at)->sibling) {
        const struct yose_node *effect = told_node(to, at);
        grk_yose_say_joint(to, at == first, !effect->sibling, "、");
        if (holds_effects(effect)) {
            grk_yose_say(to, "(", "〔");
            grk_yose_tell_effect(to, effect);
            grk_yose_say(to, ")", "〕");
        } else {
            tell_verb(to, grk_yose_effect_phrase(effect), effect, effect->sibling != 0);
        }
    }
}

static void tell_if(struct yose_wording *to, const struct yose_node *effect) {
    const struct yose_node *otherwise = told_node(to, effect->otherwise);
    grk_yose_say(to, "if ", "");
    grk_yose_tell_condition(to, told_node(to, effect->test));
    grk_yose_say(to, ", ", "なら、");
    grk_yose_tell_clause(to, effect->body);
    if (!effect->otherwise) {
        return;
    }
    grk_yose_say(to, "; otherwise, ", "。そうでなければ、");
    if (otherwise->kind == YOSE_DO_IF && !otherwise->sibling) {
        tell_if(to, otherwise);
    } else {
        grk_yose_tell_clause(to, effect->otherwise);
    }
}

static void tell_choice(struct yose_wording *to, const struct yose_node *effect) {
    uint8_t doer = to->doer;
    if (effect->kind == YOSE_DO_MAY) {
        grk_yose_tell(
            to, YOSE_PHRASE("$w may ", effect->side == doer ? "望むなら、" : "$wは望むなら、"),
            effect);
        to->doer = effect->side;
        grk_yose_tell_clause(to, effect->body);
        to->doer = doer;
        return;
    }
    tell_verb(to, YOSE_PHRASE("choose$v one:", "次から1つ選ぶ："), effect, false);
    to->doer = effect->side;
    int number = 1;
    for (int at = effect->body; at; at = told_node(to, at)->sibling, number++) {
        grk_yose_say(to, number > 1 ? ";" : "", number > 1 ? "／" : "");
        grk_writef(to->writer, to->is_japanese ? "（%d）" : " (%d) ", number);
        grk_yose_tell_clause(to, told_node(to, at)->body);
    }
    to->doer = doer;
}

void grk_yose_tell_effect(struct yose_wording *to, const struct yose_node *effect) {
    if (effect->kind == YOSE_DO_GROUP) {
        grk_yose_tell_clause(to, effect->body);
    } else if (effect->kind == YOSE_DO_IF) {
        tell_if(to, effect);
    } else if (holds_effects(effect)) {
        tell_choice(to, effect);
    } else {
        tell_verb(to, grk_yose_effect_phrase(effect), effect, false);
    }
}

/* What follows a condition or a choice is said to be outside it. */
void grk_yose_tell_sentences(struct yose_wording *to, int first) {
    bool follows_branch = false;
    for (int at = first; at; at = told_node(to, at)->sibling) {
        const struct yose_node *effect = told_node(to, at);
        grk_yose_begin_sentence(to);
        if (follows_branch) {
            grk_yose_say(to, "in any case, ", "いずれの場合も、");
        }
        if (effect->is_cost && moves_cards(effect)) {
            grk_yose_say(to, "as a cost, ", "支払いとして、");
        }
        grk_yose_tell_effect(to, effect);
        grk_yose_end_sentence(to);
        follows_branch = effect->kind > YOSE_DO_GROUP;
    }
}

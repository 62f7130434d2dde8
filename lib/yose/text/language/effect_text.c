/* Effects in clauses and sentences. */
#include "yose/text/language/grammar.h"

#include <string.h>

/* ---- One effect ---- */

/* The words after an effect may lean on what it has done. */
static void remember_effect(struct yose_wording *to, const struct yose_node *effect) {
    if ((moves_cards(effect) && effect->cards.which == YOSE_MATCHING) ||
        (moves_wealth(effect) && effect->from != YOSE_BANK) || effect->kind == YOSE_DO_REVEAL ||
        effect->kind == YOSE_DO_CHOOSE_NUMBER || effect->kind == YOSE_DO_COPY) {
        to->counted = effect;
    }
    to->may_be_discarded |= effect->kind == YOSE_DO_DISCARD && effect->cards.which == YOSE_THIS;
    to->is_it_fresh |= effect->kind == YOSE_DO_CANCEL && effect->moment != YOSE_BEFORE_SHOW;
}

static bool tell_rate_of(struct yose_wording *to, const struct yose_node *effect) {
    return moves_wealth(effect) && effect->amount &&
           grk_yose_tell_quantity_rate(to, effect->amount, effect->kind == YOSE_DO_MOVE_POINTS);
}

/* A rate stands outside the rest: "take 1 coin from your opponent per music card". */
static void tell_verb(struct yose_wording *to, struct grk_phrase phrase,
                      const struct yose_node *effect, bool has_subject, enum yose_verb_form form) {
    uint8_t doer = to->doer;
    char japanese[YOSE_PHRASE_ROOM];
    grk_yose_conjugate(phrase.ja, form, japanese);
    if (has_subject) {
        grk_yose_tell(to, YOSE_PHRASE("$w ", "$wは"), effect);
    }
    to->doer = effect->side;
    if (to->is_japanese && tell_rate_of(to, effect) && strncmp(japanese, "$q", 2) != 0) {
        grk_write(to->writer, "、");
    }
    to->is_third_person = has_subject && effect->side != to->reader;
    to->is_plural = effect->number > 1;
    grk_yose_tell(to, YOSE_PHRASE(phrase.en, japanese), effect);
    if (!to->is_japanese) {
        tell_rate_of(to, effect);
    }
    to->doer = doer;
    remember_effect(to, effect);
}

/* ---- Lists within a sentence ---- */

static bool is_flat_list(const struct yose_wording *to, int first) {
    while (first && !holds_effects(told_node(to, first))) {
        first = told_node(to, first)->sibling;
    }
    return !first;
}

static bool is_all_by_the_doer(const struct yose_wording *to, int first) {
    while (first && told_node(to, first)->side == to->doer) {
        first = told_node(to, first)->sibling;
    }
    return !first;
}

static bool is_sacrifice(const struct yose_node *effect) {
    return effect->is_cost && (moves_wealth(effect) || effect->kind == YOSE_DO_DISCARD ||
                               effect->kind == YOSE_DO_GIVE);
}

/* The effect that a list's opening costs are paid for, as in "pay 2 coins to score"; or 0. */
static int purpose_of(const struct yose_wording *to, int first) {
    int at = first;
    while (at && is_sacrifice(told_node(to, at))) {
        at = told_node(to, at)->sibling;
    }
    return at != first && is_flat_list(to, first) && is_all_by_the_doer(to, first) ? at : 0;
}

/* Brackets show where each part that holds others ends. */
static void tell_list(struct yose_wording *to, int first, enum yose_verb_form last_form) {
    int purpose = purpose_of(to, first);
    uint8_t last_side = to->doer;
    for (int at = first; at; at = told_node(to, at)->sibling) {
        const struct yose_node *effect = told_node(to, at);
        enum yose_verb_form form = effect->sibling == purpose ? YOSE_LEADING_TO : YOSE_CONTINUING;
        if (at == purpose) {
            grk_yose_say(to, " to ", "、");
        } else {
            grk_yose_say_joint(to, at == first, !effect->sibling || effect->sibling == purpose,
                               "、");
        }
        if (holds_effects(effect)) {
            grk_yose_say(to, "(", "〔");
            grk_yose_tell_effect(to, effect);
            grk_yose_say(to, ")", "〕");
        } else {
            tell_verb(to, grk_yose_effect_phrase(effect), effect,
                      effect->side != to->doer || effect->side != last_side,
                      effect->sibling ? form : last_form);
            last_side = effect->side;
        }
    }
}

void grk_yose_tell_clause(struct yose_wording *to, int first) {
    tell_list(to, first, YOSE_ENDING);
}

/* ---- Conditions and choices ---- */

/* A list that may not be played. Returns whether it would change `that many`. */
static bool tell_branch(struct yose_wording *to, int first, enum yose_verb_form form) {
    const struct yose_node *counted = to->counted;
    tell_list(to, first, form);
    bool recounts = to->counted != counted;
    to->counted = counted;
    return recounts;
}

/* A choice that ends its sentence needs no brackets. */
static bool tell_last_branch(struct yose_wording *to, int first) {
    const struct yose_node *effect = told_node(to, first);
    const struct yose_node *counted = to->counted;
    if (effect->sibling || (effect->kind != YOSE_DO_MAY && effect->kind != YOSE_DO_EITHER)) {
        return tell_branch(to, first, YOSE_ENDING);
    }
    grk_yose_tell_effect(to, effect);
    return to->counted != counted;
}

static bool tell_if(struct yose_wording *to, const struct yose_node *effect, bool follows_another) {
    const struct yose_node *otherwise = told_node(to, effect->otherwise);
    grk_yose_tell_if_clause(to, effect->test);
    if (!effect->otherwise) {
        return tell_last_branch(to, effect->body);
    }
    bool recounts = tell_branch(to, effect->body, YOSE_ENDING);
    if (otherwise->kind == YOSE_DO_IF && !otherwise->sibling) {
        grk_yose_say(to, "; otherwise, ", "。そうでなく、");
        return tell_if(to, otherwise, true) || recounts;
    }
    grk_yose_say(to, "; otherwise, ",
                 follows_another ? "。どれでもなければ、" : "。そうでなければ、");
    return tell_last_branch(to, effect->otherwise) || recounts;
}

/* Japanese says "may" in the last verb, so that must be the chooser's own. */
static bool tell_may(struct yose_wording *to, const struct yose_node *effect) {
    grk_yose_tell(to, YOSE_PHRASE("$w may ", effect->side == to->doer ? "" : "$wは"), effect);
    to->doer = effect->side;
    bool ends_in_own_verb = is_flat_list(to, effect->body) && is_all_by_the_doer(to, effect->body);
    grk_yose_say(to, "", ends_in_own_verb ? "" : "望むなら、");
    return tell_branch(to, effect->body, ends_in_own_verb ? YOSE_PERMITTING : YOSE_ENDING);
}

static bool tell_either(struct yose_wording *to, const struct yose_node *effect) {
    bool recounts = false;
    int number = 1;
    tell_verb(to, YOSE_PHRASE("choose$v one:", "次から1つ選ぶ："), effect, effect->side != to->doer,
              YOSE_ENDING);
    to->doer = effect->side;
    for (int at = effect->body; at; at = told_node(to, at)->sibling, number++) {
        grk_yose_say(to, number > 1 ? ";" : "", number > 1 ? "／" : "");
        grk_writef(to->writer, to->is_japanese ? "（%d）" : " (%d) ", number);
        recounts |= tell_branch(to, told_node(to, at)->body, YOSE_ENDING);
    }
    return recounts;
}

void grk_yose_tell_effect(struct yose_wording *to, const struct yose_node *effect) {
    uint8_t doer = to->doer;
    bool recounts = false;
    if (effect->kind == YOSE_DO_GROUP) {
        grk_yose_tell_clause(to, effect->body);
    } else if (effect->kind == YOSE_DO_IF) {
        recounts = tell_if(to, effect, false);
    } else if (effect->kind == YOSE_DO_MAY) {
        recounts = tell_may(to, effect);
    } else if (effect->kind == YOSE_DO_EITHER) {
        recounts = tell_either(to, effect);
    } else {
        tell_verb(to, grk_yose_effect_phrase(effect), effect, effect->side != doer, YOSE_ENDING);
    }
    to->doer = doer;
    to->counted = recounts ? NULL : to->counted;
}

/* ---- Sentences ---- */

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
        follows_branch = holds_effects(effect) && effect->kind != YOSE_DO_GROUP;
    }
}

void grk_yose_finish_sentence_with(struct yose_wording *to, int first) {
    if (is_flat_list(to, first)) {
        grk_yose_tell_clause(to, first);
    } else if (!told_node(to, first)->sibling) {
        grk_yose_tell_effect(to, told_node(to, first));
    } else {
        grk_yose_say(to, "do the following.", "次を行う。");
        grk_yose_tell_sentences(to, first);
        return;
    }
    grk_yose_end_sentence(to);
}

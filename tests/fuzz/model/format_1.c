/* Which decks format 1 can say, whatever format they are written in. */
#include "reader.h"

static bool is_one_word(const struct cards *cards) {
    return cards->name == SEVERAL && cards->place == YOUR_TROUPE &&
           !(cards->words & (cards->words - 1)) && !cards->lacks_words && !cards->feature &&
           !cards->includes_this && !cards->cost;
}

static bool counts_one_word(const struct phrase *amount) {
    return amount->meaning == COUNT && is_one_word(&amount->cards);
}

static bool is_need(const struct phrase *need) {
    const struct phrase *test = need->first;
    return need->meaning == NOT && (test->meaning == LESS || test->meaning == MORE) &&
           test->second->meaning == NUMBER &&
           (counts_one_word(test->first) ||
            (test->first->meaning == COINS && test->first->who == YOU));
}

static bool is_gift(const struct phrase *effect) {
    const struct phrase *amount = effect->first;
    switch (effect->who == YOU ? effect->meaning : NOTHING) {
    case GAIN:
        return amount->meaning == NUMBER ||
               (amount->meaning == TIMES && amount->second->second->number == 1 &&
                counts_one_word(amount->second->first));
    case TAKE:
        return !effect->of_points && amount->meaning == NUMBER;
    case SWAP:
        return is_plain_swap(effect);
    default:
        return false;
    }
}

static bool is_passive(const struct phrase *passive) {
    return (passive->meaning == DISCOUNT || passive->meaning == BONUS ||
            passive->meaning == RAISE_MORE) &&
           passive->who == YOU && !passive->test && passive->first->meaning == NUMBER &&
           is_one_word(&passive->cards);
}

static bool brings_no_coins(const struct phrase *gift) {
    return gift->meaning == SWAP || gift->of_points;
}

static bool all(const struct phrase *list, bool (*fits)(const struct phrase *item)) {
    return !list || (fits(list) && all(list->next, fits));
}

static bool is_act(const struct rule *rule) {
    const struct phrase *pays = rule->pays;
    return all(rule->needs, is_need) && all(rule->gives, is_gift) && !rule->stays &&
           (!pays || (pays->meaning == PAY && pays->who == YOU && !pays->of_points &&
                      pays->first->meaning == NUMBER && !pays->next));
}

static bool is_ability(const struct rule *use) {
    if (!use->gives) {
        return true;
    }
    return is_act(use) && (use->when <= BUSINESS || use->when == THE_MAIN_SHOW) &&
           (use->once == ONCE_A_TURN ||
            (use->once == OFTEN && use->pays && use->pays->first->number > 0 &&
             all(use->gives, brings_no_coins)));
}

bool format_1_can_say(const struct deck *deck) {
    bool can = true;
    for (const struct card *card = deck->cards + 1; card <= deck->cards + deck->kinds; card++) {
        const struct rule *show = &card->rules[ITS_SHOW];
        can &= is_act(show) && show->when == ANY_TIME && show->once == OFTEN &&
               is_ability(&card->rules[ITS_ABILITY]) && all(card->passives, is_passive);
        for (int index = FIRST_TRIGGER; index < RULES; index++) {
            can &= !card->rules[index].gives;
        }
    }
    return can;
}

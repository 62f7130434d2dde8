/* Effects, costs, passives, and the times at which they apply. */
#include "reader.h"

#include <stddef.h>

/* Such as "2 points per story", "all coins", "coins equal to its cost" or just "2". */
static struct phrase *read_sum(struct reader *reader, enum meaning meaning) {
    struct phrase *effect = phrase(reader, meaning, NULL, NULL);
    if (accept(reader, "all")) {
        effect->first = phrase(reader, EVERY_ONE, NULL, NULL);
        effect->of_points = accept(reader, "coin|point") == 2;
    } else if (sees_number(reader)) {
        int number = read_number(reader);
        effect->of_points = accept(reader, "coin|point") == 2;
        effect->first = finish_amount(reader, number);
    } else {
        effect->of_points = accept(reader, "coin equal to|point equal to") == 2;
        effect->first = read_amount(reader);
        effect->of_points |=
            effect->first->meaning == THAT_MANY && accept(reader, "coin|point") == 2;
    }
    return effect;
}

static struct phrase *read_payment(struct reader *reader) {
    struct phrase *payment = read_sum(reader, accept(reader, "them|you") ? PAY_OTHER : PAY);
    if (accept(reader, "onto")) {
        payment->meaning = PAY_ONTO;
        payment->cards = read_coin_holder(reader);
    }
    payment->meaning = accept(reader, "to them|to you") ? PAY_OTHER : payment->meaning;
    payment->is_cost = true;
    return payment;
}

static struct phrase *read_transfer(struct reader *reader, enum meaning meaning) {
    struct phrase *transfer = read_sum(reader, meaning);
    if (accept(reader, "on|from")) {
        transfer->meaning = meaning == TAKE ? TAKE_FROM : meaning;
        transfer->cards = read_coin_holder(reader);
    }
    return transfer;
}

/* After `take` or `give`, which are also for coins and points. */
static bool sees_cards_to_move(const struct reader *reader) {
    struct reader ahead = *reader;
    if (!accept(&ahead, "all") && sees_number(&ahead)) {
        read_number(&ahead);
    }
    return sees_cards(&ahead) || sees_one_card(reader) || sees(reader, "up to|any number of");
}

/* `number` is how many, and 0 is all of them. */
static struct phrase *read_card_move(struct reader *reader, enum meaning meaning,
                                     enum place usual_place) {
    struct phrase *move = phrase(reader, meaning, NULL, NULL);
    int bound = accept(reader, "up to|any number of|all");
    move->up_to = bound == 1 || bound == 2;
    move->number = bound > 1 ? 0 : sees_number(reader) ? read_number(reader) : 1;
    move->cards = sees_one_card(reader) ? read_one_card(reader) : read_cards(reader, usual_place);
    accept(reader, "to them|to you");
    if (accept(reader, "for free")) {
        move->discount = 1000000;
    } else if (accept(reader, "for")) {
        move->discount = read_number(reader);
        expect(reader, "less");
    }
    move->is_cost = sees(reader, "to");
    return move;
}

static struct phrase *read_swap(struct reader *reader) {
    struct phrase *swap = phrase(reader, SWAP, phrase(reader, COUNT, NULL, NULL), NULL);
    swap->cards.name = OUTERMOST;
    swap->first->cards.name = SECOND;
    if (sees_one_card(reader)) {
        swap->cards = read_one_card(reader);
        expect(reader, "with");
        swap->first->cards = read_one_card(reader);
    }
    return swap;
}

static struct phrase *read_choosing(struct reader *reader) {
    struct phrase *choice = phrase(reader, CHOOSE_CARD, NULL, NULL);
    if (sees_number(reader)) {
        choice->meaning = CHOOSE_NUMBER;
        choice->first = number_phrase(reader, read_number(reader));
        expect(reader, "to");
        choice->number = read_number(reader);
    } else {
        choice->cards = read_cards(reader, own_troupe(reader));
    }
    choice->is_cost = true;
    return choice;
}

static struct phrase *read_effect(struct reader *reader);

static struct phrase *read_series(struct reader *reader) {
    struct phrase *effects = read_list(reader, "and|to", read_effect);
    return effects->meaning == LIST && !effects->next ? effects
                                                      : phrase(reader, LIST, effects, NULL);
}

void make_optional(struct phrase *start) {
    for (; start && (start->is_cost || moves_cards(start) || start->meaning == SWAP);
         start = start->next) {
        start->is_cost = true;
    }
}

/* What follows `may`, `either` or `or`. */
static struct phrase *read_option(struct reader *reader) {
    struct phrase *option = read_series(reader);
    make_optional(option->first);
    return option;
}

static struct phrase *read_if(struct reader *reader) {
    struct phrase *effect = phrase(reader, IF, NULL, NULL);
    effect->test = read_condition(reader);
    expect(reader, "then");
    effect->first = read_series(reader);
    effect->second = accept(reader, "else|otherwise") ? read_series(reader) : NULL;
    return effect;
}

static struct phrase *read_simple_effect(struct reader *reader) {
    static const enum meaning meanings[] = {LOSE, PUT_ON, RETURN_FROM, TAKE,   GIVE,   COPY,
                                            REST, REVEAL, ACT_AGAIN,   CANCEL, NOTHING};
    int verb =
        accept(reader, "lose|put|return|take|give|copy|rest|reveal|act again|cancel|nothing");
    if (verb == 0) {
        accept(reader, "gain");
        return read_sum(reader, GAIN);
    }
    enum meaning meaning = meanings[verb - 1];
    if (meaning == TAKE && sees_cards_to_move(reader)) {
        return read_card_move(reader, TAKE_CARDS, reader->doer == YOU ? THEIR_TROUPE : YOUR_TROUPE);
    }
    if (meaning == GIVE && sees_cards_to_move(reader)) {
        return read_card_move(reader, GIVE_CARDS, own_troupe(reader));
    }
    if (meaning <= RETURN_FROM) {
        return read_transfer(reader, meaning);
    }
    struct phrase *effect = phrase(reader, meaning, NULL, NULL);
    if (meaning == COPY || meaning == REST) {
        effect->cards = read_one_card(reader);
    }
    effect->number = meaning == REVEAL ? read_number(reader) : 0;
    effect->is_cost = meaning == COPY;
    return effect;
}

static struct phrase *read_effect(struct reader *reader) {
    struct phrase *effect;
    enum who doer = reader->doer;
    if (sees(reader, "you|they")) {
        reader->doer = accept(reader, "you|they") == 1 ? YOU : THEY;
        effect = read_effect(reader);
        reader->doer = doer;
    } else if (accept(reader, "(")) {
        effect = phrase(reader, LIST, read_effects(reader), NULL);
        expect(reader, ")");
    } else if (accept(reader, "if")) {
        effect = read_if(reader);
    } else if (accept(reader, "may")) {
        effect = phrase(reader, MAY, read_option(reader), NULL);
    } else if (accept(reader, "either")) {
        effect = phrase(reader, EITHER, read_list(reader, "or", read_option), NULL);
        effect->is_cost = true;
    } else if (accept(reader, "choose")) {
        effect = read_choosing(reader);
    } else if (accept(reader, "pay")) {
        effect = read_payment(reader);
    } else if (accept(reader, "discard")) {
        effect = read_card_move(reader, DISCARD_CARDS, own_troupe(reader));
    } else if (accept(reader, "hire")) {
        effect = read_card_move(reader, HIRE_CARDS, IN_ROW);
    } else if (accept(reader, "swap")) {
        effect = read_swap(reader);
    } else {
        effect = read_simple_effect(reader);
    }
    return effect;
}

struct phrase *read_effects(struct reader *reader) {
    return read_list(reader, ",|and|to", read_effect);
}

/* A bare 0 is no cost at all. */
struct phrase *read_costs(struct reader *reader) {
    bool is_bare = sees_number(reader) || sees(reader, "all");
    struct phrase *cost = is_bare ? read_payment(reader) : read_effect(reader);
    cost->is_cost = true;
    cost->next = accept(reader, ",|and") && *reader->at ? read_costs(reader) : NULL;
    return is_bare && cost->first->meaning == NUMBER && cost->first->number == 0 ? cost->next
                                                                                 : cost;
}

struct phrase *read_passive(struct reader *reader) {
    static const enum meaning meanings[] = {DISCOUNT, SURCHARGE, RAISE_MORE, BONUS};
    struct phrase *passive = phrase(reader, COUNTS_AS, NULL, NULL);
    if (accept(reader, "counts as")) {
        do {
            passive->cards.words |= read_word(reader);
        } while (accept(reader, "and"));
        return passive;
    }
    if (accept(reader, "if")) {
        passive->test = read_condition(reader);
        expect(reader, "then");
    }
    reader->doer = passive->who = accept(reader, "they") ? THEY : YOU;
    passive->meaning = meanings[expect(reader, "discount|surcharge|raise|bonus") - 1];
    int number = read_number(reader);
    passive->meaning = accept(reader, "less") ? RAISE_LESS : passive->meaning;
    passive->cards = sees(reader, "this") ? read_one_card(reader)
                     : sees_cards(reader) ? read_cards(reader, YOUR_TROUPE)
                                          : (struct cards){0};
    passive->first = finish_amount(reader, number);
    reader->doer = YOU;
    return passive;
}

/* The words are in the order of the moments from `first` on. */
static enum moment read_moment(struct reader *reader, enum moment first, const char *words) {
    return (enum moment)((int)first + expect(reader, words) - 1);
}

void read_when(struct reader *reader, struct rule *rule) {
    static const char times[] = "refill|round begins|main-show begins|main-show ends|game ends";
    int whose = accept(reader, "you|they|anyone");
    rule->whose = whose ? (enum who)(whose - 1) : ANYONE;
    if (whose) {
        rule->when = read_moment(reader, ON_HIRE,
                                 "hire|raise|show|use|discard|part with|would show|would discard|"
                                 "would part with|would win|score|act|begin a turn");
        accept(reader, "on");
        if (*reader->at) {
            rule->about =
                sees(reader, "this") ? read_one_card(reader) : read_cards(reader, YOUR_TROUPE);
        }
    } else if (sees(reader, times)) {
        rule->when = read_moment(reader, ON_REFILL, times);
    } else {
        rule->when = read_moment(reader, ANY_TIME,
                                 "any|business|before-action|after-action|as-action|main-show");
    }
}

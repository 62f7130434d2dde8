#include "yose/text/card_text.h"

#include "yose/text/language/grammar.h"

struct grk_phrase grk_yose_time_phrase(int when) {
    static const struct grk_phrase times[] = {
        [YOSE_ANY_TIME] = {"at any time", "いつでも"},
        [YOSE_IN_BUSINESS] = {"in Business only", "営業中のみ"},
        [YOSE_IN_MAIN_SHOW] = {"in the Main Show only", "本席のみ"},
        [YOSE_BEFORE_THE_ACTION] = {"only before your action in Business", "営業中、行動の前のみ"},
        [YOSE_AFTER_THE_ACTION] = {"only after your action in Business", "営業中、行動の後のみ"},
        [YOSE_AS_THE_ACTION] = {"in place of your action in Business", "営業中、行動の代わりに"}};
    return times[when];
}

struct grk_phrase grk_yose_once_phrase(int once) {
    static const struct grk_phrase limits[] = {
        [YOSE_ANY_NUMBER] = {"any number of times", "何回でも"},
        [YOSE_ONCE_A_TURN] = {"once a turn", "1手番に1回"},
        [YOSE_ONCE_A_ROUND] = {"once a round", "1ラウンドに1回"},
        [YOSE_ONCE_A_GAME] = {"once a game", "1ゲームに1回"}};
    return limits[once];
}

static void write_sentence(struct yose_wording *to, struct grk_phrase phrase) {
    grk_yose_begin_sentence(to);
    grk_yose_say(to, phrase.en, phrase.ja);
    grk_yose_end_sentence(to);
}

/* Nothing that was known of the last part holds for the next. */
static void begin_part(struct yose_wording *to, int when) {
    to->when = (uint8_t)when;
    to->may_be_discarded = false;
    to->counted = NULL;
}

static void write_terms(struct yose_wording *to, const struct yose_act *act) {
    begin_part(to, act->when);
    if (act->when != YOSE_ANY_TIME) {
        write_sentence(to, grk_yose_time_phrase(act->when));
    }
    if (act->once != YOSE_ANY_NUMBER) {
        write_sentence(to, grk_yose_once_phrase(act->once));
    }
    grk_yose_tell_needs(to, act->tests);
}

static void write_show(struct yose_wording *to) {
    write_terms(to, &to->card->show);
    to->may_be_discarded = !to->card->stays;
    grk_yose_tell_sentences(to, to->card->show.first);
    if (to->card->stays) {
        write_sentence(to, YOSE_PHRASE("this card is not discarded for its show",
                                       "興行してもこの札は捨てない"));
    }
}

static void write_ability(struct yose_wording *to) {
    write_terms(to, &to->card->use);
    grk_yose_tell_sentences(to, to->card->use.first);
}

static void write_passives(struct yose_wording *to) {
    begin_part(to, YOSE_ANY_TIME);
    for (int at = to->card->first_passive; at; at = told_node(to, at)->sibling) {
        grk_yose_begin_sentence(to);
        grk_yose_tell_passive(to, told_node(to, at));
        grk_yose_end_sentence(to);
    }
}

static bool fires_from_the_discards(const struct yose_trigger *trigger) {
    bool is_about_this = trigger->cards.which == YOSE_THIS || trigger->cards.includes_this;
    return is_about_this && trigger->moment != YOSE_ON_HIRE && !can_be_cancelled(trigger->moment);
}

/* As one sentence: "Once a round, when ..., if ..., gain 1 coin." */
static void write_trigger(struct yose_wording *to, const struct yose_trigger *trigger) {
    begin_part(to, YOSE_ANY_TIME);
    to->may_be_discarded = fires_from_the_discards(trigger);
    grk_yose_begin_sentence(to);
    if (trigger->act.once != YOSE_ANY_NUMBER) {
        struct grk_phrase once = grk_yose_once_phrase(trigger->act.once);
        grk_yose_say(to, once.en, once.ja);
        grk_yose_say(to, ", ", "、");
    }
    grk_yose_tell_moment(to, trigger);
    grk_yose_say(to, ", ", "、");
    if (trigger->act.tests) {
        grk_yose_tell_if_clause(to, trigger->act.tests);
    }
    grk_yose_finish_sentence_with(to, trigger->act.first);
}

static void write_triggers(struct yose_wording *to) {
    const struct yose_deck *deck = to->deck;
    for (int i = 0; i < deck->trigger_count; i++) {
        if (&deck->cards[deck->triggers[i].card] == to->card) {
            write_trigger(to, &deck->triggers[i]);
        }
    }
}

static void write_fan(struct yose_wording *to) {
    grk_yose_begin_sentence(to);
    grk_yose_say(to, "leaves after the Main Show", "本席のあとに去る");
    if (to->card->parting_coins > 0) {
        grk_yose_say(to, " and gives you ", "。置き銭は");
        grk_yose_write_coins(to->writer, to->card->parting_coins, to->language);
    }
    grk_yose_end_sentence(to);
}

bool grk_yose_has_trigger(const struct yose_deck *deck, int card) {
    bool has_trigger = false;
    for (int i = 0; i < deck->trigger_count; i++) {
        has_trigger |= deck->triggers[i].card == card;
    }
    return has_trigger;
}

void grk_yose_write_card_text(const struct yose_deck *deck, int card, int part,
                              const char *language, struct grk_writer *writer) {
    const struct yose_card *own = &deck->cards[card];
    const char *printed =
        part == GORAKU_YOSE_TEXT_PRINTED ? grk_yose_entry(own->entries, "text", language) : NULL;
    if (printed) {
        grk_write(writer, printed);
        return;
    }
    const struct {
        int part;
        bool is_on_card;
        struct grk_phrase label;
        void (*write)(struct yose_wording *to);
    } parts[] = {
        {GORAKU_YOSE_TEXT_SHOW, own->show.first != 0, {"Show:", "【興行】"}, write_show},
        {GORAKU_YOSE_TEXT_PASSIVE,
         own->first_passive != 0,
         {"Always:", "【常時】"},
         write_passives},
        {GORAKU_YOSE_TEXT_PASSIVE,
         grk_yose_has_trigger(deck, card),
         {"Trigger:", "【誘発】"},
         write_triggers},
        {GORAKU_YOSE_TEXT_ABILITY, own->use.first != 0, {"Use:", "【演目】"}, write_ability},
        {GORAKU_YOSE_TEXT_FAN, own->has_fan, {"Fan:", "【去扇】"}, write_fan}};
    bool is_whole = part == GORAKU_YOSE_TEXT_PRINTED || part == GORAKU_YOSE_TEXT_GENERATED;
    struct yose_wording to = grk_yose_wording(deck, card, language, writer);
    for (int i = 0; i < GRK_COUNT(parts); i++) {
        if (parts[i].is_on_card && (is_whole || part == parts[i].part)) {
            if (is_whole) {
                grk_yose_begin_sentence(&to);
                grk_yose_say(&to, parts[i].label.en, parts[i].label.ja);
            }
            parts[i].write(&to);
        }
    }
}

#include "yose/text/card_text.h"

#include "core/language.h"

#include <string.h>

struct wording {
    const struct yose_deck *deck;
    const struct yose_card *card;
    const char *language;
    bool japanese;
    struct grk_writer *writer;
    bool has_sentence; /* so that the next needs a space before it */
};

const char *grk_yose_tag_name(const char *tag, const char *language) {
    static const struct grk_phrase tags[] = {
        {"story", "話芸"}, {"music", "鳴物"}, {"variety", "色物"}, {"staff", "裏方"}};
    for (int i = 0; i < GRK_COUNT(tags); i++) {
        if (strcmp(tag, tags[i].en) == 0) {
            return grk_phrase_in(&tags[i], language);
        }
    }
    return tag;
}

void grk_yose_write_coins(struct grk_writer *writer, int coins, const char *language) {
    grk_writef(writer, "%d%s", coins, grk_say(language, coins == 1 ? " coin" : " coins", "文"));
}

void grk_yose_write_points(struct grk_writer *writer, int points, const char *language) {
    grk_writef(writer, "%d%s", points, grk_say(language, points == 1 ? " point" : " points", "点"));
}

static void say(struct wording *to, const char *en, const char *ja) {
    grk_write(to->writer, to->japanese ? ja : en);
}

static void begin_sentence(struct wording *to, const char *en, const char *ja) {
    say(to, to->has_sentence ? " " : "", "");
    to->has_sentence = true;
    say(to, en, ja);
}

/* As "other story cards". It says "other" wherever the card could be thought to count itself. */
static void write_matching(struct wording *to, int word, bool are_others, bool plural) {
    const struct yose_word *matching = &to->deck->words[word];
    if (are_others && (matching->cards & to->card->copies)) {
        say(to, "other ", "ほかの");
    }
    if (word == YOSE_WORD_CARDS) {
        say(to, plural ? "cards" : "card", "札");
        return;
    }
    int named = to->deck->card_in[grk_lowest_bit(matching->cards)];
    const char *name = matching->is_tag ? grk_yose_tag_name(matching->text, to->language)
                                        : grk_yose_card_name(to->deck, named, to->language);
    say(to, "", "「");
    grk_write(to->writer, name);
    say(to, plural ? " cards" : " card", "」");
}

static void write_need_in_english(struct wording *to, struct yose_item need) {
    bool is_none = need.verb == YOSE_AT_MOST && need.amount == 0;
    if (is_none) {
        grk_write(to->writer, "no ");
    } else {
        grk_writef(to->writer, "%s%d ", need.verb == YOSE_AT_MOST ? "at most " : "", need.amount);
    }
    if (need.word == YOSE_WORD_COINS) {
        grk_write(to->writer, need.amount == 1 ? "coin in hand" : "coins in hand");
    } else {
        write_matching(to, need.word, true, need.amount != 1);
    }
}

static void write_need_in_japanese(struct wording *to, struct yose_item need) {
    if (need.word == YOSE_WORD_COINS) {
        grk_write(to->writer, "所持金");
    } else {
        write_matching(to, need.word, true, false);
    }
    if (need.verb == YOSE_AT_MOST && need.amount == 0) {
        grk_write(to->writer, "なし");
    } else {
        grk_writef(to->writer, "%d%s%s", need.amount, need.word == YOSE_WORD_COINS ? "文" : "枚",
                   need.verb == YOSE_AT_MOST ? "以下" : "以上");
    }
}

static void write_needs(struct wording *to, const struct yose_list *needs) {
    begin_sentence(to, "Needs ", "条件は");
    for (int i = 0; i < needs->count; i++) {
        if (i > 0) {
            say(to, i == needs->count - 1 ? " and " : ", ", "、");
        }
        (to->japanese ? write_need_in_japanese : write_need_in_english)(to, needs->items[i]);
    }
    say(to, ".", "。");
}

static void write_gain(struct wording *to, struct yose_item effect) {
    bool is_per = effect.word != YOSE_WORD_NONE;
    begin_sentence(to, effect.verb == YOSE_POINTS ? "Score " : "Gain ", "");
    if (is_per && to->japanese) {
        write_matching(to, effect.word, true, false);
        grk_write(to->writer, "1枚につき");
    }
    (effect.verb == YOSE_POINTS ? grk_yose_write_points
                                : grk_yose_write_coins)(to->writer, effect.amount, to->language);
    if (is_per && !to->japanese) {
        grk_write(to->writer, " per ");
        write_matching(to, effect.word, true, false);
    }
    say(to, ".", "を得る。");
}

static void write_effect(struct wording *to, struct yose_item effect) {
    if (effect.verb == YOSE_SWAP) {
        begin_sentence(to, "Swap the two outermost cards.", "場の外側の2枚を入れ替える。");
    } else if (effect.verb == YOSE_TAKE) {
        begin_sentence(to, "Take ", "相手から");
        grk_yose_write_coins(to->writer, effect.amount, to->language);
        say(to, " from your opponent.", "を奪う。");
    } else {
        write_gain(to, effect);
    }
}

static void write_act(struct wording *to, const struct yose_act *act) {
    if (act->needs.count > 0) {
        write_needs(to, &act->needs);
    }
    if (act->pays > 0) {
        begin_sentence(to, "Pay ", "");
        grk_yose_write_coins(to->writer, act->pays, to->language);
        say(to, ".", "を払う。");
    }
    for (int i = 0; i < act->gives.count; i++) {
        write_effect(to, act->gives.items[i]);
    }
}

static void write_show(struct wording *to) {
    write_act(to, &to->card->show);
}

static void write_ability(struct wording *to) {
    if (to->card->use_when == YOSE_IN_BUSINESS) {
        begin_sentence(to, "In Business only.", "営業中のみ。");
    } else if (to->card->use_when == YOSE_IN_MAIN_SHOW) {
        begin_sentence(to, "In the Main Show only.", "本席のみ。");
    }
    if (to->card->use_once) {
        begin_sentence(to, "Once a turn.", "1手番に1回。");
    }
    write_act(to, &to->card->use);
}

static void write_passive(struct wording *to, struct yose_item passive) {
    if (passive.verb == YOSE_RAISE_MORE) {
        begin_sentence(to, "Raising money brings ", "金策で得る銭が");
        grk_yose_write_coins(to->writer, passive.amount, to->language);
        say(to, " more.", "増える。");
    } else if (passive.verb == YOSE_DISCOUNT) {
        begin_sentence(to, "Hiring ", "");
        write_matching(to, passive.word, false, true);
        say(to, " costs ", "の雇用が");
        grk_yose_write_coins(to->writer, passive.amount, to->language);
        say(to, " less.", "安くなる。");
    } else {
        begin_sentence(to, "Shows of ", "");
        write_matching(to, passive.word, to->card->show.gives.count > 0, true);
        say(to, " score ", "の興行の得点が");
        grk_yose_write_points(to->writer, passive.amount, to->language);
        say(to, " more.", "増える。");
    }
}

static void write_passives(struct wording *to) {
    for (int i = 0; i < to->card->passives.count; i++) {
        write_passive(to, to->card->passives.items[i]);
    }
}

static void write_fan(struct wording *to) {
    begin_sentence(to, "Leaves after the Main Show", "本席のあとに去る。");
    if (to->card->parting_coins > 0) {
        say(to, " and gives you ", "置き銭は");
        grk_yose_write_coins(to->writer, to->card->parting_coins, to->language);
        say(to, "", "。");
    }
    say(to, ".", "");
}

void grk_yose_write_card_text(const struct yose_deck *deck, int card, int part,
                              const char *language, struct grk_writer *writer) {
    const struct yose_card *own = &deck->cards[card];
    bool is_whole = part == GORAKU_YOSE_TEXT_PRINTED;
    const char *printed = is_whole ? grk_yose_entry(own->entries, "text", language) : NULL;
    if (printed) {
        grk_write(writer, printed);
        return;
    }
    const struct {
        int part;
        bool is_on_card;
        struct grk_phrase label;
        void (*write)(struct wording *to);
    } parts[] = {
        {GORAKU_YOSE_TEXT_SHOW, own->show.gives.count > 0, {"Show:", "【興行】"}, write_show},
        {GORAKU_YOSE_TEXT_PASSIVE,
         own->passives.count > 0,
         {"Always:", "【常時】"},
         write_passives},
        {GORAKU_YOSE_TEXT_ABILITY, own->use.gives.count > 0, {"Use:", "【演目】"}, write_ability},
        {GORAKU_YOSE_TEXT_FAN, own->has_fan, {"Fan:", "【去扇】"}, write_fan}};
    struct wording to = {deck, own, language, grk_language_is(language, "ja"), writer, false};
    for (int i = 0; i < GRK_COUNT(parts); i++) {
        if (parts[i].is_on_card && (is_whole || part == parts[i].part)) {
            if (is_whole) {
                begin_sentence(&to, parts[i].label.en, parts[i].label.ja);
            }
            parts[i].write(&to);
        }
    }
}

#include "yose/text/language/wording.h"

#include <string.h>

struct yose_wording grk_yose_wording(const struct yose_deck *deck, int card, const char *language,
                                     struct grk_writer *writer) {
    return (struct yose_wording){.deck = deck,
                                 .card = &deck->cards[card],
                                 .language = language,
                                 .is_japanese = grk_language_is(language, "ja"),
                                 .writer = writer};
}

void grk_yose_say_part(struct yose_wording *to, const char *text, size_t length) {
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
    grk_yose_say_part(to, text, strlen(text));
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

const char *grk_yose_japanese_player(const struct yose_wording *to, int side) {
    if (to->doer == to->reader) {
        return side == to->reader ? "自分" : "相手";
    }
    if (side == to->doer) {
        return "自身";
    }
    return side == YOSE_OWNER ? "この札の持ち主" : "あなた";
}

void grk_yose_continue_verb(char *text) {
    static const char *const endings[][2] = {{"しない", "せず"}, {"する", "し"}, {"取る", "取り"},
                                             {"得る", "得て"},   {"る", ""},     {"う", "い"},
                                             {"す", "し"},       {"く", "き"},   {"ぶ", "び"}};
    size_t length = strlen(text);
    for (int i = 0; i < GRK_COUNT(endings); i++) {
        size_t ending = strlen(endings[i][0]);
        if (length >= ending && strcmp(text + length - ending, endings[i][0]) == 0) {
            memcpy(text + length - ending, endings[i][1], strlen(endings[i][1]) + 1);
            return;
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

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
    to->is_it_fresh = false;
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

size_t grk_yose_stem_length(const char *text, const char *ending) {
    size_t length = strlen(text);
    size_t cut = strlen(ending);
    return length >= cut && strcmp(text + length - cut, ending) == 0 ? length - cut : length;
}

void grk_yose_conjugate(const char *phrase, enum yose_verb_form form, char *copy) {
    static const char *const endings[][YOSE_PERMITTING] = {
        {"しない", "せず", "しなくて"}, {"する", "し", "して"}, {"取る", "取り", "取って"},
        {"得る", "得て", "得て"},       {"る", "", "て"},       {"う", "い", "って"},
        {"す", "し", "して"},           {"く", "き", "いて"},   {"ぶ", "び", "んで"}};
    size_t length = strlen(phrase);
    size_t stem = length;
    const char *ending = "";
    for (int i = 0; i < GRK_COUNT(endings) && stem == length; i++) {
        stem = grk_yose_stem_length(phrase, endings[i][YOSE_ENDING]);
        ending = stem < length ? endings[i][lesser((int)form, YOSE_LEADING_TO)] : "";
    }
    struct grk_writer writer = {.buffer = copy, .capacity = YOSE_PHRASE_ROOM};
    grk_write_bytes(&writer, phrase, stem);
    grk_write(&writer, ending);
    grk_write(&writer, form == YOSE_PERMITTING ? "もよい" : "");
    grk_writer_finish(&writer);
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

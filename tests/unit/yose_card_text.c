/* A card's rules in words, and the spellings that must come to the same card. */
#include "prose.h"
#include "yose_stage.h"

#include <stdlib.h>

static struct prose text_of(const char *keys, const char *language) {
    struct prose deck = {0};
    struct prose text = {0};
    append(&deck, DECK_2_HEAD "[card c]\ncost = 1\ntext = Printed\n%s", keys);
    goraku_rules *rules = rules_with_blanks(deck.bytes);
    APPEND_CALL(&text, goraku_yose_card_text, rules, 1, GORAKU_YOSE_TEXT_GENERATED, language);
    goraku_rules_free(rules);
    free(deck.bytes);
    return text;
}

static void assert_text(const char *keys, const char *language, const char *expected) {
    struct prose text = text_of(keys, language);
    ck_assert_str_eq(text.bytes, expected);
    free(text.bytes);
}

START_TEST(a_card_is_told_in_both_languages) {
    static const char *const cards[][3] = {
        {"show.gives = reveal 1, if it is story then take it else 2 coins",
         "Show: Reveal and discard the top card of the deck. If that card is a story card, take "
         "that card; otherwise, gain 2 coins.",
         "【興行】山札の上から1枚をめくって捨てる。その札が「話芸」なら、その札を一座に加える。"
         "そうでなければ、2銭を得る。"},
        {"show.gives = they either pay you 2 or discard a card",
         "Show: Your opponent chooses one: (1) pay you 2 coins; (2) discard 1 card from their "
         "troupe.",
         "【興行】相手は次から1つ選ぶ：（1）この札の持ち主に2銭を払う／（2）自身の札を1枚捨てる。"},
        {"show.gives = take a card from discards", "Show: Take 1 other card from the discards.",
         "【興行】捨て札のうち、この札以外の札を1枚一座に加える。"},
        {"show.gives = may pay 2 and act again, 1 point per 2 music up to 3",
         "Show: You may pay 2 coins and take one more action. In any case, score 1 point for every "
         "2 music cards (at most 3 points).",
         "【興行】望むなら、2銭を払い、もう1回行動する。いずれの場合も、「鳴物」2枚につき1点"
         "（最大3点）を得る。"},
        {"use.when = as-action\nuse.gives = choose 1 to 3, pay that many onto this",
         "Use: In place of your action in Business. Choose a number from 1 to 3. Pay that many "
         "coins onto this card.",
         "【演目】営業中、行動の代わりに。1から3までの数を選ぶ。"
         "その数だけの銭を払ってこの札の上に置く。"},
        {"trigger.when = they would show story\ntrigger.optional = yes\n"
         "trigger.pays = 2 coins, discard this\ntrigger.gives = cancel",
         "Always: When your opponent declares the show of a story card: You may pay 2 coins, "
         "discard this card and cancel that show.",
         "【常時】相手が「話芸」の興行を宣言したとき：望むなら、2銭を払い、この札を捨て、"
         "その興行を取り消す。"},
        {"show.pays = discard a story card\nshow.gives = hire a card costing its cost or less for "
         "1 less",
         "Show: As a cost, discard 1 story card. Hire 1 card costing the cost of that card or less "
         "from the row for 1 less than its price.",
         "【興行】支払いとして、「話芸」を1枚捨てる。場の、費用がその札の費用以下の札を1枚、1銭安く"
         "雇用する。"},
        {"passive = they surcharge 1 music, if round 3 then raise 1",
         "Always: For your opponent, hiring music cards costs 1 coin more. If it is round 3, "
         "raising money brings 1 coin more.",
         "【常時】相手は、「鳴物」の雇用が1銭高くなる。第3ラウンドなら、金策で得る銭が1銭増える"
         "。"}};
    for (int i = 0; i < COUNT(cards); i++) {
        assert_text(cards[i][0], "en", cards[i][1]);
        assert_text(cards[i][0], "ja", cards[i][2]);
    }
}
END_TEST

START_TEST(a_rule_reads_alike_however_it_is_typed) {
    static const char *const spellings[][2] = {
        {"show.gives = 2 points per story", "show.gives = Score 2 point for each other story card"},
        {"show.gives = 1 point", "show.pays = 0\nshow.gives = 1 point"},
        {"show.gives = discard outermost", "show.gives = discard the outermost card ; or so"},
        {"show.gives = take a music card in discards",
         "show.gives = take 1 music from the discards,"},
        {"show.gives = if 2 story then 1 point else 1 coin",
         "show.gives = if you have at least 2 story cards then gain 1 point otherwise 1 coin"},
        {"show.gives = if their coins >= 5 then (1 point, take 2)",
         "ｓｈｏｗ．ｇｉｖｅｓ＝ｉｆ　ｔｈｅｉｒ　ｃｏｉｎｓ＞＝５　ｔｈｅｎ（１ｐｏｉｎｔ、"
         "ｔａｋｅ２）"},
        {"trigger.when = main-show begins\ntrigger.gives = they lose 1 coin",
         "TRIGGER.WHEN: ｍａｉｎーｓｈｏｗ begins\r\n\ttrigger。gives = opponent loses 1 "
         "coin\r\n"}};
    for (int i = 0; i < COUNT(spellings); i++) {
        struct prose clean = text_of(spellings[i][0], "en");
        assert_text(spellings[i][1], "en", clean.bytes);
        free(clean.bytes);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("yose_card_text", a_card_is_told_in_both_languages,
                    a_rule_reads_alike_however_it_is_typed);
}

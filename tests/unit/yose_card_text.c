/* A card's rules in words, and the spellings that must come to the same card. */
#include "games.h"
#include "prose.h"
#include "yose_stage.h"

#include <stdlib.h>
#include <string.h>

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

static void assert_texts(const char *const cards[][3], int count) {
    for (int i = 0; i < count; i++) {
        assert_text(cards[i][0], "en", cards[i][1]);
        assert_text(cards[i][0], "ja", cards[i][2]);
    }
}

START_TEST(a_card_is_told_in_both_languages) {
    static const char *const cards[][3] = {
        {"show.gives = reveal 1, if it is story then take it else 2 coins",
         "Show: Reveal and discard the top card of the deck. If that card is a story card, take "
         "it; otherwise, gain 2 coins.",
         "【興行】山札の上から1枚をめくって捨てる。その札が「話芸」なら、その札を一座に加える。"
         "そうでなければ、2銭を得る。"},
        {"show.gives = they either pay you 2 or discard a card",
         "Show: Your opponent chooses one: (1) pay you 2 coins; (2) discard a card from their "
         "troupe.",
         "【興行】相手は次から1つ選ぶ：（1）この札の持ち主に2銭を払う／（2）自身の札を1枚捨てる。"},
        {"show.gives = may pay 2 and act again, 1 point per 2 music up to 3",
         "Show: You may pay 2 coins to take one more action. In any case, score 1 point for every "
         "2 music cards, up to 3 points.",
         "【興行】2銭を払って、もう1回行動してもよい。いずれの場合も、「鳴物」2枚につき1点"
         "（最大3点）を得る。"},
        {"use.when = as-action\nuse.gives = choose 1 to 3, pay that many onto this",
         "Use: In place of your action in Business. Choose a number from 1 to 3. Pay that many "
         "coins onto this card.",
         "【演目】営業中、行動の代わりに。1から3までの数を選ぶ。"
         "その数だけの銭を払ってこの札の上に置く。"},
        {"show.pays = discard a story card\nshow.gives = hire a card costing its cost or less for "
         "1 less",
         "Show: As a cost, discard a story card. Hire a card costing that card's cost or less from "
         "the row for 1 less than its price.",
         "【興行】支払いとして、「話芸」を1枚捨てる。場から費用がその札の費用以下の札を1枚、1銭安く"
         "雇用する。"},
        {"show.gives = take 1 coin per card including this",
         "Show: Take 1 coin from your opponent per card (including this one).",
         "【興行】この札を含む自分の札1枚につき、相手から1銭を奪う。"},
        {"show.gives = if story and 2 music then they lose 1 coin and you gain 1 coin",
         "Show: If you have a story card and at least 2 music cards, your opponent loses 1 coin "
         "and you gain 1 coin.",
         "【興行】「話芸」があり、「鳴物」が2枚以上あれば、相手は1銭を失い、自分は1銭を得る。"},
        {"show.needs = they have no story, fewer points than them\nshow.gives = lose all coins",
         "Show: Only if your opponent has no story cards. Only if you have fewer points than your "
         "opponent. Lose all coins.",
         "【興行】相手の「話芸」がないときのみ。自分の得点が相手より少ないときのみ。"
         "銭をすべて失う。"},
        {"passive = they surcharge 1 music, if round 3 then raise 1",
         "Always: For your opponent, hiring music cards costs 1 coin more. If it is round 3, "
         "raising money brings 1 coin more.",
         "【常時】相手は、「鳴物」の雇用が1銭高くなる。第3ラウンドなら、"
         "金策で得る銭が1銭増える。"}};
    assert_texts(cards, COUNT(cards));
}
END_TEST

START_TEST(a_trigger_is_one_sentence_under_its_own_heading) {
    static const char *const cards[][3] = {
        {"trigger.when = game ends\ntrigger.needs = more variety than them\ntrigger.gives = 1 "
         "point",
         "Trigger: At the end of the game, if you have more variety cards than your opponent, "
         "score 1 point.",
         "【誘発】ゲームの終了時、自分の「色物」が相手より多ければ、1点を得る。"},
        {"trigger.when = they would show story\ntrigger.optional = yes\n"
         "trigger.pays = 2 coins, discard this\ntrigger.gives = cancel",
         "Trigger: When your opponent declares the show of a story card, you may pay 2 coins and "
         "discard this card to cancel that show.",
         "【誘発】相手が「話芸」の興行を宣言したとき、2銭を払い、この札を捨てて、"
         "その興行を取り消してもよい。"},
        {"passive = raise 1\ntrigger.when = you show\ntrigger.once = round\ntrigger.gives = 1 coin",
         "Always: Raising money brings 1 coin more. Trigger: Once a round, after you put on a "
         "show, gain 1 coin.",
         "【常時】金策で得る銭が1銭増える。"
         "【誘発】1ラウンドに1回、自分が興行したあと、1銭を得る。"}};
    assert_texts(cards, COUNT(cards));
}
END_TEST

START_TEST(a_card_says_other_only_where_it_can_be) {
    static const char *const cards[][3] = {
        {"show.gives = take a card from discards", "Show: Take another card from the discards.",
         "【興行】捨て札からこの札以外の札を1枚一座に加える。"},
        {"trigger.when = you hire this\ntrigger.gives = take a card from discards",
         "Trigger: When you hire this card, take a card from the discards.",
         "【誘発】自分がこの札を雇用したとき、捨て札から札を1枚一座に加える。"},
        {"use.gives = discard this, take a card from discards",
         "Use: Discard this card. Take another card from the discards.",
         "【演目】この札を捨てる。捨て札からこの札以外の札を1枚一座に加える。"}};
    assert_texts(cards, COUNT(cards));
}
END_TEST

START_TEST(that_many_is_named_only_where_it_is_certain) {
    static const char *const cards[][3] = {
        {"show.gives = pay all coins, 1 point per 4 that many",
         "Show: Pay all coins. Score 1 point for every 4 coins paid.",
         "【興行】銭をすべて払う。払った4銭につき1点を得る。"},
        {"show.gives = pay 1, may take 2, 1 point per that many",
         "Show: Pay 1 coin. You may take 2 coins from your opponent. In any case, score that many "
         "points.",
         "【興行】1銭を払う。相手から2銭を奪ってもよい。いずれの場合も、その数だけの点を得る。"}};
    assert_texts(cards, COUNT(cards));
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
        {"leaves = 1\nshow.when = main-show\nshow.needs = 2 cards\nshow.pays = 3 coins\n"
         "show.gives = if main-show then 2 points and discard 2 cards",
         "leaves = 1銭。\nshow.when = 本席。\nshow.needs = ２枚。\nshow.pays = 3銭。 # 。\n"
         "show.gives = if 本席 then 2点 and discard 2枚。"},
        {"trigger.when = main-show ends\ntrigger.gives = 1 point per story",
         "copies = 1枚\ntrigger.when = 本席 ends。\ntrigger.gives = 1点 per story。"},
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

START_TEST(an_id_that_is_spelt_like_a_unit_or_ends_in_a_full_stop_is_still_that_id) {
    assert_text("show.needs = 2点, 1 本席\nshow.gives = 2点 per 芸。\n[card 点]\ncost = 1\n"
                "tags = 本席, 芸。",
                "en", "Show: Needs 2 点 cards and 1 本席 card. Score 2 points per 芸。 card.");
}
END_TEST

START_TEST(every_template_is_filled_for_the_cards_of_random_decks) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct choices choices = choices_from_seed(seed);
        goraku_rules *rules = choose_rules(&choices, "yose", NULL);
        for (int card = 1; card <= goraku_yose_kinds(rules); card++) {
            struct prose english = {0};
            struct prose japanese = {0};
            APPEND_CALL(&english, goraku_yose_card_text, rules, card, GORAKU_YOSE_TEXT_GENERATED,
                        "en");
            APPEND_CALL(&japanese, goraku_yose_card_text, rules, card, GORAKU_YOSE_TEXT_GENERATED,
                        "ja");
            expect(!strpbrk(english.bytes, "{|}?") && !strstr(english.bytes, "  "));
            expect(!strpbrk(japanese.bytes, "{|}?aeiou"));
            free(english.bytes);
            free(japanese.bytes);
        }
        goraku_rules_free(rules);
    }
}
END_TEST

/* With Japanese units in each card's rules, and a full stop after them. */
static struct prose respelt(const char *deck) {
    static const char *const words[][2] = {
        {" points ", " 点 "}, {" coins ", " 銭 "}, {" card ", " 枚 "}, {" main-show ", " 本席 "}};
    struct prose text = {0};
    for (bool is_rule = false; *deck;) {
        int i = 0;
        while (is_rule && i < COUNT(words) &&
               strncmp(deck, words[i][0], strlen(words[i][0])) != 0) {
            i++;
        }
        if (is_rule && i < COUNT(words)) {
            append(&text, "%s", words[i][1]);
            deck += strlen(words[i][0]);
            continue;
        }
        if (*deck == '\n') {
            append(&text, "%s", is_rule ? "。" : "");
            is_rule = deck[1] && (strchr("sup", deck[1]) || strncmp(deck + 1, "tr", 2) == 0);
        }
        append_bytes(&text, deck++, 1);
    }
    return text;
}

static struct prose texts_of_deck(const struct prose *deck) {
    struct prose texts = {0};
    goraku_rules *rules = NULL;
    goraku_error error = {.size = sizeof error};
    goraku_yose_rules_restore(deck->bytes, deck->length, NULL, NULL, &rules, &error);
    ck_assert_msg(rules, "line %d: %s", error.line, error.message);
    for (int card = 1; card <= goraku_yose_kinds(rules); card++) {
        APPEND_CALL(&texts, goraku_yose_card_text, rules, card, GORAKU_YOSE_TEXT_GENERATED, "en");
    }
    goraku_rules_free(rules);
    return texts;
}

START_TEST(a_random_deck_is_the_same_in_japanese_spellings) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct choices choices = choices_from_seed(seed);
        struct prose decks[2] = {{0}};
        choose_deck(&choices, &decks[0]);
        decks[1] = respelt(decks[0].bytes);
        struct prose texts[2] = {texts_of_deck(&decks[0]), texts_of_deck(&decks[1])};
        expect(texts[0].bytes && texts[1].bytes && strcmp(texts[0].bytes, texts[1].bytes) == 0);
        for (int i = 0; i < 2; i++) {
            free(decks[i].bytes);
            free(texts[i].bytes);
        }
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "yose_card_text", a_card_is_told_in_both_languages,
        a_trigger_is_one_sentence_under_its_own_heading, a_card_says_other_only_where_it_can_be,
        that_many_is_named_only_where_it_is_certain, a_rule_reads_alike_however_it_is_typed,
        an_id_that_is_spelt_like_a_unit_or_ends_in_a_full_stop_is_still_that_id,
        every_template_is_filled_for_the_cards_of_random_decks,
        a_random_deck_is_the_same_in_japanese_spellings);
}

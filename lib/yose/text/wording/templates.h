/* What each kind of node says, in English and in Japanese. All the grammar of both is here.
 *     {name}        a blank, which is a shared phrase below, or a part or a number of wording.c
 *     {fact?a|b}    `a` if the fact holds, or else `b`, which may be left out
 *     {fact:a|b|c}  by a fact that counts from 0 */
#ifndef GRK_YOSE_TEXT_WORDING_TEMPLATES_H
#define GRK_YOSE_TEXT_WORDING_TEMPLATES_H

#include "core/text.h"
#include "yose/rules/script.h"

/* clang-format off */

/* ---- Cards ---- */

static const struct grk_phrase one_card_templates[] = {
    [YOSE_MATCHING] = {"each card in the row", "場のそれぞれの札"},
    [YOSE_THIS] = {"this card", "この札"},
    [YOSE_IT] = {"that card", "その札"},
    [YOSE_OUTERMOST] = {"the outermost card", "場のいちばん外側の札"},
    [YOSE_SECOND] = {"the second card of the row", "場の外側から2枚目の札"},
    [YOSE_THIRD] = {"the third card of the row", "場の外側から3枚目の札"},
    [YOSE_INNERMOST] = {"the innermost card", "場のいちばん内側の札"},
    [YOSE_TOP_DISCARD] = {"the top discard", "捨て札のいちばん上の札"}};

/* ---- Amounts ---- */

/* What an amount counts, and its Japanese counter. One that has none is only a number. */
struct things_template {
    struct grk_phrase things;
    const char *counter;
};

static const struct things_template amount_templates[] = {
    [YOSE_AMOUNT_NUMBER] = {{"{number}", "{number}"}, NULL},
    [YOSE_AMOUNT_CARDS] = {{"{cards}", "{cards}"}, "枚"},
    [YOSE_AMOUNT_NAMES] = {{"different name{s} among {among}", "{among}の名前"}, "種類"},
    [YOSE_AMOUNT_CLASSES] = {{"different tag{s} among {among}", "{among}の分類"}, "種類"},
    [YOSE_AMOUNT_COINS] = {{"coin{s}{had?| in {own?|{whose} }hand}", "{own?|{whose}}所持金"}, "銭"},
    [YOSE_AMOUNT_POINTS] = {{"point{s}{had?| in {whose} score}", "{whose}得点"}, "点"},
    [YOSE_AMOUNT_LEAD] = {{"{whose} lead", "{whose}リード"}, NULL},
    [YOSE_AMOUNT_COINS_ON] = {{"coin{s} on {several?the row|{card}}",
                               "{several?場|{card}の上}の{銭}"}, "銭"},
    [YOSE_AMOUNT_COST] = {{"{it?{card}'s cost|the cost of {card}}", "{card}の費用"}, NULL},
    [YOSE_AMOUNT_PARTING] = {{"the parting coins of {card}", "{card}の置き銭"}, NULL},
    [YOSE_AMOUNT_ROUND] = {{"the round", "ラウンド数"}, NULL},
    [YOSE_AMOUNT_DEEDS] = {{"{deed:show|hire|raise}{s}{had?| that {who} {have} {done}} {period}",
                            "{period}{who}が{deed:終えた興行|行った雇用|行った金策}"}, "回"},
    [YOSE_AMOUNT_THAT_MANY] = {{"that number", "その数"}, NULL},
    [YOSE_AMOUNT_RATE] = {{"{number}{per}", "{per}{number}"}, NULL},
    [YOSE_AMOUNT_PLUS] = {{"{first} plus {second}", "{first}＋{second}"}, NULL},
    [YOSE_AMOUNT_MINUS] = {{"{first} minus {second}", "{first}−{second}"}, NULL},
    [YOSE_AMOUNT_UP_TO] = {{"{first}, up to {second}", "{first}（最大{second}）"}, NULL}};

/* `that many`, where it is certain what it is a number of: the cards of an effect, or its coins or
 * points by their verb, or those of a moment. */
static const struct things_template cards_moved_templates[YOSE_DO_GROUP] = {
    [YOSE_DO_DISCARD] = {{"card{s} discarded", "捨てた札"}, "枚"},
    [YOSE_DO_TAKE] = {{"card{s} taken", "一座に加えた札"}, "枚"},
    [YOSE_DO_GIVE] = {{"card{s} given", "渡した札"}, "枚"},
    [YOSE_DO_HIRE] = {{"card{s} hired", "雇用した札"}, "枚"},
    [YOSE_DO_REVEAL] = {{"card{s} revealed", "めくった札"}, "枚"}};
static const struct things_template wealth_moved_templates[] = {
    {{"coin{s} {moved_how}", "{moved_how}{銭}"}, "銭"},
    {{"point{s} {moved_how}", "{moved_how}{counted?|点}"}, "点"}};
static const struct things_template points_scored_template =
    {{"point{s} that the show scored", "その興行で得た{counted?|点}"}, "点"};
static const struct things_template coins_that_lay_template =
    {{"coin{s} that lay on that card", "その札の上にあった{銭}"}, "銭"};

/* ---- Conditions. A Japanese one ends in its predicate, whose form says what comes next. ---- */

static const struct grk_phrase test_templates[] = {
    [YOSE_TEST_COMPARE] = {"{first} {relation:is less than|equals|is at most|is more than|"
                           "is at least} {second}", "{first}が{second}{compared}"},
    [YOSE_TEST_ALL] = {"{inner?(}{all}{inner?)}", "{inner?（}{all}{inner?）}"},
    [YOSE_TEST_ANY] = {"{inner?(}{any}{inner?)}", "{inner?（}{any}{inner?）}"},
    [YOSE_TEST_NOT] = {"{inner?(}it is not true that {bracketed_denied}{inner?)}",
                       "〈{denied}〉で{ない}"},
    [YOSE_TEST_BUSINESS] = {"it is Business", "営業中{だ}"},
    [YOSE_TEST_MAIN_SHOW] = {"it is the Main Show", "本席中{だ}"},
    [YOSE_TEST_TURN] = {"it is {whose} turn", "{whose}手番{だ}"},
    [YOSE_TEST_IS] = {"{card} is {sort}", "{card}が{sort}{だ}"}};

/* Comparisons that can be said better: of a count with a number, of the players, and for equality. */
static const struct grk_phrase count_template = {
    "{continued?|{had?{has}|there {one?is|are} }}"
    "{none?no |{article?|{relation:fewer than|exactly|at most|more than|at least} {n} }}{things}",
    "{things}が{none?{present?{ない}|0{counter}{だ}}|{article?{ある}|"
    "{relation:|ちょうど}{n}{counter}{relation:{compared}|{だ}|{compared}|{compared}|以上{ある}}}}"};
static const struct grk_phrase rivalry_template = {
    "{has}{relation:fewer|exactly as many|no more|more|at least as many} {things} "
    "{relation:than|as|than|than|as} {other}"
    "{this_too? (counting this card)}{other_cards? (not counting this card)}",
    "{own?{hand?自分の}{of_cards?{this_too?|自分の}}}{things}が{other}"
    "{other_cards?{owners?|（この札を除く）}}{compared}"};
static const struct grk_phrase equality_template = {"{first} is {second}", "{first}が{second}{だ}"};
static const struct grk_phrase round_template = {"it is round {second}", "第{second}ラウンド{だ}"};
static const struct grk_phrase need_template = {
    "{none?no |{relation:fewer than |exactly |at most |more than }{n} }{things}",
    "{things}{none?なし|{n}{counter}{relation:未満|ちょうど|以下|より多い|以上}}"};

/* ---- Effects that hold no others ---- */

enum wealth_verb {
    VERB_PAY, VERB_PAY_OTHER, VERB_PAY_ONTO, VERB_LOSE, VERB_GIVE,
    VERB_TAKE, VERB_TAKE_FROM_CARD, VERB_RETURN, VERB_GAIN, VERB_PUT
};

/* A rate stands outside the rest: "take 1 coin from your opponent per music card". */
static const struct grk_phrase wealth_templates[] = {
    [VERB_PAY] = {"pay{v} {wealth}{rate}", "{rate}{wealth}払{う}"},
    [VERB_PAY_OTHER] = {"pay{v} {other} {wealth}{rate}", "{rate、}{other}に{wealth}払{う}"},
    [VERB_PAY_ONTO] = {"pay{v} {wealth} onto {card}{rate}", "{rate}{wealth}払って{card}の上に置{く}"},
    [VERB_LOSE] = {"lose{v} {wealth}{rate}", "{rate}{wealth}失{う}"},
    [VERB_GIVE] = {"give{v} {other} {wealth}{rate}", "{rate、}{other}に{wealth}渡{す}"},
    [VERB_TAKE] = {"take{v} {wealth} from {other}{rate}", "{rate、}{other}から{wealth}奪{う}"},
    [VERB_TAKE_FROM_CARD] = {"take{v} {wealth} from {card}{rate}",
                             "{rate、}{card}の上から{wealth}取{form:る|り|って|ってもよい}"},
    [VERB_RETURN] = {"return{v} {wealth} from {card} to the bank{rate}",
                     "{rate、}{card}の上から{wealth}質屋に戻{す}"},
    [VERB_GAIN] = {"{points?score|gain}{v} {wealth}{rate}",
                   "{rate}{wealth}得{form:る|て|て|てもよい}"},
    [VERB_PUT] = {"put{v} {wealth} from the bank on {card}{rate}",
                  "{rate、}質屋から{card}の上に{wealth}置{く}"}};

static const struct grk_phrase effect_templates[YOSE_DO_GROUP] = {
    [YOSE_DO_NOTHING] = {"do{third?es} nothing", "何も{form:しない|せず|しなくて|しなくてもよい}"},
    [YOSE_DO_DISCARD] = {"discard{v} {moved}", "{moved}捨て{る}"},
    [YOSE_DO_TAKE] = {"take{v} {moved}", "{moved}一座に加え{る}"},
    [YOSE_DO_GIVE] = {"give{v} {moved} to {other}", "{moved}{other}の一座に渡{す}"},
    [YOSE_DO_HIRE] = {"hire{v} {moved} {free?for nothing|"
                      "{reduction?for {reduction} less than its price|at its price}}",
                      "{moved}、{free?ただで|{reduction?{reduction}銭安く|費用を払って}}雇用{する}"},
    [YOSE_DO_SWAP] = {"swap{v} {outer_two?the two outermost cards|{swaps_it?{swapped} with "
                      "{swapped_with}|the {swapped} and {swapped_with} cards of the row}}",
                      "{outer_two?場の外側の2枚|{swaps_it?{swapped}と{swapped_with}|"
                      "場の{swapped}と{swapped_with}の札}}を入れ替え{る}"},
    [YOSE_DO_REVEAL] = {"reveal{v} and discard{v} the top {one?card|{n} cards} of the deck",
                        "山札の上から{n}枚をめくって捨て{る}"},
    [YOSE_DO_CHOOSE_CARD] = {"choose{v} {moved}", "{moved}選{ぶ}"},
    [YOSE_DO_CHOOSE_NUMBER] = {"choose{v} a number from {lowest} to {highest}",
                               "{lowest}から{highest}までの数を選{ぶ}"},
    [YOSE_DO_COPY] = {"perform{v} the show of {card} as if it were printed on this card",
                      "{card}の興行を、この札の興行として行{う}"},
    [YOSE_DO_REST] = {"stop{v} {moved} from showing again this round",
                      "このラウンドは{moved}興行できなく{する}"},
    [YOSE_DO_ACT_AGAIN] = {"take{v} one more action", "もう1回行動{する}"},
    [YOSE_DO_CANCEL] = {"{of_a_show?cancel{v} that show|keep{v} that card in its troupe}",
                        "{of_a_show?その興行を取り消|その札を一座に残}{す}"}};

/* The cards that one moves, by its yose_quantity. Japanese has its を here, before the number. */
static const struct grk_phrase moved_templates[] = {
    [YOSE_EXACTLY] = {"{one?|{n} }{cards}", "{cards}を{n}枚"},
    [YOSE_AS_MANY_AS_WISHED] = {"{unlimited?any number of|up to {n}} {cards}",
                                "{cards}を{unlimited?好きな枚数|{n}枚まで}"},
    [YOSE_ALL] = {"all {cards}", "{cards}をすべて"}};

/* ---- Passives and moments ---- */

static const struct grk_phrase passive_templates[] = {
    [YOSE_DISCOUNT] = {"hiring {affected} costs {fixed?{quantity} less|less, by {quantity}}",
                       "{affected}の雇用が{quantity}安くなる"},
    [YOSE_SURCHARGE] = {"hiring {affected} costs {fixed?{quantity} more|more, by {quantity}}",
                        "{affected}の雇用が{quantity}高くなる"},
    [YOSE_RAISE_MORE] = {"raising money brings {fixed?{quantity} more|more, by {quantity}}",
                         "金策で得る銭が{quantity}増える"},
    [YOSE_RAISE_LESS] = {"raising money brings {fixed?{quantity} less|less, by {quantity}}",
                         "金策で得る銭が{quantity}減る"},
    [YOSE_BONUS] = {"shows of {affected} score {fixed?{quantity} more|more, by {quantity}}",
                    "{affected}の興行の得点が{quantity}増える"},
    [YOSE_COUNTS_AS] = {"for your shows, this card also counts as {all_words}",
                        "自分の興行では、この札を{all_words}としても数える"}};

static const struct grk_phrase moment_templates[YOSE_MOMENTS] = {
    [YOSE_ON_HIRE] = {"when {who} hire{v} {subject}", "{who}が{subject}を雇用したとき"},
    [YOSE_ON_RAISE] = {"when {who} raise{v} money{any_card?| on {subject}}",
                       "{who}が{any_card?|{subject}で}金策したとき"},
    [YOSE_ON_SHOW] = {"after {who} put{v} on {any_card?a show|the show of {subject}}",
                      "{who}が{any_card?|{subject}を}興行したあと"},
    [YOSE_ON_USE] = {"after {who} use{v} {any_card?an ability|{subject}}",
                     "{who}が{any_card?|{subject}の}演目を使ったあと"},
    [YOSE_ON_DISCARD] = {"when {who} lose{v} {subject} to the discards",
                         "{who}が{subject}を一座から捨てたとき"},
    [YOSE_ON_PARTING] = {"when {who} part{v} with {subject} for its fan",
                         "{who}が{subject}を去扇で手放したとき"},
    [YOSE_BEFORE_SHOW] = {"when {who} declare{v} {any_card?a show|the show of {subject}}",
                          "{who}が{any_card?|{subject}の}興行を宣言したとき"},
    [YOSE_BEFORE_DISCARD] = {"when {who} would discard {subject} for its show",
                             "{who}が{subject}を興行で捨てようとするとき"},
    [YOSE_BEFORE_PARTING] = {"when {who} would part with {subject} for its fan",
                             "{who}が{subject}を去扇で手放そうとするとき"},
    [YOSE_BEFORE_WIN] = {"when {who} would win by a lead", "{who}が点差で勝ちそうになったとき"},
    [YOSE_ON_SCORE] = {"when {who} score{v} by a show or an ability",
                       "{who}が興行か演目で得点したとき"},
    [YOSE_ON_ACTION] = {"after {who} take{v} an action in Business", "{who}が営業中に行動したあと"},
    [YOSE_ON_TURN] = {"when {who} begin{v} a turn in Business", "営業中、{who}の手番の開始時"},
    [YOSE_ON_REFILL] = {"after each Refill", "場が補充されたあと"},
    [YOSE_ON_ROUND] = {"at the start of each round", "ラウンドの開始時"},
    [YOSE_ON_MAIN_SHOW] = {"at the start of each Main Show", "本席の開始時"},
    [YOSE_ON_MAIN_SHOW_END] = {"at the end of each Main Show", "本席の終了時"},
    [YOSE_ON_GAME_END] = {"at the end of the game", "ゲームの終了時"}};

/* ---- Shared phrases. Some are needed in one language only. ---- */

static const struct {
    char name[16];
    struct grk_phrase phrase;
} shared_templates[] = {
    {"s", {"{plural?s}", NULL}},
    {"v", {"{third?s}", NULL}},
    /* In a sentence about the opponent, 自分 and 相手 would be read the wrong way round. */
    {"who", {"{either?either player|{mine?you|your opponent}}",
             "{either?どちらか|{by_reader?{mine?自分|相手}|"
             "{doers?自身|{owners?この札の持ち主|あなた}}}}"}},
    {"whose", {"{who}{mine?r|'s}", "{who}の"}},
    {"have", {"{mine?have|has}", NULL}},
    {"has", {"{who} {have} {deeds?{done} }", NULL}},
    {"done", {"{deed:put on|made|made}", NULL}},
    /* For deeds, the whole Main Show is one turn. */
    {"period", {"{of_round?this round|{any_time?in this turn or Main Show|"
                "{main_show?in this Main Show|this turn}}}",
                "この{of_round?ラウンド|{any_time?手番（本席）|{main_show?本席|手番}}}で"}},

    {"noun", {"{named?{words} }card{s}{negated? other than {words}}{qualities}",
              "{words}{negated?以外の}{named?|札}"}},
    /* Most cards have none, and are spared the questions. */
    {"qualities", {"{qualified?{features}}", "{qualified?{features}}"}},
    {"features", {"{fan? with a fan}{no_fan? with no fan}{show? with a show}{no_show? with no show}"
                  "{repertoire? with a repertoire}{no_repertoire? with no repertoire}{costs}{bound}",
                  "{fan?去扇のある}{no_fan?去扇のない}{show?興行のある}{no_show?興行のない}"
                  "{repertoire?演目のある}{no_repertoire?演目のない}{costs}{bound}"}},
    {"costs", {"{one_cost? costing {least}|{least? costing {least} {capped?to {most}|or more}|"
               "{capped? costing {most} or less}}}",
               "{one_cost?費用{least}銭の|{least?費用{least}{capped?〜{most}銭|銭以上}の|"
               "{capped?費用{most}銭以下の}}}"}},
    {"affected", {"{this?{card}|{description}}", "{this?{card}|{description}}"}},
    {"subject", {"{this?{card}|{sort}}", "{this?{card}|{sort}}"}},
    {"description", {"{article?{other_cards?another|{vowel?an|a}} |{other_cards?other }}{noun}",
                     "{other_cards?ほかの}{qualities}{noun}"}},
    {"sort_of_card", {"{description}{this_too? (including this one)}",
                      "{description}{this_too?（この札を含む）}"}},
    /* "More other cards" would be no English. In Japanese the holder comes after the qualities, or
     * else "their fan" would be read. */
    {"placed", {"{rivalry?{noun}|{description}{had?|{own?| {place}}}"
                "{this_too? (including this one)}}",
                "{unsaid?{description}|{place}{this_too?この札を含む}{other_cards?この札以外の}"
                "{qualities}{held?{whose}}{noun}}"}},
    /* By the yose_place. */
    {"place", {"{pile:{in} {troupe}|{in} {troupe}|{in} the row|{in} the deck|{in} the discards|"
               "{in} the two troupes|just revealed}",
               "{pile:||場{in}|山札{in}|捨て札{in}|両方の一座{in}|めくった}"}},
    {"in", {"{from?from|in}", "{from?から|{present?に|にある}}"}},
    {"troupe", {"{mine?your|{by_reader?your opponent's|their}} troupe", NULL}},
    {"position", {"{n:outermost|second|third|innermost}",
                  "{n:いちばん外側|外側から2枚目|外側から3枚目|いちばん内側}"}},

    {"term", {"{has_parts?({amount})|{amount}}", "{has_parts?（{amount}）|{amount}}"}},
    {"amount", {"{score?{whose} score|{hand?the number of {whose} coins|"
                "{countable?the number of }{things}}}", "{things}{score?|{hand?|{countable?の数}}}"}},
    {"unit", {"{n} {points?point|coin}{one?|s}", "{n}{points?点|銭}"}},
    {"wealth", {"{every?all {points?points|coins}|{sum}}",
                "{every?{points?点|銭}をすべて|{sum}{cap}を}"}},
    {"quantity", {"{sum}{rate}", "{fixed?|、}{rate}{sum}{cap}"}},
    {"rate", {"{rate_of_sum}{cap}", "{rate_of_sum}"}},
    {"rate、", {NULL, "{rated?{rate}、}"}},
    /* By the wealth_verb. */
    {"moved_how", {"{moved_by:paid|paid|paid|lost|given|taken|taken|returned}",
                   "{moved_by:払った|払った|払った|失った|渡した|取った|取った|戻した}"}},
    /* As 払った2銭につき: the noun is left out where the counter would repeat it. */
    {"銭", {NULL, "{counted?|銭}"}},

    {"compared", {NULL, "{relation:より{少ない}|と同じ{だ}|以下{だ}|より{多い}|以上{だ}}"}},
    {"だ", {NULL, "{mood:|で|なら|のとき}"}},
    {"ある", {NULL, "あ{mood:る|り|れば|るとき}"}},
    {"ない", {NULL, "な{い}"}},
    {"多い", {NULL, "多{い}"}},
    {"少ない", {NULL, "少な{い}"}},
    {"い", {NULL, "{mood:い|く|ければ|いとき}"}},
    {"る", {NULL, "{form:る||て|てもよい}"}},
    {"う", {NULL, "{form:う|い|って|ってもよい}"}},
    {"す", {NULL, "{form:す|し|して|してもよい}"}},
    {"する", {NULL, "{form:する|し|して|してもよい}"}},
    {"く", {NULL, "{form:く|き|いて|いてもよい}"}},
    {"ぶ", {NULL, "{form:ぶ|び|んで|んでもよい}"}},

    /* By the yose_when and the yose_once. */
    {"when", {"{n:at any time|in Business only|in the Main Show only|"
              "only before your action in Business|only after your action in Business|"
              "in place of your action in Business}",
              "{n:いつでも|営業中のみ|本席のみ|営業中、行動の前のみ|営業中、行動の後のみ|"
              "営業中、行動の代わりに}"}},
    {"once", {"{n:any number of times|once a turn|once a round|once a game}",
              "{n:何回でも|1手番に1回|1ラウンドに1回|1ゲームに1回}"}}};

/* clang-format on */

#endif

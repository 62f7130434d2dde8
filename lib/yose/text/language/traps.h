/* What is said of each kind of misleading wording. The first three arguments are words of the deck,
 * beginning with those at fault. The fourth is a number, and the fifth a word of ours. */
#ifndef GRK_YOSE_TEXT_LANGUAGE_TRAPS_H
#define GRK_YOSE_TEXT_LANGUAGE_TRAPS_H

#include "core/text.h"

/* clang-format off */
static const struct grk_phrase it_is_this = {
    "'it' is this card here, not the card of '%2$s': write 'this' for this card",
    "ここの it は、「%2$s」の札ではなくこの札です。この札なら this"};
static const struct grk_phrase it_is_earlier = {
    "'it' is the earlier card here, not that of '%2$s': write 'choose it and %2$s' for the "
    "earlier one",
    "ここの it は、「%2$s」の札ではなく、その前の札です。前の札なら choose it and %2$s"};
static const struct grk_phrase or_the_revealed = {
    ", or '%2$s and choose a revealed card' for the one revealed",
    "、めくった札なら %2$s and choose a revealed card と書きます"};
static const struct grk_phrase or_the_moved = {
    ", or 'choose %3$s' and then move 'it', for the one moved",
    "、動かす札なら choose %3$s で選んでから it を動かします"};
static const struct grk_phrase or_this = {
    ", or 'this' for this card",
    "、この札なら this と書きます"};
static const struct grk_phrase it_is_the_last = {
    "'it' is only the last card of '%2$s': move them one at a time, or after a reveal write "
    "'revealed cards', 'choose a revealed card' or 'top discard'",
    "it は「%2$s」の最後の1枚だけです。1枚ずつ動かすか、めくった札なら revealed cards、choose a "
    "revealed card、top discard のどれかを書きます"};
static const struct grk_phrase coins_taken_already = {
    "'%1$s': that card has left the row, and has no coins on it now: write 'that many' for those "
    "that lay on it, or 'outermost' for the row's",
    "「%1$s」: その札は場を離れ、上に銭はありません。載っていた銭の数なら that many、"
    "今の場の札なら outermost と書きます"};
static const struct grk_phrase coins_left_behind = {
    "'%1$s': that card is not in the row, and coins do not leave with a card: use them first, as "
    "in 'choose a card in row, take all from it, hire it'",
    "「%1$s」: その札は場になく、銭は札に付いてきません。choose a card in row, take all from "
    "it, hire it のように、動かす前に銭を使います"};
static const struct grk_phrase coins_never_put = {
    "'%1$s': this card is hired with no coins on it, and none are put there: add a rule such as "
    "'put 1 on this', or use 'that many' in a trigger on 'you hire this'",
    "「%1$s」: 雇用した札に銭は付いてこず、置く規則もありません。put 1 on this のような規則を"
    "足すか、you hire this の誘発で that many を使います"};
static const struct grk_phrase number_is_fixed = {
    "'that many' is the number of '%2$s' here, not the earlier one: write that number itself, or "
    "use 'that many' before '%2$s'",
    "ここの that many は、その前の数ではなく「%2$s」の数です。その数を直接書くか、"
    "「%2$s」より前で that many を使います"};
static const struct grk_phrase not_the_revealed = {
    "'%1$s' is not of the cards revealed: put 'revealed' before its tag or 'card' for those, or "
    "else 'your' or 'their', or 'in row' after it",
    "「%1$s」は、めくった札のことではありません。めくった札ならタグや card の前に revealed を、"
    "そうでなければ your か their を（場の札なら後ろに in row を）付けます"};
static const struct grk_phrase not_the_moved = {
    "'%1$s' counts the troupe, not the cards of '%2$s': write 'that many' for all of those, or "
    "'your %1$s'",
    "「%1$s」は、「%2$s」の札ではなく一座の札を数えます。動かした枚数なら that many、"
    "一座の札なら your %1$s と書きます"};
static const struct grk_phrase places_have_shifted = {
    "the row has closed up after '%2$s', so '%1$s' is not the card that was there: name the "
    "inner card first, as in 'discard second, discard outermost'",
    "「%2$s」で場が詰まるので、「%1$s」は元の位置の札ではありません。discard second, discard "
    "outermost のように、内側の札を先に書きます"};
static const struct grk_phrase at_least_0 = {
    "'%1$s' means at least 0, and so always holds: write 'max 0 %2$s' for none, or leave it out",
    "「%1$s」は0以上という意味で、いつも成り立ちます。1つもないことなら max 0 %2$s と書き、"
    "条件がないなら消します"};
static const struct grk_phrase need_repeated = {
    "'%1$s' is met by whatever meets '%2$s': write one need, '%4$d %3$s', to count them apart, "
    "or leave it out",
    "「%1$s」は、「%2$s」と同じもので満たされます。別々に数えるなら %4$d %3$s と1つの条件にし、"
    "そうでなければ消します"};
static const struct grk_phrase comma_before_or = {
    "a comma means 'and' here: write '%2$s or %1$s' for any one of them, or '%2$s, (%1$s)' for "
    "two needs",
    "ここのコンマは「かつ」です。どれか1つなら %2$s or %1$s、2つの条件なら %2$s, (%1$s) "
    "と書きます"};
static const struct grk_phrase comma_between_cases = {
    "a comma means 'and' here, and both cannot hold: write '%2$s or %1$s'",
    "ここのコンマは「かつ」で、両方は成り立ちません。%2$s or %1$s と書きます"};
static const struct grk_phrase and_beside_or = {
    "'and' binds more tightly than 'or': write '(%1$s)' for that, or put round brackets around "
    "the alternatives",
    "and は or より先に結びつきます。それでよければ (%1$s) と書き、そうでなければ or の側を ( ) "
    "で囲みます"};
static const struct grk_phrase word_after_comma = {
    "'%1$s' is a need of its own, and no part of '%2$s': write '1 %1$s' for that, or '%2$s or "
    "%1$s' to join them",
    "「%1$s」は「%2$s」の続きではなく、別の条件です。それでよければ 1 %1$s、続きなら %2$s or "
    "%1$s と書きます"};
static const struct grk_phrase whose_after_comma = {
    "a comma ends '%2$s', so say whose this is: write 'they have %1$s' or 'you have %1$s'",
    "「%2$s」はコンマで終わります。誰のことか、they have %1$s か you have %1$s と書いてください"};
static const struct grk_phrase who_after_comma = {
    "a comma ends '%2$s', so say who this is for: write 'they %5$s%1$s' or 'you %5$s%1$s'",
    "「%2$s」はコンマで終わります。誰のことか、they %5$s%1$s か you %5$s%1$s と書いてください"};
static const struct grk_phrase comma_ends_condition = {
    "after a comma, '%1$s' happens in any case: write '%5$s (%3$s, %1$s)' to make it depend, or "
    "'(%2$s), %1$s'",
    "コンマのあとの「%1$s」は、どの場合も行われます。前の続きなら %5$s (%3$s, %1$s)、"
    "必ず行うなら (%2$s), %1$s と書きます"};
static const struct grk_phrase if_before_passive = {
    "a comma ends 'if', so '%1$s' always applies: write 'if %2$s then %1$s' to make it depend, "
    "or else put it first",
    "if はコンマで終わるので、「%1$s」はいつも働きます。条件つきなら if %2$s then %1$s と書き、"
    "そうでなければ先頭に置きます"};
static const struct grk_phrase if_within_if = {
    "'and' keeps '%1$s' inside the 'if' before it: write a comma in place of 'and' to test it "
    "apart, or '(%1$s)' to keep it inside",
    "and でつなぐと、「%1$s」は前の if の中に入ります。別々に調べるなら and をコンマに変え、"
    "中に入れるなら (%1$s) と書きます"};
static const struct grk_phrase reward_of_last_option = {
    "'%1$s' comes only with the last option: write '%2$s, %1$s' to have it with any, or '(%3$s)' "
    "for that one alone",
    "「%1$s」は最後の選択肢だけのものです。どれを選んでも行うなら %2$s, %1$s、最後だけなら "
    "(%3$s) と書きます"};
static const struct grk_phrase verb_not_shared = {
    "'%1$s' is a gain, and takes no verb from '%2$s': write 'gain %1$s' or '%5$s %1$s'",
    "「%1$s」は「%2$s」の動詞を引き継がず、得ることになります。gain %1$s か %5$s %1$s "
    "と書いてください"};
static const struct grk_phrase card_is_no_price = {
    "with no card to give up, '%2$s' still happens: write '%1$s to %5$s%2$s' for a price, or "
    "'(%1$s)' for none",
    "手放す札がなくても「%2$s」は行われます。支払いなら %1$s to %5$s%2$s、そうでなければ (%1$s) "
    "と書きます"};
static const struct grk_phrase loss_is_no_price = {
    "with too few to give up, '%2$s' still happens: write '%5$s %3$s' for a price, or '(%1$s)' "
    "for none",
    "足りなくても「%2$s」は行われます。支払いなら %5$s %3$s、そうでなければ (%1$s) と書きます"};
static const struct grk_phrase return_is_no_price = {
    "with too few coins there, '%2$s' still happens: put 'if coins on this >= %4$d then' before "
    "it for a price, or write '(%1$s)' for none",
    "銭が足りなくても「%2$s」は行われます。支払いなら前に if coins on this >= %4$d then を置き、"
    "そうでなければ (%1$s) と書きます"};
static const struct grk_phrase payment_comes_last = {
    "'%1$s' is left out if it cannot be paid, and '%2$s' happens all the same: write '%1$s to "
    "%5$s%2$s' for a price, or use 'lose' or 'give'",
    "「%1$s」は払えなければ飛ばされ、「%2$s」はそれでも行われます。支払いなら %1$s to %5$s%2$s "
    "と書き、あるだけ失うなら lose か give を使います"};
static const struct grk_phrase cost_stops_short = {
    "'%1$s' could stop when it is half paid: write 'up to' before its number",
    "「%1$s」は途中までしか払えないことがあります。数の前に up to と書いてください"};
static const struct grk_phrase costs_share_a_card = {
    "'%2$s' could take the card that '%1$s' needs, and be paid for nothing: write one cost, such "
    "as 'discard 2 cards', or name cards that cannot be the same",
    "「%1$s」に必要な札を「%2$s」が使い、払い損になることがあります。discard 2 cards "
    "のように1つにまとめるか、同じ札が当てはまらないように書きます"};
static const struct grk_phrase cost_comes_too_late = {
    "'%1$s' could fail when '%2$s' has been paid: put it first, with both in 'pays' or at the "
    "start of a 'may'",
    "「%2$s」を払ったあとで、「%1$s」を払えないことがあります。こちらを先にして、両方を pays か "
    "may の最初に書きます"};
static const struct grk_phrase bare_plural = {
    "'%1$s' has no number, and so is one card: write '1 %1$s'%5$s",
    "「%1$s」は数がないので1枚です。1枚なら 1 %1$s と書きます%5$s"};
static const struct grk_phrase bare_coins = {
    "'%1$s' has no number, and so is as many as you hold: write a number, 'all coins', or 'coins "
    "equal to your coins'",
    "「%1$s」は数がないので、自分の所持金と同じ数です。数か、all coins か、coins equal to your "
    "coins を書きます"};
static const struct grk_phrase coins_are_a_number = {
    "'%1$s' only counts them, and they stay there: write 'coins equal to %1$s' for that, or move "
    "them with 'take all from' or 'return all from'",
    "「%1$s」は数えるだけで、その銭は動きません。それでよければ coins equal to %1$s、動かすなら "
    "take all from か return all from と書きます"};
static const struct grk_phrase from_is_counted = {
    "'%1$s' counts the cards in that place: write '(%1$s)' for that, or '(%2$s) from' to say "
    "where the coins come from",
    "「%1$s」は、その場所の札を数えます。それでよければ (%1$s)、銭を取る先のことなら (%2$s) from "
    "と書きます"};
static const struct grk_phrase cap_of_the_whole = {
    "'up to %1$s' limits the whole amount: write 'up to %1$s %5$s' for that, or put round "
    "brackets around a part, as in 'per (%2$s up to %1$s)'",
    "up to %1$s は全体の上限です。それでよければ up to %1$s %5$s と書き、一部の上限なら per "
    "(%2$s up to %1$s) のように囲みます"};
static const struct grk_phrase cap_of_a_number = {
    "'up to %1$s' limits an amount that never changes: leave it out, or say what is counted with "
    "'per'",
    "決まった数に up to %1$s が付いています。消すか、per で何を数えるかを書いてください"};
static const struct grk_phrase rate_ends_early = {
    "'per' is for '%2$s' alone: write 'per (%2$s %5$s %1$s)' to count both, or '%5$s 1 per %1$s'",
    "per は「%2$s」だけにかかります。両方を数えるなら per (%2$s %5$s %1$s)、そうでなければ %5$s "
    "1 per %1$s と書きます"};
/* clang-format on */

#endif

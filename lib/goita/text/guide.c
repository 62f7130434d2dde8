/* The rules in a page, for a newcomer. */
#include "goita/text/words.h"

const char grk_goita_guide_en[] =
    "Goita is for four, and partners sit opposite. Each player gets eight of the 32 pieces and "
    "tries to be the first to play them all.\n\n"
    "The dealer leads: one piece face down, then one face up. That is the attack.\n\n"
    "In turn, each player may receive the attack with a piece of the same kind and then attack "
    "with another, or may pass. You may always pass, even if you could receive. When the other "
    "three pass, the attacker leads again.\n\n"
    "A king receives anything but a lance or a pawn. It may attack only if the other king is face "
    "up or you hold both; by the usual options, also if you put the other face down, or as your "
    "last piece.\n\n"
    "Whoever goes out scores the last piece for their side, and deals next: pawn 10, lance and "
    "knight 20, silver and gold 30, bishop and rook 40, king 50. Going out by leading two alike "
    "scores double. The first side to reach the target, usually 150, wins.\n\n"
    "Five pawns in a hand are declared, and the partner chooses between playing on and a redeal. "
    "Six, seven or eight pawns win the deal at once, and partners with five each win the match.\n\n"
    "To begin with: attack with pieces that you hold several of, let your partner's attacks go "
    "round, and keep a valuable piece for last.\n";

const char grk_goita_guide_ja[] =
    "ごいたは四人で遊び、向かい合った二人が組になります。32枚の駒を八枚ずつ配り、先に出し切ることを"
    "目指します。\n\n"
    "親が一枚を伏せ、一枚を表にして打ち出します。表の駒が「攻め」です。\n\n"
    "次の人は、同じ駒で「受け」てから別の駒で攻めるか、「なし」と言って見送ります。受けられるときで"
    "も、なしにできます。三人ともなしなら、攻めた人がまた打ち出します。\n\n"
    "王は香とし以外なら何でも受けられます。王で攻められるのは、もう一枚の王が表に出ているか、二枚と"
    "も持っているときです。標準の設定では、もう一枚を自分で伏せた後と、最後の一枚のときも攻められま"
    "す。\n\n"
    "上がった人の組が最後の駒の点を取り、その人が次の親になります。しは10点、香と馬は20点、銀と金は"
    "30点、角と飛は40点、王は50点です。同じ駒二枚を打ち出して上がると倍になります。先に目標点（ふつ"
    "うは150点）に達した組の勝ちです。\n\n"
    "しが五枚あれば宣言し、相方が続行か配り直しかを決めます。六枚以上ならその場で上がり、組の二人が"
    "五枚ずつならその場で勝負が決まります。\n\n"
    "はじめのうちは、たくさん持っている駒で攻め、相方の攻めは受けずに通し、高い駒を最後に残してみま"
    "しょう。\n";

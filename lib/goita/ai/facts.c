/* What a hint says of a move: facts that the mover's view bears out, and never a motive. */
#include "goita/ai/ai.h"
#include "goita/rules/view.h"

enum { PAWNS_OF_A_PAWN_ATTACK = 3 };

/* Whether the view allows a seat to receive the attack with this piece before it comes round. */
static bool may_be_received(const struct goita_rules *rules, struct goita_view view, int piece) {
    for (; !is_leading(&view.position.table); grk_goita_view_apply(rules, &view, PASS, NULL)) {
        for (int attack = 0; attack < GOITA_KINDS; attack++) {
            if (grk_goita_view_apply(rules, &view, play_of(piece, attack), NULL) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* The piece of a seat's first attack, or UNKNOWN_PIECE if it has made none. */
static int first_attack_of(const struct goita_position *position, int seat) {
    return played_count(position, seat) > 0 ? played_piece(position, seat, 1) : UNKNOWN_PIECE;
}

static bool has_attacked_with(const struct goita_position *position, int seat, int piece) {
    for (int index = 1; index < played_count(position, seat); index += 2) {
        if (played_piece(position, seat, index) == piece) {
            return true;
        }
    }
    return false;
}

void grk_goita_write_facts(const struct grk_history *history, int move, const char *language,
                           struct grk_writer *writer) {
    const struct goita_view *view = (const struct goita_view *)&history->position;
    const struct goita_position *position = &view->position;
    const struct goita_table *table = &position->table;
    if (move >= PASS || is_last_play(table)) {
        return;
    }
    struct goita_view after = *view;
    grk_goita_view_apply(history->rules, &after, move, NULL);
    int seat = table->turn;
    int attack = attack_of(move);
    int alike = count_of(table->hands[seat] - one_piece(first_of(move)), attack);
    bool by_its_like = may_be_received(history->rules, after, attack);
    bool by_a_king = may_be_received(history->rules, after, KING);
    bool is_first = played_count(position, seat) == 0;
    bool answers = is_first && attack == first_attack_of(position, partner_of(seat));

    const struct {
        bool is_true;
        struct grk_phrase words;
    } facts[] = {
        {grk_side_of(table->attacker) != grk_side_of(seat) && table->held[table->attacker] == 2,
         {"It stops an opponent who has two pieces left.", "残り二枚の相手の攻めを止めます。"}},
        {!by_its_like && !by_a_king,
         {"Nobody can receive the attack.", "この攻めは誰も受けられません。"}},
        {by_a_king && (!by_its_like || attack == KING),
         {"Only a king can receive the attack.", "この攻めは王でしか受けられません。"}},
        {answers,
         {"It answers the partner's first attack in kind (kakari-gotae).",
          "相方の最初の攻めと同じ駒で攻める「かかりごたえ」です。"}},
        {is_first && !answers && alike >= 2 && attack != PAWN && attack != KING,
         {"It is a first attack from a pair (kakari).",
          "二枚以上ある駒で最初に攻める「かかり」です。"}},
        {attack == PAWN && alike >= PAWNS_OF_A_PAWN_ATTACK &&
             !has_attacked_with(position, seat, PAWN),
         {"It is a pawn attack from three or more (shi-zeme).",
          "しを三枚以上持って攻める「し攻め」です。"}},
    };
    for (int i = 0; i < GRK_COUNT(facts); i++) {
        if (facts[i].is_true) {
            grk_start_sentence(writer, language);
            grk_write(writer, grk_phrase_in(&facts[i].words, language));
        }
    }
}

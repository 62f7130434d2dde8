#include "goita.h"

#include <string.h>

static const int points[] = {0, 10, 20, 20, 30, 30, 40, 40, 50};

static int next_seat(int seat) {
    return seat == 4 ? 1 : seat + 1;
}

static int partner(int seat) {
    return next_seat(next_seat(seat));
}

static int side(int seat) {
    return seat == 1 || seat == 3 ? 1 : 2;
}

int goita_holds(const struct goita_seat *seat, int piece) {
    int count = 0;
    for (int i = 0; i < seat->held; i++) {
        count += seat->hand[i] == piece;
    }
    return count;
}

void goita_start(struct goita *game, struct goita_options options) {
    *game = (struct goita){.options = options, .phase = DEAL_DUE};
    game->scores[1] = options.start[1];
    game->scores[2] = options.start[2];
}

static void end_match(struct goita *game, int winner) {
    game->phase = MATCH_OVER;
    game->winner = winner;
    game->dealer = 0;
    game->to_move = 0;
}

static void win_deal(struct goita *game, int seat, int score) {
    game->scores[side(seat)] += score;
    game->deal_winner = seat;
    game->dealer = seat;
    game->to_move = 0;
    game->phase = DEAL_DUE;
    if (game->scores[side(seat)] >= game->options.target) {
        end_match(game, side(seat));
    }
}

static void win_on_ten_pawns(struct goita *game, int seat) {
    game->won_on_ten_pawns = true;
    game->scores[side(seat)] += game->options.ten_pawn_points;
    end_match(game, side(seat));
}

static int pawn_hand_score(const struct goita *game, const struct goita_seat *seat) {
    int others[2] = {0, 0};
    int count = 0;
    for (int i = 0; i < 8; i++) {
        if (seat->hand[i] != PAWN && count < 2) {
            others[count++] = seat->hand[i];
        }
    }
    if (count == 0) {
        return 100;
    }
    if (count == 1 || (others[0] == others[1] && game->options.six_pair_doubles)) {
        return 2 * points[others[0]];
    }
    return points[others[0]] > points[others[1]] ? points[others[0]] : points[others[1]];
}

static void begin_play(struct goita *game) {
    game->phase = LEAD;
    game->to_move = game->dealer;
}

static void count_pawns(struct goita *game) {
    for (int seat = 1; seat <= 4; seat++) {
        if (goita_holds(&game->seats[seat], PAWN) >= 6) {
            win_deal(game, seat, pawn_hand_score(game, &game->seats[seat]));
            return;
        }
        game->seats[seat].declared = goita_holds(&game->seats[seat], PAWN) == 5;
    }
    for (int seat = 1; seat <= 2; seat++) {
        if (game->seats[seat].declared && game->seats[partner(seat)].declared) {
            win_on_ten_pawns(game, seat);
            return;
        }
    }
    begin_play(game);
    for (int i = 0, seat = game->dealer; i < 4; i++, seat = next_seat(seat)) {
        if (game->seats[partner(seat)].declared && game->phase == QUESTION) {
            game->still_to_ask = seat;
        } else if (game->seats[partner(seat)].declared) {
            game->phase = QUESTION;
            game->to_move = seat;
        }
    }
    int second = game->still_to_ask;
    if (game->options.dealer_side_first && second && side(second) == side(game->dealer)) {
        game->still_to_ask = game->to_move;
        game->to_move = second;
    }
}

bool goita_may_be_dealt(const struct goita *game, const int hands[32]) {
    int pawns[4] = {0};
    for (int i = 0; i < 32; i++) {
        if (hands[i] == PAWN && ++pawns[i / 8] == 5 && game->options.never_pawn_hands) {
            return false;
        }
    }
    return true;
}

void goita_deal(struct goita *game, int dealer, const int hands[32]) {
    memset(game->seats, 0, sizeof game->seats);
    for (int i = 0; i < 32; i++) {
        struct goita_seat *seat = &game->seats[1 + i / 8];
        seat->hand[seat->held++] = hands[i];
    }
    game->dealer = dealer;
    game->still_to_ask = 0;
    game->deal_winner = 0;
    count_pawns(game);
}

bool goita_is_score(int score) {
    return (score >= 10 && score <= 60 && score % 10 == 0) || score == 80 || score == 100;
}

void goita_give_score(struct goita *game, int seat, int score) {
    memset(game->seats, 0, sizeof game->seats);
    win_deal(game, seat, score);
}

void goita_give_ten_pawns(struct goita *game, int seat) {
    memset(game->seats, 0, sizeof game->seats);
    win_on_ten_pawns(game, seat);
}

static bool receives(int piece, int attack) {
    return piece == attack || (piece == KING && attack != PAWN && attack != LANCE);
}

static bool has_played_king(const struct goita_seat *seat, bool face_down) {
    for (int i = 0; i < seat->played_count; i++) {
        if (seat->played[i] == KING && seat->face_down[i] == face_down) {
            return true;
        }
    }
    return false;
}

static bool king_may_attack(const struct goita *game, int first) {
    const struct goita_seat *mover = &game->seats[game->to_move];
    for (int seat = 1; seat <= 4; seat++) {
        if (has_played_king(&game->seats[seat], false)) {
            return true;
        }
    }
    return (game->phase == ANSWER && first == KING) || goita_holds(mover, KING) == 2 ||
           (game->options.buried_king_counts && has_played_king(mover, true)) ||
           (game->options.last_king_allowed && mover->held == 2);
}

static enum goita_verdict judge_play(const struct goita *game, int first, int attack) {
    const struct goita_seat *mover = &game->seats[game->to_move];
    if (game->phase == ANSWER && !receives(first, game->attack)) {
        return first == KING ? KING_RECEIVES_LANCE_OR_PAWN : RECEIVES_WITH_ANOTHER_KIND;
    }
    if (goita_holds(mover, first) == 0 || goita_holds(mover, attack) < (first == attack ? 2 : 1)) {
        return PIECE_IS_NOT_HELD;
    }
    return attack != KING || king_may_attack(game, first) ? ALLOWED : KING_ATTACKS_TOO_SOON;
}

enum goita_verdict goita_judge(const struct goita *game, struct goita_move move) {
    if (game->phase == DEAL_DUE || game->phase == MATCH_OVER) {
        return NOBODY_IS_TO_MOVE;
    }
    if (move.kind == PLAY_ON || move.kind == REDEAL) {
        return game->phase == QUESTION ? ALLOWED : NOTHING_WAS_ASKED;
    }
    if (game->phase == QUESTION) {
        return QUESTION_IS_OPEN;
    }
    if (move.kind == PASS) {
        return game->phase == LEAD ? LEADER_PASSES : ALLOWED;
    }
    return judge_play(game, move.first, move.attack);
}

static int list_if_allowed(const struct goita *game, struct goita_move move,
                           struct goita_move *place) {
    *place = move;
    return goita_judge(game, move) == ALLOWED;
}

int goita_list_moves(const struct goita *game, struct goita_move *moves) {
    const struct goita_seat *mover = &game->seats[game->to_move];
    bool held[KING + 1] = {false};
    for (int i = 0; i < mover->held; i++) {
        held[mover->hand[i]] = true;
    }
    int count = 0;
    for (int first = PAWN; first <= KING; first++) {
        bool may_go_first = held[first] && (game->phase == LEAD || receives(first, game->attack));
        for (int attack = PAWN; may_go_first && attack <= KING; attack++) {
            if (held[attack]) {
                count +=
                    list_if_allowed(game, (struct goita_move){PLAY, first, attack}, moves + count);
            }
        }
    }
    count += list_if_allowed(game, (struct goita_move){.kind = PASS}, moves + count);
    count += list_if_allowed(game, (struct goita_move){.kind = PLAY_ON}, moves + count);
    return count + list_if_allowed(game, (struct goita_move){.kind = REDEAL}, moves + count);
}

static void put_on_table(struct goita_seat *seat, int piece, bool face_down) {
    int at = 0;
    while (seat->hand[at] != piece) {
        at++;
    }
    seat->hand[at] = seat->hand[--seat->held];
    seat->face_down[seat->played_count] = face_down;
    seat->played[seat->played_count++] = piece;
}

static void answer_five_pawns(struct goita *game, bool wants_redeal) {
    bool settled = game->options.redeal_needs_both ? !wants_redeal : wants_redeal;
    if (game->still_to_ask && !settled) {
        game->to_move = game->still_to_ask;
        game->still_to_ask = 0;
    } else if (wants_redeal) {
        game->phase = DEAL_DUE;
        game->to_move = 0;
    } else {
        begin_play(game);
    }
}

static void play_pieces(struct goita *game, int first, int attack) {
    struct goita_seat *mover = &game->seats[game->to_move];
    bool leads = game->phase == LEAD;
    put_on_table(mover, first, leads);
    put_on_table(mover, attack, false);
    if (mover->held == 0) {
        win_deal(game, game->to_move, points[attack] * (leads && first == attack ? 2 : 1));
        return;
    }
    game->phase = ANSWER;
    game->attacker = game->to_move;
    game->attack = attack;
    game->to_move = next_seat(game->to_move);
}

void goita_play(struct goita *game, struct goita_move move) {
    if (move.kind == PLAY) {
        play_pieces(game, move.first, move.attack);
    } else if (move.kind == PASS) {
        game->to_move = next_seat(game->to_move);
        if (game->to_move == game->attacker) {
            game->phase = LEAD;
        }
    } else {
        answer_five_pawns(game, move.kind == REDEAL);
    }
}

#include "goita/ai/inputs.h"

static void note_action(struct goita_trail *trail, int seat, int what) {
    trail->actions[trail->action_count++] = (uint16_t)((seat * ACTION_KINDS) + what);
}

void grk_goita_trail_start(struct goita_trail *trail, const struct goita_position *position) {
    *trail = (struct goita_trail){0};
    note_action(trail, position->dealer, ACTION_DEALT);
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        if ((position->declared >> seat) & 1) {
            note_action(trail, seat, ACTION_DECLARED);
        }
    }
}

/* Letting a partner's attack go says little, and one from an opponent about to go out, much. */
static int urgency_of(const struct goita_table *table) {
    if (table->attacker == partner_of(table->turn)) {
        return 0;
    }
    return table->held[table->attacker] > 2 ? 1 : 2;
}

void grk_goita_trail_add(struct goita_trail *trail, const struct goita_table *table, int move) {
    int seat = table->turn;
    if (move == PASS) {
        note_action(trail, seat, ACTION_PASSED + (urgency_of(table) * GOITA_KINDS) + table->attack);
    }
    if (move >= PASS || is_last_play(table)) {
        return;
    }
    int plays = (HAND_SIZE - table->held[seat]) / 2;
    int after_whom = 0;
    if (is_leading(table)) {
        trail->face_down[seat] += one_piece(first_of(move));
    } else {
        after_whom = table->attacker == partner_of(seat) ? 1 : 2;
        trail->face_up += one_piece(first_of(move));
        note_action(trail, seat,
                    (first_of(move) == KING ? ACTION_USED_KING : ACTION_MATCHED) + table->attack);
    }
    trail->face_up += one_piece(attack_of(move));
    note_action(trail, seat, ACTION_TOOK_TURN + (plays * 3) + after_whom);
    note_action(trail, seat, ACTION_ATTACKED + (plays * GOITA_KINDS) + attack_of(move));
}

void grk_goita_trail_of_view(const struct goita_rules *rules, const struct goita_view *view,
                             struct goita_trail *trail) {
    /* Only the turns are followed, so the hands may be empty and a hidden piece any piece. */
    struct goita_table table = table_of_deal(&(struct goita_deal){.dealer = view->first_leader});
    grk_goita_trail_start(trail, &view->position);
    for (int i = 0; i < view->move_count; i++) {
        int move = view->moves[i];
        move = is_masked_lead(move) ? play_of(PAWN, seen_attack(move)) : move;
        grk_goita_trail_add(trail, &table, move);
        if (move == PASS) {
            make_pass(&table);
        } else if (move < PASS) {
            make_play(rules, &table, move);
        }
    }
}

/* Exact while one deal may well end the match, and rough beyond. */
static int need_class(int tens) {
    static const uint8_t classes[] = {0, 0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 8};
    return tens < GRK_COUNT(classes) ? classes[tens] : NEED_CLASSES - 1;
}

static int turn_feature(const struct goita_position *position) {
    const struct goita_table *table = &position->table;
    if (position->answers_due) {
        return FEATURE_ASKED;
    }
    if (is_leading(table)) {
        return FEATURE_LEADING;
    }
    int seats_on = (table->attacker - table->turn) & 3;
    return FEATURE_FACING + ((seats_on - 1) * GOITA_KINDS) + table->attack;
}

int grk_goita_features(const struct goita_rules *rules, const struct goita_position *position,
                       const struct goita_trail *trail, uint16_t features[MAX_ACTIVE_FEATURES]) {
    int seat = position->standing.to_move;
    int side = grk_side_of(seat);
    goita_hand hand = position->table.hands[seat];
    goita_hand unseen = WHOLE_SET - trail->face_up - trail->face_down[seat] - hand;
    int count = 0;

    features[count++] = (uint16_t)turn_feature(position);
    if ((position->table.free_kings >> seat) & 1) {
        features[count++] = FEATURE_KING_IS_FREE;
    }
    for (int whose = 0; whose < 2; whose++) {
        int need = need_class(tens_needed(rules, position, side ^ whose));
        features[count++] = (uint16_t)(FEATURE_NEED + (whose * NEED_CLASSES) + need);
    }
    for (int piece = 0, base = 0; piece < GOITA_KINDS; piece++) {
        features[count] = (uint16_t)(FEATURE_HELD + base + count_of(hand, piece));
        count += count_of(hand, piece) > 0;
        features[count++] = (uint16_t)(FEATURE_UNSEEN + base + count_of(unseen, piece));
        base += count_of(WHOLE_SET, piece) + 1;
    }
    for (int i = 0; i < trail->action_count; i++) {
        int turned = trail->actions[i] - (seat * ACTION_KINDS);
        features[count++] =
            (uint16_t)(FEATURE_ACTION + turned + (turned < 0 ? GOITA_SEATS * ACTION_KINDS : 0));
    }
    return count;
}

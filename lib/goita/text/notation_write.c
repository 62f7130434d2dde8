#include "goita/text/notation.h"

#include "goita/rules/deal.h"
#include "goita/rules/view.h"

static char character_of(int piece) {
    return (char)(piece == UNKNOWN_PIECE ? 'x' : '0' + piece_digit(piece));
}

/* Tells the two kings apart for goita-core: the first one listed is 8, and is played first. */
struct kings {
    bool differ;
    int listed;
    char next[GOITA_SEATS];
};

static void write_piece(int piece, int seat, struct kings *kings, struct grk_writer *writer) {
    if (piece == KING && kings->differ) {
        grk_write_char(writer, kings->next[seat]++);
    } else {
        grk_write_char(writer, character_of(piece));
    }
}

static void write_move(int seat, int move, struct kings *kings, struct grk_writer *writer) {
    grk_write_char(writer, (char)('1' + seat));
    if (is_any_play(move)) {
        write_piece(seen_first(move), seat, kings, writer);
        write_piece(seen_attack(move), seat, kings, writer);
    } else {
        grk_write_char(writer, "pcr"[move - PASS]);
    }
}

int grk_goita_write_move(const void *rules, int seat, int move, struct grk_writer *writer) {
    (void)rules;
    if (move < 0 || move >= MASKED_END) {
        return GORAKU_ERROR_ARGUMENT;
    }
    write_move(seat, move, &(struct kings){.differ = false}, writer);
    return 0;
}

struct line {
    struct goita_deal deal; /* in a view, all that was seen of it by its end */
    uint8_t seats[MAX_DEAL_MOVES], moves[MAX_DEAL_MOVES];
    int count, answers;
    bool finished;
};

/* The cursor stands before a deal, and is left after that deal's last move. */
static void gather_line(struct grk_cursor *cursor, const struct grk_outcome *outcome,
                        struct line *line) {
    *line = (struct line){.deal = grk_goita_deal_of(outcome)};
    struct grk_step step;
    for (grk_cursor_advance(cursor, NULL);
         grk_cursor_peek(cursor, &step) && step.kind == GRK_STEP_MOVE;
         grk_cursor_advance(cursor, NULL)) {
        line->seats[line->count] = (uint8_t)step.seat;
        line->moves[line->count++] = (uint8_t)step.move;
        line->answers += step.move == PLAY_ON || step.move == REDEAL;
    }
    line->finished = cursor->position.standing.status != GORAKU_STATUS_PLAYING;
    if (cursor->history->viewer != GRK_ALL_SEEING) {
        const struct goita_view *view = (const void *)&cursor->position;
        for (int seat = 0; seat < GOITA_SEATS; seat++) {
            line->deal.hands[seat] = shown_hand(view, seat);
        }
    }
}

static void write_line(const struct line *line, bool for_goita_core, struct grk_writer *writer) {
    struct kings kings = {.differ = for_goita_core};
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        uint8_t pieces[HAND_SIZE];
        int known = list_pieces(line->deal.hands[seat], pieces);
        char first_king = (char)(character_of(KING) + kings.listed);
        kings.listed += count_of(line->deal.hands[seat], KING);
        kings.next[seat] = first_king;
        for (int i = 0; i < HAND_SIZE; i++) {
            write_piece(i < known ? pieces[i] : UNKNOWN_PIECE, seat, &kings, writer);
        }
        kings.next[seat] = first_king;
        grk_write_char(writer, ',');
    }
    grk_writef(writer, "s%d", line->deal.dealer + 1);
    bool lead_implies_answers = for_goita_core && line->count > line->answers;
    for (int i = lead_implies_answers ? line->answers : 0; i < line->count; i++) {
        grk_write_char(writer, ',');
        write_move(line->seats[i], line->moves[i], &kings, writer);
    }
    grk_write_char(writer, '\n');
}

static void write_given_result(const struct goita_deal *deal, struct grk_writer *writer) {
    if (deal->given == GIVEN_TEN_PAWNS) {
        grk_writef(writer, "won %d ten-shi\n", deal->dealer + 1);
    } else {
        grk_writef(writer, "won %d %d\n", deal->dealer + 1, deal->given);
    }
}

int grk_goita_write_deals(const struct grk_history *history, enum goita_style style,
                          struct grk_writer *writer) {
    struct grk_cursor cursor;
    struct grk_step step;
    bool written_any = false;
    grk_cursor_seek(&cursor, history, 0);
    while (grk_cursor_peek(&cursor, &step) && step.kind == GRK_STEP_CHANCE) {
        struct line line;
        gather_line(&cursor, &step.outcome, &line);
        if (line.deal.given && style == STYLE_GOITA_CORE) {
            return GORAKU_ERROR_NOT_DEALT;
        }
        if (line.deal.given) {
            write_given_result(&line.deal, writer);
            continue;
        }
        bool redealt = line.finished && line.count > 0 && line.count == line.answers;
        /* When every deal was redealt, the last stays to say who deals. */
        bool names_the_dealer = !written_any && cursor.checkpoints == history->checkpoints;
        if ((style == STYLE_FINISHED && !line.finished) ||
            (style == STYLE_GOITA_CORE && redealt && !names_the_dealer)) {
            continue;
        }
        write_line(&line, style == STYLE_GOITA_CORE, writer);
        written_any = true;
    }
    return 0;
}

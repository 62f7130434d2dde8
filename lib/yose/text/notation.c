#include "yose/text/text.h"

#include "core/text.h"
#include "yose/rules/position.h"
#include "yose/text/text.h"

/* The kinds of move, and then the words that begin a line of chance. */
enum { CHOOSE = GORAKU_YOSE_USE + 1, DECLINE, DRAW, ORDER };
static const char *const move_words[] = {"hire",   "raise",   "done", "show", "use",
                                         "choose", "decline", "draw", "order"};

enum { LINE_WIDTH = 72 };

static int find_keyword(struct grk_substring word) {
    for (int i = 0; i < GRK_COUNT(move_words); i++) {
        if (grk_word_is(word, move_words[i])) {
            return i;
        }
    }
    return -1;
}

int grk_yose_write_move(const void *rules, int seat, int move, struct grk_writer *writer) {
    (void)seat;
    const struct yose_rules *own = rules;
    if (!is_yose_move(own, move)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    if (move < YOSE_FIRST_SHOW) {
        grk_write(writer, move_words[move]);
    } else if (!is_choice_move(&own->deck, move)) {
        grk_writef(writer, "%s:%s", move_words[yose_move_kind(move)],
                   card_id(&own->deck, yose_move_card(move)));
    } else if (move == YOSE_DECLINE) {
        grk_write(writer, move_words[DECLINE]);
    } else {
        grk_writef(writer, "%s:%d", move_words[CHOOSE], choice_number(&own->deck, move));
    }
    return 0;
}

static int read_card(const struct yose_deck *deck, struct grk_substring *input,
                     struct grk_substring *id, goraku_error *error) {
    if (!grk_scan_word(input, id)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, *input,
                                   GRK_BOTH("a card's id", "札のID"));
    }
    int card = grk_yose_find_card(deck, *id);
    if (card >= 0) {
        return card;
    }
    const char *ids[YOSE_MAX_KINDS];
    for (int i = 0; i < deck->kinds; i++) {
        ids[i] = card_id(deck, i);
    }
    return grk_refuse_unknown(error, GORAKU_ERROR_SYNTAX, *id, GRK_BOTH("card", "札"), ids,
                              deck->kinds);
}

/* After "choose", what begins with a digit is a number, even if it is an id as well. */
static bool is_at_number(struct grk_substring input) {
    grk_skip_spaces(&input);
    return grk_is_digit(grk_peek(&input));
}

/* Whether a card may be named. Its id must not pass for its number where a number is asked for. */
static bool may_name_card(const struct yose_deck *deck, const struct grk_history *history) {
    bool asks_for_number = history &&
                           visible_phase(yose_table_of(history)) == GORAKU_YOSE_PHASE_CHOICE &&
                           !is_card_choice_due(deck, yose_table_of(history));
    return deck->choice_count >= deck->kinds && !asks_for_number;
}

static int read_answer(const struct yose_deck *deck, const struct grk_history *history,
                       struct grk_substring *input, goraku_error *error) {
    struct grk_substring id;
    int number = 0;
    if (!is_at_number(*input) && may_name_card(deck, history)) {
        int card = read_card(deck, input, &id, error);
        return card < 0 ? card : choice_move(deck, card + 1);
    }
    int code = grk_scan_number(input, 1, deck->choice_count, GRK_BOTH("a choice", "選択"),
                               GORAKU_ERROR_SYNTAX, &number, error);
    return code < 0 ? code : choice_move(deck, number);
}

int grk_yose_read_move(const void *rules, const struct grk_history *history,
                       struct grk_substring *input, int *seat, goraku_error *error) {
    const struct yose_deck *deck = &((const struct yose_rules *)rules)->deck;
    *seat = -1;
    struct grk_substring word;
    if (!grk_scan_word(input, &word)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, *input, GRK_BOTH("a move", "手"));
    }
    int kind = find_keyword(word);
    int kinds = deck->choice_count > 0 ? DRAW : CHOOSE;
    if (kind >= DRAW) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, &word,
                          "'%s' is not a move, and needs a line of its own",
                          "「%s」は手ではないので、行を分けて書きます", move_words[kind]);
    }
    if (kind < 0 || kind >= kinds) {
        return grk_refuse_unknown(error, GORAKU_ERROR_SYNTAX, word, GRK_BOTH("move", "手"),
                                  move_words, kinds);
    }
    if (kind < GORAKU_YOSE_SHOW || kind == DECLINE) {
        return kind == DECLINE ? YOSE_DECLINE : kind;
    }
    grk_accept_equals(input);
    if (kind == CHOOSE) {
        return read_answer(deck, history, input, error);
    }
    int card = read_card(deck, input, &word, error);
    return card < 0 ? card : yose_card_move(kind, card);
}

static int read_moves(struct grk_history *history, struct grk_substring line, goraku_error *error) {
    while (!grk_at_end(&line)) {
        struct grk_substring text = line;
        int seat = 0;
        int move = grk_yose_read_move(history->rules, history, &line, &seat, error);
        if (move < 0) {
            return move;
        }
        text.end = line.at;
        int code = grk_history_move(history, yose_table_of(history)->standing.to_move, move);
        if (code < 0) {
            return grk_refuse_rule(error, &grk_yose_terms, code, text);
        }
        grk_skip_commas(&line);
    }
    return 0;
}

/* The history would refuse a wrong card too, but could not say which it was. */
static int read_outcome(const struct grk_history *history, struct grk_substring line,
                        struct grk_outcome *outcome, goraku_error *error) {
    const struct yose_deck *deck = yose_deck_of(history);
    yose_set left = grk_yose_cards_in(deck, yose_table_of(history), YOSE_THE_DECK);
    while (!grk_at_end(&line)) {
        struct grk_substring id;
        int card = read_card(deck, &line, &id, error);
        if (card < 0) {
            return card;
        }
        if (!(left & deck->cards[card].copies)) {
            return grk_refuse_rule(error, &grk_yose_terms, GORAKU_ERROR_NOT_IN_DECK, id);
        }
        left = with_one_fewer(left, deck->cards[card].copies);
        outcome->bytes[YOSE_OUTCOME_CARDS + outcome->bytes[YOSE_OUTCOME_COUNT]++] = (uint8_t)card;
        grk_skip_commas(&line);
    }
    return 0;
}

static int read_chance(struct grk_history *history, struct grk_substring keyword,
                       struct grk_substring line, goraku_error *error) {
    bool is_order = find_keyword(keyword) == ORDER;
    int code = is_order && history->viewer != GRK_ALL_SEEING
                   ? GORAKU_ERROR_VIEWER_CANNOT_KNOW
                   : grk_check_chance(&history->position.standing);
    if (code < 0) {
        return grk_refuse_rule(error, &grk_yose_terms, code, keyword);
    }
    struct grk_outcome outcome = {{is_order}};
    grk_accept_equals(&line);
    code = read_outcome(history, line, &outcome, error);
    if (code < 0) {
        return code;
    }
    code = grk_history_resolve(history, &outcome);
    if (code == GORAKU_ERROR_WRONG_CARD_COUNT) {
        const char *due = yose_table_of(history)->work.revealing
                              ? GRK_BOTH("the cards revealed", "めくった札")
                              : GRK_BOTH("the cards of one Refill", "1回の補充の札");
        return grk_refuse(
            error, code, &keyword, "'%s' must list %s: %d, not %d",
            "「%s」には%sを書きます。%d枚のはずが%d枚あります", grk_quote(keyword).text,
            is_order ? GRK_BOTH("all the cards left", "残りの札すべて") : due,
            outcome_count_due(yose_table_of(history), is_order), outcome.bytes[YOSE_OUTCOME_COUNT]);
    }
    return code < 0 ? grk_refuse_rule(error, &grk_yose_terms, code, keyword) : 0;
}

int grk_yose_read_line(struct grk_history *history, struct grk_substring line,
                       goraku_error *error) {
    struct grk_substring rest = line;
    struct grk_substring word;
    return grk_scan_word(&rest, &word) && find_keyword(word) >= DRAW
               ? read_chance(history, word, rest, error)
               : read_moves(history, line, error);
}

bool grk_yose_is_play(struct grk_substring line) {
    struct grk_substring word;
    return grk_scan_word(&line, &word) && find_keyword(word) >= 0;
}

static void write_chance(const struct yose_deck *deck, const struct grk_outcome *outcome,
                         struct grk_writer *writer) {
    grk_write(writer, move_words[outcome->bytes[YOSE_OUTCOME_IS_ORDER] ? ORDER : DRAW]);
    for (int i = 0; i < outcome->bytes[YOSE_OUTCOME_COUNT]; i++) {
        grk_writef(writer, " %s", card_id(deck, outcome->bytes[YOSE_OUTCOME_CARDS + i]));
    }
    grk_write_char(writer, '\n');
}

/* Where it is known that a card is being chosen, its id says more than its number. */
static void write_recorded_move(const struct yose_rules *rules, const struct yose_table *table,
                                int move, struct grk_writer *writer) {
    const struct yose_deck *deck = &rules->deck;
    bool is_card = is_card_choice_due(deck, table) && move != YOSE_DECLINE;
    const char *id = is_card ? card_id(deck, choice_number(deck, move) - 1) : NULL;
    if (id && !grk_is_digit((unsigned char)*id)) {
        grk_writef(writer, "%s:%s", move_words[CHOOSE], id);
    } else {
        grk_yose_write_move(rules, 0, move, writer);
    }
}

static void end_line(struct grk_writer *writer, size_t line_start) {
    if (writer->length > line_start) {
        grk_write_char(writer, '\n');
    }
}

/* A line of moves ends with its round, or when it is long. */
void grk_yose_write_lines(const struct grk_history *history, struct grk_writer *writer) {
    struct grk_cursor cursor;
    struct grk_step step;
    const struct yose_table *table = (const struct yose_table *)&cursor.position;
    size_t line_start = writer->length;
    int round = 1;
    for (grk_cursor_seek(&cursor, history, 0); grk_cursor_peek(&cursor, &step);
         grk_cursor_advance(&cursor, NULL)) {
        if (step.kind == GRK_STEP_CHANCE) {
            end_line(writer, line_start);
            write_chance(yose_deck_of(history), &step.outcome, writer);
            line_start = writer->length;
        } else if (step.kind == GRK_STEP_MOVE) {
            if (table->round != round || writer->length - line_start >= LINE_WIDTH) {
                end_line(writer, line_start);
                line_start = writer->length;
            }
            round = table->round;
            grk_write(writer, writer->length > line_start ? " " : "");
            write_recorded_move(history->rules, table, step.move, writer);
        }
    }
    end_line(writer, line_start);
}

/* A move, picked from the menu or typed. */
#include "play/keyboard.h"
#include "play/screen.h"
#include "play/turn.h"
#include "report.h"

#include <string.h>

/* The move, legal or not, whose menu entry or notation was typed; or else a negative code. */
static int32_t move_typed(const struct turn *turn, const char *typed, int32_t *seat) {
    const struct session *session = turn->session;
    struct text words = {0};
    for (int32_t move = 0; move < GORAKU_MAX_MOVES; move++) {
        struct text folded = {0};
        TEXT_ADD_CALL(&words, goraku_view_move_text, turn->view, move, session->language);
        add_folded(&folded, text_string(&words));
        bool matches = strcmp(text_string(&folded), typed) == 0;
        text_free(&folded);
        text_free(&words);
        if (matches) {
            return move;
        }
    }
    screen_of(session)->spell_move(session, typed, &words);
    int32_t move = goraku_view_move_read(turn->view, text_string(&words), seat, NULL);
    text_free(&words);
    return move;
}

/* A number below 100 is always from the menu, so Goita's notation in digits needs its seat. */
static int32_t move_meant(const struct turn *turn, const char *typed, int32_t *seat) {
    uint64_t number = 0;
    if (parse_number(typed, 0, 99, &number)) {
        return number >= 1 && number <= (uint64_t)turn->count ? turn->moves[number - 1]
                                                              : GORAKU_ERROR_SYNTAX;
    }
    if (!*typed) {
        return turn->count == 1 ? turn->moves[0] : GORAKU_ERROR_SYNTAX;
    }
    return move_typed(turn, typed, seat);
}

enum outcome try_move(struct turn *turn, const char *line) {
    struct session *session = turn->session;
    int32_t seat = 0;
    struct text typed = {0};
    add_folded(&typed, line);
    int32_t move = move_meant(turn, text_string(&typed), &seat);
    text_free(&typed);
    if (move < 0) {
        tell(session, WARNING,
             SAY(session, "%s The numbers run from 1 to %d. `help` lists all else.",
                 "%s番号は1から%dまでです。ほかの操作は help で見られます。"),
             screen_of(session)->typing_help(session), turn->count);
        return ASK_AGAIN;
    }
    seat = seat ? seat : turn->seat;
    if (goraku_view_check_move(turn->view, seat, move) < 0) {
        struct text reason = {0};
        TEXT_ADD_CALL(&reason, goraku_view_refusal_text, turn->view, seat, move, session->language);
        tell(session, WARNING, SAY(session, "Not allowed: %s.", "できません: %s"),
             text_string(&reason));
        text_free(&reason);
        return ASK_AGAIN;
    }
    must(goraku_state_apply(session->state, seat, move));
    return CHANGED;
}

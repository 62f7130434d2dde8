#include "play/turn.h"

#include "play/keyboard.h"
#include "play/screen.h"
#include "report.h"

void print_table_and_menu(const struct turn *turn) {
    struct text out = {0};
    print_table(turn->session, turn->view);
    screen_of(turn->session)->add_menu(turn->session, turn->view, turn->moves, turn->count, &out);
    print_text(&out);
}

/* While the hand is hidden, anything but a public request means that its owner is READY. */
static enum outcome prompt(struct turn *turn, const char *question, bool hand_hidden) {
    struct text line = {0};
    enum outcome outcome = LEAVE;
    if (ask(turn->session, question, &line) &&
        !answer_request(turn, text_string(&line), hand_hidden, &outcome)) {
        outcome = hand_hidden ? READY : try_move(turn, text_string(&line));
    }
    text_free(&line);
    return outcome;
}

static enum outcome prompt_until_done(struct turn *turn, const char *question, bool hand_hidden) {
    enum outcome outcome = ASK_AGAIN;
    while (outcome == ASK_AGAIN) {
        outcome = prompt(turn, question, hand_hidden);
    }
    return outcome;
}

/* Waits for the right person, then tells them what they have missed. False if they leave. */
static bool hand_over(struct turn *turn, const char *name) {
    struct session *session = turn->session;
    tell(session, PLAIN,
         SAY(session, "\n%s is next. Everyone else, look away.",
             "\n次は%sの番です。ほかの人は画面を見ないでください。"),
         name);
    const char *question = SAY(session, "Press Enter to see the hand> ", "Enter で手駒を表示> ");
    if (prompt_until_done(turn, question, true) != READY) {
        return false;
    }
    wipe_screen();
    session->hand_on_screen = turn->seat;
    tell_events(session, turn->view, session->seats[turn->seat].steps_seen);
    session->seats[turn->seat].steps_seen = goraku_view_steps(turn->view);
    return true;
}

bool take_turn(struct session *session) {
    struct turn turn = {.session = session, .seat = goraku_state_to_move(session->state)};
    turn.view = view_for(session, turn.seat);
    turn.count = must(goraku_view_legal_moves(turn.view, turn.moves, COUNT_OF(turn.moves)));
    struct text question = {0};
    add_seat_name(session, &question, turn.seat);
    enum outcome outcome = LEAVE;
    if (!session->keeps_secrets || hand_over(&turn, text_string(&question))) {
        text_format(&question, turn.count == 1 ? " [Enter]> " : " [1-%d]> ", turn.count);
        print_table_and_menu(&turn);
        outcome = prompt_until_done(&turn, text_string(&question), false);
    }
    hide_hand(session);
    text_free(&question);
    return outcome == CHANGED;
}

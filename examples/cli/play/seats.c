#include "play/seats.h"

#include "report.h"

#include <string.h>
#include <strings.h>

static const char SEATS_KEY[] = "meta.players";
static const char PERSON[] = "human";

/* Takes the next item off a list, less the spaces around it. `*list` is NULL after the last. */
static void next_item(const char **list, struct text *item) {
    const char *start = *list;
    const char *end = start;
    const char *next = start;
    while (*next && fold_width(take_character(&next)) != ',') {
        end = next;
    }
    *list = *end ? next : NULL;
    size_t length = (size_t)(end - start);
    trim_spaces(&start, &length);
    text_clear(item);
    text_add_bytes(item, start, length);
    must(item->error);
}

static void seat_from_flag(struct session *session, const struct arguments *arguments, int32_t seat,
                           const char *word) {
    if (seat > session->seat_count) {
        wrong_usage(arguments->command,
                    WORDS("--players lists more than the game's %d seats",
                          "--players の人数が、このゲームの%d席を超えています"),
                    session->seat_count);
    }
    if (parse_bot(word, &session->seats[seat].bot)) {
        return;
    }
    if (strchr(word, ':')) {
        bot_argument(arguments, word);
    }
    if (arguments->flags[FLAG_WATCH]) {
        wrong_usage(arguments->command,
                    WORDS("with --watch every player is a bot, and \"%s\" is not one",
                          "--watch では全員がボットですが、「%s」はボットではありません"),
                    word);
    }
    session->seats[seat].is_person = true;
    if (strcasecmp(word, PERSON) != 0 &&
        (!*word || set_player_name(session->state, seat, word) < 0)) {
        wrong_usage(
            arguments->command,
            WORDS("\"%s\" in --players cannot be a name", "--players の「%s」は名前にできません"),
            word);
    }
}

static void seat_from_record(struct session *session, const struct arguments *arguments,
                             int32_t seat, const char *word) {
    struct bot_kind saved;
    if (seat > session->seat_count) {
        return;
    }
    if (!parse_bot(word, &saved)) {
        session->seats[seat].is_person = !arguments->flags[FLAG_WATCH];
    } else if (!arguments->flags[FLAG_BOT]) {
        session->seats[seat].bot = saved;
    }
}

static void note_seats(struct session *session) {
    struct text list = {0};
    for (int32_t seat = 1; seat <= session->seat_count; seat++) {
        text_add(&list, seat > 1 ? "," : "");
        if (session->seats[seat].is_person) {
            text_add(&list, PERSON);
        } else {
            add_bot_name(&list, session->seats[seat].bot);
        }
    }
    must(list.error);
    must(goraku_state_set_header(session->state, SEATS_KEY, text_string(&list)));
    text_free(&list);
}

void take_seats(struct session *session, const struct arguments *arguments) {
    session->seat_count = goraku_rules_seats(goraku_view_rules(session->truth));
    session->seats = must_allocate((size_t)session->seat_count + 1, sizeof *session->seats);
    session->views = must_allocate((size_t)session->seat_count + 1, sizeof(goraku_view *));
    for (int32_t seat = 1; seat <= session->seat_count; seat++) {
        session->seats[seat].bot = bot_argument(arguments, arguments->flags[FLAG_BOT]);
    }
    const char *given = arguments->flags[FLAG_PLAYERS];
    const char *saved = goraku_view_header(session->truth, SEATS_KEY);
    const char *list = given ? given : saved ? saved : PERSON;
    struct text word = {0};
    for (int32_t seat = 1; list; seat++) {
        next_item(&list, &word);
        (given ? seat_from_flag : seat_from_record)(session, arguments, seat, text_string(&word));
    }
    text_free(&word);
    for (int32_t seat = 1; seat <= session->seat_count; seat++) {
        session->people += session->seats[seat].is_person;
    }
    session->keeps_secrets = session->people > 1 && !traits_of_view(session->truth)->has_open_hands;
    note_seats(session);
}

#include "commands/commands.h"
#include "formats/events.h"
#include "input.h"
#include "play/keyboard.h"
#include "play/save.h"
#include "play/screen.h"
#include "play/seats.h"
#include "play/turn.h"
#include "report.h"
#include "terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char ENTROPY[] = "/dev/urandom";

/* The game that would be lost if the program stopped now. */
static struct session *at_stake;

static void rescue_game(void) {
    if (at_stake) {
        hide_hand(at_stake);
        save_somewhere(at_stake);
    }
}

static int32_t read_entropy(void *file, uint8_t *bytes, size_t count) {
    return fread(bytes, 1, count, file) != count;
}

static void choose_chance(struct session *session, const struct arguments *arguments) {
    session->seed = seed_flag(arguments);
    if (!arguments->flags[FLAG_SEED]) {
        session->entropy = fopen(ENTROPY, "rb");
        if (!session->entropy ||
            fread(&session->seed, sizeof session->seed, 1, session->entropy) != 1) {
            refuse("cannot read %s: %s; use --seed", ENTROPY, strerror(errno));
        }
    }
}

/* Each step has its own seed, so that a seeded game goes on alike after an undo or a resume. */
static uint64_t seed_of_step(const struct session *session) {
    int32_t steps = goraku_view_steps(session->truth);
    return steps == 0 ? session->seed : derive_seed(session->seed, (uint64_t)steps);
}

static void roll(struct session *session) {
    goraku_rng rng;
    must(session->entropy ? goraku_rng_use_source(&rng, read_entropy, session->entropy)
                          : goraku_rng_seed(&rng, seed_of_step(session)));
    must(goraku_state_roll(session->state, &rng));
}

static void move_for_bot(struct session *session, int32_t seat) {
    goraku_view *view = view_of(session->state, seat);
    struct valued_move ranked[GORAKU_MAX_MOVES];
    rank_moves(session->seats[seat].bot, seed_of_step(session), view, interrupted, ranked);
    goraku_view_free(view);
    if (!interrupted()) {
        must(goraku_state_apply(session->state, seat, ranked[0].move));
    }
}

/* What all who look at the screen may know; NULL if nobody is playing, and so everything. */
static goraku_view *audience_view(const struct session *session) {
    int32_t viewer = GORAKU_SPECTATOR;
    for (int32_t seat = 1; session->people == 1 && seat <= session->seat_count; seat++) {
        viewer = session->seats[seat].is_person ? seat : viewer;
    }
    return session->people > 0 ? view_of(session->state, viewer) : NULL;
}

/* People get the table at each turn. Those who watch get it whenever a deal or a round begins. */
static bool table_is_due(const struct session *session, const goraku_view *view) {
    const struct game_traits *traits = traits_of_view(view);
    int32_t status = goraku_view_status(view);
    if (status != GORAKU_STATUS_PLAYING) {
        return status == GORAKU_STATUS_OVER || (traits->has_deals && goraku_view_steps(view) > 0);
    }
    struct events events;
    must(events_read(view, session->steps_told, &events));
    bool began = session->steps_told == 0 || events_count(&events, traits->stage_event) > 0;
    events_free(&events);
    return began && session->people == 0;
}

static void tell_news(struct session *session) {
    goraku_view *audience = audience_view(session);
    const goraku_view *view = audience ? audience : session->truth;
    tell_events(session, view, session->steps_told);
    if (table_is_due(session, view)) {
        print_table(session, view);
    }
    session->steps_told = goraku_view_steps(view);
    goraku_view_free(audience);
    fflush(stdout);
}

static void run_game(struct session *session, bool save_each_turn) {
    bool going_on = true;
    for (tell_news(session);
         going_on && !interrupted() && goraku_state_status(session->state) != GORAKU_STATUS_OVER;) {
        int32_t seat = goraku_state_to_move(session->state);
        if (seat == 0) {
            roll(session);
        } else if (session->seats[seat].is_person) {
            int problem = save_each_turn ? save_game(session, NULL) : 0;
            if (problem) {
                report_save(session, NULL, problem);
            }
            going_on = take_turn(session);
        } else {
            move_for_bot(session, seat);
        }

        tell_news(session);
    }
}

static void open_game(struct session *session, const struct arguments *arguments) {
    const char *operand = arguments->operands[0];
    if (find_game(operand)) {
        goraku_rules *rules = load_rules(arguments, operand);
        must(goraku_state_new(rules, NULL, &session->state));
        goraku_rules_free(rules);
    } else if (!file_exists(operand) && !strpbrk(operand, ",./-\n")) {
        wrong_usage(arguments->command, "\"%s\" is neither a game nor a saved one", operand);
    } else if (arguments->flags[FLAG_DECK]) {
        wrong_usage(arguments->command, "--deck is for a new game: a record has its own deck");
    } else {
        session->state = load_state(arguments, operand);
        session->resumed_plain_record = file_is_record_of(operand, session->state);
        if (!arguments->flags[FLAG_WATCH] && session->resumed_plain_record) {
            text_add(&session->file, operand);
        }
    }
    session->truth = goraku_state_open_view(session->state);
}

static void claim_file(struct session *session, const char *path, const char *operand) {
    bool resumes_other_form = file_exists(path) && !session->resumed_plain_record;
    if (!*path || (file_exists(path) && (find_game(operand) || !same_file(path, operand)))) {
        refuse("--save will not replace \"%s\": resume it with `goraku play FILE`, or name a new "
               "file",
               path);
    }
    if (resumes_other_form) {
        refuse("saving would spoil \"%s\", which is a kifu or has comments: name a new file", path);
    }
    int problem = save_game(session, path);
    if (problem) {
        refuse("cannot write %s: %s", path, strerror(problem));
    }
}

/* A resumed game is retold from a little before where it stopped. */
static void start_telling(struct session *session) {
    int32_t steps = goraku_view_steps(session->truth);
    session->steps_told = steps > session->seat_count ? steps - session->seat_count : 0;
    for (int32_t seat = 1; seat <= session->seat_count; seat++) {
        session->seats[seat].steps_seen = session->steps_told;
    }
    print_notes();
    if (session->people > 0 && goraku_state_status(session->state) != GORAKU_STATUS_OVER) {
        tell(session, PLAIN, "%s\n\n",
             SAY(session, "Type `rules` to learn the game, `hint` for advice, or `help` for more.",
                 "rules でルール、hint でおすすめの手、help で操作の説明が見られます。"));
    }
}

/* In the form that a shell takes back. */
static void add_quoted_path(struct text *out, const char *path) {
    bool plain = !path[strcspn(path, " \t\"'\\$`&|;<>()[]{}*?!#~")];
    bool ambiguous = path[0] == '-' || find_game(path);
    text_format(out, "%s%s", plain ? "" : "'", ambiguous ? "./" : "");
    while (*path) {
        size_t length = strcspn(path, "'");
        text_add_printable(out, path, length);
        text_add(out, path[length] ? "'\\''" : "");
        path += length + (path[length] != '\0');
    }
    text_add(out, plain ? "" : "'");
}

static void leave(struct session *session) {
    bool over = goraku_state_status(session->state) == GORAKU_STATUS_OVER;
    at_stake = NULL;
    if (over && session->file.length == 0) {
        return;
    }
    if (!save_somewhere(session)) {
        refuse("the game could not be saved in a file");
    }
    struct text out = {0};
    text_add(&out, over ? SAY(session, "To look back over it: goraku review ",
                              "振り返るには: goraku review ")
                        : SAY(session, "To go on: goraku play ", "続きは: goraku play "));
    add_quoted_path(&out, text_string(&session->file));
    text_add(&out, "\n");
    print_text(&out);
}

static bool wants_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    return is_capable_terminal(STDOUT_FILENO) && !(refusal && *refusal);
}

static void play(const struct arguments *arguments) {
    static struct session session;
    session.language = language_flag(arguments);
    session.colour = wants_colour();
    choose_chance(&session, arguments);
    open_game(&session, arguments);
    take_seats(&session, arguments);
    catch_interruptions(session.people > 0);
    if (session.keeps_secrets) {
        signal(SIGTSTP, SIG_IGN); /* Ctrl-Z would leave a hand above the shell's prompt */
    }
    if (arguments->flags[FLAG_SAVE]) {
        claim_file(&session, arguments->flags[FLAG_SAVE], arguments->operands[0]);
    }
    at_stake = &session;
    atexit(rescue_game);

    start_telling(&session);
    run_game(&session, arguments->flags[FLAG_SAVE] != NULL);
    leave(&session);
    if (session.entropy) {
        fclose(session.entropy);
    }
    free(session.seats);
    text_free(&session.file);
    goraku_state_free(session.state);
}

const struct command play_command = {
    .name = "play",
    .operands = "GAME|RECORD",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Play Goita or Yose, with any mix of people and bots",
    .details = "GAME is goita or yose; a RECORD resumes a game. You take seat 1, and bots the\n"
               "rest. In --players, `human` or any name that is not a bot's is a person:\n\n"
               "  goraku play goita --players Aki,quick,Ben    partners against two bots\n"
               "  goraku play yose --players strong,human      let the bot begin\n\n"
               "Leaving by `quit`, Ctrl-C or the end of input saves the game.\n" BOT_HELP,
    .flags = {{FLAG_PLAYERS, NULL},
              {FLAG_BOT, "the bot for seats that are not listed (default: strong)"},
              {FLAG_WATCH, NULL},
              {FLAG_SAVE, NULL},
              {FLAG_DECK, NULL},
              {FLAG_SEED, "repeatable deals and bots (default: the system's entropy)"},
              {FLAG_LANG, NULL},
              {FLAG_SET, NULL}},
    .run = play,
};

#include "arguments.h"
#include "formats/match.h"
#include "input.h"
#include "play/screen.h"
#include "play/session.h"
#include "report.h"
#include "terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

const goraku_view *view_for(struct session *session, int32_t viewer) {
    if (session->views[viewer]) {
        must(goraku_view_update(session->views[viewer], session->state));
    } else {
        session->views[viewer] = view_of(session->state, viewer);
    }
    return session->views[viewer];
}

static void session_free(struct session *session) {
    for (int32_t viewer = 0; viewer <= session->seat_count; viewer++) {
        goraku_view_free(session->views[viewer]);
    }
    if (session->entropy) {
        fclose(session->entropy);
    }
    free(session->views);
    free(session->seats);
    text_free(&session->file);
    text_free(&session->saved);
    text_free(&session->settled);
    goraku_state_free(session->state);
}

/* ---- Who sits where ---- */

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
    const char *stored = player_name(session->truth, seat);
    if (strcasecmp(word, PERSON) == 0 || (stored && strcmp(stored, word) == 0)) {
        return;
    }
    if (stored && *word) {
        text_format(pending_notes(),
                    WORDS("seat %d keeps the name that the record gives it, %s\n",
                          "%d番の名前は、記録にある「%s」のままにします\n"),
                    seat, stored);
    } else if (!*word || set_player_name(session->state, seat, word) < 0) {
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

static void add_seat(struct text *list, bool is_person, struct bot_kind bot) {
    text_add(list, list->length > 0 ? "," : "");
    if (is_person) {
        text_add(list, PERSON);
    } else {
        add_bot_name(list, bot);
    }
}

/* Whether a list is just as this program writes one. Any other is the user's own. */
static bool is_our_list(const char *list, int32_t seats) {
    struct text word = {0};
    struct text ours = {0};
    for (const char *rest = list; rest; seats--) {
        struct bot_kind bot = {0};
        next_item(&rest, &word);
        bool is_person = !parse_bot(text_string(&word), &bot);
        add_seat(&ours, is_person, bot);
    }
    bool same = seats == 0 && strcmp(text_string(&ours), list) == 0;
    text_free(&word);
    text_free(&ours);
    return same;
}

static void note_seats(struct session *session, const struct arguments *arguments) {
    const char *stored = goraku_view_header(session->truth, SEATS_KEY);
    if (stored && !is_our_list(stored, session->seat_count)) {
        if (arguments->flags[FLAG_PLAYERS] || arguments->flags[FLAG_BOT]) {
            text_add(pending_notes(),
                     WORDS("the record keeps its own meta.players, so say who plays again when you "
                           "resume\n",
                           "記録の meta.players "
                           "は書き換えないので、再開するときも対局者を指定してください\n"));
        }
        return;
    }
    struct text list = {0};
    for (int32_t seat = 1; seat <= session->seat_count; seat++) {
        add_seat(&list, session->seats[seat].is_person, session->seats[seat].bot);
    }
    must(list.error);
    must(goraku_state_set_header(session->state, SEATS_KEY, text_string(&list)));
    text_free(&list);
}

/* From --players, --bot and --watch, or else as a resumed game had them. */
static void take_seats(struct session *session, const struct arguments *arguments) {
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
    note_seats(session, arguments);
}

/* ---- The game, a step at a time, and told as it goes ---- */

static int32_t read_entropy(void *file, uint8_t *bytes, size_t count) {
    return fread(bytes, 1, count, file) != count;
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
    const goraku_view *view = view_for(session, seat);
    struct valued_move ranked[GORAKU_MAX_MOVES];
    rank_moves(session->seats[seat].bot, seed_of_step(session), view, interrupted, ranked);
    if (!interrupted()) {
        must(goraku_state_apply(session->state, seat, ranked[0].move));
    }
}

/* What all who look at the screen may know: everything, if nobody is playing. */
static const goraku_view *audience_view(struct session *session) {
    int32_t viewer = GORAKU_SPECTATOR;
    for (int32_t seat = 1; session->people == 1 && seat <= session->seat_count; seat++) {
        viewer = session->seats[seat].is_person ? seat : viewer;
    }
    return session->people > 0 ? view_for(session, viewer) : session->truth;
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
    const goraku_view *view = audience_view(session);
    tell_events(session, view, session->steps_told);
    if (table_is_due(session, view)) {
        print_table(session, view);
    }
    session->steps_told = goraku_view_steps(view);
    fflush(stdout);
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
        tell(PLAIN, "%s\n\n",
             WORDS("Type `rules` to learn the game, `hint` for advice, or `help` for more.",
                   "rules でルール、hint でおすすめの手、help で操作の説明が見られます。"));
    }
}

/* Says nothing unless the save failed, or went to another file. */
static void save_quietly(struct session *session) {
    struct text news = {0};
    int problem = save_game(session, &news);
    if (problem || news.length > 0) {
        add_save_report(session, &news, NULL, problem);
    }
    print_text(&news);
}

/* Returns when the game is over, when someone leaves, or once interrupted. */
static void run_game(struct session *session, bool save_each_turn) {
    start_telling(session);
    tell_news(session);
    bool going_on = true;
    while (going_on && !interrupted() &&
           goraku_state_status(session->state) != GORAKU_STATUS_OVER) {
        int32_t seat = goraku_state_to_move(session->state);
        if (seat == 0) {
            roll(session);
        } else if (session->seats[seat].is_person) {
            if (save_each_turn && game_went_on(session)) {
                save_quietly(session);
            }
            going_on = take_turn(session);
        } else {
            move_for_bot(session, seat);
        }
        tell_news(session);
    }
}

/* ---- The command ---- */

static const char ENTROPY[] = "/dev/urandom";

static void choose_chance(struct session *session, const struct arguments *arguments) {
    session->seed = seed_flag(arguments);
    if (!arguments->flags[FLAG_SEED]) {
        session->entropy = fopen(ENTROPY, "rb");
        if (!session->entropy ||
            fread(&session->seed, sizeof session->seed, 1, session->entropy) != 1) {
            refuse(WORDS("cannot read %s: %s; use --seed",
                         "%s を読めません: %s。--seed を使ってください"),
                   ENTROPY, system_error_text(errno));
        }
    }
}

static void open_game(struct session *session, const struct arguments *arguments) {
    const char *operand = arguments->operands[0];
    if (find_game(operand)) {
        goraku_rules *rules = load_rules(arguments, operand);
        must(goraku_state_new(rules, NULL, &session->state));
        goraku_rules_free(rules);
    } else if (!file_exists(operand) && !strpbrk(operand, ",./-\n")) {
        wrong_usage(arguments->command,
                    WORDS("\"%s\" is neither a game nor a saved one",
                          "「%s」はゲームの名前でも、保存した対局でもありません"),
                    operand);
    } else if (arguments->flags[FLAG_DECK]) {
        wrong_usage(arguments->command,
                    WORDS("--deck is for a new game: a record has its own deck",
                          "--deck は新しい対局用です。記録は自分のデッキを持っています"));
    } else {
        session->state = load_state(arguments, operand);
        /* Watching leaves a saved game as it is, unless --save names it. */
        if (!arguments->flags[FLAG_WATCH] || arguments->flags[FLAG_SAVE]) {
            adopt_file(session, operand);
        }
    }
    session->truth = goraku_state_open_view(session->state);
}

static void claim_file(struct session *session, const char *path, const char *operand) {
    bool exists = file_exists(path);
    if (!*path || (exists && (find_game(operand) || !same_file(path, operand)))) {
        refuse(WORDS("--save will not replace \"%s\": resume it with `goraku play FILE`, or name a "
                     "new file",
                     "--save は「%s」を上書きしません。goraku play FILE で再開するか、"
                     "新しいファイル名にしてください"),
               path);
    }
    if (exists && session->file.length == 0) {
        refuse(
            WORDS("saving would spoil \"%s\", which has another format, layout or options, or has "
                  "comments: name a new file",
                  "「%s」は形式・書き方・設定が違うかコメント付きで、保存すると内容が失われます。"
                  "新しいファイル名にしてください"),
            path);
    }
    struct text news = {0};
    int problem = exists ? save_game(session, &news) : save_as(session, path, false);
    if (problem) {
        refuse(WORDS("cannot write %s: %s", "%s に書けません: %s"), path,
               system_error_text(problem));
    }
    print_text(&news);
}

static void play(const struct arguments *arguments) {
    static struct session session;
    choose_chance(&session, arguments);
    open_game(&session, arguments);
    take_seats(&session, arguments);
    settle_game(&session);
    catch_interruptions();
    if (session.keeps_secrets) {
        signal(SIGTSTP, SIG_IGN); /* Ctrl-Z would leave a hand above the shell's prompt */
    }
    if (arguments->flags[FLAG_SAVE]) {
        claim_file(&session, arguments->flags[FLAG_SAVE], arguments->operands[0]);
    }
    save_at_exit(&session);
    run_game(&session, arguments->flags[FLAG_SAVE] != NULL);
    leave(&session);
    session_free(&session);
}

const struct command play_command = {
    .name = "play",
    .operands = "GAME|RECORD",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = {"Play Goita or Yose, with any mix of people and bots",
                "ごいたか寄席を、人とボットの好きな組み合わせで遊びます"},
    .details = {"GAME is goita or yose; a RECORD resumes a game. You take seat 1, and bots the\n"
                "rest. In --players, `human` or any name that is not a bot's is a person:\n\n"
                "  goraku play goita --bot easy                 a gentle first game\n"
                "  goraku play goita --players Aki,quick,Ben    partners against two bots\n"
                "  goraku play yose --players strong,human      let the bot begin\n\n"
                "Leaving by `quit`, Ctrl-C or the end of input saves the game.\n",
                "GAME は goita か yose です。RECORD を渡すと続きから始めます。あなたは1番の席で、\n"
                "ほかの席はボットです。--players では、human やボット以外の名前が人になります。\n"
                "\n"
                "  goraku play goita --bot easy                   はじめての対局に\n"
                "  goraku play goita --players あき,quick,べん    二人で組んでボットと対戦\n"
                "  goraku play yose --players strong,human        ボットが先手\n"
                "\n"
                "quit、Ctrl-C、入力の終わりのどれでやめても、対局は保存されます。\n"},
    .takes_bot = true,
    .takes_record = true,
    .flags = {FLAG_PLAYERS, FLAG_BOT, FLAG_WATCH, FLAG_SAVE, FLAG_DECK, FLAG_SEED, FLAG_LANG,
              FLAG_ENCODING, FLAG_SET},
    .own_help = {[FLAG_BOT] = {"the bot for seats that are not listed (default: strong)",
                               "指定のない席のボット（標準: strong）"},
                 [FLAG_SEED] = {"repeatable deals and bots (default: the system's entropy)",
                                "配牌とボットの手を再現する（標準: 毎回変わる）"}},
    .run = play,
};

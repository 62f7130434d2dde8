#include "advice.h"
#include "arguments.h"
#include "games.h"
#include "input.h"
#include "report.h"

/* Where hands are open, a spectator knows as much as a player. */
static void add_odds(struct text *out, const struct arguments *arguments, struct match *match) {
    if (match->state && !traits_of_view(match_view(match))->has_open_hands) {
        wrong_usage(arguments->command,
                    WORDS("--odds needs --seat, since odds depend on what is known",
                          "見込みは誰から見るかで変わるので、--odds には --seat が必要です"));
    }
    narrow_match(match, GORAKU_SPECTATOR);
    text_add(out, "\n");
    add_win_chances(out, match->view);
    add_beliefs(out, match->view);
}

static void show(const struct arguments *arguments) {
    if (arguments->flags[FLAG_ODDS] && arguments->flags[FLAG_JSON]) {
        wrong_usage(arguments->command,
                    WORDS("--odds cannot go with --json", "--odds と --json は一緒に使えません"));
    }
    struct match match = load_match(arguments, arguments->operands[0]);
    struct text out = {0};
    if (arguments->flags[FLAG_JSON]) {
        TEXT_ADD_CALL(&out, goraku_view_json, match_view(&match), chosen_language());
    } else {
        TEXT_ADD_CALL(&out, goraku_view_text, match_view(&match), chosen_language());
    }
    text_end_line(&out);
    if (arguments->flags[FLAG_ODDS]) {
        add_odds(&out, arguments, &match);
    }
    print_text(&out);
    match_free(&match);
}

const struct command show_command = {
    .name = "show",
    .operands = "RECORD",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = {"Print the position after a record", "記録の最後の局面を表示します"},
    .details = {"It shows everything, unless --seat limits it to what one seat knows.\n",
                "--seat を付けると、その席から分かることだけを表示します。\n"},
    .takes_record = true,
    .flags = {FLAG_SEAT, FLAG_JSON, FLAG_ODDS, FLAG_LANG, FLAG_ENCODING, FLAG_SET},
    .run = show,
};

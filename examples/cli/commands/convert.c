/* What a format keeps is found by reading the result back, and comparing. */
#include "arguments.h"
#include "formats/match.h"
#include "games.h"
#include "input.h"
#include "report.h"

#include <goraku/goita.h>
#include <string.h>

struct version {
    const goraku_view *view;
    struct events events;
};

static struct version version_of(const struct match *match) {
    struct version version = {.view = match_view(match)};
    must(events_read(version.view, 0, &version.events));
    return version;
}

/* Passes and answers to five pawns follow from these, up to the last of them. */
static const goraku_event *next_play(const struct events *events, int32_t *next) {
    while (*next < events->count) {
        const goraku_event *event = &events->items[(*next)++];
        if (event->type == GORAKU_GOITA_EVENT_LED || event->type == GORAKU_GOITA_EVENT_RECEIVED ||
            event->type == GORAKU_GOITA_EVENT_DEAL_WON) {
            return event;
        }
    }
    return NULL;
}

static bool same_plays(const struct events *before, const struct events *after) {
    for (int32_t i = 0, j = 0;;) {
        const goraku_event *a = next_play(before, &i);
        const goraku_event *b = next_play(after, &j);
        if (!a || !b) {
            return a == b;
        }
        if (a->type != b->type || a->seat != b->seat || a->item != b->item ||
            a->other_item != b->other_item || a->amount != b->amount) {
            return false;
        }
    }
}

static void add_item(struct text *list, bool applies, const char *item) {
    if (applies) {
        text_format(list, "%s%s", list->length > 0 ? WORDS(", ", "、") : "", item);
    }
}

static void list_lost_options(const goraku_rules *before, const goraku_rules *after,
                              struct text *list) {
    const char *name = NULL;
    for (int32_t i = 0; (name = goraku_option_name("goita", i)); i++) {
        const char *value = goraku_rules_option(before, name);
        if (strcmp(value, goraku_rules_option(after, name)) != 0) {
            add_item(list, true, WORDS("the option ", "設定 "));
            text_format(list, "%s = %s", name, value);
        }
    }
}

static void list_lost_headers(const goraku_view *before, const goraku_view *after,
                              struct text *list) {
    bool names = false;
    bool meta = false;
    const char *key = NULL;
    for (int32_t i = 0; (key = goraku_view_header_key(before, i)); i++) {
        bool lost = *goraku_view_header(before, key) && !goraku_view_header(after, key);
        bool is_meta = strncmp(key, "meta.", strlen("meta.")) == 0;
        names |= lost && !is_meta;
        meta |= lost && is_meta;
    }
    add_item(list, names, WORDS("the players' names", "対局者の名前"));
    add_item(list, meta, WORDS("the meta keys", "meta の項目"));
}

static bool lost_events(const struct version *before, const struct version *after, int32_t type) {
    return events_count(&before->events, type) > events_count(&after->events, type);
}

static void list_lost_steps(const struct version *before, const struct version *after,
                            struct text *list) {
    bool forfeit = goraku_view_end_reason(before->view) == GORAKU_REASON_FORFEIT;
    bool passes = lost_events(before, after, GORAKU_GOITA_EVENT_PASSED);
    bool answer = goraku_goita_phase(after->view) == GORAKU_GOITA_PHASE_FIVE_PAWNS && !forfeit &&
                  (goraku_goita_phase(before->view) != GORAKU_GOITA_PHASE_FIVE_PAWNS ||
                   goraku_view_to_move(before->view) != goraku_view_to_move(after->view));
    add_item(list, lost_events(before, after, GORAKU_GOITA_EVENT_THROWN_IN),
             WORDS("redealt deals", "配り直した局"));
    add_item(list, passes, WORDS("the last passes", "最後の「なし」"));
    add_item(list, answer, WORDS("the last answer to five pawns", "五しへの最後の返答"));
    add_item(list, forfeit, WORDS("the forfeit", "投了"));
}

static bool has_given_result(const goraku_view *view) {
    return goraku_goita_write_history(view, NULL, 0) == GORAKU_ERROR_NOT_DEALT;
}

/* Ten pawns that add no points show in neither the scores nor the plays. */
static bool same_given_ending(const goraku_view *before, const goraku_view *after) {
    return (goraku_view_end_reason(before) == GORAKU_REASON_TEN_PAWNS) ==
           (goraku_view_end_reason(after) == GORAKU_REASON_TEN_PAWNS);
}

static _Noreturn void refuse_as_changed(const char *format, const goraku_view *view,
                                        const goraku_rules *read_with, const char *change) {
    if (has_given_result(view)) {
        refuse(WORDS("%s cannot hold this match: %s. It has a `won` line, which a kifu keeps only "
                     "as one win of 20 to 100 points between two deals; use --to record",
                     "%sにはこの試合を書けません。%s。結果だけの局（won の行）は、二つの局の間に"
                     "ある20点から100点の一局だけが棋譜に残せます。--to record を使ってください"),
               format, change);
    }
    struct text options = {0};
    list_lost_options(goraku_view_rules(view), read_with, &options);
    if (options.length == 0) {
        refuse(WORDS("%s cannot hold this match: %s; use --to record",
                     "%sにはこの試合を書けません。%s。--to record を使ってください"),
               format, change);
    }
    refuse(WORDS("%s cannot hold %s, and without that %s; use --to record",
                 "%sには%s を書けず、それがないと%s。--to record を使ってください"),
           format, text_string(&options), change);
}

static _Noreturn void refuse_as_unreadable(const char *format, const goraku_view *view,
                                           const goraku_error *error) {
    struct text change = {0};
    text_format(&change, WORDS("it would not read back (%s)", "読み直せなくなります（%s）"),
                fault_words(error));
    goraku_rules *defaults = NULL;
    must(goraku_rules_new("goita", NULL, NULL, &defaults, NULL));
    refuse_as_changed(format, view, defaults, text_string(&change));
}

static void check_read_back(const char *format, const struct match *match,
                            const struct text *written) {
    struct match copy;
    struct text ignored = {0};
    goraku_error error;
    int32_t code = match_read(text_string(written), written->length, NULL, &copy, &ignored, &error);
    text_free(&ignored);
    if (code < 0) {
        refuse_as_unreadable(format, match_view(match), &error);
    }
    struct version before = version_of(match);
    struct version after = version_of(&copy);
    const goraku_rules *read_with = goraku_view_rules(after.view);
    if (!same_scores(before.view, after.view)) {
        refuse_as_changed(
            format, before.view, read_with,
            WORDS("the scores would read back differently", "読み直したときの点数が変わります"));
    }
    if (!same_plays(&before.events, &after.events) ||
        (has_given_result(before.view) && !same_given_ending(before.view, after.view))) {
        refuse_as_changed(
            format, before.view, read_with,
            WORDS("the moves would read back differently", "読み直したときの手順が変わります"));
    }

    struct text lost = {0};
    list_lost_options(goraku_view_rules(before.view), read_with, &lost);
    list_lost_headers(before.view, after.view, &lost);
    list_lost_steps(&before, &after, &lost);
    add_item(&lost, goraku_view_viewer(before.view) != goraku_view_viewer(after.view),
             WORDS("whose view this is", "どの席から見た記録か"));
    if (lost.length > 0) {
        text_format(pending_notes(),
                    WORDS("%s cannot hold %s\n", "%sには書けないものがあります: %s\n"), format,
                    text_string(&lost));
    }
    text_free(&lost);
    events_free(&before.events);
    events_free(&after.events);
    match_free(&copy);
}

static void write_history(const struct match *match, struct text *out) {
    if (has_given_result(match_view(match))) {
        refuse(WORDS("history strings cannot hold a deal known only by its result (a `won` line); "
                     "use --to record",
                     "結果だけの局（won の行）は、履歴文字列には書けません。--to record "
                     "を使ってください"));
    }
    TEXT_ADD_CALL(out, goraku_goita_write_history, match_view(match));
    must(out->error);
    if (out->length == 0) {
        refuse(WORDS("the match has no deal that history strings can hold; use --to record",
                     "履歴文字列に書ける局がありません。--to record を使ってください"));
    }
    check_read_back(WORDS("history strings", "履歴文字列"), match, out);
}

static void write_kifu(const struct match *match, struct text *out) {
    goraku_error error;
    if (!match->state) {
        refuse(WORDS("a kifu cannot hold a view; use --to record",
                     "一つの席から見た記録は、棋譜には書けません。--to record を使ってください"));
    }
    if (kifu_write(match->state, out, &error) < 0) {
        refuse("%s", fault_words(&error));
    }
    check_read_back(WORDS("a kifu", "棋譜"), match, out);
}

static void convert(const struct arguments *arguments) {
    const char *to = arguments->flags[FLAG_TO];
    if (!to) {
        wrong_usage(arguments->command,
                    WORDS("convert needs --to record, --to history or --to kifu",
                          "convert には --to record、--to history、--to kifu のどれかが必要です"));
    }
    bool to_record = strcmp(to, "record") == 0;
    bool to_history = strcmp(to, "history") == 0;
    if (!to_record && !to_history && strcmp(to, "kifu") != 0) {
        wrong_usage(arguments->command,
                    WORDS("--to must be record, history or kifu, not \"%s\"",
                          "--to は record、history、kifu のどれかです。「%s」は使えません"),
                    to);
    }
    struct match match = load_match(arguments, arguments->operands[0]);
    struct text out = {0};
    if (to_record) {
        TEXT_ADD_CALL(&out, goraku_view_write, match_view(&match));
    } else if (!is_game(match_view(&match), "goita")) {
        refuse(WORDS("--to %s is for Goita, and this is a game of %s; use --to record",
                     "--to %s はごいた用ですが、これは%sの記録です。--to record を使ってください"),
               to, words_of(traits_of_view(match_view(&match))->title));
    } else if (to_history) {
        write_history(&match, &out);
    } else {
        write_kifu(&match, &out);
    }
    print_text(&out);
    match_free(&match);
}

const struct command convert_command = {
    .name = "convert",
    .operands = "RECORD",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = {"Write a match, or one seat's view of it, in another format",
                "試合や、一つの席から見た記録を、別の形式で書き出します"},
    .details = {"It refuses if the scores or moves would read back differently, and notes on\n"
                "standard error what else the format cannot hold.\n",
                "読み直すと点数や手順が変わってしまう場合は、書き出しません。\n"
                "そのほかに書けないものがあれば、標準エラー出力で知らせます。\n"},
    .takes_record = true,
    .flags = {FLAG_TO, FLAG_SEAT, FLAG_LANG, FLAG_ENCODING, FLAG_SET},
    .run = convert,
};

#include "arguments.h"
#include "commands/contest.h"
#include "games.h"
#include "input.h"
#include "report.h"
#include "terminal.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { LABEL_WIDTH = 26, NAME_WIDTH = LABEL_WIDTH - 5, CELL_WIDTH = 13, GAMES_A_PAIR = 2 };

/* ---- The report on the bots ---- */

/* After a label, the share of games in its column, with its interval. */
static void add_share(struct text *out, const struct sample *sample) {
    struct estimate share = sample_share(sample, GAMES_A_PAIR);
    pad_to(out, LABEL_WIDTH);
    text_format(out, WORDS("%7.1f%%  (%.1f to %.1f)", "%7.1f%%  (%.1f ～ %.1f)"),
                percent_to_show(share.value, 1), percent_to_show(share.low, 1),
                percent_to_show(share.high, 1));
}

static void add_mean(struct text *out, const struct sample *sample, bool with_sign) {
    struct estimate mean = sample_mean(sample, GAMES_A_PAIR);
    pad_to(out, LABEL_WIDTH);
    text_format(out, with_sign ? "%+7.2f" : "%7.1f", mean.value);
    if (sample->count > 1) {
        text_format(out, with_sign ? "   (%+.2f %s %+.2f)" : "   (%.1f %s %.1f)", mean.low,
                    WORDS("to", "～"), mean.high);
    }
    text_add(out, "\n");
}

struct unit {
    const char *one, *many;
};

static struct unit unit_of(const struct contest *contest) {
    if (contest->single_deals) {
        return (struct unit){WORDS("deal", "局"), WORDS("deals", "局")};
    }
    if (traits_of(contest->rules)->has_deals) {
        return (struct unit){WORDS("match", "試合"), WORDS("matches", "試合")};
    }
    return (struct unit){WORDS("game", "局"), WORDS("games", "局")};
}

static void add_bot_report(struct text *out, const struct contest *contest,
                           const struct results *results) {
    struct unit unit = unit_of(contest);
    text_format(out,
                WORDS("%s: %" PRIu64 " %s, in pairs with the sides swapped; seed %" PRIu64 "\n",
                      "%s: %" PRIu64 "%s（側を入れ替えて二度ずつ）、乱数の種 %" PRIu64 "\n"),
                goraku_rules_game(contest->rules), 2 * contest->pairs, unit.many, contest->seed);
    text_add(out, WORDS("95% intervals are in brackets.\n\n", "かっこ内は95%信頼区間です。\n\n"));
    for (int i = 0; i < 2; i++) {
        text_add(out, i == 0 ? "A: " : "B: ");
        add_bot_name(out, contest->bots[i]);
        text_add(out, WORDS(" wins", " の勝ち"));
        add_share(out, &results->samples[i == 0 ? FIRST_BOT_WINS : SECOND_BOT_WINS]);
        text_add(out, "\n");
    }
    if (contest->single_deals) {
        text_add(out, WORDS("redealt", "配り直し"));
        add_share(out, &results->samples[DRAWN]);
        text_add(out, "\n");
    }
    text_format(out, WORDS("points a %s, A less B", "1%sの得点差 (A - B)"), unit.one);
    add_mean(out, &results->samples[POINTS], true);
    text_format(out, WORDS("moves a %s", "1%sの手数"), unit.one);
    add_mean(out, &results->samples[MOVES], false);
}

/* 0 or 1, or -1 if the interval holds an even result. A deal is played for its points, and a whole
 * game for the win. */
static int better_bot(const struct contest *contest, const struct results *results) {
    double even = contest->single_deals ? 0 : 0.5;
    struct estimate lead = contest->single_deals
                               ? sample_mean(&results->samples[POINTS], GAMES_A_PAIR)
                               : sample_share(&results->samples[HALF_WINS], 2 * GAMES_A_PAIR);
    if (lead.low > even) {
        return 0;
    }
    return lead.high < even ? 1 : -1;
}

static void add_verdict(struct text *out, const struct contest *contest,
                        const struct results *results) {
    const struct bot_kind *bots = contest->bots;
    int better = better_bot(contest, results);
    text_add(out, WORDS("\nVerdict: ", "\n結論: "));
    if (strcmp(bots[0].name, bots[1].name) == 0 && bots[0].iterations == bots[1].iterations) {
        text_add(out, WORDS("the same bot played both sides.\n", "両側とも同じボットです。\n"));
    } else if (better < 0) {
        text_format(out,
                    WORDS("too close to call. More %s may tell them apart.\n",
                          "どちらが強いとも言えません。%s数を増やせば分かるかもしれません。\n"),
                    unit_of(contest).many);
    } else {
        text_add(out, better == 0 ? "A (" : "B (");
        add_bot_name(out, bots[better]);
        text_format(
            out,
            WORDS(") is the better player, by %s.\n", ") のほうが強いと言えます（%sによる）。\n"),
            contest->single_deals ? WORDS("points a deal", "得点差") : WORDS("wins", "勝率"));
    }
}

/* ---- The report on a deck ---- */

static const struct {
    struct phrase heading, never;
} USES[CARD_USES] = {
    [HIRED] = {{"hired", "雇用"}, {"was never hired.", "は一度も雇われませんでした。"}},
    [PASSED_OVER] = {{"passed over", "金策"},
                     {"was never passed over.", "は一度も金策に使われませんでした。"}},
    [SHOWN] = {{"shown", "興行"}, {"never showed.", "は一度も興行しませんでした。"}},
    [USED] = {{"ability used", "演目"},
              {"never used its ability.", "は一度も演目を使いませんでした。"}},
    [TRIGGERED] = {{"triggered", "誘発"}, {"never triggered.", "は一度も誘発しませんでした。"}},
};

static void add_cell(struct text *out, const char *words) {
    int room = CELL_WIDTH - width_of(words);
    text_format(out, "%*s%s", room > 1 ? room : 1, "", words);
}

static void add_ratio(struct text *out, int64_t part, int64_t whole, bool as_percent) {
    if (whole == 0) {
        add_cell(out, "-");
    } else if (as_percent) {
        text_format(out, "%*.1f%%", CELL_WIDTH - 1,
                    percent_to_show((double)part / (double)whole, 1));
    } else {
        text_format(out, "%*.2f", CELL_WIDTH, (double)part / (double)whole);
    }
}

/* English keeps to ids, which are what a deck file and a record use. */
static void add_card_name(struct text *out, const goraku_rules *rules, int32_t card) {
    const char *name =
        WORDS(goraku_yose_card_id(rules, card), goraku_yose_card_name(rules, card, "ja"));
    text_add_printable(out, name, strlen(name));
}

static void add_balance(struct text *out, const struct results *results) {
    static const struct {
        enum measure measure;
        struct phrase label;
        int least, most;
    } AIMS[] = {
        {OPENER_WINS, {"first player wins", "先手の勝ち"}, 45, 55},
        {DRAWN, {"drawn", "引き分け"}, 0, 5},
        {ENDS_ON_A_LEAD, {"ends early on a lead", "点差で早く決着"}, 15, 40},
    };
    for (size_t i = 0; i < COUNT_OF(AIMS); i++) {
        const struct sample *sample = &results->samples[AIMS[i].measure];
        double share = 100 * sample->sum / ((double)GAMES_A_PAIR * sample->count);
        text_add(out, words_of(AIMS[i].label));
        add_share(out, sample);
        pad_to(out, 2 * LABEL_WIDTH + 2);
        text_format(out, WORDS("aim: %d to %d", "目安: %d ～ %d"), AIMS[i].least, AIMS[i].most);
        text_add(out, share < AIMS[i].least ? WORDS(", too low", "、低すぎ") : "");
        text_add(out, share > AIMS[i].most ? WORDS(", too high", "、高すぎ") : "");
        text_add(out, "\n");
    }
}

static bool can_happen(const goraku_rules *rules, int32_t card, int use) {
    goraku_yose_card facts = {.size = sizeof facts};
    must(goraku_yose_card_facts(rules, card, &facts));
    const bool applies[CARD_USES] = {true, true, facts.has_show, facts.has_ability,
                                     facts.has_trigger};
    return applies[use];
}

/* A deck with no triggers has no column for them. */
static int columns_for(const goraku_rules *rules) {
    for (int32_t card = 1; card <= goraku_yose_kinds(rules); card++) {
        if (can_happen(rules, card, TRIGGERED)) {
            return CARD_USES;
        }
    }
    return TRIGGERED;
}

/* Adds the card's row to `out`, and what never happened to it to `faults`. */
static void add_card(struct text *out, struct text *faults, const struct contest *contest,
                     const struct results *results, int32_t card) {
    add_card_name(out, contest->rules, card);
    pad_to(out, NAME_WIDTH);
    for (int use = 0; use < columns_for(contest->rules); use++) {
        int64_t games = results->cards[card].games[use];
        if (!can_happen(contest->rules, card, use)) {
            add_cell(out, "-");
            continue;
        }
        add_ratio(out, games, GAMES_A_PAIR * (int64_t)contest->pairs, true);
        if (games == 0) {
            add_card_name(faults, contest->rules, card);
            text_format(faults, WORDS(" %s\n", "%s\n"), words_of(USES[use].never));
        }
    }
    text_add(out, "\n");
}

static void add_deck_report(struct text *out, const struct contest *contest,
                            const struct results *results) {
    text_format(out, WORDS("\nDeck: %s\n", "\nデッキ: %s\n"),
                goraku_yose_deck_name(contest->rules, chosen_language()));
    add_balance(out, results);
    text_add(out, WORDS("\nshare of games", "\n起きた対局の割合"));
    pad_to(out, NAME_WIDTH);
    for (int use = 0; use < columns_for(contest->rules); use++) {
        add_cell(out, words_of(USES[use].heading));
    }
    text_add(out, "\n");
    struct text faults = {0};
    for (int32_t card = 1; card <= goraku_yose_kinds(contest->rules); card++) {
        add_card(out, &faults, contest, results, card);
    }
    text_format(
        out, "\n%s",
        faults.length > 0
            ? text_string(&faults)
            : WORDS("Every card was both hired and passed over, and every show and ability "
                    "was used.\n",
                    "どの札も雇用と金策の両方に使われ、興行と演目もすべて使われました。\n"));
    text_free(&faults);
}

static void add_card_worth(struct text *out, const struct contest *contest,
                           const struct results *results) {
    static const struct phrase HEADINGS[] = {{"taken", "雇った割合"},
                                             {"hirer wins", "雇い主の勝率"},
                                             {"price paid", "払った銭"},
                                             {"points", "取った点"}};
    text_add(out, WORDS("\nworth of a hire", "\n雇用一回あたり"));
    pad_to(out, NAME_WIDTH);
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        add_cell(out, words_of(HEADINGS[i]));
    }
    text_add(out, "\n");
    for (int32_t card = 1; card <= goraku_yose_kinds(contest->rules); card++) {
        const struct card_counts *counts = &results->cards[card];
        int64_t hires = counts->times[HIRED];
        add_card_name(out, contest->rules, card);
        pad_to(out, NAME_WIDTH);
        add_ratio(out, hires, hires + counts->times[PASSED_OVER], true);
        add_ratio(out, counts->hirers_half_wins, 2 * hires, true);
        add_ratio(out, counts->paid, hires, false);
        add_ratio(out, counts->points, hires, false);
        text_add(out, "\n");
    }
    const struct sample *samples = results->samples;
    text_add(out, WORDS("\nfirst player wins, of games not drawn", "\n引き分けを除いた先手の勝率"));
    pad_to(out, NAME_WIDTH + 2 * CELL_WIDTH);
    add_ratio(out, (int64_t)samples[OPENER_WINS].sum,
              GAMES_A_PAIR * (int64_t)contest->pairs - (int64_t)samples[DRAWN].sum, true);
    text_add(out, "\n");
}

/* ---- The command ---- */

enum { USUAL_GAMES = 200, MAX_GAMES = 1000000000, MAX_THREADS = 1024 };

static uint64_t count_cores(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > MAX_THREADS ? MAX_THREADS : (uint64_t)cores;
}

static void arena(const struct arguments *arguments) {
    struct contest contest = {
        .bots = {bot_argument(arguments, arguments->operands[1]),
                 bot_argument(arguments, arguments->operands[2] ? arguments->operands[2]
                                                                : arguments->operands[1])},
        .seed = seed_flag(arguments),
        .pairs = (number_flag(arguments, FLAG_GAMES, 1, MAX_GAMES, USUAL_GAMES) + 1) / 2,
    };
    int threads = (int)number_flag(arguments, FLAG_THREADS, 1, MAX_THREADS, count_cores());
    goraku_rules *rules = load_rules(arguments, arguments->operands[0]);
    if (arguments->flags[FLAG_CARDS] && !traits_of(rules)->has_decks) {
        wrong_usage(arguments->command,
                    WORDS("--cards is for Yose", "--cards は寄席でだけ使えます"));
    }
    contest.rules = rules;
    contest.single_deals = traits_of(rules)->has_deals && !arguments->flags[FLAG_MATCHES];

    struct results results;
    run_contest(&contest, threads, &results);
    struct text out = {0};
    add_bot_report(&out, &contest, &results);
    if (traits_of(rules)->has_decks) {
        add_deck_report(&out, &contest, &results);
    }
    if (arguments->flags[FLAG_CARDS]) {
        add_card_worth(&out, &contest, &results);
    }
    add_verdict(&out, &contest, &results);
    print_text(&out);
    goraku_rules_free(rules);
}

const struct command arena_command = {
    .name = "arena",
    .operands = "GAME [BOT [BOT]]",
    .fewest_operands = 1,
    .most_operands = 3,
    .summary = {"Play bots against each other, and report on a Yose deck",
                "ボットどうしを対戦させ、寄席ではデッキの釣り合いも調べます"},
    .details = {"GAME is goita or yose. Each deal or shuffle is played twice, with the sides\n"
                "swapped. One BOT plays itself, and the default is strong. The results depend on\n"
                "the seed, and not on the number of threads. For Yose it also reports how well\n"
                "the deck is balanced.\n",
                "GAME は goita か yose です。同じ配牌や札の順番で、側を入れ替えて二度ずつ\n"
                "打ちます。BOT が一つならそのボットどうしで、省くと strong です。結果は乱数の\n"
                "種で決まり、スレッドの数では変わりません。\n"},
    .takes_bot = true,
    .flags = {FLAG_GAMES, FLAG_MATCHES, FLAG_DECK, FLAG_CARDS, FLAG_SEED, FLAG_THREADS, FLAG_LANG,
              FLAG_ENCODING, FLAG_SET},
    .run = arena,
};

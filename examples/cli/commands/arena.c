#include "arena/contest.h"
#include "commands/commands.h"
#include "games.h"
#include "input.h"
#include "report.h"
#include "terminal.h"

#include <inttypes.h>
#include <unistd.h>

enum { USUAL_GAMES = 200, MAX_GAMES = 1000000000, MAX_THREADS = 1024, LABEL_WIDTH = 26 };

static void add_share(struct text *out, const struct sample *sample) {
    struct estimate share = sample_share(sample);
    pad_to(out, LABEL_WIDTH);
    text_format(out, "%7.1f%%  (%.1f to %.1f)", share.value, share.low, share.high);
}

static void add_mean(struct text *out, const struct sample *sample, bool with_sign) {
    struct estimate mean = sample_mean(sample);
    pad_to(out, LABEL_WIDTH);
    text_format(out, with_sign ? "%+7.2f" : "%7.1f", mean.value);
    if (sample->pairs > 1) {
        text_format(out, with_sign ? "   (%+.2f to %+.2f)" : "   (%.1f to %.1f)", mean.low,
                    mean.high);
    }
    text_add(out, "\n");
}

static void add_bot_report(struct text *out, const struct contest *contest,
                           const struct results *results) {
    bool matches = traits_of(contest->rules)->has_deals && !contest->single_deals;
    const char *unit = matches ? "match" : contest->single_deals ? "deal" : "game";
    text_format(out, "%s: %" PRIu64 " %s%s, in pairs with the sides swapped; seed %" PRIu64 "\n",
                goraku_rules_game(contest->rules), 2 * contest->pairs, unit, matches ? "es" : "s",
                contest->seed);
    text_add(out, "95% intervals are in brackets.\n\n");
    for (int i = 0; i < 2; i++) {
        text_add(out, i == 0 ? "A: " : "B: ");
        add_bot_name(out, contest->bots[i]);
        text_add(out, " wins");
        add_share(out, &results->samples[i == 0 ? FIRST_BOT_WINS : SECOND_BOT_WINS]);
        text_add(out, "\n");
    }
    if (contest->single_deals) {
        text_add(out, "redealt");
        add_share(out, &results->samples[DRAWN]);
        text_add(out, "\n");
    }
    text_format(out, "points a %s, A less B", unit);
    add_mean(out, &results->samples[POINTS], true);
    text_format(out, "moves a %s", unit);
    add_mean(out, &results->samples[MOVES], false);
}

static void add_balance(struct text *out, const struct results *results) {
    static const struct {
        enum measure measure;
        const char *label;
        int least, most;
    } AIMS[] = {
        {OPENER_WINS, "first player wins", 45, 55},
        {DRAWN, "drawn", 0, 5},
        {ENDS_ON_A_LEAD, "ends early on a lead", 15, 40},
    };
    for (size_t i = 0; i < COUNT_OF(AIMS); i++) {
        const struct sample *sample = &results->samples[AIMS[i].measure];
        double share = sample_share(sample).value;
        text_add(out, AIMS[i].label);
        add_share(out, sample);
        pad_to(out, 2 * LABEL_WIDTH + 2);
        text_format(out, "aim: %d to %d%s\n", AIMS[i].least, AIMS[i].most,
                    share < AIMS[i].least  ? ", too low"
                    : share > AIMS[i].most ? ", too high"
                                           : "");
    }
}

/* Adds the card's row to `out`, and what never happened to it to `faults`. */
static void add_card(struct text *out, struct text *faults, const struct contest *contest,
                     const struct results *results, int32_t card) {
    static const char *const NEVER[CARD_USES] = {"was never hired", "was never passed over",
                                                 "never showed", "never used its ability"};
    goraku_yose_card facts = {.size = sizeof facts};
    must(goraku_yose_card_facts(contest->rules, card, &facts));
    const bool applies[CARD_USES] = {true, true, facts.has_show, facts.has_ability};
    const char *id = goraku_yose_card_id(contest->rules, card);
    text_add(out, id);
    pad_to(out, LABEL_WIDTH - 5);
    for (int use = 0; use < CARD_USES; use++) {
        int64_t games = results->cards[card][use];
        if (!applies[use]) {
            text_format(out, "%13s", "-");
            continue;
        }
        text_format(out, "%12.1f%%", 100.0 * (double)games / (2.0 * (double)contest->pairs));
        if (games == 0) {
            text_format(faults, "%s %s.\n", id, NEVER[use]);
        }
    }
    text_add(out, "\n");
}

static void add_deck_report(struct text *out, const struct contest *contest,
                            const struct results *results) {
    text_format(out, "\nDeck: %s\n", goraku_yose_deck_name(contest->rules, "en"));
    add_balance(out, results);
    text_format(out, "\n%-*s%13s%13s%13s%13s\n", LABEL_WIDTH - 5, "share of games", "hired",
                "passed over", "shown", "ability used");
    struct text faults = {0};
    for (int32_t card = 1; card <= goraku_yose_kinds(contest->rules); card++) {
        add_card(out, &faults, contest, results, card);
    }
    text_format(out, "\n%s",
                faults.length > 0
                    ? text_string(&faults)
                    : "Every card was both hired and passed over, and every show and ability "
                      "was used.\n");
    text_free(&faults);
}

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
    contest.rules = rules;
    contest.single_deals = traits_of(rules)->has_deals && !arguments->flags[FLAG_MATCHES];

    struct results results;
    run_contest(&contest, threads, &results);
    struct text out = {0};
    add_bot_report(&out, &contest, &results);
    if (traits_of(rules)->has_decks) {
        add_deck_report(&out, &contest, &results);
    }
    print_text(&out);
    goraku_rules_free(rules);
}

const struct command arena_command = {
    .name = "arena",
    .operands = "GAME [BOT [BOT]]",
    .fewest_operands = 1,
    .most_operands = 3,
    .summary = "Play bots against each other, and report on a Yose deck",
    .details = "GAME is goita or yose. Each deal or shuffle is played twice, with the sides\n"
               "swapped. One BOT plays itself, and the default is strong. The results depend on\n"
               "the seed, and not on the number of threads. For Yose it also reports how well\n"
               "the deck is balanced.\n\n" BOT_HELP,
    .flags = {{FLAG_GAMES, NULL},
              {FLAG_MATCHES, NULL},
              {FLAG_DECK, NULL},
              {FLAG_SEED, NULL},
              {FLAG_THREADS, NULL},
              {FLAG_SET, NULL}},
    .run = arena,
};

#include "arena/reports.h"
#include "games.h"
#include "terminal.h"

#include <inttypes.h>
#include <string.h>

void add_share(struct text *out, const struct sample *sample) {
    struct estimate share = sample_share(sample);
    pad_to(out, LABEL_WIDTH);
    text_format(out, WORDS("%7.1f%%  (%.1f to %.1f)", "%7.1f%%  (%.1f ～ %.1f)"), share.value,
                share.low, share.high);
}

static void add_mean(struct text *out, const struct sample *sample, bool with_sign) {
    struct estimate mean = sample_mean(sample);
    pad_to(out, LABEL_WIDTH);
    text_format(out, with_sign ? "%+7.2f" : "%7.1f", mean.value);
    if (sample->pairs > 1) {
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

void add_bot_report(struct text *out, const struct contest *contest,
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
    double even = contest->single_deals ? 0 : 50;
    struct estimate lead = contest->single_deals ? sample_mean(&results->samples[POINTS])
                                                 : sample_share_of(&results->samples[HALF_WINS], 2);
    if (lead.low > even) {
        return 0;
    }
    return lead.high < even ? 1 : -1;
}

void add_verdict(struct text *out, const struct contest *contest, const struct results *results) {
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

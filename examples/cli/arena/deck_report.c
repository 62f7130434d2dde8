#include "arena/reports.h"
#include "report.h"
#include "terminal.h"

#include <string.h>

enum { NAME_WIDTH = LABEL_WIDTH - 5, CELL_WIDTH = 13 };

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
        double share = sample_share(sample).value;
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
        text_format(out, "%*.1f%%", CELL_WIDTH - 1,
                    100.0 * (double)games / (2.0 * (double)contest->pairs));
        if (games == 0) {
            add_card_name(faults, contest->rules, card);
            text_format(faults, WORDS(" %s\n", "%s\n"), words_of(USES[use].never));
        }
    }
    text_add(out, "\n");
}

void add_deck_report(struct text *out, const struct contest *contest,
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

static void add_ratio(struct text *out, int64_t part, int64_t whole, bool as_percent) {
    if (whole == 0) {
        add_cell(out, "-");
    } else if (as_percent) {
        text_format(out, "%*.1f%%", CELL_WIDTH - 1, 100.0 * (double)part / (double)whole);
    } else {
        text_format(out, "%*.2f", CELL_WIDTH, (double)part / (double)whole);
    }
}

void add_card_worth(struct text *out, const struct contest *contest,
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
    add_ratio(out, samples[OPENER_WINS].sum, 2 * samples[DRAWN].pairs - samples[DRAWN].sum, true);
    text_add(out, "\n");
}

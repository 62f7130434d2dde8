/* The 48 likely cards of tests/cases, each played and held to its printed text. */
#include "prose.h"
#include "yose_stage.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const struct scenario first_deck[] = {
    {"mine: quick-drummer", "raise choose:1", "coins: 2 3; mover: 1; phase: action"},
    {"mine: quick-drummer; coins: 9 3", "raise choose:1 raise", "mover: 2; phase: action"},
    {"mine: quick-drummer", "raise decline", "coins: 4 3; mover: 2"},
    {"mine: quick-drummer; row: x", "raise", "mover: 2; phase: action"},
    {"mine: quick-drummer; coins: 0 3", "raise", "mover: 2"},
    {"mine: festival-band water-artist", "show:water-artist", "points: 1 0; coins: 5 3"},
    {"mine: festival-band reciter", "show:reciter", "coins: 3 3"},
    {"mine: water-artist; theirs: festival-band", "show:water-artist", "coins: 3 3"},
    {"mine: shamisen s", "show:shamisen", "points: 1 0; coins: 4 3"},
    {"mine: shamisen m", "show:shamisen", "points: 0 0; coins: 3 3; discards: shamisen"},
    {"mine: patron; coins: 7 3", "show:patron !choose:3 choose:2", "points: 2 0; coins: 1 3"},
    {"mine: patron; coins: 9 3", "show:patron choose:3", "points: 3 0; coins: 0 3; winner: 1"},
    {"mine: patron", "show:patron", "points: 1 0; coins: 0 3"},
    {"mine: patron; coins: 2 3", "!show:patron", "legal: hire raise"},
    {"mine: reciter", "show:reciter", "points: 2 0; mine:; discards: reciter"},
    {"mine: reciter; phase: main-show", "done done", "coins: 5 3; row: reciter; round: 2"},
    {"mine: medium; discards: m v", "use:medium", "mine: v; discards: m medium; coins: 2 3"},
    {"mine: medium", "!use:medium", "mine: medium"},
    {"mine: closing-drummer", "!show:closing-drummer", "legal: hire raise"},
    {"mine: closing-drummer street-teller barker; phase: main-show",
     "show:barker show:street-teller show:closing-drummer", "points: 2 0"},
    {"mine: closing-drummer street-teller barker shamisen teacher; phase: main-show",
     "show:barker show:street-teller show:shamisen show:teacher show:closing-drummer",
     "points: 4 0"},
    {"mine: closing-drummer barker; row: x; deck:", "show:barker raise show:closing-drummer",
     "points: 0 0"},
    {"mine: chanter", "show:chanter", "points: 1 0"},
    {"mine: chanter shamisen", "show:chanter", "points: 3 0"},
    {"mine: raconteur s s; theirs: s", "show:raconteur", "points: 2 0; coins: 3 3"},
    {"mine: raconteur s; theirs: s", "show:raconteur", "points: 2 0; coins: 3 3"},
    {"mine: raconteur s; theirs: s s", "show:raconteur", "points: 0 0; coins: 5 3"},
    {"mine: elder", "use:elder", "kept: 1; coins: 2 3; mover: 2"},
    {"mine: elder", "use:elder raise use:elder raise use:elder raise show:elder",
     "points: 1 0; kept: 0; coins: 0 9"},
    {"mine: elder; coins: 9 3; deck: x x x x x x",
     "use:elder raise use:elder raise use:elder raise use:elder raise use:elder raise use:elder "
     "raise !use:elder",
     "kept: 6"},
    {"mine: water-artist", "show:water-artist", "points: 1 0"},
    {"mine: water-artist; round: 2", "show:water-artist", "points: 2 0"},
    {"mine: water-artist; round: 3", "show:water-artist", "points: 4 0"},
    {"mine: band-leader m m s", "show:band-leader", "points: 2 0"},
    {"mine: teacher m", "show:teacher", "points: 1 0"},
    {"mine: teacher", "show:teacher", "points: 0 0"},
    {"mine: teacher; row: m m s", "hire hire hire", "coins: 3 2"},
    {"row: teacher x x", "hire", "coins: 0 3"},
    {"mine: street-teller", "show:street-teller", "coins: 4 3"},
    {"mine: mimic m m; theirs: band-leader reciter s", "show:mimic !choose:s choose:band-leader",
     "points: 2 0; theirs: reciter band-leader s; discards: mimic"},
    {"mine: mimic; theirs: s", "!show:mimic", "legal: hire raise"},
    {"mine: barker s m", "show:barker", "coins: 6 3"}};

static const struct scenario second_deck[] = {
    {"mine: opening-drummer", "show:opening-drummer", "coins: 6 3"},
    {"mine: lion-dancer flautist", "show:lion-dancer", "points: 3 0"},
    {"mine: lion-dancer opening-drummer", "show:lion-dancer", "points: 3 0"},
    {"mine: lion-dancer m", "show:lion-dancer", "points: 0 0"},
    {"mine: theatrical m m s", "show:theatrical", "points: 2 0"},
    {"mine: jack theatrical", "show:theatrical", "points: 1 0"},
    {"mine: jack novice", "show:novice", "points: 1 0"},
    {"mine: old-master; row: jack x x", "hire", "coins: 0 3"},
    {"mine: second-ranker", "show:second-ranker", "points: 1 0"},
    {"mine: second-ranker novice", "show:second-ranker", "points: 2 0"},
    {"mine: second-ranker; theirs: curtain-puller; points: 2 0", "show:second-ranker",
     "points: 3 1; theirs:; mover: 2"},
    {"mine: paper-cutter; theirs: curtain-puller; points: 2 0", "show:paper-cutter",
     "points: 4 1; winner: 1"},
    {"theirs: curtain-puller; points: 3 0; phase: main-show", "done done", "points: 3 1; round: 2"},
    {"mine: paper-cutter", "show:paper-cutter", "points: 2 0; coins: 0 3"},
    {"mine: paper-cutter; coins: 2 3", "!show:paper-cutter", "points: 0 0"},
    {"mine: calligrapher s m", "show:calligrapher", "points: 1 0"},
    {"mine: calligrapher s", "show:calligrapher", "points: 0 0"},
    {"mine: wit; coins: 0 3", "show:wit", "points: 2 0"},
    {"mine: wit; coins: 1 3", "show:wit", "points: 0 0"},
    {"mine: sandal-keeper", "show:sandal-keeper", "coins: 5 3"},
    {"mine: watchman; row: s m v", "show:watchman",
     "points: 0 0; coins: 9 3; discards: watchman s m v; row: x x x"},
    {"mine: watchman; row: s; row coins: 3", "show:watchman", "points: 1 0; coins: 6 3"},
    {"mine: watchman; phase: main-show", "!show:watchman", "legal: done"},
    {"mine: sandal-keeper; theirs: heckler", "show:sandal-keeper", "mover: 2; phase: choice"},
    {"mine: sandal-keeper; theirs: heckler", "show:sandal-keeper choose:1",
     "coins: 3 1; mine: sandal-keeper; discards: heckler; mover: 1; legal: hire raise"},
    {"mine: sandal-keeper; theirs: heckler", "show:sandal-keeper decline", "coins: 5 3; mover: 2"},
    {"mine: sandal-keeper; theirs: heckler; phase: main-show", "show:sandal-keeper", "coins: 5 3"},
    {"mine: flautist m m", "show:flautist", "points: 3 0"},
    {"mine: flautist m", "show:flautist", "points: 0 0"},
    {"mine: improviser; deck: s m s v", "show:improviser",
     "points: 2 0; deck: v; discards: improviser s m s"},
    {"mine: improviser; deck: t", "show:improviser", "points: 1 0; deck:"},
    {"mine: old-master novice", "show:old-master", "points: 2 0"},
    {"mine: old-master; row: wit x x", "hire", "coins: 2 3"},
    {"mine: novice s", "show:novice", "points: 1 0"},
    {"mine: novice m", "show:novice", "points: 0 0"}};

static const struct scenario third_deck[] = {
    {"mine: monkey-trainer v s", "show:monkey-trainer", "coins: 7 3"},
    {"mine: tearjerker s m", "show:tearjerker", "points: 2 0"},
    {"mine: cushion-turner s s", "show:cushion-turner", "points: 2 0"},
    {"mine: cushion-turner s", "show:cushion-turner", "points: 0 0"},
    {"mine: poacher; theirs: koto juggler s", "show:poacher !choose:koto choose:juggler",
     "mine: juggler; theirs: koto s; coins: 0 6"},
    {"mine: poacher; theirs: s; phase: main-show", "!show:poacher", "legal: done"},
    {"mine: koto", "show:koto", "points: 2 0; coins: 4 3"},
    {"mine: manager s m v", "show:manager", "points: 3 0"},
    {"mine: manager s m t", "show:manager", "points: 0 0"},
    {"mine: conjurer; row: s m v", "use:conjurer choose:2 use:conjurer choose:1",
     "row: v s m; row coins: 1 2 3; coins: 1 3; phase: action"},
    {"mine: conjurer; row: s m", "use:conjurer", "row: m s"},
    {"mine: conjurer; row: s", "!use:conjurer", "coins: 3 3"},
    {"mine: lunchbox", "show:lunchbox", "coins: 7 3"},
    {"mine: lunchbox tea-server", "show:lunchbox", "coins: 9 3"},
    {"mine: top-spinner", "show:top-spinner", "points: 1 0"},
    {"mine: pickpocket; coins: 3 5", "show:pickpocket", "coins: 6 2"},
    {"mine: pickpocket; coins: 3 1", "show:pickpocket", "coins: 4 0"},
    {"mine: juggler m", "show:juggler", "points: 2 0"},
    {"mine: juggler", "show:juggler", "points: 0 0"},
    {"mine: comic-lead straight-man", "show:comic-lead", "points: 3 0"},
    {"mine: comic-lead", "show:comic-lead", "points: 0 0"},
    {"mine: bookkeeper", "raise", "coins: 5 3"},
    {"mine: tea-server s s", "show:tea-server", "coins: 7 3"},
    {"mine: encore top-spinner", "show:top-spinner choose:1 raise !show:top-spinner",
     "points: 1 0; mine: top-spinner; discards: encore x"},
    {"mine: encore juggler m; phase: main-show",
     "show:juggler choose:1 !show:juggler done done show:juggler", "points: 4 0; round: 2"},
    {"mine: encore top-spinner", "show:top-spinner decline", "points: 1 0; mine: encore"},
    {"mine: straight-man", "show:straight-man", "points: 0 0; coins: 5 3"},
    {"mine: straight-man comic-lead", "show:straight-man", "points: 1 0; coins: 5 3"}};

static bool is_staged(const char *id, const struct scenario *scenarios, int count) {
    for (int i = 0; i < count; i++) {
        if (strstr(scenarios[i].table, id)) {
            return true;
        }
    }
    return false;
}

static void play_deck(const char *path, const struct scenario *scenarios, int count) {
    struct prose file = read_file(path);
    for (int i = 0; i < count; i++) {
        play_scenario(file.bytes, scenarios[i]);
    }
    goraku_rules *rules = rules_with_blanks(file.bytes);
    for (int card = 1; card <= 16; card++) {
        expect(is_staged(goraku_yose_card_id(rules, card), scenarios, count));
        expect(goraku_yose_card_text(rules, card, GORAKU_YOSE_TEXT_WARNINGS, NULL, NULL, 0) == 0);
    }
    goraku_rules_free(rules);
    free(file.bytes);
}

START_TEST(the_first_sixteen_play_as_printed) {
    play_deck(TEST_CASES "/likely-cards-1.ini", first_deck, COUNT(first_deck));
}
END_TEST

START_TEST(the_second_sixteen_play_as_printed) {
    play_deck(TEST_CASES "/likely-cards-2.ini", second_deck, COUNT(second_deck));
}
END_TEST

START_TEST(the_third_sixteen_play_as_printed) {
    play_deck(TEST_CASES "/likely-cards-3.ini", third_deck, COUNT(third_deck));
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("yose_cards", the_first_sixteen_play_as_printed,
                    the_second_sixteen_play_as_printed, the_third_sixteen_play_as_printed);
}

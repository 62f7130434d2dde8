/* What each part of the deck language does, in the order of docs/decks.md. */
#include "prose.h"
#include "yose_stage.h"

#include <stdlib.h>

/* `keys` are those of the card c, which has two copies. The other cards are the blank ones, and a
 * star with a show and a fan, and an aide with an ability. */
struct trial {
    const char *keys;
    struct scenario scenario;
};

static void play_trial(const char *keys, struct scenario scenario) {
    struct prose deck = {0};
    append(&deck,
           DECK_2_HEAD "[card c]\ncost = 1\ncopies = 2\n%s\n"
                       "[card star]\ncost = 3\ncopies = 2\ntags = story\nleaves = 2\n"
                       "show.gives = 1 point\n"
                       "[card aide]\ncost = 2\nuse.once = yes\nuse.gives = 1 coin\n",
           keys);
    play_scenario(deck.bytes, scenario);
    free(deck.bytes);
}

static void play_trials(const struct trial *trials, int count) {
    for (int i = 0; i < count; i++) {
        play_trial(trials[i].keys, trials[i].scenario);
    }
}

#define SHOW(effects) "show.gives = " effects
#define USE(effects) "use.gives = " effects
#define WHEN(moment, effects) "trigger.when = " moment "\ntrigger.gives = " effects

START_TEST(shows_and_abilities_keep_to_their_times_and_limits) {
#define STAYING(once) "show.stays = yes\nshow.once = " once "\n" SHOW("1 coin")
#define USE_AT(time) "use.when = " time "\nuse.once = yes\n" USE("1 coin")
    static const struct trial trials[] = {
        {"show.when = business\n" SHOW("1 coin"),
         {"mine: c; phase: main-show", "!show:c", "legal: done"}},
        {STAYING("turn"), {"mine: c c; phase: main-show", "show:c !show:c", "mine: c c"}},
        {STAYING("turn"), {"mine: c", "show:c raise show:c", "coins: 5 4"}},
        {STAYING("round"), {"mine: c; theirs: c", "show:c show:c !show:c", "coins: 4 4"}},
        {STAYING("round"),
         {"mine: c; phase: main-show; discards: x", "show:c done done show:c", "coins: 5 3"}},
        {STAYING("game"),
         {"mine: c; phase: main-show; discards: x", "show:c done done !show:c", "round: 2"}},
        {USE_AT("before-action"), {"mine: c", "raise", "mover: 2"}},
        {USE_AT("before-action"), {"mine: c", "use:c", "coins: 4 3; legal: hire raise"}},
        {USE_AT("after-action"), {"mine: c", "!use:c raise use:c", "coins: 5 3; mover: 2"}},
        {USE_AT("as-action"), {"mine: c", "use:c", "coins: 4 3; mover: 2; row: x x x"}},
        {USE_AT("as-action"), {"mine: c; phase: main-show", "!use:c", "legal: done"}}};
    play_trials(trials, COUNT(trials));
}
END_TEST

START_TEST(each_moment_fires_its_trigger) {
    static const struct trial trials[] = {
        {WHEN("you hire music", "2 coins"),
         {"mine: c; row: m m s; deck: x", "hire hire hire", "coins: 3 2"}},
        {WHEN("they hire", "2 coins"), {"mine: c c", "hire hire", "coins: 6 2"}},
        {WHEN("you hire", "2 coins"), {"row: c x x", "hire", "coins: 2 3"}},
        {WHEN("you hire this", "2 coins"), {"mine: c; row: c x x", "hire", "coins: 4 3"}},
        {WHEN("you hire cards including this", "2 coins"),
         {"mine: c; row: c x x", "hire", "coins: 6 3"}},
        {WHEN("anyone raises on story", "take it"),
         {"theirs: c; row: s x x", "raise", "theirs: c s; discards:"}},
        {WHEN("they raise", "coins equal to that many"),
         {"theirs: c; row coins: 4 2 3", "raise", "coins: 7 7"}},
        {WHEN("you show", "coins equal to that many") "\npassive = bonus 1",
         {"mine: c star", "show:star", "points: 2 0; coins: 5 3"}},
        {WHEN("you use", "1 point"), {"mine: c aide", "use:aide", "points: 1 0"}},
        {WHEN("you discard", "1 coin"), {"mine: c star", "show:star", "coins: 4 3"}},
        {WHEN("you discard", "1 coin"), {"mine: c; row coins: 0 0 0", "raise", "coins: 3 3"}},
        {WHEN("you part with", "1 coin"),
         {"mine: c star; theirs: star; phase: main-show", "done done", "coins: 6 5"}},
        {WHEN("they would show", "cancel"),
         {"mine: star; theirs: c", "show:star !show:star", "mine: star; legal: hire raise"}},
        {WHEN("you would discard", "cancel"),
         {"mine: c star", "show:star", "mine: c star; points: 1 0"}},
        {WHEN("they would show", "take it") "\npassive = they bonus 1",
         {"mine: star; theirs: c", "show:star", "theirs: c star; points: 2 0"}},
        {WHEN("you would part with", "cancel"),
         {"mine: c star; phase: main-show", "done done", "mine: c star; coins: 3 3"}},
        {WHEN("they would win", "1 point"),
         {"mine: star; theirs: c c; points: 2 0", "show:star", "points: 3 1; mover: 2"}},
        {WHEN("they would win", "1 point"),
         {"mine: star; theirs: c; points: 4 1", "show:star", "points: 5 2; winner: 1"}},
        {WHEN("they score", "1 coin"), {"mine: star; theirs: c", "show:star", "coins: 3 4"}},
        {WHEN("you act", "1 point"), {"mine: c; points: 2 0", "raise", "winner: 1"}},
        {WHEN("you begin a turn", "1 coin"), {"theirs: c", "hire", "coins: 2 4"}},
        {WHEN("refill", "put 1 on row"), {"mine: c; row: x", "raise", "row coins: 2 3 4"}},
        {WHEN("round begins", "1 coin per cards in deck"),
         {"mine: c; phase: main-show; discards: x x x x", "done done", "coins: 7 3"}},
        {WHEN("main-show begins", "1 coin"), {"theirs: c; row: x; deck:", "hire", "coins: 2 4"}},
        {WHEN("main-show ends", "1 point per star"),
         {"mine: c star; phase: main-show", "done done", "points: 1 0"}},
        {WHEN("game ends", "1 point"),
         {"theirs: c; phase: main-show; round: 3", "done done", "winner: 2"}}};
    play_trials(trials, COUNT(trials));
}
END_TEST

START_TEST(triggers_are_ordered_paid_for_and_declined) {
#define OPTIONAL "trigger.optional = yes\ntrigger.once = round\ntrigger.pays = 2\n"
#define DISCARD_TWICE(id)                                                                          \
    USE("discard " id ", take " id " from discards, discard " id)                                  \
    "\n" WHEN("you discard", "1 point")
    static const struct trial trials[] = {
        {WHEN("anyone hires", "take all coins"), {"mine: c; theirs: c", "hire", "coins: 0 5"}},
        {WHEN("you hire", "lose all coins") "\ntrigger2.when = you hire\ntrigger2.gives = 1 coin",
         {"mine: c", "hire", "coins: 1 3"}},
        {"trigger.pays = 3\n" WHEN("you hire", "1 point"), {"mine: c", "hire", "points: 0 0"}},
        {"trigger.pays = 2\n" WHEN("you hire", "1 point"),
         {"mine: c", "hire", "points: 1 0; coins: 0 3"}},
        {OPTIONAL WHEN("they hire", "1 point"),
         {"theirs: c", "hire", "mover: 2; phase: choice; legal: choose:1 decline"}},
        {OPTIONAL WHEN("anyone hires", "1 point"),
         {"mine: c; coins: 9 3", "hire decline hire choose:1 hire", "points: 1 0; phase: action"}},
        {DISCARD_TWICE("star"), {"mine: c star", "use:c", "points: 2 0"}},
        {DISCARD_TWICE("aide"), {"mine: c aide", "use:c", "points: 1 0"}}};
    play_trials(trials, COUNT(trials));
}
END_TEST

START_TEST(passives_add_up) {
    static const struct trial trials[] = {
        {"passive = they surcharge 1 story", {"theirs: c c; row: s x x", "hire", "coins: 0 3"}},
        {"passive = surcharge 3", {"mine: c", "!hire", "legal: raise"}},
        {"passive = discount 1 this per music", {"mine: m m; row: c x x", "hire", "coins: 3 3"}},
        {"passive = they raise 2 less", {"theirs: c", "raise", "coins: 3 3"}},
        {"passive = they raise 1, you raise 2", {"mine: c", "raise raise", "coins: 6 6"}},
        {"passive = raise 1 per staff up to 2", {"mine: c t t t", "raise", "coins: 6 3"}},
        {"passive = if round 3 then bonus 1", {"mine: c star", "show:star", "points: 1 0"}},
        {"passive = if round 3 then bonus 1",
         {"mine: c star; round: 3", "show:star", "points: 2 0"}},
        {"passive = counts as music\n" SHOW("1 point per music"),
         {"mine: c c m", "show:c", "points: 2 0"}}};
    play_trials(trials, COUNT(trials));
}
END_TEST

START_TEST(coins_and_points_go_where_the_verb_says) {
    static const struct trial trials[] = {
        {SHOW("9 coins, lose 2 coins"), {"mine: c", "show:c", "coins: 8 3"}},
        {SHOW("lose 2 points"), {"mine: c; points: 1 1", "show:c", "points: 0 1"}},
        {SHOW("take 1 point"), {"mine: c; points: 0 2", "show:c", "points: 1 1"}},
        {SHOW("give 5 coins, points equal to that many"),
         {"mine: c; coins: 2 3", "show:c", "coins: 0 5; points: 2 0"}},
        {SHOW("pay them 2"), {"mine: c", "show:c", "coins: 1 5"}},
        {SHOW("pay 1 point"), {"mine: c", "!show:c", "legal: hire raise"}},
        {SHOW("pay 2 onto innermost"), {"mine: c", "show:c", "coins: 1 3; row coins: 1 2 5"}},
        {SHOW("take 2 from row"), {"mine: c", "show:c", "coins: 8 3; row coins: 0 0 1"}},
        {SHOW("return all from second"), {"mine: c", "show:c", "row coins: 1 0 3"}},
        {USE("put 2 on this, discard this, take this"), {"mine: c", "use:c", "mine: c; kept: 0"}},
        {USE("put 15 on this"), {"mine: c", "use:c use:c", "kept: 20"}},
        {USE("put 2 on this\n") SHOW("take 1 from this"),
         {"mine: c", "use:c show:c", "coins: 4 3; kept: 0"}},
        {USE("put 2 on this\n") SHOW("take 1 from this"),
         {"mine: c c", "use:c show:c", "kept: 1"}}};
    play_trials(trials, COUNT(trials));
}
END_TEST

START_TEST(cards_go_where_the_verb_says) {
    static const struct trial trials[] = {
        {SHOW("discard second"), {"mine: c; row: s m v", "show:c", "row: s v; row coins: 1 5"}},
        {SHOW("discard all cards in row"),
         {"mine: c; row: v m s", "show:c", "discards: c v m s; row: x x x"}},
        {SHOW("discard 2 cards"), {"mine: c s", "show:c", "mine:; discards: c s"}},
        {SHOW("discard any number of their cards"),
         {"mine: c; theirs: s m v", "show:c choose:v choose:s decline", "theirs: m"}},
        {SHOW("take top discard"), {"mine: c; discards: s m", "show:c", "mine: m; discards: s c"}},
        {SHOW("give a staff card"), {"mine: c s t", "show:c", "mine: s; theirs: t"}},
        {USE("give this"), {"mine: c", "use:c", "mine:; theirs: c"}},
        {SHOW("hire a card"),
         {"mine: c; coins: 2 3; row: star aide m", "show:c !choose:star choose:aide",
          "mine: aide; coins: 0 3"}},
        {SHOW("hire a card for 2 less"),
         {"mine: c; coins: 0 3; row: star aide m", "show:c !choose:star choose:m", "coins: 0 3"}},
        {SHOW("hire outermost for free"),
         {"mine: c; row: star x", "show:c", "mine: star; coins: 3 3"}},
        {"show.pays = choose a card, take their card costing its cost or less\n" SHOW(
             "give it to them"),
         {"mine: c aide; theirs: star s", "show:c", "mine: s; theirs: star aide"}},
        {SHOW("swap outermost with innermost"),
         {"mine: c; row: s m v", "show:c", "row: v m s; row coins: 1 2 3"}},
        {SHOW("reveal 3, 1 point per revealed story cards"),
         {"mine: c; deck: s m", "show:c", "points: 1 0; discards: c s m"}},
        {SHOW("choose their card, rest it"),
         {"mine: c; theirs: star", "show:c !show:star", "mover: 2"}},
        {SHOW("copy top discard"), {"mine: c; discards: star", "show:c", "points: 1 0"}},
        {SHOW("copy top discard"), {"mine: c; discards: c", "!show:c", "legal: hire raise"}},
        {SHOW("choose their card, copy it, take it"),
         {"mine: c; theirs: star", "show:c", "points: 1 0; mine: star"}},
        {WHEN("you raise", "choose it, reveal 1, take it"),
         {"mine: c; row: s x x; deck: m x", "raise", "mine: c s; discards: m"}},
        {WHEN("you raise", "reveal 1, choose a revealed card, take it"),
         {"mine: c; row: s x x; deck: m x", "raise", "mine: c m; discards: s"}},
        {SHOW("act again"), {"mine: c", "show:c raise", "coins: 4 3; mover: 2"}}};
    play_trials(trials, COUNT(trials));
}
END_TEST

START_TEST(only_what_can_be_paid_for_is_offered) {
    static const struct trial trials[] = {
        {SHOW("choose 1 to 5, pay that many"),
         {"mine: c", "show:c", "legal: choose:1 choose:2 choose:3"}},
        {SHOW("choose their card, pay them its cost, take it"),
         {"mine: c; coins: 2 3; theirs: star aide", "show:c", "mine: aide; coins: 0 5"}},
        {SHOW("they either pay you 2 or discard a card"),
         {"mine: c; theirs: s", "show:c choose:2", "theirs:; coins: 3 3; mover: 2"}},
        {SHOW("they either pay you 2 or discard a card"), {"mine: c", "show:c", "coins: 5 1"}},
        {SHOW("may discard a card and 1 point"), {"mine: c", "show:c", "points: 0 0; mover: 2"}},
        {SHOW("may 1 coin and 1 point, 2 coins"),
         {"mine: c", "show:c decline", "points: 0 0; coins: 5 3"}},
        {"show.pays = 2 coins, pay them 2\n" SHOW("1 point"), {"mine: c", "!show:c", "mine: c"}},
        {"show.pays = discard 2 cards\n" SHOW("1 point"), {"mine: c s", "!show:c", "mine: c s"}},
        {SHOW("discard a card to gain 1 point"), {"mine: c", "!show:c", "mine: c"}},
        {SHOW("may pay 2 to them to gain 1 point"),
         {"mine: c", "show:c choose:1", "coins: 1 5; points: 1 0"}},
        {"show.pays = all coins\n" SHOW("that many points"),
         {"mine: c; coins: 2 3", "show:c", "coins: 0 3; points: 2 0"}},
        {"show.pays = take second, pay its cost\n" SHOW("1 point"),
         {"mine: c; coins: 2 3; row: x star x", "!show:c", "mine: c"}},
        {SHOW("1 coin, pay 5, 2 points"), {"mine: c", "show:c", "coins: 4 3; points: 0 0"}},
        {SHOW("(1 coin, pay 5, 1 coin), 2 points"),
         {"mine: c", "show:c", "coins: 4 3; points: 2 0"}}};
    play_trials(trials, COUNT(trials));
}
END_TEST

static const char busy_table[] = "mine: c c star s s m; theirs: aide s v; row: m star t; "
                                 "deck: v v x x; discards: t x; coins: 7 4; points: 1 3; round: 2";

static void assert_on_busy_table(const char *before, const char *words, const char *after,
                                 int points) {
    struct prose keys = {0};
    struct prose result = {0};
    append(&keys, "%s%s%s", before, words, after);
    append(&result, "points: %d 3", 1 + points);
    play_trial(keys.bytes, (struct scenario){busy_table, "use:c", result.bytes});
    free(keys.bytes);
    free(result.bytes);
}

START_TEST(conditions_hold_or_fail) {
    static const char *const pairs[][2] = {
        {"3 story", "at least 4 story cards"},
        {"a music card", "variety"},
        {"max 1 c", "at most 6 coins"},
        {"7 coins or less", "8 coins or more"},
        {"9 coins or more story than them", "(they have 4 coins) and 8 coins"},
        {"no staff", "no music"},
        {"exactly 7 coins", "exactly 6 coins"},
        {"more than 0 points", "fewer than 5 cards"},
        {"they have 4 coins", "they have no story"},
        {"more story than them", "more points than them"},
        {"fewer points than them", "as many variety as them"},
        {"their coins <= 4", "story < music"},
        {"round 2", "round > 2"},
        {"business", "main-show"},
        {"your turn", "their turn"},
        {"second is a card with a fan", "outermost is story"},
        {"1 music or 1 staff and 1 variety", "(1 music or 1 staff) and 1 variety"},
        {"not staff", "not (round 1 or round 2)"}};
    for (int i = 0; i < COUNT(pairs); i++) {
        assert_on_busy_table(USE("if "), pairs[i][0], " then 1 point", 1);
        assert_on_busy_table(USE("if "), pairs[i][1], " then 1 point", 0);
    }
}
END_TEST

START_TEST(amounts_come_to_what_they_count) {
    static const struct {
        const char *words;
        int value;
    } amounts[] = {{"cards", 5},
                   {"cards including this", 6},
                   {"their cards", 3},
                   {"story or music", 4},
                   {"non story", 2},
                   {"story in play", 4},
                   {"variety in deck", 2},
                   {"cards in discards", 2},
                   {"cards with a show in row", 1},
                   {"story without a fan", 2},
                   {"their cards with repertoire", 1},
                   {"cards costing 1", 4},
                   {"cards costing 2 or more in play", 2},
                   {"cards in row costing at least round", 1},
                   {"classes among cards", 2},
                   {"names among story cards", 2},
                   {"lead", 0},
                   {"their lead", 2},
                   {"coins on row", 6},
                   {"cost of second", 3},
                   {"parting coins of second", 2},
                   {"round", 2},
                   {"half of coins", 3},
                   {"2 per 3 coins", 4},
                   {"2 per story up to 5", 5},
                   {"music minus story plus 1", 1},
                   {"2 per (story minus their story)", 4}};
    for (int i = 0; i < COUNT(amounts); i++) {
        assert_on_busy_table(USE("points equal to "), amounts[i].words, "", amounts[i].value);
    }
    play_trial(USE("1 point per hires this round, 1 coin per their raises this round, "
                   "5 coins per hires this turn"),
               (struct scenario){"mine: c", "hire done raise use:c", "points: 1 0; coins: 3 6"});
}
END_TEST

START_TEST(no_deck_can_go_on_for_ever) {
#define TEN_USES "use:c use:c use:c use:c use:c use:c use:c use:c use:c use:c "
#define THIRTY_USES TEN_USES TEN_USES TEN_USES "!use:c "
    static const struct trial trials[] = {
        {USE("nothing"), {"mine: c star", THIRTY_USES "!show:star", "legal: hire raise"}},
        {USE("nothing"), {"mine: c", THIRTY_USES "raise " THIRTY_USES, "mover: 2"}},
        {USE("nothing"), {"mine: c; phase: main-show", THIRTY_USES, "legal: done"}},
        {WHEN("anyone scores", "1 point"), {"mine: c star", "show:star", "points: 2 0"}},
        {WHEN("you hire", "hire outermost"), {"mine: c", "hire", "mine: c x x; row: x"}}};
    play_trials(trials, COUNT(trials));
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("yose_language", shows_and_abilities_keep_to_their_times_and_limits,
                    each_moment_fires_its_trigger, triggers_are_ordered_paid_for_and_declined,
                    passives_add_up, coins_and_points_go_where_the_verb_says,
                    cards_go_where_the_verb_says, only_what_can_be_paid_for_is_offered,
                    conditions_hold_or_fail, amounts_come_to_what_they_count,
                    no_deck_can_go_on_for_ever);
}

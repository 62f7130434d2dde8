#include "yose_stage.h"

#include "core/handles.h"
#include "prose.h"
#include "yose/rules/play.h"
#include "yose/rules/steps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct stage {
    goraku_rules *rules;
    const struct yose_rules *own;
    struct yose_table table;
};

goraku_rules *rules_with_blanks(const char *deck) {
    static const char *const tags[][2] = {
        {"s", "story"}, {"m", "music"}, {"v", "variety"}, {"t", "staff"}, {"x", ""}};
    struct prose file = {0};
    append_bytes(&file, deck, strlen(deck));
    for (int i = 0; i < COUNT(tags); i++) {
        append(&file, "\n[card %s]\ncost = 1\ncopies = %d\ntags = %s", tags[i][0],
               *tags[i][1] ? 4 : 9, tags[i][1]);
    }
    goraku_rules *rules = NULL;
    goraku_error error = {.size = sizeof error};
    int32_t code = goraku_yose_rules_restore(file.bytes, file.length, NULL, NULL, &rules, &error);
    ck_assert_msg(code == 0, "%d:%d: %s in\n%s", error.line, error.column, error.message, deck);
    free(file.bytes);
    return rules;
}

/* Takes the next word before the end of a fact. */
static bool take_word(const char **text, char (*word)[64]) {
    *text += strspn(*text, " ");
    size_t length = strcspn(*text, " ;");
    snprintf(*word, sizeof *word, "%.*s", (int)length, *text);
    *text += length;
    return length > 0;
}

/* ---- Setting out ---- */

static const char *fact_in(const char *facts, const char *key, const char *usual) {
    for (const char *at = facts; *at; at += strspn(at, "; ")) {
        if (strncmp(at, key, strlen(key)) == 0 && at[strlen(key)] == ':') {
            return at + strlen(key) + 1;
        }
        at += strcspn(at, ";");
    }
    return usual;
}

static int take_number(const char **text) {
    char word[64];
    take_word(text, &word);
    return (int)strtol(word, NULL, 10);
}

/* Returns how many it laid. Any pile but a troupe goes at the end of the ring. */
static uint8_t lay_cards(struct stage *stage, enum yose_pile pile, const char *ids) {
    uint8_t count = 0;
    for (char id[64]; take_word(&ids, &id); count++) {
        int card = goraku_yose_card_find(stage->rules, id) - 1;
        ck_assert_msg(card >= 0, "no card %s", id);
        if (pile <= YOSE_TROUPE_2) {
            join_troupe(&stage->own->deck, &stage->table, (int)pile, card);
        } else {
            stage->table.ring[ring_count(&stage->table) + count] = (uint8_t)card;
        }
    }
    return count;
}

static void set_out(struct stage *stage, const char *facts) {
    struct yose_table *table = &stage->table;
    bool is_main_show = strstr(facts, "phase: main-show");
    const char *three = is_main_show ? "" : "x x x";
    const char *coins = fact_in(facts, "coins", "3 3");
    const char *points = fact_in(facts, "points", "0 0");
    const char *row_coins = fact_in(facts, "row coins", "1 2 3");
    const char *round = fact_in(facts, "round", "1");
    *table = (struct yose_table){.standing.status = GORAKU_STATUS_PLAYING,
                                 .round = (uint8_t)take_number(&round),
                                 .phase = is_main_show ? YOSE_MAIN_SHOW : YOSE_ACTION,
                                 .next = !is_main_show,
                                 .order = YOSE_PUBLIC};
    lay_cards(stage, YOSE_TROUPE_1, fact_in(facts, "mine", ""));
    lay_cards(stage, YOSE_TROUPE_2, fact_in(facts, "theirs", ""));
    table->row_count = lay_cards(stage, YOSE_THE_ROW, fact_in(facts, "row", three));
    table->deck_count = lay_cards(stage, YOSE_THE_DECK, fact_in(facts, "deck", three));
    table->discard_count = lay_cards(stage, YOSE_THE_DISCARDS, fact_in(facts, "discards", ""));
    for (int seat = 0; seat < 2; seat++) {
        table->coins[seat] = (uint8_t)take_number(&coins);
        table->standing.scores[seat] = take_number(&points);
    }
    for (int i = 0; i < table->row_count; i++) {
        table->row_coins[i] = (uint8_t)take_number(&row_coins);
    }
}

/* ---- Telling ---- */

static void tell_ring(const struct stage *stage, const char *key, int first, int count,
                      struct prose *text) {
    append(text, "; %s:", key);
    for (int i = first; i < first + count; i++) {
        append(text, " %s", card_id(&stage->own->deck, row_card(&stage->table, i)));
    }
}

static void tell_troupe(const struct stage *stage, const char *key, int seat, struct prose *text) {
    const struct yose_deck *deck = &stage->own->deck;
    append(text, "; %s:", key);
    for (yose_set troupe = stage->table.troupes[seat]; troupe;) {
        append(text, " %s", card_id(deck, deck->card_in[take_first(&troupe)]));
    }
}

static void tell_turn(const struct stage *stage, struct prose *text) {
    static const char *const phases[] = {"idle", "action", "after-action", "main-show", "choice"};
    const struct yose_table *table = &stage->table;
    if (table->standing.status == GORAKU_STATUS_OVER) {
        append(text, "; winner: %d", table->standing.winner + 1);
        return;
    }
    int32_t moves[YOSE_MOVES];
    int count = grk_yose_list_moves(stage->own, table, moves);
    append(text, "; phase: %s; mover: %d; legal:", phases[visible_phase(table)],
           table->standing.to_move + 1);
    for (int i = 0; i < count; i++) {
        append(text, " ");
        APPEND_CALL(text, goraku_move_write, stage->rules, 1, moves[i]);
    }
}

static struct prose told_table(const struct stage *stage) {
    const struct yose_table *table = &stage->table;
    struct prose text = {0};
    int kept = 0;
    for (int i = 0; i < YOSE_MAX_HOLDERS; i++) {
        kept += table->memory.stored[0][i];
    }
    append(&text, "; points: %d %d; coins: %d %d; round: %d; kept: %d; row coins:",
           table->standing.scores[0], table->standing.scores[1], table->coins[0], table->coins[1],
           table->round, kept);
    for (int i = 0; i < table->row_count; i++) {
        append(&text, " %d", coins_on(table, i));
    }
    tell_troupe(stage, "mine", 0, &text);
    tell_troupe(stage, "theirs", 1, &text);
    tell_ring(stage, "row", 0, table->row_count, &text);
    tell_ring(stage, "deck", table->row_count, table->deck_count, &text);
    tell_ring(stage, "discards", table->row_count + table->deck_count, table->discard_count, &text);
    tell_turn(stage, &text);
    append(&text, ";");
    return text;
}

/* ---- Playing ---- */

static void make_moves(struct stage *stage, struct scenario scenario) {
    const char *moves = scenario.moves;
    for (char word[64]; take_word(&moves, &word);) {
        bool is_refused = *word == '!';
        int32_t move = goraku_move_read(stage->rules, word + is_refused, NULL, NULL);
        ck_assert_msg(move >= 0 && stage->table.standing.status == GORAKU_STATUS_PLAYING,
                      "'%s' cannot be tried in '%s'", word, scenario.moves);
        int code = grk_yose_check_move(stage->own, &stage->table, move);
        ck_assert_msg((code != 0) == is_refused, "'%s' before '%s', from '%s': %s", word, moves,
                      scenario.table, goraku_error_text(code, NULL));
        if (!is_refused) {
            grk_yose_make_move(stage->own, &stage->table, move, NULL);
        }
    }
}

void play_scenario(const char *deck, struct scenario scenario) {
    struct stage stage = {.rules = rules_with_blanks(deck)};
    stage.own = stage.rules->own;
    set_out(&stage, scenario.table);
    make_moves(&stage, scenario);
    struct prose told = told_table(&stage);
    ck_assert(*scenario.result);
    for (const char *at = scenario.result; *at; at += strspn(at, "; ")) {
        char fact[200];
        int length = (int)strcspn(at, ";");
        snprintf(fact, sizeof fact, "; %.*s;", length, at);
        ck_assert_msg(strstr(told.bytes, fact), "'%s' from '%s' lacks '%.*s'%s", scenario.moves,
                      scenario.table, length, at, told.bytes);
        at += length;
    }
    free(told.bytes);
    goraku_rules_free(stage.rules);
}

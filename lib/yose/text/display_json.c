/* The table as JSON, with cards as their ids and one entry under "cards" for each id. */
#include "yose/rules/play.h"
#include "yose/rules/position.h"
#include "yose/text/text.h"
#include "yose/text/wording/wording.h"

static void write_pile_json(const struct grk_history *history, const char *key, enum yose_pile pile,
                            struct grk_writer *writer) {
    uint8_t cards[YOSE_MAX_CARDS];
    int count = grk_yose_pile(history, pile, cards);
    grk_json_open(writer, key, '[');
    for (int i = 0; i < count; i++) {
        grk_json_string(writer, NULL, card_id(yose_deck_of(history), cards[i]));
    }
    grk_json_close(writer, ']');
}

static void write_pair(struct grk_writer *writer, const char *key, int first, int second) {
    grk_json_open(writer, key, '[');
    grk_json_number(writer, NULL, first);
    grk_json_number(writer, NULL, second);
    grk_json_close(writer, ']');
}

static void write_row_json(const struct yose_deck *deck, const struct yose_table *table,
                           struct grk_writer *writer) {
    grk_json_open(writer, "row", '[');
    for (int i = 0; i < table->row_count; i++) {
        grk_json_open(writer, NULL, '{');
        grk_json_string(writer, "card", card_id(deck, row_card(table, i)));
        grk_json_number(writer, "coins", coins_on(table, i));
        grk_json_close(writer, '}');
    }
    grk_json_close(writer, ']');
}

/* The card whose show this card would perform now, if its show or else its ability copies the card
 * in a certain place. A card that is chosen first cannot be told beforehand. */
static const char *id_to_be_copied(const struct yose_deck *deck, const struct yose_table *table,
                                   int card) {
    const struct yose_card *own = &deck->cards[card];
    const struct yose_node *effect =
        &deck->nodes[own->show.first ? own->show.first : own->use.first];
    while (effect->sibling && moves_wealth(effect)) {
        effect = &deck->nodes[effect->sibling];
    }
    if (effect->kind != YOSE_DO_COPY || effect->cards.which < YOSE_OUTERMOST) {
        return NULL;
    }
    struct yose_performance act = performance_of(0, card, YOSE_AS_SHOW);
    struct yose_spot spot =
        grk_yose_find(&(struct yose_scope){deck, table, &act}, effect->cards.which);
    bool has_show = spot.pile != YOSE_NOWHERE && deck->cards[spot.card].show.first;
    return has_show && spot.card != card ? card_id(deck, spot.card) : NULL;
}

static void write_card_json(const struct yose_deck *deck, const struct yose_table *table, int card,
                            const char *language, struct grk_writer *writer) {
    static const char *const parts[] = {[GORAKU_YOSE_TEXT_PRINTED] = "text",
                                        [GORAKU_YOSE_TEXT_SHOW] = "show",
                                        [GORAKU_YOSE_TEXT_PASSIVE] = "passive",
                                        [GORAKU_YOSE_TEXT_ABILITY] = "ability",
                                        [GORAKU_YOSE_TEXT_FAN] = "fan"};
    const struct yose_card *own = &deck->cards[card];
    grk_json_open(writer, NULL, '{');
    grk_json_string(writer, "id", card_id(deck, card));
    grk_json_string(writer, "name", grk_yose_card_name(deck, card, language));
    grk_json_number(writer, "copies", grk_bit_count(own->copies));
    grk_json_number(writer, "cost", own->cost);
    write_pair(writer, "prices", hire_price(deck, table, 0, card),
               hire_price(deck, table, 1, card));
    grk_json_open(writer, "tags", '[');
    for (int i = 0; i < own->tag_count; i++) {
        grk_json_string(writer, NULL, grk_yose_tag_name(&deck->words[own->tags[i]], language));
    }
    grk_json_close(writer, ']');
    for (int part = 0; part < GRK_COUNT(parts); part++) {
        grk_json_begin_string(writer, parts[part]);
        grk_yose_write_card_text(deck, card, part, language, writer);
        grk_json_end_string(writer);
    }
    if (own->has_fan) {
        grk_json_number(writer, "parting_coins", own->parting_coins);
    } else {
        grk_json_null(writer, "parting_coins");
    }
    if (!deck->fits_format_1) {
        write_pair(writer, "coins", coins_kept(deck, table, 0, card),
                   coins_kept(deck, table, 1, card));
        write_pair(writer, "resting", copies_owned(deck, table->memory.resting[0], card),
                   copies_owned(deck, table->memory.resting[1], card));
        grk_json_string(writer, "would_copy", id_to_be_copied(deck, table, card));
    }
    grk_json_close(writer, '}');
}

static void write_choice_json(const struct yose_deck *deck, const struct yose_table *table,
                              const char *language, struct grk_writer *writer) {
    static const char *const places[] = {[YOSE_TROUPE_1] = "troupe-1",
                                         [YOSE_TROUPE_2] = "troupe-2",
                                         [YOSE_THE_ROW] = "row",
                                         [YOSE_THE_DISCARDS] = "discards",
                                         [YOSE_NOWHERE] = NULL};
    const struct yose_work *work = &table->work;
    grk_json_open(writer, "choice", '{');
    grk_json_string(writer, "card", work->is_draw_next ? NULL : card_id(deck, work->act.self.card));
    grk_json_string(writer, "place", places[pile_on_offer(deck, table)]);
    grk_json_begin_string(writer, "text");
    grk_yose_write_question(deck, table, language, writer);
    grk_json_end_string(writer);
    grk_json_close(writer, '}');
}

void grk_yose_display_json(const struct grk_history *history, const struct grk_audience *audience,
                           struct grk_writer *writer) {
    static const char *const phases[] = {[YOSE_ACTION] = "action",
                                         [YOSE_AFTER_ACTION] = "after-action",
                                         [YOSE_MAIN_SHOW] = "main-show",
                                         [GORAKU_YOSE_PHASE_CHOICE] = "choice"};
    const struct yose_deck *deck = yose_deck_of(history);
    const struct yose_table *table = yose_table_of(history);
    grk_json_number(writer, "round", table->round);
    grk_json_string(writer, "phase", phases[visible_phase(table)]);
    if (visible_phase(table) == GORAKU_YOSE_PHASE_CHOICE) {
        write_choice_json(deck, table, audience->language, writer);
    }
    write_pair(writer, "coins", table->coins[0], table->coins[1]);
    write_row_json(deck, table, writer);
    grk_json_open(writer, "troupes", '[');
    write_pile_json(history, NULL, YOSE_TROUPE_1, writer);
    write_pile_json(history, NULL, YOSE_TROUPE_2, writer);
    grk_json_close(writer, ']');
    write_pile_json(history, "deck", YOSE_THE_DECK, writer);
    grk_json_bool(writer, "deck_order_known", is_order_known(table));
    write_pile_json(history, "discards", YOSE_THE_DISCARDS, writer);
    grk_json_string(writer, "deck_name", grk_yose_deck_name(deck, audience->language));
    grk_json_open(writer, "cards", '[');
    for (int card = 0; card < deck->kinds; card++) {
        write_card_json(deck, table, card, audience->language, writer);
    }
    grk_json_close(writer, ']');
}

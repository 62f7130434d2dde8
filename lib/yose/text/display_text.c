/* The table as lines of text. */
#include "yose/rules/position.h"
#include "yose/text/text.h"
#include "yose/text/wording/wording.h"

struct page {
    const struct grk_history *history;
    const char *language;
    struct grk_writer *writer;
};

static void say_on_page(const struct page *page, const char *en, const char *ja) {
    grk_write(page->writer, grk_say(page->language, en, ja));
}

static void write_name(const struct page *page, int card) {
    grk_write(page->writer, grk_yose_card_name(yose_deck_of(page->history), card, page->language));
}

/* One line: the name, the tags and cost, any coins that lie on it, and its rules. */
static void write_card(const struct page *page, int card, int coins, bool is_resting) {
    const struct yose_deck *deck = yose_deck_of(page->history);
    const struct yose_card *own = &deck->cards[card];
    grk_write(page->writer, "  ");
    write_name(page, card);
    say_on_page(page, " (", "（");
    for (int i = 0; i < own->tag_count; i++) {
        grk_write(page->writer, grk_yose_tag_name(&deck->words[own->tags[i]], page->language));
        say_on_page(page, ", ", "、");
    }
    grk_writef(page->writer, "%s%d", grk_say(page->language, "cost ", "雇用"), own->cost);
    say_on_page(page, ")", "銭）");
    if (coins > 0) {
        say_on_page(page, " with ", "上に");
        grk_yose_write_coins(page->writer, coins, page->language);
    }
    say_on_page(page, is_resting ? ", resting" : "", is_resting ? "（休み）" : "");
    struct grk_writer measure = {0};
    grk_yose_write_card_text(deck, card, GORAKU_YOSE_TEXT_PRINTED, page->language, &measure);
    grk_write(page->writer, measure.length > 0 ? "\n      " : "");
    grk_yose_write_card_text(deck, card, GORAKU_YOSE_TEXT_PRINTED, page->language, page->writer);
    grk_write_char(page->writer, '\n');
}

static void write_pile(const struct page *page, enum yose_pile pile) {
    uint8_t cards[YOSE_MAX_CARDS];
    int count = grk_yose_pile(page->history, pile, cards);
    for (int i = 0; i < count; i++) {
        say_on_page(page, i > 0 ? ", " : "", i > 0 ? "、" : "");
        write_name(page, cards[i]);
    }
    say_on_page(page, count > 0 ? "\n" : "none\n", count > 0 ? "\n" : "なし\n");
}

static void write_player(const struct page *page, int seat, const char *name) {
    const struct yose_deck *deck = yose_deck_of(page->history);
    const struct yose_table *table = yose_table_of(page->history);
    uint8_t cards[YOSE_MAX_CARDS];
    int count = grk_yose_pile(page->history, (enum yose_pile)seat, cards);
    grk_writef(page->writer, "%s%s", name, grk_say(page->language, ": ", "："));
    grk_yose_write_points(page->writer, table->standing.scores[seat], page->language);
    say_on_page(page, ", ", "、");
    grk_yose_write_coins(page->writer, table->coins[seat], page->language);
    grk_write_char(page->writer, '\n');
    yose_set listed = 0;
    for (int i = 0; i < count; i++) {
        yose_set copy = with_one_more(listed, deck->cards[cards[i]].copies) ^ listed;
        bool is_first_copy = !(listed & deck->cards[cards[i]].copies);
        listed |= copy;
        write_card(page, cards[i], is_first_copy ? coins_kept(deck, table, seat, cards[i]) : 0,
                   table->memory.resting[seat] & copy);
    }
}

static void write_heading(const struct page *page) {
    static const struct grk_phrase phases[] = {
        [GORAKU_YOSE_PHASE_IDLE] = {"", ""},
        [YOSE_ACTION] = {": Business", "：営業"},
        [YOSE_AFTER_ACTION] = {": Business, after the turn's action", "：営業（行動済み）"},
        [YOSE_MAIN_SHOW] = {": the Main Show", "：本席"}};
    const struct yose_table *table = yose_table_of(page->history);
    int phase =
        table->standing.status == GORAKU_STATUS_PLAYING ? table->phase : GORAKU_YOSE_PHASE_IDLE;
    grk_writef(page->writer, grk_say(page->language, "Round %d of 3%s\n", "第%dラウンド%s\n"),
               table->round, grk_phrase_in(&phases[phase], page->language));
}

void grk_yose_display_text(const struct grk_history *history, const struct grk_audience *audience,
                           struct grk_writer *writer) {
    const struct yose_table *table = yose_table_of(history);
    struct page page = {history, audience->language, writer};
    write_heading(&page);
    for (int seat = 0; seat < 2; seat++) {
        write_player(&page, seat, audience->names[seat]);
    }
    if (table->row_count > 0) {
        say_on_page(&page, "Row, outermost first:\n", "場（外側から）：\n");
    }
    for (int i = 0; i < table->row_count; i++) {
        write_card(&page, row_card(table, i), coins_on(table, i), false);
    }
    say_on_page(&page, is_order_known(table) ? "Deck, next first: " : "Deck, in no known order: ",
                is_order_known(table) ? "山札（上から）：" : "山札（順不同）：");
    write_pile(&page, YOSE_THE_DECK);
    say_on_page(&page, "Discards, earliest first: ", "捨て札（古い順）：");
    write_pile(&page, YOSE_THE_DISCARDS);
    if (visible_phase(table) == GORAKU_YOSE_PHASE_CHOICE) {
        grk_writef(writer, grk_say(page.language, "A choice for %s. ", "%sの選択　"),
                   audience->names[table->standing.to_move]);
        grk_yose_write_question(yose_deck_of(history), table, page.language, writer);
        grk_write_char(writer, '\n');
    }
}

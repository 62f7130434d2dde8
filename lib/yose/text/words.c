/* Moves and events as sentences. */
#include "yose/text/words.h"
#include "yose/rules/legal.h"
#include "yose/rules/position.h"
#include "yose/text/card_text.h"

#include <string.h>

/* What fills the blanks of a phrase: $s the seat, $i and $j the cards, $c and $p the amount as
 * coins or points, and $n as a number. Each language can then have its own word order. */
struct blanks {
    const struct yose_deck *deck;
    const char *language;
    const char *const *names;
    int seat, item, other_item, amount; /* as in an event */
};

static bool can_fill(const struct blanks *blanks, const char *text) {
    int kinds = blanks->deck->kinds;
    return (!strstr(text, "$s") || (blanks->seat >= 1 && blanks->seat <= 2)) &&
           (!strstr(text, "$i") || (blanks->item >= 1 && blanks->item <= kinds)) &&
           (!strstr(text, "$j") || (blanks->other_item >= 1 && blanks->other_item <= kinds));
}

static void fill_blank(const struct blanks *blanks, char blank, struct grk_writer *writer) {
    if (blank == 's') {
        grk_write(writer, blanks->names[blanks->seat - 1]);
    } else if (blank == 'i' || blank == 'j') {
        int card = (blank == 'i' ? blanks->item : blanks->other_item) - 1;
        grk_write(writer, grk_yose_card_name(blanks->deck, card, blanks->language));
    } else if (blank == 'c') {
        grk_yose_write_coins(writer, blanks->amount, blanks->language);
    } else if (blank == 'p') {
        grk_yose_write_points(writer, blanks->amount, blanks->language);
    } else {
        grk_writef(writer, "%d", blanks->amount);
    }
}

static int tell(const struct blanks *blanks, struct grk_phrase phrase, struct grk_writer *writer) {
    const char *text = grk_phrase_in(&phrase, blanks->language);
    if (!text || !can_fill(blanks, text)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    for (; *text; text++) {
        if (*text == '$') {
            fill_blank(blanks, *++text, writer);
        } else {
            grk_write_char(writer, *text);
        }
    }
    return 0;
}

#define PHRASE(en, ja) ((struct grk_phrase){(en), (ja)})

static struct grk_phrase action_phrase(const struct yose_table *table, int move,
                                       struct blanks *blanks) {
    if (visible_phase(table) != YOSE_ACTION) {
        return move == YOSE_HIRE ? PHRASE("Hire", "雇用する") : PHRASE("Raise money", "金策する");
    }
    int seat = table->standing.to_move;
    blanks->item = row_card(table, 0) + 1;
    if (move == YOSE_HIRE) {
        blanks->amount = hire_price(blanks->deck, table->troupes[seat], row_card(table, 0));
        return PHRASE("Hire $i for $c", "$iを$cで雇用する");
    }
    int room = YOSE_MAX_COINS - table->coins[seat];
    int coins = raise_yield(blanks->deck, table);
    blanks->amount = coins < room ? coins : room;
    return PHRASE("Raise $c and discard $i", "$iを捨てて$cを金策する");
}

int grk_yose_describe_move(const struct grk_history *history, int move, const char *language,
                           struct grk_writer *writer) {
    const struct yose_table *table = yose_table_of(history);
    struct blanks blanks = {.deck = yose_deck_of(history), .language = language};
    if (!is_yose_move(history->rules, move)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    if (move < YOSE_DONE) {
        return tell(&blanks, action_phrase(table, move, &blanks), writer);
    }
    if (move == YOSE_DONE) {
        return tell(&blanks,
                    visible_phase(table) == YOSE_MAIN_SHOW
                        ? PHRASE("End your part of the Main Show", "本席の出番を終える")
                        : PHRASE("End your turn", "手番を終える"),
                    writer);
    }
    bool is_show = move < YOSE_FIRST_USE;
    const struct yose_card *card = &blanks.deck->cards[yose_move_card(move)];
    blanks.item = yose_move_card(move) + 1;
    tell(&blanks, is_show ? PHRASE("Show $i", "$iを興行する") : PHRASE("Use $i", "$iの演目を使う"),
         writer);
    if ((is_show ? card->show : card->use).gives.count > 0) {
        grk_write(writer, grk_say(language, ": ", "："));
        grk_yose_write_card_text(blanks.deck, yose_move_card(move),
                                 is_show ? GORAKU_YOSE_TEXT_SHOW : GORAKU_YOSE_TEXT_ABILITY,
                                 language, writer);
    }
    return 0;
}

static struct grk_phrase coins_phrase(const goraku_event *event) {
    if (event->amount < 0) {
        return event->reason == GORAKU_REASON_TAKE ? PHRASE("$s loses $c.", "$sは$cを奪われた。")
                                                   : PHRASE("$s pays $c.", "$sは$cを払った。");
    }
    return event->reason == GORAKU_REASON_PARTING
               ? PHRASE("$s gains $c as parting money.", "$sは置き銭$cを得た。")
               : PHRASE("$s gains $c.", "$sは$cを得た。");
}

static struct grk_phrase event_phrase(const goraku_event *event) {
    switch (event->type) {
    case GORAKU_YOSE_EVENT_ROUND_BEGAN:
        return PHRASE("Round $n begins.", "第$nラウンドが始まった。");
    case GORAKU_YOSE_EVENT_REFILLED:
        return PHRASE("$i joins the row with $c.", "$iが場に出て、$cが置かれた。");
    case GORAKU_YOSE_EVENT_HIRED:
        return PHRASE("$s hires $i for $c.", "$sは$iを$cで雇用した。");
    case GORAKU_YOSE_EVENT_RAISED:
        return PHRASE("$s raises money on $i.", "$sは$iで金策した。");
    case GORAKU_YOSE_EVENT_SHOWED:
        return PHRASE("$s puts on the show of $i.", "$sは$iを興行した。");
    case GORAKU_YOSE_EVENT_USED:
        return PHRASE("$s uses $i.", "$sは$iの演目を使った。");
    case GORAKU_YOSE_EVENT_DONE:
        return PHRASE("$s is done.", "$sは手番を終えた。");
    case GORAKU_YOSE_EVENT_COINS:
        return coins_phrase(event);
    case GORAKU_YOSE_EVENT_POINTS:
        return event->reason == GORAKU_REASON_BONUS
                   ? PHRASE("$s scores $p more, thanks to $i.", "$sは$iのおかげでさらに$pを得た。")
                   : PHRASE("$s scores $p with $i.", "$sは$iで$pを得た。");
    case GORAKU_YOSE_EVENT_DISCARDED:
        return event->reason == GORAKU_REASON_PARTING
                   ? PHRASE("$i leaves the troupe of $s.", "$iは$sの一座を去った。")
                   : PHRASE("$i is discarded.", "$iは捨て札になった。");
    case GORAKU_YOSE_EVENT_ROW_COINS_MOVED:
        return event->item == 0 ? PHRASE("The bank takes back $c.", "$cが質屋に戻った。")
                                : PHRASE("$c moved on to $i.", "$cが$iの上に移った。");
    case GORAKU_YOSE_EVENT_SWAPPED:
        return PHRASE("$i changes places with $j, and is now outermost.",
                      "$iが$jと入れ替わり、いちばん外側になった。");
    case GORAKU_YOSE_EVENT_MAIN_SHOW_BEGAN:
        return PHRASE("The Main Show begins, with $s first.", "$sから本席が始まった。");
    default:
        return PHRASE(NULL, NULL);
    }
}

int grk_yose_describe_event(const void *rules, const goraku_event *event,
                            const struct grk_audience *audience, struct grk_writer *writer) {
    if (event->amount < -YOSE_MAX_COINS) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct blanks blanks = {.deck = &((const struct yose_rules *)rules)->deck,
                            .language = audience->language,
                            .names = audience->names,
                            .seat = event->seat,
                            .item = event->item,
                            .other_item = event->other_item,
                            .amount = event->amount < 0 ? -event->amount : event->amount};
    return tell(&blanks, event_phrase(event), writer);
}

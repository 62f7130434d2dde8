/* Moves and events as sentences. */
#include "yose/rules/legal.h"
#include "yose/rules/position.h"
#include "yose/text/text.h"
#include "yose/text/wording/wording.h"

#include <string.h>

/* What fills the blanks of a phrase: $s the seat, $i and $j the cards, $c and $p the amount as
 * coins or points, $n as a number, and $a as an answer. Each language can then have its own word
 * order. */
struct blanks {
    const struct yose_deck *deck;
    const char *language;
    const char *const *names;
    int seat, item, other_item, amount; /* as in an event */
    const struct yose_table *asking;    /* where that answer was due, if that is known */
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
    } else if (blank == 'n' || !blanks->asking ||
               !grk_yose_write_pick(blanks->deck, blanks->asking, blanks->amount, blanks->language,
                                    writer)) {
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

static struct grk_phrase action_phrase(const struct yose_table *table, int move,
                                       struct blanks *blanks) {
    if (visible_phase(table) != YOSE_ACTION) {
        return move == YOSE_HIRE ? GRK_PHRASE("Hire", "雇用する")
                                 : GRK_PHRASE("Raise money", "金策する");
    }
    int seat = table->standing.to_move;
    blanks->item = row_card(table, 0) + 1;
    if (move == YOSE_HIRE) {
        blanks->amount = hire_price(blanks->deck, table, seat, row_card(table, 0));
        return GRK_PHRASE("Hire $i for $c", "$iを$cで雇用する");
    }
    int room = YOSE_MAX_COINS - table->coins[seat];
    int coins = raise_yield(blanks->deck, table);
    blanks->amount = coins < room ? coins : room;
    return room == 0 && coins > 0
               ? GRK_PHRASE("Raise $c and discard $i (you can hold only 10 coins)",
                            "$iを捨てて$cを金策する（持てるのは10銭まで）")
               : GRK_PHRASE("Raise $c and discard $i", "$iを捨てて$cを金策する");
}

int grk_yose_describe_move(const struct grk_history *history, int move, const char *language,
                           struct grk_writer *writer) {
    const struct yose_table *table = yose_table_of(history);
    struct blanks blanks = {.deck = yose_deck_of(history), .language = language};
    if (!is_yose_move(history->rules, move)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    if (is_choice_move(blanks.deck, move)) {
        grk_yose_write_answer(blanks.deck, table, choice_number(blanks.deck, move), language,
                              writer);
        return 0;
    }
    if (move < YOSE_DONE) {
        return tell(&blanks, action_phrase(table, move, &blanks), writer);
    }
    if (move == YOSE_DONE) {
        return tell(&blanks,
                    visible_phase(table) == YOSE_MAIN_SHOW
                        ? GRK_PHRASE("End your part of the Main Show", "本席の出番を終える")
                        : GRK_PHRASE("End your turn", "手番を終える"),
                    writer);
    }
    bool is_show = move < YOSE_FIRST_USE;
    const struct yose_card *card = &blanks.deck->cards[yose_move_card(move)];
    blanks.item = yose_move_card(move) + 1;
    tell(&blanks,
         is_show ? GRK_PHRASE("Show $i", "$iを興行する") : GRK_PHRASE("Use $i", "$iの演目を使う"),
         writer);
    if ((is_show ? card->show : card->use).first) {
        grk_write(writer, grk_say(language, ": ", "："));
        grk_yose_write_card_text(blanks.deck, yose_move_card(move),
                                 is_show ? GORAKU_YOSE_TEXT_SHOW : GORAKU_YOSE_TEXT_ABILITY,
                                 language, writer);
    }
    return 0;
}

/* The `amount` of a swap that leaves the outermost card where it is. */
enum { INNER_SWAP = 2 };

/* A hire and a raise leave their amounts to these, so that each is told once. */
static struct grk_phrase coins_phrase(const goraku_event *event) {
    if (event->amount > 0 && event->reason == GORAKU_REASON_PARTING) {
        return GRK_PHRASE("$s gains $c as parting money.", "$sは置き銭$cを得た。");
    }
    if (event->amount > 0) {
        return event->reason == GORAKU_REASON_RAISE
                   ? GRK_PHRASE("$s raises $c.", "$sは金策で$cを得た。")
                   : GRK_PHRASE("$s gains $c.", "$sは$cを得た。");
    }
    switch (event->reason) {
    case GORAKU_REASON_HIRE:
        return GRK_PHRASE("$s pays $c for the hire.", "$sは雇用の費用$cを払った。");
    case GORAKU_REASON_TAKE:
        return GRK_PHRASE("$s loses $c.", "$sは$cを奪われた。");
    case GORAKU_REASON_LOSS:
        return GRK_PHRASE("$s loses $c.", "$sは$cを失った。");
    default:
        return GRK_PHRASE("$s pays $c.", "$sは$cを払った。");
    }
}

static struct grk_phrase points_phrase(const goraku_event *event) {
    if (event->amount < 0) {
        return GRK_PHRASE("$s loses $p through $i.", "$sは$iで$pを失った。");
    }
    return event->reason == GORAKU_REASON_BONUS
               ? GRK_PHRASE("$s scores $p more, thanks to $i.", "$sは$iのおかげでさらに$pを得た。")
               : GRK_PHRASE("$s scores $p with $i.", "$sは$iで$pを得た。");
}

static struct grk_phrase moved_phrase(const goraku_event *event) {
    if (event->other_item == GORAKU_YOSE_PLACE_DECK) {
        return GRK_PHRASE("$i is revealed and discarded.", "$iがめくられ、捨て札になった。");
    }
    if (event->amount == GORAKU_YOSE_PLACE_DISCARDS) {
        return GRK_PHRASE("$s discards $i.", "$sは$iを捨て札にした。");
    }
    if (event->amount != event->seat) {
        return GRK_PHRASE("$s gives away $i.", "$sは$iを相手に渡した。");
    }
    return event->reason == GORAKU_REASON_HIRE
               ? GRK_PHRASE("$s hires $i.", "$sは$iを雇用した。")
               : GRK_PHRASE("$s takes $i.", "$sは$iを一座に加えた。");
}

static struct grk_phrase chose_phrase(const goraku_event *event) {
    if (event->other_item) {
        return GRK_PHRASE("$s chooses $j for $i.", "$sは$iの効果で$jを選んだ。");
    }
    if (event->amount == GORAKU_YOSE_DECLINED) {
        return GRK_PHRASE("$s declines what $i offers.", "$sは$iの効果を見送った。");
    }
    return event->reason == GORAKU_REASON_OFFER
               ? GRK_PHRASE("$s accepts what $i offers.", "$sは$iの効果を使うことにした。")
               : GRK_PHRASE("$s chooses $a for $i.", "$sは$iの効果で$aを選んだ。");
}

/* Those that format 1 never causes. */
static struct grk_phrase scripted_event_phrase(const goraku_event *event) {
    switch (event->type) {
    case GORAKU_YOSE_EVENT_TRIGGERED:
        return GRK_PHRASE("$i takes effect for $s.", "$sの$iの演目が働いた。");
    case GORAKU_YOSE_EVENT_MOVED:
        return moved_phrase(event);
    case GORAKU_YOSE_EVENT_CARD_COINS:
        return event->amount < 0 ? GRK_PHRASE("$i gives up $c.", "$iの上から$cが除かれた。")
                                 : GRK_PHRASE("$i receives $c.", "$iの上に$cが置かれた。");
    case GORAKU_YOSE_EVENT_COPIED:
        return GRK_PHRASE("$i copies the show of $j.", "$iが$jの興行をまねた。");
    case GORAKU_YOSE_EVENT_RESTED:
        return GRK_PHRASE("$i rests for this round.", "$iはこのラウンドを休む。");
    case GORAKU_YOSE_EVENT_EXTRA_ACTION:
        return GRK_PHRASE("$s gets one more action.", "$sはもう1回行動できる。");
    case GORAKU_YOSE_EVENT_CANCELLED:
        return event->reason == GORAKU_REASON_SHOW
                   ? GRK_PHRASE("The show of $i is cancelled.", "$iの興行は取り消された。")
                   : GRK_PHRASE("$i stays with $s.", "$iは$sの一座に残った。");
    default:
        return GRK_PHRASE(NULL, NULL);
    }
}

static struct grk_phrase event_phrase(const goraku_event *event) {
    switch (event->type) {
    case GORAKU_YOSE_EVENT_ROUND_BEGAN:
        return GRK_PHRASE("Round $n begins.", "第$nラウンドが始まった。");
    case GORAKU_YOSE_EVENT_REFILLED:
        return GRK_PHRASE("$i joins the row with $c.", "$iが場に出て、$cが置かれた。");
    case GORAKU_YOSE_EVENT_HIRED:
        return event->amount == 0
                   ? GRK_PHRASE("$s hires $i for nothing.", "$sは$iをただで雇用した。")
                   : GRK_PHRASE("$s hires $i.", "$sは$iを雇用した。");
    case GORAKU_YOSE_EVENT_RAISED:
        return GRK_PHRASE("$s raises money on $i.", "$sは$iで金策した。");
    case GORAKU_YOSE_EVENT_SHOWED:
        return GRK_PHRASE("$s puts on the show of $i.", "$sは$iを興行した。");
    case GORAKU_YOSE_EVENT_USED:
        return GRK_PHRASE("$s uses $i.", "$sは$iの演目を使った。");
    case GORAKU_YOSE_EVENT_DONE:
        return GRK_PHRASE("$s is done.", "$sは手番を終えた。");
    case GORAKU_YOSE_EVENT_COINS:
        return coins_phrase(event);
    case GORAKU_YOSE_EVENT_COINS_OVER_LIMIT:
        return GRK_PHRASE("$s misses out on $c, since nobody holds more than 10.",
                          "持てるのは10銭までなので、$sは$cを受け取れなかった。");
    case GORAKU_YOSE_EVENT_POINTS:
        return points_phrase(event);
    case GORAKU_YOSE_EVENT_DISCARDED:
        return event->reason == GORAKU_REASON_PARTING
                   ? GRK_PHRASE("$i leaves the troupe of $s.", "$iは$sの一座を去った。")
                   : GRK_PHRASE("$i is discarded.", "$iは捨て札になった。");
    case GORAKU_YOSE_EVENT_ROW_COINS_MOVED:
        return event->item == 0 ? GRK_PHRASE("The bank takes back $c.", "$cが質屋に戻った。")
                                : GRK_PHRASE("$c moved on to $i.", "$cが$iの上に移った。");
    case GORAKU_YOSE_EVENT_SWAPPED:
        return event->amount == INNER_SWAP
                   ? GRK_PHRASE("$i changes places with $j.", "$iが$jと入れ替わった。")
                   : GRK_PHRASE("$i changes places with $j, and is now outermost.",
                                "$iが$jと入れ替わり、いちばん外側になった。");
    case GORAKU_YOSE_EVENT_MAIN_SHOW_BEGAN:
        return GRK_PHRASE("The Main Show begins, with $s first.", "$sから本席が始まった。");
    default:
        return scripted_event_phrase(event);
    }
}

/* An answer's event has only its number. Its words are in the question, one step back. */
static int tell_answer(const struct grk_history *history, const goraku_event *event,
                       struct blanks blanks, struct grk_writer *writer) {
    struct grk_cursor cursor;
    if (event->step >= 1 && event->step <= history->steps) {
        grk_cursor_seek(&cursor, history, event->step - 1);
        const struct yose_table *table = (const struct yose_table *)&cursor.position;
        blanks.asking = table->work.act.self.card + 1 == event->item ? table : NULL;
    }
    return tell(&blanks, chose_phrase(event), writer);
}

int grk_yose_describe_event(const struct grk_history *history, const goraku_event *event,
                            const struct grk_audience *audience, struct grk_writer *writer) {
    if (event->amount < -YOSE_MAX_AMOUNT) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct blanks blanks = {.deck = yose_deck_of(history),
                            .language = audience->language,
                            .names = audience->names,
                            .seat = event->seat,
                            .item = event->item,
                            .other_item = event->other_item,
                            .amount = event->amount < 0 ? -event->amount : event->amount};
    return event->type == GORAKU_YOSE_EVENT_CHOSE ? tell_answer(history, event, blanks, writer)
                                                  : tell(&blanks, event_phrase(event), writer);
}

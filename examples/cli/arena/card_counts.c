#include "arena/card_counts.h"

#include "formats/events.h"
#include "report.h"

static const int32_t EVENT_OF_USE[CARD_USES] = {
    [HIRED] = GORAKU_YOSE_EVENT_HIRED,         [PASSED_OVER] = GORAKU_YOSE_EVENT_RAISED,
    [SHOWN] = GORAKU_YOSE_EVENT_SHOWED,        [USED] = GORAKU_YOSE_EVENT_USED,
    [TRIGGERED] = GORAKU_YOSE_EVENT_TRIGGERED,
};

static void count_event(const goraku_event *event, int32_t winner, struct card_counts *card) {
    for (int use = 0; use < CARD_USES; use++) {
        if (event->type == EVENT_OF_USE[use]) {
            card->games[use] = 1;
            card->times[use]++;
        }
    }
    if (event->type == GORAKU_YOSE_EVENT_HIRED) {
        card->hirers_half_wins += winner == 0 ? 1 : 2 * (winner == event->side);
        card->paid += event->amount;
    } else if (event->type == GORAKU_YOSE_EVENT_POINTS) {
        card->points += event->amount;
    }
}

void count_cards(const goraku_view *table, struct card_counts *cards) {
    struct card_counts game[GORAKU_YOSE_MAX_KINDS + 1] = {0};
    struct events events;
    int32_t winner = must(goraku_view_winner(table));
    must(events_read(table, 0, &events));
    for (int32_t i = 0; i < events.count; i++) {
        count_event(&events.items[i], winner, &game[events.items[i].item]);
    }
    events_free(&events);
    for (size_t card = 1; card < COUNT_OF(game); card++) {
        add_card_counts(&cards[card], &game[card]);
    }
}

void add_card_counts(struct card_counts *sum, const struct card_counts *more) {
    for (int use = 0; use < CARD_USES; use++) {
        sum->games[use] += more->games[use];
        sum->times[use] += more->times[use];
    }
    sum->hirers_half_wins += more->hirers_half_wins;
    sum->paid += more->paid;
    sum->points += more->points;
}

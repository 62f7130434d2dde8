#include "play/screen.h"
#include "report.h"
#include "terminal.h"

#include <ctype.h>
#include <goraku/yose.h>
#include <string.h>
#include <strings.h>

enum { INDENT = 4, LONGEST_NAME = 22 };

static const char *card_name(const goraku_view *view, int32_t card) {
    return goraku_yose_card_name(goraku_view_rules(view), card, chosen_language());
}

/* Where the words start, after the deck's longest name and a count of copies. */
static int words_column(const goraku_view *view) {
    int widest = 0;
    for (int32_t card = 1; card <= goraku_yose_kinds(goraku_view_rules(view)); card++) {
        int width = width_of(card_name(view, card));
        widest = width > widest && width <= LONGEST_NAME ? width : widest;
    }
    return INDENT + widest + (int)strlen(" x2 ");
}

/* `facts` come before the card's own words, and may be empty. */
static void add_card(const goraku_view *view, int32_t card, int32_t copies, enum style name_style,
                     const char *facts, struct text *out) {
    const goraku_rules *rules = goraku_view_rules(view);
    struct text words = {0};
    text_add(&words, facts);
    const char *tag = NULL;
    for (int32_t i = 0; (tag = goraku_yose_card_tag_name(rules, card, i, chosen_language())); i++) {
        text_format(&words, "%s%s%s", i == 0 ? "[" : "", tag,
                    goraku_yose_card_tag(rules, card, i + 1) ? ", " : "] ");
    }
    TEXT_ADD_CALL(&words, goraku_yose_card_text, rules, card, GORAKU_YOSE_TEXT_PRINTED,
                  chosen_language());
    must(words.error);

    pad_to(out, INDENT);
    add_styled(out, name_style, card_name(view, card));
    if (copies > 1) {
        text_format(out, " x%d", copies);
    }
    text_add(out, current_column(out) >= words_column(view) ? "\n" : "");
    pad_to(out, words_column(view));
    add_wrapped(out, text_string(&words), screen_width());
    end_line(out);
    text_free(&words);
}

static void add_heading(const goraku_view *view, struct text *out) {
    text_format(out, WORDS("%sYose, round %d", "%s寄席 第%dラウンド"), style(BOLD),
                goraku_yose_round(view));
    int32_t phase = goraku_yose_phase(view);
    if (phase == GORAKU_YOSE_PHASE_MAIN_SHOW) {
        text_add(out, WORDS(": Main Show", " 本席"));
    } else if (phase == GORAKU_YOSE_PHASE_CHOICE) {
        text_add(out, WORDS(": a choice", " 選択"));
    } else if (phase != GORAKU_YOSE_PHASE_IDLE) {
        text_add(out, WORDS(": Business", " 営業"));
    }
    text_format(out, WORDS("%s    deck %d, discards %d\n", "%s    山札%d枚 捨て札%d枚\n"),
                style(PLAIN), must(goraku_yose_deck(view, NULL, 0)),
                must(goraku_yose_discards(view, NULL, 0)));
}

static void add_coins_held(int32_t coins, struct text *out) {
    text_format(out, WORDS("holds %d%s ", "上に%d%s "), coins,
                WORDS(coins == 1 ? " coin." : " coins.", "銭"));
}

static void add_troupe(const struct session *session, const goraku_view *view, int32_t seat,
                       struct text *out) {
    int32_t points = goraku_view_score(view, seat);
    int32_t coins = goraku_yose_coins(view, seat);
    add_seat_label(session, out, seat);
    text_format(out, ": %s%d%s%s, %s%d%s%s\n", style(BOLD), points, style(PLAIN),
                WORDS(points == 1 ? " point" : " points", "点"), style(BOLD), coins, style(PLAIN),
                WORDS(coins == 1 ? " coin" : " coins", "銭"));

    int32_t cards[GORAKU_YOSE_MAX_CARDS];
    int32_t copies[GORAKU_YOSE_MAX_KINDS + 1] = {0};
    int32_t count = must(goraku_yose_troupe(view, seat, cards, COUNT_OF(cards)));
    for (int32_t i = 0; i < count; i++) {
        copies[cards[i]]++;
    }
    for (int32_t i = 0; i < count; i++) {
        if (copies[cards[i]] > 0) {
            struct text facts = {0};
            int32_t kept = must(goraku_yose_card_coins(view, seat, cards[i]));
            if (kept > 0) {
                add_coins_held(kept, &facts);
            }
            add_card(view, cards[i], copies[cards[i]], seat_style(session, seat),
                     text_string(&facts), out);
            text_free(&facts);
            copies[cards[i]] = 0;
        }
    }
}

static void add_row(const goraku_view *view, struct text *out) {
    int32_t cards[GORAKU_YOSE_ROW];
    int32_t count = must(goraku_yose_row(view, cards, COUNT_OF(cards)));
    int32_t mover = goraku_view_to_move(view);
    if (count == 0 || mover == 0) {
        return;
    }
    text_add(out, WORDS("  The row, where only the first can be taken:\n",
                        "  場の札（取れるのは先頭だけ）:\n"));
    for (int32_t i = 0; i < count; i++) {
        struct text facts = {0};
        text_format(&facts, WORDS("costs %d, ", "費用%d銭 "),
                    goraku_yose_price(view, mover, cards[i]));
        add_coins_held(goraku_yose_row_coins(view, i), &facts);
        add_card(view, cards[i], 1, i == 0 ? HIGHLIGHT : BOLD, text_string(&facts), out);
        text_free(&facts);
    }
}

static void add_table(const struct session *session, const goraku_view *view, struct text *out) {
    add_heading(view, out);
    for (int32_t seat = 1; seat <= session->seat_count; seat++) {
        add_troupe(session, view, seat, out);
    }
    add_row(view, out);
}

static void add_menu(const goraku_view *view, const int32_t *moves, int32_t count,
                     struct text *out) {
    struct text prompt = {0};
    TEXT_ADD_CALL(&prompt, goraku_yose_prompt, view, chosen_language());
    text_add(out, "  ");
    add_wrapped(out, text_string(&prompt), screen_width());
    end_line(out);
    text_free(&prompt);
    add_plain_menu(view, moves, count, out);
}

static void add_pile(const goraku_view *view, const char *title, const int32_t *cards,
                     int32_t count, struct text *out) {
    struct text names = {0};
    for (int32_t i = 0; i < count; i++) {
        text_format(&names, "%s%s", i > 0 ? WORDS(", ", "、") : "", card_name(view, cards[i]));
    }
    if (count > 0) {
        text_format(out, "  %s\n%*s", title, INDENT, "");
        add_wrapped(out, text_string(&names), screen_width());
        text_add(out, "\n");
    }
    text_free(&names);
}

static void add_cards(const goraku_view *view, struct text *out) {
    const goraku_rules *rules = goraku_view_rules(view);
    text_format(out, "  %s\n", goraku_yose_deck_name(rules, chosen_language()));
    for (int32_t card = 1; card <= goraku_yose_kinds(rules); card++) {
        goraku_yose_card facts = {.size = sizeof facts};
        struct text words = {0};
        must(goraku_yose_card_facts(rules, card, &facts));
        text_format(&words, WORDS("%s, costs %d. ", "%s 費用%d銭 "),
                    goraku_yose_card_id(rules, card), facts.cost);
        add_card(view, card, facts.copies, BOLD, text_string(&words), out);
        text_free(&words);
    }
    int32_t cards[GORAKU_YOSE_MAX_CARDS];
    add_pile(view,
             goraku_yose_deck_order_known(view)
                 ? WORDS("Still to come, in this order:", "山札（この順に出ます）:")
                 : WORDS("Still to come, in an unknown order:", "山札（順番は不明）:"),
             cards, must(goraku_yose_deck(view, cards, COUNT_OF(cards))), out);
    add_pile(view, WORDS("Discarded, the earliest first:", "捨て札（古い順）:"), cards,
             must(goraku_yose_discards(view, cards, COUNT_OF(cards))), out);
}

static const char *card_id_for(const goraku_view *view, const char *typed) {
    const goraku_rules *rules = goraku_view_rules(view);
    for (int32_t card = 1;
         goraku_yose_card_find(rules, typed) < 0 && card <= goraku_yose_kinds(rules); card++) {
        if (strcasecmp(card_name(view, card), typed) == 0) {
            return goraku_yose_card_id(rules, card);
        }
    }
    return typed;
}

static void spell_move(const goraku_view *view, const char *typed, struct text *notation) {
    static const char *const verbs[][2] = {
        {"雇用", "hire"},      {"金策", "raise"},     {"興行", "show"},
        {"演目", "use"},       {"終了", "done"},      {"選択", "choose"},
        {"見送り", "decline"}, {"見送る", "decline"}, {"やめておく", "decline"}};
    size_t length = strcspn(typed, " :");
    const char *card = typed + length + strspn(typed + length, " :");
    /* "choose 2" for a card could mean the menu's second, or the deck's. */
    if (goraku_yose_choice_place(view) > 0 && typed[length] == ' ' &&
        isdigit((unsigned char)*card)) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (length == strlen(verbs[i][0]) && strncmp(typed, verbs[i][0], length) == 0) {
            typed = verbs[i][1];
            length = strlen(typed);
        }
    }
    text_format(notation, "%.*s%s%s", (int)length, typed, *card ? ":" : "",
                card_id_for(view, card));
}

static enum style event_style(int32_t type) {
    switch (type) {
    case GORAKU_YOSE_EVENT_POINTS:
        return HIGHLIGHT;
    case GORAKU_YOSE_EVENT_ROUND_BEGAN:
    case GORAKU_YOSE_EVENT_MAIN_SHOW_BEGAN:
        return BOLD;
    default:
        return PLAIN;
    }
}

const struct game_screen yose_screen = {
    .add_table = add_table,
    .add_menu = add_menu,
    .add_cards = add_cards,
    .spell_move = spell_move,
    .typing_help =
        {"Type a move's number, or hire, raise, show CARD, use CARD or done. To answer a card, "
         "type choose CARD, choose NUMBER or decline.",
         "手の番号か、雇用、金策、興行 札名、演目 札名、終了 のどれかを入力します。"
         "札の問いには、選択 札名、選択 数、見送る で答えられます。"},
    .event_style = event_style,
};

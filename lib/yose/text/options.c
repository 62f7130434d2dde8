#include "yose/text/text.h"

#include "core/memory.h"
#include "core/refuse.h"
#include "yose/rules/table.h"
#include "yose/text/built_in_decks.h"
#include "yose/text/language/deck_reader.h"

#include <string.h>

const struct grk_option grk_yose_options[YOSE_OPTIONS] = {
    [YOSE_OPTION_DECK] = {.name = "deck",
                          .choices = {"edo-1", "edo-2"},
                          .label = {"Deck", "デッキ"},
                          .choice_labels = {{"Edo 1, the plain deck", "江戸 その一（基本）"},
                                            {"Edo 2, with choices and combinations",
                                             "江戸 その二（選択と組み合わせ）"}},
                          .text = {"The built-in deck to play with, unless a deck file is given.",
                                   "デッキファイルを渡さないときに使う内蔵デッキ。"}},
    [YOSE_OPTION_FIRST] = {.name = "first",
                           .choices = {"1", "2"},
                           .label = {"First player", "先手"},
                           .choice_labels = {{"Seat 1", "1番"}, {"Seat 2", "2番"}},
                           .text = {"Who takes the first turn.", "最初の手番を行う席。"}},
    [YOSE_OPTION_OPENER] = {.name = "opener",
                            .choices = {"alternate", "first"},
                            .label = {"After a Refill", "補充の後の手番"},
                            .choice_labels = {{"Turns go on alternating", "交互のまま"},
                                              {"The first player opens", "毎回先手から"}},
                            .text = {"Whether turns go on alternating after a Refill, or the first "
                                     "player opens every row.",
                                     "補充のあとも交互に行うか、毎回先手から始めるか。"}},
    [YOSE_OPTION_RESHUFFLE] = {.name = "reshuffle",
                               .choices = {"no", "yes"},
                               .label = {"Discards for a new round", "新しいラウンドの山札"},
                               .choice_labels = {{"Keep their order", "捨て札の順のまま"},
                                                 {"Are shuffled", "切り直す"}},
                               .text = {"Whether the discards are shuffled for each new round.",
                                        "新しいラウンドの前に捨て札を切り直すかどうか。"}},
    [YOSE_OPTION_MAIN_SHOWS] = {.name = "main-shows",
                                .choices = {"optional", "compulsory"},
                                .label = {"Shows in the Main Show", "本席の興行"},
                                .choice_labels = {{"Optional", "しなくてもよい"},
                                                  {"Compulsory", "できるものはすべて行う"}},
                                .text = {"Whether every show that can be put on in the Main Show "
                                         "must be.",
                                         "本席で、できる興行をすべて行う義務があるかどうか。"}},
    [YOSE_OPTION_ROW_ORDER] = {
        .name = "row-order",
        .choices = {"first-outer", "first-inner"},
        .label = {"The first card drawn", "最初に引いた札"},
        .choice_labels = {{"Goes outermost", "外側に置く"}, {"Goes innermost", "内側に置く"}},
        .text = {"Which end of the row the first card drawn takes.",
                 "最初に引いた札を場の外側と内側のどちらに置くか。"}}};

/* In the order of the option's choices. */
static struct grk_lines built_in_deck(int choice) {
    const char *text = (const char *)(choice == 0 ? edo_1 : edo_2);
    return (struct grk_lines){.at = text,
                              .end = text + (choice == 0 ? sizeof edo_1 : sizeof edo_2)};
}

static bool ends_with_line_end(struct grk_lines lines) {
    return lines.end > lines.at && (lines.end[-1] == '\n' || lines.end[-1] == '\r');
}

/* The file is kept with plain line ends, its last line too, as a record writes its own. */
static char *copy_lines(char *copy, const char *at, const char *end) {
    for (; at < end; at++) {
        if (*at != '\r') {
            *copy++ = *at;
        } else if (at + 1 == end || at[1] != '\n') {
            *copy++ = '\n';
        }
    }
    return copy;
}

static void keep_file(struct yose_rules *rules, char *copy, struct grk_lines file) {
    struct grk_lines rest = file;
    struct grk_substring first_section;
    grk_next_line(&rest, &first_section);
    rules->file = copy;
    copy = copy_lines(copy, file.at, first_section.at);
    rules->appendix = copy;
    copy = copy_lines(copy, first_section.at, file.end);
    if (!ends_with_line_end(file)) {
        *copy++ = '\n';
    }
    *copy = '\0';
}

static void set_options(struct yose_rules *rules, const struct grk_setting *settings) {
    rules->first = (uint8_t)settings[YOSE_OPTION_FIRST].values[0];
    rules->first_opens_every_row = settings[YOSE_OPTION_OPENER].values[0] == 1;
    rules->reshuffle = settings[YOSE_OPTION_RESHUFFLE].values[0] == 1;
    rules->shows_compulsory = settings[YOSE_OPTION_MAIN_SHOWS].values[0] == 1;
    rules->first_drawn_innermost = settings[YOSE_OPTION_ROW_ORDER].values[0] == 1;
}

int grk_yose_rules_new(const struct grk_setting *settings, const struct grk_lines *appendix,
                       const goraku_allocator *hooks, void **rules, goraku_error *error) {
    if (appendix && settings[YOSE_OPTION_DECK].given) {
        return grk_refuse(error, GORAKU_ERROR_OPTION, &settings[YOSE_OPTION_DECK].place,
                          "'deck' names a built-in deck, but a deck file is given too",
                          "deck は内蔵デッキの指定ですが、デッキファイルも渡されています");
    }
    struct grk_lines file =
        appendix ? *appendix : built_in_deck(settings[YOSE_OPTION_DECK].values[0]);
    size_t length = (size_t)(file.end - file.at);
    if (length - ends_with_line_end(file) > YOSE_MAX_DECK_BYTES) {
        return grk_refuse(error, GORAKU_ERROR_LIMIT,
                          &(struct grk_substring){.line = file.line + 1, .column = 1},
                          "a deck has at most 64 KiB (%d bytes)",
                          "デッキは64 KiB（%dバイト）までです", YOSE_MAX_DECK_BYTES);
    }
    size_t room = grk_yose_deck_room(file);
    size_t bytes = sizeof(struct yose_rules) + room + length + 2;
    struct yose_rules *own = grk_allocate(hooks, bytes);
    if (!own) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    memset(own, 0, sizeof *own);
    own->bytes = bytes;
    char *strings = (char *)(own + 1);
    int code = grk_yose_read_deck(&own->deck, strings, file, hooks, error);
    if (code < 0) {
        grk_yose_rules_free(own, hooks);
        return code;
    }
    keep_file(own, strings + room, file);
    own->appendix = appendix ? own->appendix : NULL;
    set_options(own, settings);
    *rules = own;
    return 0;
}

void grk_yose_rules_free(void *rules, const goraku_allocator *hooks) {
    struct yose_rules *own = rules;
    grk_yose_release_nodes(&own->deck, hooks);
    grk_release(hooks, own, own->bytes);
}

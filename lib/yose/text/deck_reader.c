/* The sections and keys of a deck file. A list may name a card further down, so lists are read
 * after all the rest. */
#include "core/memory.h"
#include "core/refuse.h"
#include "yose/rules/needs.h"
#include "yose/text/deck_lists.h"

#include <string.h>

/* In the order of card_keys. */
enum key {
    PASSIVE,
    SHOW_NEEDS,
    SHOW_GIVES,
    USE_NEEDS,
    USE_GIVES,
    LIST_KEYS,
    SHOW_PAYS = LIST_KEYS,
    USE_PAYS,
    USE_WHEN,
    USE_ONCE,
    COPIES,
    COST,
    TAGS,
    LEAVES,
    RULE_KEYS
};

static const char *const card_keys[] = {
    "passive",  "show.needs", "show.gives", "use.needs", "use.gives", "show.pays",
    "use.pays", "use.when",   "use.once",   "copies",    "cost",      "tags",
    "leaves",   "name",       "text",       "name.ja",   "text.ja"};
static const char *const deck_keys[] = {"format", "name", "name.ja"};

struct reader {
    struct yose_deck *deck;
    struct grk_writer entries, words;
    goraku_error *error;
    /* Of the section being read. */
    struct yose_card *card; /* NULL in [deck] */
    struct grk_span heading;
    struct grk_span keys[RULE_KEYS]; /* where each stands; `at` is NULL if it does not */
    uint8_t copies;
    bool has_format;
    /* A hash set of its keys, as places in `entries` plus 1. Those before the section are stale. */
    uint32_t *buckets;
    size_t bucket_count, section_start;
    struct grk_span lists[YOSE_MAX_KINDS][LIST_KEYS];
};

/* Entries have one half and words the other. Nothing is stored longer than it was typed, and a
 * sign or a line end pays for each NUL but the last. */
size_t grk_yose_deck_room(struct grk_lines lines) {
    return 2 * ((size_t)(lines.end - lines.at) + 1);
}

/* ---- Keys ---- */

static int store_key(struct reader *reader, struct grk_span key) {
    size_t place = reader->entries.length;
    const char *folded = reader->entries.buffer + place;
    grk_write_folded(&reader->entries, key);
    grk_write_char(&reader->entries, '\0');
    uint64_t hash = grk_hash_bytes(0, (const uint8_t *)folded, (int)strlen(folded));
    size_t bucket = (size_t)(hash % reader->bucket_count);
    for (; reader->buckets[bucket] > reader->section_start;
         bucket = (bucket + 1) % reader->bucket_count) {
        if (strcmp(reader->entries.buffer + reader->buckets[bucket] - 1, folded) == 0) {
            return grk_refuse(reader->error, GORAKU_ERROR_DECK, &key, "key '%s' is given twice",
                              grk_quote(key).text);
        }
    }
    reader->buckets[bucket] = (uint32_t)place + 1;
    return 0;
}

static bool has_suffix_after(struct grk_span key, const char *stem) {
    return grk_strip_prefix(&key, stem) && key.at < key.end;
}

static bool is_free_text_key(const struct reader *reader, struct grk_span key) {
    bool is_text = grk_word_is(key, "text") || has_suffix_after(key, "text.");
    return grk_word_is(key, "name") || has_suffix_after(key, "name.") ||
           has_suffix_after(key, "meta.") || (is_text && reader->card);
}

static int read_format(struct reader *reader, struct grk_span *value) {
    int format = 0;
    grk_skip_spaces(value);
    struct grk_span place = *value;
    int code = grk_scan_number(value, 1, 9999, "format", GORAKU_ERROR_DECK, &format, reader->error);
    if (code == 0 && format > 1) {
        return grk_refuse(reader->error, GORAKU_ERROR_LATER_FORMAT, &place,
                          "deck format %d needs a later version; this one reads format 1", format);
    }
    reader->has_format = true;
    return code;
}

static int read_copies(struct reader *reader, struct grk_span *value) {
    int copies = 0;
    int code = grk_scan_number(value, 1, YOSE_MAX_NUMBER, "copies", GORAKU_ERROR_DECK, &copies,
                               reader->error);
    reader->copies = (uint8_t)copies;
    return code;
}

/* Any rule that is one word or number. Returns a negative number if it is refused. */
static int read_card_value(struct reader *reader, enum key key, struct grk_span *value) {
    static const char *const times[] = {"any", "business", "main-show"};
    static const char *const answers[] = {"no", "yes"};
    struct yose_card *card = reader->card;
    goraku_error *error = reader->error;
    int choice = 0;
    switch (key) {
    case SHOW_PAYS:
        return grk_yose_read_amount(value, card_keys[key], &card->show.pays, error);
    case USE_PAYS:
        return grk_yose_read_amount(value, card_keys[key], &card->use.pays, error);
    case USE_WHEN:
        choice = grk_yose_read_choice(value, "time", times, GRK_COUNT(times), error);
        card->use_when = (uint8_t)choice;
        return choice;
    case USE_ONCE:
        choice = grk_yose_read_choice(value, "answer", answers, GRK_COUNT(answers), error);
        card->use_once = choice == 1;
        return choice;
    case COPIES:
        return read_copies(reader, value);
    case LEAVES:
        card->has_fan = true;
        return grk_yose_read_amount(value, card_keys[key], &card->parting_coins, error);
    default:
        return grk_yose_read_amount(value, card_keys[key], &card->cost, error);
    }
}

/* The index of a key that is not free text. */
static int find_key(const struct reader *reader, struct grk_span key) {
    const char *const *known = reader->card ? card_keys : deck_keys;
    int count = reader->card ? GRK_COUNT(card_keys) : GRK_COUNT(deck_keys);
    for (int i = 0; i < count; i++) {
        if (grk_word_is(key, known[i])) {
            return i;
        }
    }
    return grk_refuse_unknown(reader->error, GORAKU_ERROR_DECK, key, "key", known, count);
}

static int read_rule(struct reader *reader, enum key index, struct grk_span key,
                     struct grk_span value) {
    if (!reader->card) {
        int code = read_format(reader, &value);
        return code < 0 ? code : grk_expect_end(&value, reader->error);
    }
    reader->keys[index] = key;
    if (index < LIST_KEYS) {
        reader->lists[reader->deck->kinds - 1][index] = value;
        return 0;
    }
    if (index == TAGS) {
        return grk_yose_read_tags(reader->deck, &reader->words, value, reader->card, reader->error);
    }
    int code = read_card_value(reader, index, &value);
    return code < 0 ? code : grk_expect_end(&value, reader->error);
}

static int read_entry(struct reader *reader, struct grk_span line) {
    struct grk_span key;
    if (!grk_scan_word(&line, &key)) {
        return grk_refuse_expected(reader->error, GORAKU_ERROR_SYNTAX, line, "a key or a section");
    }
    bool is_free_text = is_free_text_key(reader, key);
    int index = is_free_text ? 0 : find_key(reader, key);
    if (index < 0) {
        return index;
    }
    if (!grk_accept_equals(&line)) {
        return grk_refuse_expected(reader->error, GORAKU_ERROR_SYNTAX, line, "'=' after the key");
    }
    if (grk_word_is(key, "name.jp") || grk_word_is(key, "text.jp")) {
        return grk_refuse(reader->error, GORAKU_ERROR_DECK, &key,
                          "'%s': jp is no language: did you mean 'ja'?", grk_quote(key).text);
    }
    struct grk_span text = {.at = line.at, .end = line.at};
    int code = store_key(reader, key);
    if (code == 0) {
        code = is_free_text ? grk_scan_free_text(&line, &text, reader->error)
                            : read_rule(reader, (enum key)index, key, line);
    }
    if (code == 0) {
        grk_write_bytes(&reader->entries, text.at, (size_t)(text.end - text.at));
        grk_write_char(&reader->entries, '\0');
    }
    return code;
}

/* ---- Sections ---- */

static int end_deck_section(struct reader *reader, struct yose_entries entries) {
    reader->deck->entries = entries;
    if (!reader->has_format) {
        return grk_refuse(reader->error, GORAKU_ERROR_DECK, &reader->heading,
                          "[deck] needs 'format = 1'");
    }
    if (!grk_yose_entry(entries, "name", NULL)) {
        return grk_refuse(reader->error, GORAKU_ERROR_DECK, &reader->heading,
                          "[deck] needs a 'name'");
    }
    return 0;
}

/* Each of these keys means something only beside the one that says what is given. */
static int check_gives(const struct reader *reader) {
    static const enum key pairs[][2] = {{SHOW_NEEDS, SHOW_GIVES}, {SHOW_PAYS, SHOW_GIVES},
                                        {USE_NEEDS, USE_GIVES},   {USE_PAYS, USE_GIVES},
                                        {USE_WHEN, USE_GIVES},    {USE_ONCE, USE_GIVES}};
    for (int i = 0; i < GRK_COUNT(pairs); i++) {
        if (reader->keys[pairs[i][0]].at && !reader->keys[pairs[i][1]].at) {
            return grk_refuse(reader->error, GORAKU_ERROR_DECK, &reader->keys[pairs[i][0]],
                              "'%s' needs '%s' on the same card", card_keys[pairs[i][0]],
                              card_keys[pairs[i][1]]);
        }
    }
    return 0;
}

static int end_card_section(struct reader *reader, struct yose_entries entries) {
    struct yose_deck *deck = reader->deck;
    struct yose_card *card = reader->card;
    card->entries = entries;
    if (!reader->keys[COST].at) {
        return grk_refuse(reader->error, GORAKU_ERROR_DECK, &reader->heading,
                          "this card needs a 'cost'");
    }
    if (deck->size + reader->copies > YOSE_MAX_CARDS) {
        return grk_refuse(reader->error, GORAKU_ERROR_LIMIT,
                          reader->keys[COPIES].at ? &reader->keys[COPIES] : &reader->heading,
                          "a deck has at most %d cards, and this makes %d", YOSE_MAX_CARDS,
                          deck->size + reader->copies);
    }
    card->copies = (((yose_set)1 << reader->copies) - 1) << deck->size;
    deck->size += reader->copies;
    deck->words[YOSE_WORD_CARDS].cards |= card->copies;
    deck->words[card->id].cards |= card->copies;
    for (int i = 0; i < card->tag_count; i++) {
        deck->words[card->tags[i]].cards |= card->copies;
    }
    return check_gives(reader);
}

static int end_section(struct reader *reader) {
    struct yose_entries entries = {reader->entries.buffer + reader->section_start,
                                   reader->entries.buffer + reader->entries.length};
    reader->section_start = reader->entries.length;
    return reader->card ? end_card_section(reader, entries) : end_deck_section(reader, entries);
}

static int end_heading(struct reader *reader, struct grk_span line) {
    if (!grk_accept(&line, ']')) {
        return grk_refuse_expected(reader->error, GORAKU_ERROR_SYNTAX, line, "']'");
    }
    return grk_expect_end(&line, reader->error);
}

static int begin_deck_section(struct reader *reader, struct grk_span line) {
    reader->heading = line;
    if (!grk_accept(&line, '[') || !grk_accept_word(&line, "deck")) {
        return grk_refuse_expected(reader->error, GORAKU_ERROR_SYNTAX, line, "[deck] first");
    }
    return end_heading(reader, line);
}

static int begin_card_section(struct reader *reader, struct grk_span line) {
    static const char *const sections[] = {"card", "deck"};
    struct yose_deck *deck = reader->deck;
    int code = end_section(reader);
    if (code < 0) {
        return code;
    }
    reader->heading = line;
    grk_accept(&line, '[');
    int section =
        grk_yose_read_choice(&line, "section", sections, GRK_COUNT(sections), reader->error);
    if (section != 0) {
        return section < 0 ? section
                           : grk_refuse(reader->error, GORAKU_ERROR_DECK, &reader->heading,
                                        "[deck] is given twice");
    }
    if (deck->kinds == YOSE_MAX_KINDS) {
        return grk_refuse(reader->error, GORAKU_ERROR_LIMIT, &reader->heading,
                          "a deck has at most %d kinds of card", YOSE_MAX_KINDS);
    }
    reader->card = &deck->cards[deck->kinds++];
    reader->copies = 1;
    memset(reader->keys, 0, sizeof reader->keys);
    code = grk_yose_read_id(deck, &reader->words, &line, reader->card, reader->error);
    return code < 0 ? code : end_heading(reader, line);
}

static int end_last_section(struct reader *reader) {
    int code = end_section(reader);
    if (code == 0 && !reader->card) {
        return grk_refuse(reader->error, GORAKU_ERROR_DECK, &reader->heading,
                          "a deck needs at least one [card ID]");
    }
    return code;
}

static int read_sections(struct reader *reader, struct grk_lines lines) {
    struct grk_span line;
    if (!grk_next_line(&lines, &line)) {
        return grk_refuse(reader->error, GORAKU_ERROR_DECK, NULL,
                          "the deck file is empty: it must begin with [deck]");
    }
    int code = begin_deck_section(reader, line);
    while (code == 0 && grk_next_line(&lines, &line)) {
        code = grk_peek(&line) == '[' ? begin_card_section(reader, line) : read_entry(reader, line);
    }
    return code < 0 ? code : end_last_section(reader);
}

/* ---- Lists ---- */

static int read_card_list(const struct yose_deck *deck, struct yose_card *card, enum key key,
                          struct grk_span value, goraku_error *error) {
    struct yose_act *act = key < USE_NEEDS ? &card->show : &card->use;
    if (key == PASSIVE) {
        return grk_yose_read_passives(deck, value, &card->passives, error);
    }
    return key == SHOW_NEEDS || key == USE_NEEDS
               ? grk_yose_read_needs(deck, value, &act->needs, error)
               : grk_yose_read_effects(deck, value, &act->gives, error);
}

static bool could_be_used_for_ever(const struct yose_card *card) {
    const struct yose_list *gives = &card->use.gives;
    bool earns = grk_yose_list_has(gives, YOSE_COINS) || grk_yose_list_has(gives, YOSE_TAKE);
    return gives->count > 0 && !card->use_once && (card->use.pays == 0 || earns);
}

static int read_lists(struct reader *reader, int kind) {
    struct yose_card *card = &reader->deck->cards[kind];
    struct grk_span *values = reader->lists[kind];
    for (int key = 0; key < LIST_KEYS; key++) {
        int code = values[key].at ? read_card_list(reader->deck, card, (enum key)key, values[key],
                                                   reader->error)
                                  : 0;
        if (code < 0) {
            return code;
        }
    }
    if (could_be_used_for_ever(card)) {
        grk_skip_spaces(&values[USE_GIVES]);
        return grk_refuse(reader->error, GORAKU_ERROR_DECK, &values[USE_GIVES],
                          "an ability that %s needs 'use.once = yes', so that every game ends",
                          card->use.pays == 0 ? "pays nothing" : "gives or takes coins");
    }
    return 0;
}

int grk_yose_read_deck(struct yose_deck *deck, char *strings, struct grk_lines lines,
                       const goraku_allocator *hooks, goraku_error *error) {
    size_t half = grk_yose_deck_room(lines) / 2;
    struct reader reader = {.deck = deck,
                            .entries = {.buffer = strings, .capacity = half},
                            .words = {.buffer = strings + half, .capacity = half},
                            .error = error,
                            /* No key with its sign is shorter than "name=". */
                            .bucket_count = (half / 2) + 1};
    size_t bucket_bytes = reader.bucket_count * sizeof *reader.buckets;
    reader.buckets = grk_allocate(hooks, bucket_bytes);
    if (!reader.buckets) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    memset(reader.buckets, 0, bucket_bytes);
    deck->word_count = YOSE_FIRST_OWN_WORD;
    int code = read_sections(&reader, lines);
    grk_release(hooks, reader.buckets, bucket_bytes);
    for (int kind = 0; code == 0 && kind < deck->kinds; kind++) {
        code = read_lists(&reader, kind);
    }
    if (code == 0) {
        grk_yose_index_deck(deck);
        grk_yose_index_needs(deck);
    }
    return code;
}

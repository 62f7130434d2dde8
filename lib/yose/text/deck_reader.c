/* The sections of a deck file, and its free text. */
#include "yose/text/deck_reader.h"

#include "core/memory.h"
#include "yose/text/card_keys.h"
#include "yose/text/deck_words.h"

#include <string.h>

/* It is too large for a small stack. */
struct reader {
    struct yose_card_section section; /* whose `card` is NULL in [deck] */
    struct grk_writer entries, words;
    struct yose_card_source sources[YOSE_MAX_KINDS];
    bool has_name;
    /* A hash set of the section's keys, as places in `entries` plus 1. Earlier ones are stale. */
    size_t bucket_count, section_start;
    uint32_t buckets[];
};

/* No entry is stored longer than it was typed, and a sign or a line end pays for each NUL but the
 * last. */
static size_t room_for_entries(struct grk_lines lines) {
    return (size_t)(lines.end - lines.at) + 1;
}

static size_t room_for_words(struct grk_lines lines) {
    const size_t most = (size_t)YOSE_MAX_WORDS * (YOSE_MAX_WORD_BYTES + 1);
    return 2 * (room_for_entries(lines) < most ? room_for_entries(lines) : most);
}

size_t grk_yose_deck_room(struct grk_lines lines) {
    return room_for_entries(lines) + room_for_words(lines);
}

static int refuse_section(const struct reader *reader, const char *why) {
    return grk_refuse(reader->section.error, GORAKU_ERROR_DECK, &reader->section.heading, "%s",
                      "%s", why);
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
            return grk_refuse(reader->section.error, GORAKU_ERROR_DECK, &key,
                              "key '%s' is given twice", "キー「%s」が2回あります",
                              grk_quote(key).text);
        }
    }
    reader->buckets[bucket] = (uint32_t)place + 1;
    return 0;
}

/* Names and texts are only ever shown, so they are kept in the form that is safe to show. */
static void store_text(struct reader *reader, struct grk_span text) {
    reader->entries.is_for_people = true;
    grk_write_bytes(&reader->entries, text.at, (size_t)(text.end - text.at));
    reader->entries.is_for_people = false;
    grk_write_char(&reader->entries, '\0');
}

static bool has_suffix_after(struct grk_span key, const char *stem) {
    return grk_strip_prefix(&key, stem) && key.at < key.end;
}

static bool is_free_text_key(const struct reader *reader, struct grk_span key) {
    bool is_text = grk_word_is(key, "text") || has_suffix_after(key, "text.");
    return grk_word_is(key, "name") || has_suffix_after(key, "name.") ||
           has_suffix_after(key, "meta.") || (is_text && reader->section.card);
}

static int find_rule_key(const struct reader *reader, struct grk_span key) {
    static const char *const deck_keys[] = {"format", "name", "name.ja"};
    if (reader->section.card) {
        return grk_yose_find_card_key(&reader->section, key);
    }
    return grk_word_is(key, deck_keys[0])
               ? 0
               : grk_refuse_unknown(reader->section.error, GORAKU_ERROR_DECK, key,
                                    GRK_BOTH("key", "キー"), deck_keys, GRK_COUNT(deck_keys));
}

static int read_format(struct yose_card_section *section, struct grk_span value) {
    grk_skip_spaces(&value);
    struct grk_span place = value;
    int code = grk_scan_number(&value, 1, 9999, "format", GORAKU_ERROR_DECK, &section->format,
                               section->error);
    if (code == 0 && section->format > YOSE_LATEST_FORMAT) {
        return grk_refuse(
            section->error, GORAKU_ERROR_LATER_FORMAT, &place,
            "deck format %d needs a later version; this one reads formats 1 and 2",
            "デッキの形式%dを読むには新しい版が必要です。この版が読めるのは形式1と2です",
            section->format);
    }
    return code < 0 ? code : grk_expect_end(&value, section->error);
}

static int read_free_text(struct reader *reader, struct grk_span key, struct grk_span value) {
    struct grk_span text;
    int code = grk_scan_free_text(&value, &text, reader->section.error);
    if (code == 0) {
        bool is_usual_name = grk_word_is(key, "name") || grk_word_is(key, "name.en");
        reader->has_name |= is_usual_name && text.at < text.end;
        store_text(reader, text);
    }
    return code;
}

static int read_entry(struct reader *reader, struct grk_span line) {
    goraku_error *error = reader->section.error;
    struct grk_span key;
    if (!grk_scan_word(&line, &key)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, line,
                                   GRK_BOTH("a key or a section", "キーかセクション"));
    }
    bool is_free_text = is_free_text_key(reader, key);
    int index = is_free_text ? 0 : find_rule_key(reader, key);
    if (index < 0) {
        return index;
    }
    if (!grk_accept_equals(&line)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, line,
                                   GRK_BOTH("'=' after the key", "キーのあとに「=」"));
    }
    if (grk_word_is(key, "name.jp") || grk_word_is(key, "text.jp")) {
        return grk_refuse(
            error, GORAKU_ERROR_DECK, &key, "'%s': jp is no language: did you mean 'ja'?",
            "「%s」: jp という言語はありません。「ja」のことですか？", grk_quote(key).text);
    }
    int code = store_key(reader, key);
    if (code < 0 || is_free_text) {
        return code < 0 ? code : read_free_text(reader, key, line);
    }
    grk_write_char(&reader->entries, '\0');
    return reader->section.card ? grk_yose_read_card_key(&reader->section, index, key, line)
                                : read_format(&reader->section, line);
}

/* ---- Sections ---- */

static int end_section(struct reader *reader) {
    struct yose_card_section *section = &reader->section;
    struct yose_entries entries = {reader->entries.buffer + reader->section_start,
                                   reader->entries.buffer + reader->entries.length};
    reader->section_start = reader->entries.length;
    if (section->card) {
        section->card->entries = entries;
        return grk_yose_end_card(section);
    }
    section->deck->entries = entries;
    if (section->format == 0) {
        return refuse_section(
            reader, GRK_BOTH("[deck] needs 'format = 2'", "[deck] には format = 2 が必要です"));
    }
    return reader->has_name ? 0
                            : refuse_section(reader, GRK_BOTH("[deck] needs a 'name'",
                                                              "[deck] には name が必要です"));
}

static int end_heading(struct grk_span line, goraku_error *error) {
    if (!grk_accept(&line, ']')) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, line, GRK_BOTH("']'", "「]」"));
    }
    return grk_expect_end(&line, error);
}

static int begin_deck_section(struct yose_card_section *section, struct grk_span line) {
    section->heading = line;
    if (!grk_accept(&line, '[') || !grk_accept_word(&line, "deck")) {
        return grk_refuse_expected(section->error, GORAKU_ERROR_SYNTAX, line,
                                   GRK_BOTH("[deck] first", "最初に [deck] "));
    }
    return end_heading(line, section->error);
}

static int begin_card_section(struct reader *reader, struct grk_span line) {
    static const char *const names[] = {"card", "deck"};
    struct yose_card_section *section = &reader->section;
    struct yose_deck *deck = section->deck;
    int code = end_section(reader);
    if (code < 0) {
        return code;
    }
    section->heading = line;
    grk_accept(&line, '[');
    int name = grk_yose_read_choice(&line, GRK_BOTH("section", "セクション"), names,
                                    GRK_COUNT(names), section->error);
    if (name != 0) {
        return name < 0 ? name
                        : refuse_section(reader,
                                         GRK_BOTH("[deck] is given twice", "[deck] が2回あります"));
    }
    if (deck->kinds == YOSE_MAX_KINDS) {
        return grk_refuse(section->error, GORAKU_ERROR_LIMIT, &section->heading,
                          "a deck has at most %d kinds of card", "デッキの札は%d種類までです",
                          YOSE_MAX_KINDS);
    }
    section->source = &reader->sources[deck->kinds];
    section->card = &deck->cards[deck->kinds++];
    section->copies = 1;
    memset(section->keys, 0, sizeof section->keys);
    code = grk_yose_read_id(deck, &reader->words, &line, section->card, section->error);
    return code < 0 ? code : end_heading(line, section->error);
}

static int end_last_section(struct reader *reader) {
    int code = end_section(reader);
    if (code == 0 && !reader->section.card) {
        return refuse_section(reader, GRK_BOTH("a deck needs at least one [card ID]",
                                               "デッキには [card ID] が1つ以上必要です"));
    }
    return code;
}

static int read_sections(struct reader *reader, struct grk_lines lines) {
    struct grk_span line;
    if (!grk_next_line(&lines, &line)) {
        return grk_refuse(reader->section.error, GORAKU_ERROR_DECK, NULL,
                          "the deck file is empty: it must begin with [deck]",
                          "デッキファイルが空です。[deck] で始めてください");
    }
    int code = begin_deck_section(&reader->section, line);
    while (code == 0 && grk_next_line(&lines, &line)) {
        code = grk_peek(&line) == '[' ? begin_card_section(reader, line) : read_entry(reader, line);
    }
    return code < 0 ? code : end_last_section(reader);
}

int grk_yose_read_deck(struct yose_deck *deck, char *strings, struct grk_lines lines,
                       const goraku_allocator *hooks, goraku_error *error) {
    size_t room = room_for_entries(lines);
    /* No key with its sign is shorter than "name=". */
    size_t bucket_count = (room / 2) + 1;
    size_t bytes = sizeof(struct reader) + (bucket_count * sizeof(uint32_t));
    struct reader *reader = grk_allocate(hooks, bytes);
    if (!reader) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    memset(reader, 0, bytes);
    reader->section =
        (struct yose_card_section){.deck = deck, .words = &reader->words, .error = error};
    reader->entries = (struct grk_writer){.buffer = strings, .capacity = room};
    reader->words =
        (struct grk_writer){.buffer = strings + room, .capacity = room_for_words(lines)};
    reader->bucket_count = bucket_count;
    deck->word_count = YOSE_FIRST_OWN_WORD;
    int code = read_sections(reader, lines);
    if (code == 0) {
        code = grk_yose_compile(deck, reader->section.format, reader->sources, hooks, error);
    }
    grk_release(hooks, reader, bytes);
    return code;
}

void grk_yose_release_deck(struct yose_deck *deck, const goraku_allocator *hooks) {
    if (deck->nodes) {
        grk_release(hooks, deck->nodes, (size_t)deck->node_count * sizeof *deck->nodes);
    }
}

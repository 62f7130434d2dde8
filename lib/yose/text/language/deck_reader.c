/* The sections and keys of a deck file. A card's rules may name a card further down, so they are
 * only noted here, and are compiled after all the rest has been read. */
#include "yose/text/language/deck_reader.h"

#include "core/memory.h"

#include <string.h>

enum key_job {
    KEY_COST,
    KEY_COPIES,
    KEY_TAGS,
    KEY_LEAVES,
    KEY_PASSIVE,
    KEY_FREE_TEXT, /* listed only to be suggested */
    /* Those of a show, an ability or a trigger. */
    KEY_GIVES,
    KEY_NEEDS,
    KEY_PAYS,
    KEY_WHEN,
    KEY_ONCE,
    KEY_STAYS,
    KEY_OPTIONAL
};

/* clang-format off */
#define ACT_KEYS(stem, act) \
    {stem ".gives", KEY_GIVES, act}, {stem ".needs", KEY_NEEDS, act}, \
    {stem ".pays", KEY_PAYS, act}, {stem ".when", KEY_WHEN, act}, {stem ".once", KEY_ONCE, act}
#define TRIGGER_KEYS(stem, act) ACT_KEYS(stem, act), {stem ".optional", KEY_OPTIONAL, act}

/* The first stand in the order of their jobs. */
static const struct card_key {
    char name[18];
    uint8_t job, act;
} card_keys[] = {
    {"cost", KEY_COST, 0}, {"copies", KEY_COPIES, 0}, {"tags", KEY_TAGS, 0},
    {"leaves", KEY_LEAVES, 0}, {"passive", KEY_PASSIVE, 0},
    ACT_KEYS("show", YOSE_AS_SHOW), {"show.stays", KEY_STAYS, YOSE_AS_SHOW},
    ACT_KEYS("use", YOSE_AS_ABILITY),
    TRIGGER_KEYS("trigger", YOSE_AS_TRIGGER), TRIGGER_KEYS("trigger2", YOSE_AS_TRIGGER + 1),
    TRIGGER_KEYS("trigger3", YOSE_AS_TRIGGER + 2), TRIGGER_KEYS("trigger4", YOSE_AS_TRIGGER + 3),
    {"name", KEY_FREE_TEXT, 0}, {"text", KEY_FREE_TEXT, 0},
    {"name.ja", KEY_FREE_TEXT, 0}, {"text.ja", KEY_FREE_TEXT, 0}};
/* clang-format on */

/* It is too large for a small stack. */
struct reader {
    struct yose_deck *deck;
    goraku_error *error;
    struct grk_writer entries, words;
    struct yose_deck_source source;
    int format;
    bool has_name;

    /* The section being read. */
    struct yose_card *card; /* NULL in [deck] */
    int copies;
    struct grk_substring heading;
    struct grk_substring
        keys[GRK_COUNT(card_keys)]; /* where each stands; `at` is NULL if it does not */
    /* A hash set of its keys, as places in `entries` plus 1. Earlier ones are stale. */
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
    return grk_refuse(reader->error, GORAKU_ERROR_DECK, &reader->heading, "%s", "%s", why);
}

/* Takes one of `choices` and returns its index. `what` names it in a refusal. */
static int read_one_of(const struct reader *reader, struct grk_substring *input, const char *what,
                       const char *const *choices, int count) {
    struct grk_substring word;
    if (!grk_scan_word(input, &word)) {
        return grk_refuse(reader->error, GORAKU_ERROR_SYNTAX, input,
                          "the %s is missing: for example '%s'",
                          "%sがありません。たとえば「%s」と書きます", what, choices[0]);
    }
    struct yose_token token = grk_yose_token_at(reader->deck, word);
    bool is_main_show = token.keyword == KW_MAIN_SHOW && token.rest.at == word.end;
    for (int i = 0; i < count; i++) {
        if (grk_word_is(word, choices[i]) ||
            (is_main_show && strcmp(choices[i], "main-show") == 0)) {
            return i;
        }
    }
    return grk_refuse_unknown(reader->error, GORAKU_ERROR_DECK, word, what, choices, count);
}

/* ---- Ids and tags ---- */

static int count_tags(const struct yose_deck *deck) {
    int count = 0;
    for (int i = 0; i < deck->word_count; i++) {
        count += deck->words[i].is_tag;
    }
    return count;
}

/* "tags = story." or "tags = story/music" would quietly make a tag that no need counts. The fault
 * is with the word that has the mark, whichever came first. */
static int add_word(struct reader *reader, struct grk_substring word) {
    struct yose_deck *deck = reader->deck;
    struct grk_writer *strings = &reader->words;
    const char *text = strings->buffer + strings->length;
    grk_write_folded(strings, word);
    grk_write_char(strings, '\0');
    for (int i = YOSE_FIRST_OWN_WORD; i < deck->word_count; i++) {
        const char *other = deck->words[i].text;
        bool is_marked = grk_yose_only_adds_a_mark(text, other);
        if (is_marked || grk_yose_only_adds_a_mark(other, text)) {
            return grk_refuse(
                reader->error, GORAKU_ERROR_DECK, is_marked ? &word : &reader->source.words[i],
                "'%s' and '%s' differ by a stray mark: list bare words, with commas",
                "「%s」と「%s」は記号だけの違いです。語は記号を付けず、コンマで区切ってください",
                other, text);
        }
    }
    reader->source.words[deck->word_count] = word;
    deck->words[deck->word_count].text = text;
    deck->words[deck->word_count].name = strings->buffer + strings->length;
    strings->is_for_people = true;
    grk_write(strings, text);
    strings->is_for_people = false;
    grk_write_char(strings, '\0');
    return deck->word_count++;
}

/* Takes an id or a tag, and returns its number. */
static int read_own_word(struct reader *reader, struct grk_substring *input, bool is_tag) {
    struct yose_deck *deck = reader->deck;
    goraku_error *error = reader->error;
    const char *what = is_tag ? GRK_BOTH("a tag", "タグ") : GRK_BOTH("the card's id", "札のID");
    struct grk_substring word;
    if (!grk_scan_word(input, &word)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, *input, what);
    }
    /* A record repeats an id with every move, and must stay small enough to be read back. */
    struct folded_word folded = grk_yose_fold_word(word);
    if (folded.length == 0) {
        return grk_refuse(
            error, GORAKU_ERROR_LIMIT, &word, "'%s': an id or a tag has at most %d bytes",
            "「%s」: IDやタグは%dバイトまでです", grk_quote(word).text, YOSE_MAX_WORD_BYTES);
    }
    if (grk_word_is(word, "card") || grk_word_is(word, "cards") || grk_word_is(word, "coin") ||
        grk_word_is(word, "coins")) {
        return grk_refuse(
            error, GORAKU_ERROR_DECK, &word, "'%s' has a meaning of its own, and cannot be %s",
            "「%s」には決まった意味があるので、%sには使えません", grk_quote(word).text, what);
    }
    int found = grk_yose_find_word(deck, word);
    if (!is_tag && deck->words[found].is_id) {
        return grk_refuse(error, GORAKU_ERROR_DECK, &word,
                          "card '%s' is given twice; 'copies' says how many there are",
                          "札「%s」が2回あります。枚数は copies に書きます", grk_quote(word).text);
    }
    if (is_tag && !deck->words[found].is_tag && count_tags(deck) == YOSE_MAX_TAGS) {
        return grk_refuse(error, GORAKU_ERROR_LIMIT, &word, "'%s': a deck has at most %d tags",
                          "「%s」: タグは1つのデッキに%d個までです", grk_quote(word).text,
                          YOSE_MAX_TAGS);
    }
    found = found == YOSE_WORD_NONE ? add_word(reader, word) : found;
    if (found >= 0) {
        deck->words[found].is_tag |= is_tag;
        deck->words[found].is_id |= !is_tag;
    }
    return found;
}

static int read_tags(struct reader *reader, struct grk_substring value) {
    struct yose_card *card = reader->card;
    for (int count = 0; !grk_at_end(&value); count++) {
        if (count == YOSE_MAX_ITEMS) {
            return grk_refuse(reader->error, GORAKU_ERROR_LIMIT, &value,
                              "a list has at most %d items", "1つの並びは%d項目までです",
                              YOSE_MAX_ITEMS);
        }
        int word = read_own_word(reader, &value, true);
        if (word < 0) {
            return word;
        }
        if (!memchr(card->tags, word, card->tag_count)) {
            card->tags[card->tag_count++] = (uint8_t)word;
        }
        if (!grk_at_end(&value) && grk_peek(&value) != ',') {
            return grk_refuse_expected(
                reader->error, GORAKU_ERROR_SYNTAX, value,
                GRK_BOTH("a comma or the end of the line", "コンマか行の終わり"));
        }
        grk_skip_commas(&value);
    }
    return 0;
}

/* ---- The keys of a card ---- */

/* These return the value, or else a refusal. A number may have its unit. */
static int read_key_number(const struct reader *reader, const struct card_key *key,
                           struct grk_substring *value) {
    bool is_copies = key->job == KEY_COPIES;
    int number = 0;
    int code =
        grk_yose_scan_number(value, is_copies, YOSE_MAX_NUMBER, key->name, &number, reader->error);
    struct yose_token unit = grk_yose_token_at(reader->deck, *value);
    if (is_copies ? unit.keyword == KW_CARD || unit.keyword == KW_CARDS : unit.keyword == KW_COIN) {
        *value = unit.rest;
    }
    return code < 0 ? code : number;
}

static int read_key_value(const struct reader *reader, const struct card_key *key,
                          struct grk_substring *value) {
    /* In the order of yose_when. */
    static const char *const times[] = {"any",           "business",     "main-show",
                                        "before-action", "after-action", "as-action"};
    static const char *const answers[] = {"no", "yes", "turn", "round", "game"};
    const char *what = GRK_BOTH("value", "値");
    if (key->job == KEY_WHEN) {
        return read_one_of(reader, value, what, times,
                           key->act == YOSE_AS_SHOW ? YOSE_IN_MAIN_SHOW + 1 : GRK_COUNT(times));
    }
    if (key->job == KEY_ONCE) {
        int answer = read_one_of(reader, value, what, answers, GRK_COUNT(answers));
        return answer > YOSE_ONCE_A_TURN ? answer - 1 : answer;
    }
    return key->job > KEY_ONCE ? read_one_of(reader, value, what, answers, 2)
                               : read_key_number(reader, key, value);
}

static void keep_key_value(struct reader *reader, int job, struct yose_act_source *act,
                           uint8_t value) {
    if (job == KEY_COST) {
        reader->card->cost = value;
    } else if (job == KEY_COPIES) {
        reader->copies = value;
    } else if (job == KEY_LEAVES) {
        reader->card->has_fan = true;
        reader->card->parting_coins = value;
    } else if (job == KEY_WHEN) {
        act->when = value;
    } else if (job == KEY_ONCE) {
        act->once = value;
    } else if (job == KEY_STAYS) {
        reader->card->stays = value;
    } else {
        act->is_optional = value;
    }
}

static int read_card_key(struct reader *reader, const struct card_key *key,
                         struct grk_substring value) {
    struct yose_card_source *source = &reader->source.cards[reader->deck->kinds - 1];
    struct yose_act_source *act = &source->acts[key->act];
    struct grk_substring *const compiled_later[KEY_OPTIONAL + 1] = {
        [KEY_PASSIVE] = &source->passives,
        [KEY_GIVES] = &act->gives,
        [KEY_NEEDS] = &act->needs,
        [KEY_PAYS] = &act->pays,
        [KEY_WHEN] = key->act >= YOSE_AS_TRIGGER ? &act->moment : NULL};
    if (compiled_later[key->job]) {
        *compiled_later[key->job] = value;
        return 0;
    }
    if (key->job == KEY_TAGS) {
        return read_tags(reader, value);
    }
    value = grk_yose_without_full_stop(reader->deck, value);
    int number = read_key_value(reader, key, &value);
    if (number < 0) {
        return number;
    }
    keep_key_value(reader, key->job, act, (uint8_t)number);
    return grk_expect_end(&value, reader->error);
}

/* An act's keys mean something only beside what it gives, and a trigger needs its moment. */
static int check_partner(const struct reader *reader, int index) {
    const struct card_key *key = &card_keys[index];
    int job = key->job == KEY_GIVES && key->act >= YOSE_AS_TRIGGER ? KEY_WHEN : KEY_GIVES;
    int partner = 0;
    while (card_keys[partner].job != job || card_keys[partner].act != key->act) {
        partner++;
    }
    if (reader->keys[partner].at) {
        return 0;
    }
    return grk_refuse(reader->error, GORAKU_ERROR_DECK, &reader->keys[index],
                      "'%s' needs '%s' on the same card", "「%s」には、同じ札に「%s」が必要です",
                      key->name, card_keys[partner].name);
}

/* Checks that the keys go together, and puts the card's copies in the deck. */
static int end_card(const struct reader *reader) {
    struct yose_deck *deck = reader->deck;
    struct yose_card *card = reader->card;
    const struct grk_substring *copies = &reader->keys[KEY_COPIES];
    int size = deck->size + reader->copies;
    if (!reader->keys[KEY_COST].at) {
        return refuse_section(reader,
                              GRK_BOTH("this card needs a 'cost'", "この札には cost が必要です"));
    }
    if (size > YOSE_MAX_CARDS) {
        return grk_refuse(reader->error, GORAKU_ERROR_LIMIT, copies->at ? copies : &reader->heading,
                          "a deck has at most %d cards, and this makes %d",
                          "デッキの札は%d枚までですが、これで%d枚になります", YOSE_MAX_CARDS, size);
    }
    card->copies = (((yose_set)1 << reader->copies) - 1) << deck->size;
    deck->size = size;
    deck->words[YOSE_WORD_CARDS].cards |= card->copies;
    deck->words[card->id].cards |= card->copies;
    for (int i = 0; i < card->tag_count; i++) {
        deck->words[card->tags[i]].cards |= card->copies;
    }
    int code = 0;
    for (int i = 0; code == 0 && i < GRK_COUNT(card_keys); i++) {
        code = reader->keys[i].at && card_keys[i].job >= KEY_GIVES ? check_partner(reader, i) : 0;
    }
    return code;
}

/* ---- Any key ---- */

static int store_key(struct reader *reader, struct grk_substring key) {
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
                              "キー「%s」が2回あります", grk_quote(key).text);
        }
    }
    reader->buckets[bucket] = (uint32_t)place + 1;
    return 0;
}

/* Names and texts are only ever shown, so they are kept in the form that is safe to show. */
static void store_text(struct reader *reader, struct grk_substring text) {
    reader->entries.is_for_people = true;
    grk_write_bytes(&reader->entries, text.at, (size_t)(text.end - text.at));
    reader->entries.is_for_people = false;
    grk_write_char(&reader->entries, '\0');
}

static bool has_suffix_after(struct grk_substring key, const char *stem) {
    return grk_strip_prefix(&key, stem) && key.at < key.end;
}

static bool is_free_text_key(const struct reader *reader, struct grk_substring key) {
    bool is_text = grk_word_is(key, "text") || has_suffix_after(key, "text.");
    return grk_word_is(key, "name") || has_suffix_after(key, "name.") ||
           has_suffix_after(key, "meta.") || (is_text && reader->card);
}

/* The index of a key that is not free text, or a refusal. */
static int find_rule_key(const struct reader *reader, struct grk_substring key) {
    const char *known[GRK_COUNT(card_keys)] = {"format", "name", "name.ja"};
    int count = reader->card ? GRK_COUNT(card_keys) : 3;
    struct folded_word folded = grk_yose_fold_word(key);
    for (int i = 0; i < count; i++) {
        known[i] = reader->card ? card_keys[i].name : known[i];
        if (strcmp(folded.text, known[i]) == 0) {
            return i;
        }
    }
    return grk_refuse_unknown(reader->error, GORAKU_ERROR_DECK, key, GRK_BOTH("key", "キー"), known,
                              count);
}

static int read_format(struct reader *reader, struct grk_substring value) {
    value = grk_yose_without_full_stop(reader->deck, value);
    grk_skip_spaces(&value);
    struct grk_substring place = value;
    int code = grk_scan_number(&value, 1, 9999, "format", GORAKU_ERROR_DECK, &reader->format,
                               reader->error);
    if (code == 0 && reader->format > YOSE_LATEST_FORMAT) {
        return grk_refuse(
            reader->error, GORAKU_ERROR_LATER_FORMAT, &place,
            "deck format %d needs a later version; this one reads formats 1 and 2",
            "デッキの形式%dを読むには新しい版が必要です。この版が読めるのは形式1と2です",
            reader->format);
    }
    return code < 0 ? code : grk_expect_end(&value, reader->error);
}

static int read_free_text(struct reader *reader, struct grk_substring key,
                          struct grk_substring value) {
    struct grk_substring text;
    int code = grk_scan_free_text(&value, &text, reader->error);
    if (code == 0) {
        bool is_usual_name = grk_word_is(key, "name") || grk_word_is(key, "name.en");
        reader->has_name |= is_usual_name && text.at < text.end;
        store_text(reader, text);
    }
    return code;
}

static int read_entry(struct reader *reader, struct grk_substring line) {
    goraku_error *error = reader->error;
    struct grk_substring key;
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
    reader->keys[index] = key;
    return reader->card ? read_card_key(reader, &card_keys[index], line)
                        : read_format(reader, line);
}

/* ---- Sections ---- */

static int end_section(struct reader *reader) {
    struct yose_entries entries = {reader->entries.buffer + reader->section_start,
                                   reader->entries.buffer + reader->entries.length};
    reader->section_start = reader->entries.length;
    if (reader->card) {
        reader->card->entries = entries;
        return end_card(reader);
    }
    reader->deck->entries = entries;
    if (reader->format == 0) {
        return refuse_section(
            reader, GRK_BOTH("[deck] needs 'format = 2'", "[deck] には format = 2 が必要です"));
    }
    return reader->has_name ? 0
                            : refuse_section(reader, GRK_BOTH("[deck] needs a 'name'",
                                                              "[deck] には name が必要です"));
}

static int end_heading(struct grk_substring line, goraku_error *error) {
    if (!grk_accept(&line, ']')) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, line, GRK_BOTH("']'", "「]」"));
    }
    return grk_expect_end(&line, error);
}

static int begin_deck_section(struct reader *reader, struct grk_substring line) {
    reader->heading = line;
    if (!grk_accept(&line, '[') || !grk_accept_word(&line, "deck")) {
        return grk_refuse_expected(reader->error, GORAKU_ERROR_SYNTAX, line,
                                   GRK_BOTH("[deck] first", "最初に [deck] "));
    }
    return end_heading(line, reader->error);
}

static int begin_card_section(struct reader *reader, struct grk_substring line) {
    static const char *const names[] = {"card", "deck"};
    struct yose_deck *deck = reader->deck;
    int code = end_section(reader);
    if (code < 0) {
        return code;
    }
    reader->heading = line;
    grk_accept(&line, '[');
    int name =
        read_one_of(reader, &line, GRK_BOTH("section", "セクション"), names, GRK_COUNT(names));
    if (name != 0) {
        return name < 0 ? name
                        : refuse_section(reader,
                                         GRK_BOTH("[deck] is given twice", "[deck] が2回あります"));
    }
    if (deck->kinds == YOSE_MAX_KINDS) {
        return grk_refuse(reader->error, GORAKU_ERROR_LIMIT, &reader->heading,
                          "a deck has at most %d kinds of card", "デッキの札は%d種類までです",
                          YOSE_MAX_KINDS);
    }
    reader->card = &deck->cards[deck->kinds++];
    reader->copies = 1;
    memset(reader->keys, 0, sizeof reader->keys);
    int id = read_own_word(reader, &line, false);
    reader->card->id = (uint8_t)id;
    return id < 0 ? id : end_heading(line, reader->error);
}

static int end_last_section(struct reader *reader) {
    int code = end_section(reader);
    if (code == 0 && !reader->card) {
        return refuse_section(reader, GRK_BOTH("a deck needs at least one [card ID]",
                                               "デッキには [card ID] が1つ以上必要です"));
    }
    return code;
}

static int read_sections(struct reader *reader, struct grk_lines lines) {
    struct grk_substring line;
    if (!grk_next_line(&lines, &line)) {
        return grk_refuse(reader->error, GORAKU_ERROR_DECK, NULL,
                          "the deck file is empty: it must begin with [deck]",
                          "デッキファイルが空です。[deck] で始めてください");
    }
    int code = begin_deck_section(reader, line);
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
    reader->deck = deck;
    reader->error = error;
    reader->source.file = lines.at;
    reader->entries = (struct grk_writer){.buffer = strings, .capacity = room};
    reader->words =
        (struct grk_writer){.buffer = strings + room, .capacity = room_for_words(lines)};
    reader->bucket_count = bucket_count;
    deck->word_count = YOSE_FIRST_OWN_WORD;
    int code = read_sections(reader, lines);
    if (code == 0) {
        code = grk_yose_compile(deck, &reader->source, hooks, error);
    }
    if (code == 0 && reader->format == 1) {
        code = grk_yose_check_format_1(deck, lines, error);
    }
    grk_release(hooks, reader, bytes);
    return code;
}

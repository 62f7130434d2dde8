#include "yose/text/card_keys.h"

#include "yose/text/deck_words.h"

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

#define TRIGGER_KEYS(stem, act)                                                                    \
    {stem ".gives", KEY_GIVES, act}, {stem ".when", KEY_WHEN, act},                                \
        {stem ".needs", KEY_NEEDS, act}, {stem ".pays", KEY_PAYS, act},                            \
        {stem ".once", KEY_ONCE, act}, {                                                           \
        stem ".optional", KEY_OPTIONAL, act                                                        \
    }

enum { FORMAT_1_KEYS = 17 };

static const struct card_key {
    const char *name;
    uint8_t job, act;
} card_keys[YOSE_CARD_KEYS] = {{"cost", KEY_COST, 0},
                               {"copies", KEY_COPIES, 0},
                               {"tags", KEY_TAGS, 0},
                               {"leaves", KEY_LEAVES, 0},
                               {"passive", KEY_PASSIVE, 0},
                               {"show.gives", KEY_GIVES, YOSE_AS_SHOW},
                               {"show.needs", KEY_NEEDS, YOSE_AS_SHOW},
                               {"show.pays", KEY_PAYS, YOSE_AS_SHOW},
                               {"use.gives", KEY_GIVES, YOSE_AS_ABILITY},
                               {"use.needs", KEY_NEEDS, YOSE_AS_ABILITY},
                               {"use.pays", KEY_PAYS, YOSE_AS_ABILITY},
                               {"use.when", KEY_WHEN, YOSE_AS_ABILITY},
                               {"use.once", KEY_ONCE, YOSE_AS_ABILITY},
                               {"name", KEY_FREE_TEXT, 0},
                               {"text", KEY_FREE_TEXT, 0},
                               {"name.ja", KEY_FREE_TEXT, 0},
                               {"text.ja", KEY_FREE_TEXT, 0},
                               {"show.when", KEY_WHEN, YOSE_AS_SHOW},
                               {"show.once", KEY_ONCE, YOSE_AS_SHOW},
                               {"show.stays", KEY_STAYS, YOSE_AS_SHOW},
                               TRIGGER_KEYS("trigger", YOSE_AS_TRIGGER),
                               TRIGGER_KEYS("trigger2", YOSE_AS_TRIGGER + 1),
                               TRIGGER_KEYS("trigger3", YOSE_AS_TRIGGER + 2),
                               TRIGGER_KEYS("trigger4", YOSE_AS_TRIGGER + 3)};

static int refuse_in_format_1(const struct yose_card_section *section, struct grk_span word) {
    return grk_refuse(section->error, GORAKU_ERROR_DECK, &word, "'%s' needs 'format = 2' in [deck]",
                      "「%s」を使うには [deck] に format = 2 が必要です", grk_quote(word).text);
}

int grk_yose_find_card_key(const struct yose_card_section *section, struct grk_span key) {
    int count = section->format == 1 ? FORMAT_1_KEYS : YOSE_CARD_KEYS;
    const char *known[YOSE_CARD_KEYS];
    for (int i = 0; i < YOSE_CARD_KEYS; i++) {
        known[i] = card_keys[i].name;
        if (grk_word_is(key, known[i])) {
            return i < count ? i : refuse_in_format_1(section, key);
        }
    }
    return grk_refuse_unknown(section->error, GORAKU_ERROR_DECK, key, GRK_BOTH("key", "キー"),
                              known, count);
}

/* ---- Values of one word or number. Each is returned, or else a refusal. ---- */

static int read_key_number(const struct yose_card_section *section, const struct card_key *key,
                           struct grk_span *value) {
    int number = 0;
    int code = grk_scan_number(value, key->job == KEY_COPIES, YOSE_MAX_NUMBER, key->name,
                               GORAKU_ERROR_DECK, &number, section->error);
    return code < 0 ? code : number;
}

/* Format 1 has only the first `plain_count` of the words. */
static int read_key_word(const struct yose_card_section *section, struct grk_span *value,
                         const char *const *words, int plain_count, int count) {
    struct grk_span rest = *value;
    struct grk_span word;
    for (int i = plain_count; section->format == 1 && i < count; i++, rest = *value) {
        if (grk_scan_word(&rest, &word) && grk_word_is(word, words[i])) {
            return refuse_in_format_1(section, word);
        }
    }
    return grk_yose_read_choice(value, GRK_BOTH("value", "値"), words,
                                section->format == 1 ? plain_count : count, section->error);
}

static int read_key_value(const struct yose_card_section *section, const struct card_key *key,
                          struct grk_span *value) {
    /* In the order of yose_when. */
    static const char *const times[] = {"any",           "business",     "main-show",
                                        "before-action", "after-action", "as-action"};
    static const char *const answers[] = {"no", "yes", "turn", "round", "game"};
    if (key->job == KEY_WHEN) {
        int shared = YOSE_IN_MAIN_SHOW + 1;
        return read_key_word(section, value, times, shared,
                             key->act == YOSE_AS_SHOW ? shared : GRK_COUNT(times));
    }
    if (key->job == KEY_ONCE) {
        int answer = read_key_word(section, value, answers, 2, GRK_COUNT(answers));
        return answer > YOSE_ONCE_A_TURN ? answer - 1 : answer;
    }
    return key->job > KEY_ONCE ? read_key_word(section, value, answers, 2, 2)
                               : read_key_number(section, key, value);
}

static void keep_key_value(struct yose_card_section *section, const struct card_key *key,
                           uint8_t value) {
    struct yose_act_source *act = &section->source->acts[key->act];
    if (key->job == KEY_COST) {
        section->card->cost = value;
    } else if (key->job == KEY_COPIES) {
        section->copies = value;
    } else if (key->job == KEY_LEAVES) {
        section->card->has_fan = true;
        section->card->parting_coins = value;
    } else if (key->job == KEY_WHEN) {
        act->when = value;
    } else if (key->job == KEY_ONCE) {
        act->once = value;
    } else if (key->job == KEY_STAYS) {
        section->card->stays = value;
    } else {
        act->is_optional = value;
    }
}

/* Returns false unless the value is one that is compiled later. */
static bool keep_source(struct yose_card_source *source, const struct card_key *key,
                        struct grk_span value) {
    struct yose_act_source *act = &source->acts[key->act];
    if (key->job == KEY_PASSIVE) {
        source->passives = value;
    } else if (key->job == KEY_GIVES) {
        act->gives = value;
    } else if (key->job == KEY_NEEDS) {
        act->needs = value;
    } else if (key->job == KEY_PAYS) {
        act->pays = value;
    } else if (key->job == KEY_WHEN && key->act >= YOSE_AS_TRIGGER) {
        act->moment = value;
    } else {
        return false;
    }
    return true;
}

int grk_yose_read_card_key(struct yose_card_section *section, int index, struct grk_span key,
                           struct grk_span value) {
    const struct card_key *known = &card_keys[index];
    section->keys[index] = key;
    if (keep_source(section->source, known, value)) {
        return 0;
    }
    if (known->job == KEY_TAGS) {
        return grk_yose_read_tags(section->deck, section->words, value, section->card,
                                  section->error);
    }
    int number = read_key_value(section, known, &value);
    if (number < 0) {
        return number;
    }
    keep_key_value(section, known, (uint8_t)number);
    return grk_expect_end(&value, section->error);
}

/* ---- The whole card ---- */

static int check_partner(const struct yose_card_section *section, int index, enum key_job job) {
    int partner = 0;
    while (card_keys[partner].job != job || card_keys[partner].act != card_keys[index].act) {
        partner++;
    }
    if (section->keys[partner].at) {
        return 0;
    }
    return grk_refuse(section->error, GORAKU_ERROR_DECK, &section->keys[index],
                      "'%s' needs '%s' on the same card", "「%s」には、同じ札に「%s」が必要です",
                      card_keys[index].name, card_keys[partner].name);
}

/* An act's keys mean something only beside what it gives, and a trigger needs its moment. */
static int check_partners(const struct yose_card_section *section) {
    int code = 0;
    for (int i = 0; code == 0 && i < YOSE_CARD_KEYS; i++) {
        if (section->keys[i].at && card_keys[i].job >= KEY_GIVES) {
            bool needs_moment =
                card_keys[i].job == KEY_GIVES && card_keys[i].act >= YOSE_AS_TRIGGER;
            code = check_partner(section, i, needs_moment ? KEY_WHEN : KEY_GIVES);
        }
    }
    return code;
}

static void add_copies(struct yose_deck *deck, struct yose_card *card, int copies) {
    card->copies = (((yose_set)1 << copies) - 1) << deck->size;
    deck->size += copies;
    deck->words[YOSE_WORD_CARDS].cards |= card->copies;
    deck->words[card->id].cards |= card->copies;
    for (int i = 0; i < card->tag_count; i++) {
        deck->words[card->tags[i]].cards |= card->copies;
    }
}

/* The first keys stand in the order of their jobs. */
int grk_yose_end_card(const struct yose_card_section *section) {
    const struct grk_span *copies = &section->keys[KEY_COPIES];
    int size = section->deck->size + section->copies;
    if (!section->keys[KEY_COST].at) {
        return grk_refuse(section->error, GORAKU_ERROR_DECK, &section->heading,
                          "this card needs a 'cost'", "この札には cost が必要です");
    }
    if (size > YOSE_MAX_CARDS) {
        return grk_refuse(section->error, GORAKU_ERROR_LIMIT,
                          copies->at ? copies : &section->heading,
                          "a deck has at most %d cards, and this makes %d",
                          "デッキの札は%d枚までですが、これで%d枚になります", YOSE_MAX_CARDS, size);
    }
    add_copies(section->deck, section->card, section->copies);
    return check_partners(section);
}

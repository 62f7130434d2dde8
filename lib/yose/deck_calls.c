/* Yose's own calls on rules: the deck and its cards. */
#include "core/handles.h"
#include "yose/game.h"
#include "yose/rules/table.h"
#include "yose/text/language/deck_reader.h"
#include "yose/text/wording/wording.h"

static int check_yose_rules(const goraku_rules *rules) {
    return check_rules(rules, &grk_yose_game);
}

static const struct yose_deck *deck_of(const goraku_rules *rules) {
    return &((const struct yose_rules *)rules->own)->deck;
}

static int check_card(const goraku_rules *rules, int32_t card) {
    int code = check_yose_rules(rules);
    return code == 0 && (card < 1 || card > deck_of(rules)->kinds) ? GORAKU_ERROR_ARGUMENT : code;
}

static int read_rules(const char *deck, size_t length, const char *options, bool is_new,
                      const goraku_allocator *allocator, goraku_rules **rules,
                      goraku_error *error) {
    if (!is_usable_error(error)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    goraku_error fault = {0};
    goraku_rules *made = NULL;
    struct grk_lines file;
    int code = deck && rules
                   ? grk_lines_open(&file, deck, length, YOSE_MAX_DECK_BYTES + 1, "a deck", &fault)
                   : GORAKU_ERROR_ARGUMENT;
    if (code == 0) {
        code = grk_rules_new(&grk_yose_game, options, &file, allocator, &made, &fault);
    }
    if (code == 0 && is_new) {
        code = grk_yose_check_wording(deck_of(made), file, &fault);
    }
    if (code == 0) {
        *rules = made;
    } else {
        goraku_rules_free(made);
    }
    return grk_give_error(code, &fault, error);
}

int32_t goraku_yose_rules_new(const char *deck, size_t length, const char *options,
                              const goraku_allocator *allocator, goraku_rules **rules,
                              goraku_error *error) {
    return read_rules(deck, length, options, true, allocator, rules, error);
}

int32_t goraku_yose_rules_restore(const char *deck, size_t length, const char *options,
                                  const goraku_allocator *allocator, goraku_rules **rules,
                                  goraku_error *error) {
    return read_rules(deck, length, options, false, allocator, rules, error);
}

const char *goraku_yose_deck_name(const goraku_rules *rules, const char *language) {
    return check_yose_rules(rules) < 0 ? NULL : grk_yose_deck_name(deck_of(rules), language);
}

const char *goraku_yose_deck_file(const goraku_rules *rules) {
    return check_yose_rules(rules) < 0 ? NULL : ((const struct yose_rules *)rules->own)->file;
}

int32_t goraku_yose_kinds(const goraku_rules *rules) {
    int code = check_yose_rules(rules);
    return code < 0 ? code : deck_of(rules)->kinds;
}

int32_t goraku_yose_card_find(const goraku_rules *rules, const char *id) {
    int code = id ? check_yose_rules(rules) : GORAKU_ERROR_ARGUMENT;
    if (code < 0) {
        return code;
    }
    struct grk_substring word;
    int card = grk_substring_of(id, &word) ? grk_yose_find_card(deck_of(rules), word) : -1;
    return card < 0 ? GORAKU_ERROR_UNKNOWN_NAME : card + 1;
}

const char *goraku_yose_card_id(const goraku_rules *rules, int32_t card) {
    return check_card(rules, card) < 0 ? NULL : card_id(deck_of(rules), card - 1);
}

const char *goraku_yose_card_name(const goraku_rules *rules, int32_t card, const char *language) {
    return check_card(rules, card) < 0 ? NULL
                                       : grk_yose_card_name(deck_of(rules), card - 1, language);
}

static const struct yose_word *tag_of(const goraku_rules *rules, int32_t card, int32_t index) {
    if (check_card(rules, card) < 0) {
        return NULL;
    }
    const struct yose_card *own = &deck_of(rules)->cards[card - 1];
    return index >= 0 && index < own->tag_count ? &deck_of(rules)->words[own->tags[index]] : NULL;
}

const char *goraku_yose_card_tag(const goraku_rules *rules, int32_t card, int32_t index) {
    const struct yose_word *tag = tag_of(rules, card, index);
    return tag ? tag->text : NULL;
}

const char *goraku_yose_card_tag_name(const goraku_rules *rules, int32_t card, int32_t index,
                                      const char *language) {
    const struct yose_word *tag = tag_of(rules, card, index);
    return tag ? grk_yose_tag_name(tag, language) : NULL;
}

int32_t goraku_yose_card_facts(const goraku_rules *rules, int32_t card, goraku_yose_card *facts) {
    int code =
        facts && GRK_HAS(facts, parting_coins) ? check_card(rules, card) : GORAKU_ERROR_ARGUMENT;
    if (code < 0) {
        return code;
    }
    const struct yose_card *own = &deck_of(rules)->cards[card - 1];
    bool has_trigger = own->triggers != 0;
    goraku_yose_card whole = {.size = sizeof whole,
                              .copies = grk_bit_count(own->copies),
                              .cost = own->cost,
                              .has_show = own->show.first != 0,
                              .has_ability = own->use.first != 0,
                              .has_passive = own->first_passive || has_trigger,
                              .has_fan = own->has_fan,
                              .parting_coins = own->parting_coins,
                              .has_trigger = has_trigger};
    grk_give_struct(facts, &whole);
    return 0;
}

int32_t goraku_yose_card_text(const goraku_rules *rules, int32_t card, int32_t part,
                              const char *language, char *buffer, size_t capacity) {
    bool is_part = part >= GORAKU_YOSE_TEXT_PRINTED && part <= GORAKU_YOSE_TEXT_WARNINGS;
    int code = is_part ? check_card(rules, card) : GORAKU_ERROR_ARGUMENT;
    if (code < 0) {
        return code;
    }
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    if (part == GORAKU_YOSE_TEXT_WARNINGS) {
        grk_yose_write_warnings(deck_of(rules), card - 1, language, &writer);
    } else {
        grk_yose_write_card_text(deck_of(rules), card - 1, part, language, &writer);
    }
    return grk_writer_finish(&writer);
}

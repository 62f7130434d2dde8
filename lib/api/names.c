/* The version, and the names of errors, reasons and events. */
#include "api/game_table.h"
#include "core/results.h"

static const struct grk_term *term_of_any_game(enum grk_term_kind kind, int code) {
    const struct grk_term *term = NULL;
    for (int i = 0; !term && grk_game_at(i); i++) {
        term = grk_find_term(grk_game_at(i)->terms, kind, code);
    }
    return term;
}

static const char *name_of_term(enum grk_term_kind kind, int code) {
    const struct grk_term *term = term_of_any_game(kind, code);
    return term ? term->name : NULL;
}

int32_t goraku_version(void) {
    return GORAKU_VERSION;
}

int32_t goraku_error_kind(int32_t code) {
    if (code == GORAKU_OK || !goraku_error_name(code)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    if (code <= GORAKU_ERROR_GAME_OVER) {
        return GORAKU_KIND_RULE;
    }
    return code <= GORAKU_ERROR_SYNTAX ? GORAKU_KIND_TEXT : GORAKU_KIND_CALL;
}

const char *goraku_error_name(int32_t code) {
    return name_of_term(GRK_ERRORS, code);
}

const char *goraku_error_text(int32_t code, const char *language) {
    const struct grk_term *term = term_of_any_game(GRK_ERRORS, code);
    return term ? grk_phrase_in(&term->text, language)
                : grk_say(language, "unknown error", "不明なエラーです");
}

const char *goraku_error_message(const goraku_error *error, const char *language) {
    if (!error || !GRK_HAS(error, message)) {
        return NULL;
    }
    return GRK_HAS(error, message_ja) ? grk_say(language, error->message, error->message_ja)
                                      : error->message;
}

const char *goraku_reason_name(int32_t reason) {
    return name_of_term(GRK_REASONS, reason);
}

const char *goraku_event_name(int32_t type) {
    return name_of_term(GRK_EVENT_TYPES, type);
}

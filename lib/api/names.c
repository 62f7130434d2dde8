/* The version, and the names of errors, reasons and events. */
#include "core/bits.h"
#include "core/errors.h"

#include <goraku/goita.h>
#include <goraku/yose.h>

struct name {
    int code;
    const char *text;
};

static const struct name reasons[] = {
    {GORAKU_REASON_NONE, "none"},
    {GORAKU_REASON_FORFEIT, "forfeit"},
    {GORAKU_REASON_TARGET, "target"},
    {GORAKU_REASON_TEN_PAWNS, "ten-pawns"},
    {GORAKU_REASON_WENT_OUT, "went-out"},
    {GORAKU_REASON_WENT_OUT_DOUBLE, "went-out-double"},
    {GORAKU_REASON_SIX_PAWNS, "six-pawns"},
    {GORAKU_REASON_SEVEN_PAWNS, "seven-pawns"},
    {GORAKU_REASON_EIGHT_PAWNS, "eight-pawns"},
    {GORAKU_REASON_LEAD, "lead"},
    {GORAKU_REASON_MORE_POINTS, "more-points"},
    {GORAKU_REASON_FEWER_COINS, "fewer-coins"},
    {GORAKU_REASON_LEVEL, "level"},
    {GORAKU_REASON_HIRE, "hire"},
    {GORAKU_REASON_RAISE, "raise"},
    {GORAKU_REASON_SHOW, "show"},
    {GORAKU_REASON_ABILITY, "ability"},
    {GORAKU_REASON_BONUS, "bonus"},
    {GORAKU_REASON_TAKE, "take"},
    {GORAKU_REASON_PARTING, "parting"},
};

static const struct name event_names[] = {
    {GORAKU_EVENT_GAME_OVER, "game-over"},
    {GORAKU_GOITA_EVENT_DEALT, "dealt"},
    {GORAKU_GOITA_EVENT_FIVE_PAWNS, "five-pawns"},
    {GORAKU_GOITA_EVENT_PLAYED_ON, "played-on"},
    {GORAKU_GOITA_EVENT_ASKED_REDEAL, "asked-redeal"},
    {GORAKU_GOITA_EVENT_THROWN_IN, "thrown-in"},
    {GORAKU_GOITA_EVENT_LED, "led"},
    {GORAKU_GOITA_EVENT_RECEIVED, "received"},
    {GORAKU_GOITA_EVENT_PASSED, "passed"},
    {GORAKU_GOITA_EVENT_DEAL_WON, "deal-won"},
    {GORAKU_YOSE_EVENT_ROUND_BEGAN, "round-began"},
    {GORAKU_YOSE_EVENT_REFILLED, "refilled"},
    {GORAKU_YOSE_EVENT_HIRED, "hired"},
    {GORAKU_YOSE_EVENT_RAISED, "raised"},
    {GORAKU_YOSE_EVENT_SHOWED, "showed"},
    {GORAKU_YOSE_EVENT_USED, "used"},
    {GORAKU_YOSE_EVENT_DONE, "done"},
    {GORAKU_YOSE_EVENT_COINS, "coins"},
    {GORAKU_YOSE_EVENT_POINTS, "points"},
    {GORAKU_YOSE_EVENT_DISCARDED, "discarded"},
    {GORAKU_YOSE_EVENT_ROW_COINS_MOVED, "row-coins-moved"},
    {GORAKU_YOSE_EVENT_SWAPPED, "swapped"},
    {GORAKU_YOSE_EVENT_MAIN_SHOW_BEGAN, "main-show-began"},
};

static const char *find_name(const struct name *names, int count, int code) {
    for (int i = 0; i < count; i++) {
        if (names[i].code == code) {
            return names[i].text;
        }
    }
    return NULL;
}

int32_t goraku_version(void) {
    return GORAKU_VERSION;
}

int32_t goraku_error_kind(int32_t code) {
    if (code == GORAKU_OK || !grk_error_name(code)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    if (code <= GORAKU_ERROR_GAME_OVER) {
        return GORAKU_KIND_RULE;
    }
    return code <= GORAKU_ERROR_SYNTAX ? GORAKU_KIND_TEXT : GORAKU_KIND_CALL;
}

const char *goraku_error_name(int32_t code) {
    return grk_error_name(code);
}

const char *goraku_error_text(int32_t code, const char *language) {
    return grk_error_text(code, language);
}

const char *goraku_reason_name(int32_t reason) {
    return find_name(reasons, GRK_COUNT(reasons), reason);
}

const char *goraku_event_name(int32_t type) {
    return find_name(event_names, GRK_COUNT(event_names), type);
}

#include "api/same_rules.h"

#include <string.h>

static size_t trimmed_length(struct grk_span line) {
    while (line.end > line.at && (line.end[-1] == ' ' || line.end[-1] == '\t')) {
        line.end--;
    }
    return (size_t)(line.end - line.at);
}

/* Line ends, indents, blank lines and lines of comment do not count. */
static int check_same_appendix(const char *own, struct grk_lines given, goraku_error *error) {
    struct grk_lines kept = {.at = own, .end = own + strlen(own)};
    struct grk_span ours;
    struct grk_span theirs = {.line = given.line + 1, .column = 1};
    for (;;) {
        bool has_ours = grk_next_line(&kept, &ours);
        bool has_theirs = grk_next_line(&given, &theirs);
        if (!has_ours && !has_theirs) {
            return 0;
        }
        if (!has_ours || !has_theirs || trimmed_length(ours) != trimmed_length(theirs) ||
            memcmp(ours.at, theirs.at, trimmed_length(ours)) != 0) {
            return grk_refuse(error, GORAKU_ERROR_OPTION, &theirs,
                              "the record's deck differs here from that of the given rules",
                              "棋譜のデッキが、ここで指定のルールのものと違っています");
        }
    }
}

int grk_check_same_rules(const goraku_rules *rules, const struct grk_settings *settings,
                         const struct grk_lines *appendix, goraku_error *error) {
    const struct grk_game *game = rules->game;
    const char *own_appendix = game->takes_appendix ? game->appendix(rules->own) : NULL;
    if (!own_appendix != !appendix) {
        return grk_refuse(error, GORAKU_ERROR_OPTION, NULL,
                          "the record has another deck than the given rules",
                          "棋譜のデッキが、指定のルールのものと違います");
    }
    for (int i = 0; i < game->option_count; i++) {
        const struct grk_setting *setting = &settings->of[i];
        const char *own = rules->option_values[i];
        char value[sizeof rules->option_values[i]];
        struct grk_writer writer = {.buffer = value, .capacity = sizeof value};
        grk_write_setting(&game->options[i], setting, &writer);
        grk_writer_finish(&writer);
        if ((*own || setting->given) && strcmp(value, own) != 0) {
            return grk_refuse(error, GORAKU_ERROR_OPTION, setting->given ? &setting->place : NULL,
                              "%s is '%s' in the record, but '%s' in the given rules",
                              "%sは、棋譜では「%s」ですが、指定のルールでは「%s」です",
                              grk_option_in_both(&game->options[i]).text, value, own);
        }
    }
    return appendix ? check_same_appendix(own_appendix, *appendix, error) : 0;
}

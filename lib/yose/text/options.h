/* Yose's options, and the making of its rules from them and a deck. */
#ifndef GRK_YOSE_TEXT_OPTIONS_H
#define GRK_YOSE_TEXT_OPTIONS_H

#include "core/game.h"

enum {
    YOSE_OPTION_DECK,
    YOSE_OPTION_FIRST,
    YOSE_OPTION_OPENER,
    YOSE_OPTION_RESHUFFLE,
    YOSE_OPTION_MAIN_SHOWS,
    YOSE_OPTION_ROW_ORDER,
    YOSE_OPTIONS
};

extern const struct grk_option grk_yose_options[YOSE_OPTIONS];

/* As struct grk_game describes them. */
int grk_yose_rules_new(const struct grk_setting *settings, const struct grk_lines *appendix,
                       const goraku_allocator *hooks, void **rules, goraku_error *error);
void grk_yose_rules_free(void *rules, const goraku_allocator *hooks);

#endif

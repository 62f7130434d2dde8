/* Options, as a caller or a record gives them. */
#ifndef GRK_CORE_OPTIONS_H
#define GRK_CORE_OPTIONS_H

#include "core/game.h"

struct grk_settings {
    const struct grk_game *game;
    struct grk_setting of[GRK_MAX_OPTIONS];
};

/* Every option at its default. */
void grk_settings_init(struct grk_settings *settings, const struct grk_game *game);
/* Takes `key =` from the front of a line. */
int grk_scan_key(struct grk_substring *line, struct grk_substring *key, goraku_error *error);
/* Sets one option. `other_keys`, ended by NULL, may be suggested for a misspelt one. */
int grk_settings_set(struct grk_settings *settings, struct grk_substring key,
                     struct grk_substring value, const char *const *other_keys,
                     goraku_error *error);
/* Lays a caller's optional text of options over what is set. If a record is being read, the
 * faults of this text get no line, which would be taken for the record's. */
int grk_settings_override(struct grk_settings *settings, const char *text, bool beside_record,
                          goraku_error *error);
void grk_write_setting(const struct grk_option *option, const struct grk_setting *setting,
                       struct grk_writer *writer);
/* How a refusal names it: as it is typed, or in Japanese by its label. */
struct grk_both grk_option_in_both(const struct grk_option *option);
int grk_choice_count(const struct grk_option *option);
/* The option's index, or -1. */
int grk_find_option(const struct grk_game *game, const char *name);

#endif

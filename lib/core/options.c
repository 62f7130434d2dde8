#include "core/options.h"

#include "core/refuse.h"

#include <string.h>

enum { MAX_OPTION_TEXT = 64 << 10, MAX_OTHER_KEYS = 8 };

int grk_choice_count(const struct grk_option *option) {
    int count = 0;
    while (count < GRK_COUNT(option->choices) && option->choices[count]) {
        count++;
    }
    return count;
}

struct grk_both grk_option_in_both(const struct grk_option *option) {
    return grk_both(option->name, option->label.ja ? option->label.ja : option->name);
}

static int scan_numbers(const struct grk_option *option, struct grk_substring *value,
                        int32_t *values, goraku_error *error) {
    for (int i = 0; i < option->numbers; i++) {
        int number = 0;
        int code =
            grk_scan_number(value, option->low, option->high, grk_option_in_both(option).text,
                            GORAKU_ERROR_OPTION, &number, error);
        if (code) {
            return code;
        }
        values[i] = number;
        grk_accept(value, ',');
    }
    return 0;
}

static int scan_choice(const struct grk_option *option, struct grk_substring *value,
                       int32_t *values, goraku_error *error) {
    struct grk_substring word;
    if (!grk_scan_word(value, &word)) {
        return grk_refuse(error, GORAKU_ERROR_OPTION, value, "%s needs a value, such as %s",
                          "%sには、%s などの値が必要です", grk_option_in_both(option).text,
                          option->choices[0]);
    }
    for (int i = 0; i < grk_choice_count(option); i++) {
        if (grk_word_is(word, option->choices[i])) {
            values[0] = i;
            return 0;
        }
    }
    return grk_refuse_unknown(error, GORAKU_ERROR_OPTION, word, GRK_BOTH("value", "値"),
                              option->choices, grk_choice_count(option));
}

static int scan_value(const struct grk_option *option, struct grk_substring value, int32_t *values,
                      goraku_error *error) {
    int code = option->numbers ? scan_numbers(option, &value, values, error)
                               : scan_choice(option, &value, values, error);
    if (!code && grk_expect_end(&value, error)) {
        code = error->code = GORAKU_ERROR_OPTION;
    }
    return code;
}

void grk_settings_init(struct grk_settings *settings, const struct grk_game *game) {
    *settings = (struct grk_settings){.game = game};
    for (int i = 0; i < game->option_count; i++) {
        struct grk_substring value;
        goraku_error never;
        grk_substring_of(game->options[i].choices[0], &value);
        scan_value(&game->options[i], value, settings->of[i].values, &never);
    }
}

int grk_scan_key(struct grk_substring *line, struct grk_substring *key, goraku_error *error) {
    struct grk_substring start = *line;
    if (!grk_scan_word(line, key)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, start, GRK_BOTH("a key", "項目名"));
    }
    if (!grk_accept_equals(line)) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, line, "expected '=' after the key '%s'",
                          "項目名「%s」の後に「=」が必要です", grk_quote(*key).text);
    }
    return 0;
}

static int option_named(const struct grk_game *game, struct grk_substring key) {
    for (int i = 0; i < game->option_count; i++) {
        if (grk_word_is(key, game->options[i].name)) {
            return i;
        }
    }
    return -1;
}

static int refuse_key(const struct grk_game *game, struct grk_substring key,
                      const char *const *other_keys, goraku_error *error) {
    const char *known[GRK_MAX_OPTIONS + MAX_OTHER_KEYS];
    int count = 0;
    for (; count < game->option_count; count++) {
        known[count] = game->options[count].name;
    }
    for (int i = 0; other_keys && other_keys[i]; i++) {
        known[count++] = other_keys[i];
    }
    return grk_refuse_unknown(
        error, GORAKU_ERROR_OPTION, key,
        other_keys ? GRK_BOTH("key", "項目") : GRK_BOTH("option", "オプション"), known, count);
}

int grk_settings_set(struct grk_settings *settings, struct grk_substring key,
                     struct grk_substring value, const char *const *other_keys,
                     goraku_error *error) {
    int index = option_named(settings->game, key);
    if (index < 0) {
        return refuse_key(settings->game, key, other_keys, error);
    }
    const struct grk_option *option = &settings->game->options[index];
    struct grk_setting *setting = &settings->of[index];
    if (setting->given) {
        return grk_refuse(error, GORAKU_ERROR_OPTION, &key, "%s is given twice",
                          "%s が二度書かれています", option->name);
    }
    setting->given = true;
    setting->place = key;
    return scan_value(option, value, setting->values, error);
}

static bool read_settings(struct grk_settings *settings, const char *text, bool beside_record,
                          goraku_error *error) {
    struct grk_lines lines;
    struct grk_substring line;
    struct grk_substring key;
    if (grk_lines_open(&lines, text, strlen(text), MAX_OPTION_TEXT,
                       GRK_BOTH("a list of options", "オプションの一覧"), error)) {
        return false;
    }
    while (grk_next_line(&lines, &line)) {
        line.line = beside_record ? 0 : line.line;
        if (grk_scan_key(&line, &key, error) ||
            grk_settings_set(settings, key, line, NULL, error)) {
            return false;
        }
    }
    return true;
}

int grk_settings_override(struct grk_settings *settings, const char *text, bool beside_record,
                          goraku_error *error) {
    struct grk_settings later = {.game = settings->game};
    if (text && !read_settings(&later, text, beside_record, error)) {
        if (beside_record) {
            error->line = error->column = 0;
        }
        return error->code = GORAKU_ERROR_OPTION;
    }
    for (int i = 0; i < settings->game->option_count; i++) {
        settings->of[i] = later.of[i].given ? later.of[i] : settings->of[i];
    }
    return 0;
}

void grk_write_setting(const struct grk_option *option, const struct grk_setting *setting,
                       struct grk_writer *writer) {
    if (!option->numbers) {
        grk_write(writer, option->choices[setting->values[0]]);
    }
    for (int i = 0; i < option->numbers; i++) {
        grk_writef(writer, "%s%d", i ? " " : "", setting->values[i]);
    }
}

int grk_find_option(const struct grk_game *game, const char *name) {
    struct grk_substring key;
    return game && name && grk_substring_of(name, &key) ? option_named(game, key) : -1;
}

/* A kifu as a whole: its YAML, its version and its names. */
#include "formats/kifu.h"
#include "formats/kifu_reader.h"
#include "formats/kifu_tidy.h"
#include "formats/match.h"

#include <string.h>

const char *const KIFU_SEAT_KEYS[GORAKU_GOITA_SEATS] = {"p0", "p1", "p2", "p3"};

enum { TOP_LOG, TOP_VERSION, TOP_NAMES, TOP_KEYS = TOP_NAMES + GORAKU_GOITA_SEATS };
static const char *const TOP[] = {"log", "version", "p0", "p1", "p2", "p3"};

static int32_t read_name(struct kifu_reader *reader, int32_t seat, const yaml_node_t *node) {
    const char *key = KIFU_SEAT_KEYS[seat - 1];
    if (node->type != YAML_SCALAR_NODE) {
        return fault(reader->tree.error, GORAKU_ERROR_SYNTAX, tree_place(node),
                     WORDS("the name \"%s\" must be text; put it in quotes",
                           "名前「%s」が文字列ではありません。引用符で囲んでください"),
                     key);
    }
    struct text name = {0};
    if (!text_add_as_line(&name, (const char *)node->data.scalar.value, node->data.scalar.length)) {
        text_format(reader->notes,
                    WORDS("control characters in the name \"%s\" became spaces\n",
                          "名前「%s」の制御文字は空白にしました\n"),
                    key);
    }
    int32_t code = name.error;
    if (code == 0 && strspn(text_string(&name), " ") < name.length) {
        code = set_player_name(reader->state, seat, text_string(&name));
    }
    text_free(&name);
    if (code < 0) {
        return fault(reader->tree.error, code, tree_place(node),
                     WORDS("the name \"%s\": %s", "名前「%s」: %s"), key, error_words(code));
    }
    return 0;
}

static int32_t check_version(struct kifu_reader *reader, const yaml_node_t *node) {
    const char *version = NULL;
    TRY(tree_word(&reader->tree, node, "\"version\"", &version));
    if (strcmp(version, "1") != 0 && strncmp(version, "1.", 2) != 0) {
        return fault(reader->tree.error, GORAKU_ERROR_LATER_FORMAT, tree_place(node),
                     WORDS("this is a kifu of version \"%s\", and only 1.0 can be read",
                           "この棋譜の版は「%s」ですが、読めるのは 1.0 だけです"),
                     version);
    }
    return 0;
}

static void note_unread_key(struct kifu_reader *reader) {
    const yaml_node_t *key = reader->tree.unread_key;
    if (!key) {
        return;
    }
    const char *word = NULL;
    tree_word(&reader->tree, key, "", &word);
    text_format(reader->notes, WORDS("line %d: the unknown key \"", "%d行目: 知らないキー「"),
                tree_place(key).line);
    text_add_printable(reader->notes, word, strlen(word));
    text_add(reader->notes, WORDS("\" was ignored\n", "」は読み飛ばしました\n"));
}

static int32_t read_match(struct kifu_reader *reader) {
    const yaml_node_t *fields[TOP_KEYS];
    TRY(tree_fields(&reader->tree, yaml_document_get_root_node(&reader->tree.document),
                    WORDS("the kifu", "棋譜"), TOP, TOP_KEYS, 1, fields));
    if (fields[TOP_VERSION]) {
        TRY(check_version(reader, fields[TOP_VERSION]));
    }
    TRY(kifu_play_log(reader, fields[TOP_LOG]));
    for (int32_t i = 0; i < GORAKU_GOITA_SEATS; i++) {
        if (fields[TOP_NAMES + i]) {
            TRY(read_name(reader, i + 1, fields[TOP_NAMES + i]));
        }
    }
    note_unread_key(reader);
    return 0;
}

/* The reader has a state afterwards only if this succeeds. */
static int32_t read_yaml(struct kifu_reader *reader, const char *text, size_t length,
                         goraku_error *error) {
    text_clear(reader->notes);
    TRY(tree_load(&reader->tree, text, length, error));
    reader->tree.vital_key = KIFU_MOVES_KEY;
    int32_t code = read_match(reader);
    yaml_document_delete(&reader->tree.document);
    if (code < 0) {
        goraku_state_free(reader->state);
        reader->state = NULL;
    }
    return code;
}

static int32_t read_tidied(struct kifu_reader *reader, const struct untidy *untidy,
                           goraku_error *error) {
    struct text tidy = {0};
    kifu_tidy(untidy, &tidy);
    int32_t code = tidy.error ? fault_if_failed(error, tidy.error)
                              : read_yaml(reader, text_string(&tidy), tidy.length, error);
    if (code < 0) {
        kifu_untidy_place(untidy, &tidy, error);
    }
    text_free(&tidy);
    return code;
}

/* A file does not say how wide its tabs were. A wrong width cannot be misread, since every key has
 * just one depth at which it is accepted. */
static int32_t read_with_tabs(struct kifu_reader *reader, struct untidy untidy,
                              goraku_error *error) {
    goraku_error furthest = {0};
    for (untidy.tab_stop = 0; untidy.tab_stop <= WIDEST_TAB_STOP; untidy.tab_stop++) {
        int32_t code = read_tidied(reader, &untidy, error);
        if (code != GORAKU_ERROR_SYNTAX) {
            return code;
        }
        if (!furthest.code || is_after(place_of_fault(error), place_of_fault(&furthest))) {
            furthest = *error;
        }
    }
    return fault(error, furthest.code, place_of_fault(&furthest),
                 WORDS("the kifu is indented with tabs, where YAML needs spaces; with spaces in "
                       "their place, %s",
                       "棋譜の字下げにタブがありますが、YAML では空白を使います。"
                       "タブを空白として読むと: %s"),
                 fault_words(&furthest));
}

/* Sound YAML is read as it stands. Only what is refused gets another try, tidied. */
int32_t kifu_read(const char *text, size_t length, const char *options, goraku_state **state,
                  struct text *notes, goraku_error *error) {
    size_t mark = byte_order_mark_length(text, length);
    struct untidy untidy = {.text = text + mark, .length = length - mark};
    struct text own_notes = {0};
    struct kifu_reader reader = {
        .options = options, .has_byte_order_mark = mark > 0, .notes = &own_notes};
    int32_t code = read_yaml(&reader, untidy.text, untidy.length, error);
    if (code == GORAKU_ERROR_SYNTAX) {
        code = is_indented_with_tabs(untidy.text, untidy.length)
                   ? read_with_tabs(&reader, untidy, error)
                   : read_tidied(&reader, &untidy, error);
    }
    if (code == 0) {
        *state = reader.state;
        text_add(notes, text_string(&own_notes));
    }
    text_free(&own_notes);
    return code;
}

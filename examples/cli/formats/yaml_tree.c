#include "formats/yaml_tree.h"

#include <string.h>
#include <strings.h>

/* A kifu is five deep and takes some 250 tokens a deal. Within these limits libyaml's time and
 * memory stay linear, and aliases cannot multiply the work of reading. */
enum { MAX_DEPTH = 32, MAX_ALIASES = 1000, MAX_TOKENS = 1000000, MAX_KEYS = 64, MAX_WORD = 64 };

struct usage {
    int depth, aliases, tokens;
};

static struct place place_of_mark(yaml_mark_t mark) {
    return (struct place){(int32_t)mark.line + 1, (int32_t)mark.column + 1};
}

struct place tree_place(const yaml_node_t *node) {
    return place_of_mark(node->start_mark);
}

/* libyaml's words do not name the fence that a kifu pasted from a chat stands in. */
static const char *likely_cause(const struct tree *tree, size_t characters_before) {
    const char *at = tree->text;
    const char *end = at + tree->length;
    for (uint32_t ignored = 0; characters_before > 0 && at < end; characters_before--) {
        at += utf8_next(at, (size_t)(end - at), &ignored);
    }
    return at < end && *at == '`'
               ? WORDS("; take out the backquotes", "。バッククォートを取り除いてください")
               : "";
}

static int32_t parser_fault(const yaml_parser_t *parser, const struct tree *tree) {
    goraku_error *error = tree->error;
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        return fault_if_failed(error, GORAKU_ERROR_NO_MEMORY);
    }
    if (parser->error == YAML_READER_ERROR) {
        return fault(error, GORAKU_ERROR_ENCODING, place_after(tree->text, parser->problem_offset),
                     WORDS("the kifu is not plain UTF-8 text: %s",
                           "棋譜に、UTF-8 の文章には使えない文字があります (%s)"),
                     parser->problem);
    }
    struct place place = place_of_mark(parser->problem_mark);
    const char *cause = likely_cause(tree, parser->problem_mark.index);
    if (*cause || !parser->context) {
        return fault(error, GORAKU_ERROR_SYNTAX, place,
                     WORDS("the kifu is not valid YAML: %s%s",
                           "棋譜の YAML の書き方が正しくありません (%s)%s"),
                     parser->problem, cause);
    }
    return fault(error, GORAKU_ERROR_SYNTAX, place,
                 WORDS("the kifu is not valid YAML: %s (%s, line %d)",
                       "棋譜の YAML の書き方が正しくありません (%s; %s、%d行目)"),
                 parser->problem, parser->context, place_of_mark(parser->context_mark).line);
}

static int32_t count_token(const yaml_token_t *token, struct usage *usage, goraku_error *error) {
    struct place place = place_of_mark(token->start_mark);
    switch (token->type) {
    case YAML_BLOCK_SEQUENCE_START_TOKEN:
    case YAML_BLOCK_MAPPING_START_TOKEN:
    case YAML_FLOW_SEQUENCE_START_TOKEN:
    case YAML_FLOW_MAPPING_START_TOKEN:
        usage->depth++;
        break;
    case YAML_BLOCK_END_TOKEN:
    case YAML_FLOW_SEQUENCE_END_TOKEN:
    case YAML_FLOW_MAPPING_END_TOKEN:
        usage->depth -= usage->depth > 0;
        break;
    case YAML_ALIAS_TOKEN:
    case YAML_ANCHOR_TOKEN:
        usage->aliases++;
        break;
    case YAML_TAG_DIRECTIVE_TOKEN:
        return fault(error, GORAKU_ERROR_SYNTAX, place,
                     WORDS("a kifu cannot have a %%TAG directive", "棋譜に %%TAG は書けません"));
    default:
        break;
    }
    if (usage->depth > MAX_DEPTH) {
        return fault(error, GORAKU_ERROR_LIMIT, place,
                     WORDS("the YAML is nested beyond the depth limit of %d",
                           "YAML の入れ子が上限の%d段を超えています"),
                     MAX_DEPTH);
    }
    if (usage->aliases > MAX_ALIASES) {
        return fault(error, GORAKU_ERROR_LIMIT, place,
                     WORDS("the YAML is over the limit of %d anchors and aliases",
                           "YAML のアンカーとエイリアスが上限の%d個を超えています"),
                     MAX_ALIASES);
    }
    if (++usage->tokens > MAX_TOKENS) {
        return fault(error, GORAKU_ERROR_LIMIT, place,
                     WORDS("the YAML is over the limit of %d tokens",
                           "YAML のトークンが上限の%d個を超えています"),
                     MAX_TOKENS);
    }
    return 0;
}

static int32_t check_limits(yaml_parser_t *parser, struct tree *tree) {
    struct usage usage = {0};
    int32_t code = 0;
    for (bool ended = false; code == 0 && !ended;) {
        yaml_token_t token;
        if (!yaml_parser_scan(parser, &token)) {
            /* Loading meets this fault too, unless it finds an earlier one. */
            return parser->error == YAML_MEMORY_ERROR ? parser_fault(parser, tree) : 0;
        }
        code = count_token(&token, &usage, tree->error);
        ended = token.type == YAML_STREAM_END_TOKEN;
        yaml_token_delete(&token);
    }
    return code;
}

/* A closing `---` makes an empty document, which does no harm. */
static bool is_empty(const yaml_node_t *node) {
    return !node || (node->type == YAML_SCALAR_NODE && node->data.scalar.length == 0);
}

static int32_t expect_no_more(yaml_parser_t *parser, struct tree *tree) {
    int32_t code = 0;
    for (bool ended = false; code == 0 && !ended;) {
        yaml_document_t next;
        if (!yaml_parser_load(parser, &next)) {
            return parser_fault(parser, tree);
        }
        const yaml_node_t *root = yaml_document_get_root_node(&next);
        if (!is_empty(root)) {
            code = fault(
                tree->error, GORAKU_ERROR_SYNTAX, tree_place(root),
                WORDS("a second YAML document starts here, and a kifu holds one match",
                      "ここから二つ目の YAML 文書が始まりますが、棋譜に書けるのは一試合だけです"));
        }
        ended = !root;
        yaml_document_delete(&next);
    }
    return code;
}

static int32_t load_document(yaml_parser_t *parser, struct tree *tree) {
    if (!yaml_parser_load(parser, &tree->document)) {
        return parser_fault(parser, tree);
    }
    int32_t code = yaml_document_get_root_node(&tree->document)
                       ? expect_no_more(parser, tree)
                       : fault(tree->error, GORAKU_ERROR_SYNTAX, (struct place){1, 1},
                               WORDS("the kifu is empty", "棋譜が空です"));
    if (code < 0) {
        yaml_document_delete(&tree->document);
    }
    return code;
}

static int32_t run_pass(int32_t (*pass)(yaml_parser_t *, struct tree *), struct tree *tree) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        return fault_if_failed(tree->error, GORAKU_ERROR_NO_MEMORY);
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)tree->text, tree->length);
    int32_t code = pass(&parser, tree);
    yaml_parser_delete(&parser);
    return code;
}

int32_t tree_load(struct tree *tree, const char *text, size_t length, goraku_error *error) {
    *tree = (struct tree){.text = text, .length = length, .error = error};
    TRY(run_pass(check_limits, tree));
    return run_pass(load_document, tree);
}

static bool scalar_is(const yaml_node_t *node, const char *word) {
    return node->type == YAML_SCALAR_NODE && node->data.scalar.length == strlen(word) &&
           strcasecmp((const char *)node->data.scalar.value, word) == 0;
}

static int32_t expected(struct tree *tree, const yaml_node_t *node, const char *what,
                        const char *shape) {
    return fault(tree->error, GORAKU_ERROR_SYNTAX, tree_place(node),
                 WORDS("%s must be %s", "%sは%sにしてください"), what, shape);
}

int32_t tree_fields(struct tree *tree, const yaml_node_t *node, const char *what,
                    const char *const *keys, int count, int required, const yaml_node_t **values) {
    for (int i = 0; i < count; i++) {
        values[i] = NULL;
    }
    if (node->type != YAML_MAPPING_NODE) {
        return expected(tree, node, what,
                        WORDS("a mapping of keys to values", "「キー: 値」の並び"));
    }
    const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
    if (node->data.mapping.pairs.top - pair > MAX_KEYS) {
        return fault(tree->error, GORAKU_ERROR_LIMIT, tree_place(node),
                     WORDS("%s is over the limit of %d keys", "%sのキーが上限の%d個を超えています"),
                     what, MAX_KEYS);
    }
    for (; pair < node->data.mapping.pairs.top; pair++) {
        const yaml_node_t *key = yaml_document_get_node(&tree->document, pair->key);
        int i = 0;
        while (i < count && !scalar_is(key, keys[i])) {
            i++;
        }
        if (i == count && tree->vital_key && scalar_is(key, tree->vital_key)) {
            return fault(tree->error, GORAKU_ERROR_SYNTAX, tree_place(key),
                         WORDS("the key \"%s\" does not belong in %s: check its indentation",
                               "キー「%s」は%sの直下には書けません。字下げを確かめてください"),
                         tree->vital_key, what);
        }
        if (i == count) {
            tree->unread_key = tree->unread_key ? tree->unread_key : key;
        } else if (values[i]) {
            return fault(tree->error, GORAKU_ERROR_SYNTAX, tree_place(key),
                         WORDS("the key \"%s\" is repeated", "キー「%s」が二度あります"), keys[i]);
        } else {
            values[i] = yaml_document_get_node(&tree->document, pair->value);
        }
    }
    for (int i = 0; i < required; i++) {
        if (!values[i]) {
            return fault(tree->error, GORAKU_ERROR_SYNTAX, tree_place(node),
                         WORDS("%s lacks the key \"%s\"", "%sにキー「%s」がありません"), what,
                         keys[i]);
        }
    }
    return 0;
}

int32_t tree_length(struct tree *tree, const yaml_node_t *node, const char *what) {
    if (is_empty(node) || scalar_is(node, "null") || scalar_is(node, "~")) {
        return 0;
    }
    if (node->type != YAML_SEQUENCE_NODE) {
        return expected(tree, node, what, WORDS("a list", "リスト"));
    }
    return (int32_t)(node->data.sequence.items.top - node->data.sequence.items.start);
}

const yaml_node_t *tree_item(struct tree *tree, const yaml_node_t *list, int32_t index) {
    return yaml_document_get_node(&tree->document, list->data.sequence.items.start[index]);
}

int32_t tree_tuple(struct tree *tree, const yaml_node_t *node, const char *what, int count,
                   const yaml_node_t **items) {
    if (tree_length(tree, node, what) != count) {
        return fault(tree->error, GORAKU_ERROR_SYNTAX, tree_place(node),
                     WORDS("%s must be a list of %d items", "%sは%d項目のリストにしてください"),
                     what, count);
    }
    for (int i = 0; i < count; i++) {
        items[i] = tree_item(tree, node, i);
    }
    return 0;
}

int32_t tree_word(struct tree *tree, const yaml_node_t *node, const char *what, const char **word) {
    *word = "";
    if (node->type != YAML_SCALAR_NODE || node->data.scalar.length > MAX_WORD ||
        strlen((const char *)node->data.scalar.value) != node->data.scalar.length) {
        return expected(tree, node, what, WORDS("a short piece of text", "短い文字列"));
    }
    *word = (const char *)node->data.scalar.value;
    return 0;
}

/* Returns -1 unless the word is all digits, in ASCII or full width. */
static int64_t number_of(const char *word, int32_t most) {
    int64_t number = *word ? 0 : -1;
    while (*word && number <= most) {
        uint32_t digit = fold_width(take_character(&word)) - '0';
        if (digit > 9) {
            return -1;
        }
        number = 10 * number + digit;
    }
    return number;
}

int32_t tree_number(struct tree *tree, const yaml_node_t *node, const char *what, int32_t most) {
    const char *word = NULL;
    if (tree_word(tree, node, what, &word) < 0) {
        return expected(tree, node, what, WORDS("a number", "数"));
    }
    int64_t number = number_of(word, most);
    if (number < 0 || number > most) {
        return fault(tree->error, GORAKU_ERROR_SYNTAX, tree_place(node),
                     WORDS("%s must be a number from 0 to %d, not \"%s\"",
                           "%sは0から%dまでの数にしてください。「%s」は使えません"),
                     what, most, word);
    }
    return (int32_t)number;
}

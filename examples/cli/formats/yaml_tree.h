/* A YAML document from anyone, loaded within limits and taken apart with checks. */
#ifndef CLI_YAML_TREE_H
#define CLI_YAML_TREE_H

#include "formats/messages.h"

#include <yaml.h>

struct tree {
    const char *text;
    size_t length;
    yaml_document_t document;
    goraku_error *error;
    const yaml_node_t *unread_key; /* the first that tree_fields was not asked for */
    const char *vital_key;         /* optional: one that is refused, not skipped, where unasked */
};

/* On success the document has a root, and is the caller's to delete. */
int32_t tree_load(struct tree *tree, const char *text, size_t length, goraku_error *error);

struct place tree_place(const yaml_node_t *node);

/* Each of these refuses a node of another shape, which `what` names. */

/* Sets values[i] to the value of keys[i], in either case, or to NULL. The first `required` keys
 * must be there. */
int32_t tree_fields(struct tree *tree, const yaml_node_t *node, const char *what,
                    const char *const *keys, int count, int required, const yaml_node_t **values);
/* Returns the length of a list. A key with no value, or a NULL node, is an empty one. */
int32_t tree_length(struct tree *tree, const yaml_node_t *node, const char *what);
/* A list of exactly `count` items. */
int32_t tree_tuple(struct tree *tree, const yaml_node_t *node, const char *what, int count,
                   const yaml_node_t **items);
/* A scalar of at most 64 bytes, with no NUL. */
int32_t tree_word(struct tree *tree, const yaml_node_t *node, const char *what, const char **word);
/* Returns a number from 0 to `most`. */
int32_t tree_number(struct tree *tree, const yaml_node_t *node, const char *what, int32_t most);

/* `index` is below the list's length. */
const yaml_node_t *tree_item(struct tree *tree, const yaml_node_t *list, int32_t index);

#endif

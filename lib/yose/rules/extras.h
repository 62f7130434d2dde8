/* A table's memory and work as words that are the same on every platform, for hashes and keys. */
#ifndef GRK_YOSE_RULES_EXTRAS_H
#define GRK_YOSE_RULES_EXTRAS_H

#include "yose/rules/table.h"

enum { YOSE_EXTRA_WORDS = 20 };

/* Returns how many it wrote. Tables that differ in their memory or work give different lists. */
int grk_yose_pack_extras(const struct yose_table *table, uint64_t *words);

#endif

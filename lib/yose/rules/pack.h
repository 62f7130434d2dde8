/* A table's memory and work as words that are the same on every platform, for hashes and keys. */
#ifndef GRK_YOSE_RULES_PACK_H
#define GRK_YOSE_RULES_PACK_H

#include "yose/rules/table.h"

enum { YOSE_PACKED_WORDS = 20 };

/* Returns how many it wrote. Tables that differ in their memory or work give different lists. */
int grk_yose_pack_memory_and_work(const struct yose_table *table, uint64_t *words);

#endif

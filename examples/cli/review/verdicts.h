/* Three ways to print a review. */
#ifndef CLI_VERDICTS_H
#define CLI_VERDICTS_H

#include "review/judge.h"

/* The moves that lost value, and a count for each seat. */
void add_review_as_notation(struct text *out, struct review *review);
void add_review_as_words(struct text *out, struct review *review);
/* Every choice that was judged. */
void add_review_as_json(struct text *out, struct review *review);

#endif

/* What a seat or a spectator can guess, from its view alone. */
#ifndef CLI_ODDS_H
#define CLI_ODDS_H

#include "formats/text.h"

#include <goraku/goraku.h>

/* A line with each side's chance of winning. */
void add_win_chances(struct text *out, const goraku_view *view, const char *language);
/* An empty line, and what the other seats probably hold and have put face down. It adds nothing
 * unless a deal of Goita is being played. */
void add_beliefs(struct text *out, const goraku_view *view, const char *language);

#endif

/* Who sits where. */
#ifndef CLI_SEATS_H
#define CLI_SEATS_H

#include "play/session.h"

/* From --players, --bot and --watch, or else as a resumed game had them. Notes them in the record.
 */
void take_seats(struct session *session, const struct arguments *arguments);

#endif

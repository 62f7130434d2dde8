/* The parts of a record around its lines of play. */
#ifndef GRK_CORE_RECORD_WRITE_H
#define GRK_CORE_RECORD_WRITE_H

#include "core/handles.h"

void grk_write_record_head(const goraku_view *view, bool public_only, struct grk_writer *writer);
void grk_write_record_tail(const goraku_view *view, struct grk_writer *writer);

#endif

/* Whether a record was played under rules that the caller already has. */
#ifndef GRK_API_SAME_RULES_H
#define GRK_API_SAME_RULES_H

#include "core/handles.h"

/* 0, or a refusal that names the first difference. `appendix` is NULL if the record has none. */
int grk_check_same_rules(const goraku_rules *rules, const struct grk_settings *settings,
                         const struct grk_lines *appendix, goraku_error *error);

#endif

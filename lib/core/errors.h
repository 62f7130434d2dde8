/* Each error code's name and words. */
#ifndef GRK_CORE_ERRORS_H
#define GRK_CORE_ERRORS_H

/* NULL for an unknown code. */
const char *grk_error_name(int code);
const char *grk_error_text(int code, const char *language);

#endif

/* One number that sums up what the library does with fixed seeds. It needs nothing but the public
 * interface, so that any platform can compute it and compare. */
#ifndef CLI_SIGNATURE_H
#define CLI_SIGNATURE_H

#include <stdint.h>

/* Returns 0, or the code of the first library call that failed. */
int32_t bench_signature(uint64_t *signature);

#endif

/* Vector code chosen at run time. A function marked GRK_AVX2 exists only if GRK_HAS_AVX2_PATH, and
 * may be called only where grk_processor_has_avx2 said so. Define GORAKU_NO_AVX2 to leave it out.
 */
#ifndef GRK_CORE_PROCESSOR_H
#define GRK_CORE_PROCESSOR_H

#include <stdbool.h>

#if defined(__x86_64__) && defined(__GNUC__) && !defined(__TINYC__) && !defined(GORAKU_NO_AVX2)
#define GRK_HAS_AVX2_PATH 1
#define GRK_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define GRK_HAS_AVX2_PATH 0
#endif

/* Asks the processor, which takes microseconds in a virtual machine: keep the answer. */
bool grk_processor_has_avx2(void);

#endif

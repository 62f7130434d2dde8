#include "core/processor.h"

#if GRK_HAS_AVX2_PATH
#include <cpuid.h>

static bool system_saves_avx_registers(void) {
    enum { SSE_AND_AVX_STATE = 6 };
    unsigned low = 0;
    unsigned high = 0;
    __asm__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return (low & SSE_AND_AVX_STATE) == SSE_AND_AVX_STATE;
}

bool grk_processor_has_avx2(void) {
    const unsigned basic = bit_OSXSAVE | bit_AVX | bit_POPCNT;
    const unsigned extended = bit_AVX2 | bit_BMI | bit_BMI2;
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    __cpuid(1, eax, ebx, ecx, edx);
    if ((ecx & basic) != basic || !system_saves_avx_registers()) {
        return false;
    }
    /* A processor with XSAVE has leaves up to 13, so this one needs no check. */
    __cpuid_count(7, 0, eax, ebx, ecx, edx);
    return (ebx & extended) == extended;
}
#else
bool grk_processor_has_avx2(void) {
    return false;
}
#endif

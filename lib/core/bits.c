#include "core/bits.h"

/* Each level lists the bytes without its bit, then those with it. */
#define BIT0(n, ...)                                                                               \
    {{__VA_ARGS__}, n}, {                                                                          \
        {0, __VA_ARGS__}, (n) + 1                                                                  \
    }
#define BIT1(n, ...) BIT0(n, __VA_ARGS__), BIT0((n) + 1, 1, __VA_ARGS__)
#define BIT2(n, ...) BIT1(n, __VA_ARGS__), BIT1((n) + 1, 2, __VA_ARGS__)
#define BIT3(n, ...) BIT2(n, __VA_ARGS__), BIT2((n) + 1, 3, __VA_ARGS__)
#define BIT4(n, ...) BIT3(n, __VA_ARGS__), BIT3((n) + 1, 4, __VA_ARGS__)
#define BIT5(n, ...) BIT4(n, __VA_ARGS__), BIT4((n) + 1, 5, __VA_ARGS__)
#define BIT6(n, ...) BIT5(n, __VA_ARGS__), BIT5((n) + 1, 6, __VA_ARGS__)
#define BIT7(n, ...) BIT6(n, __VA_ARGS__), BIT6((n) + 1, 7, __VA_ARGS__)

const struct grk_bit_list grk_bit_lists[256] = {BIT7(0, 0)};

#include "weights_file.h"

#include <stdio.h>

#define PRINT_LAYER(name)                                                                          \
    do {                                                                                           \
        printf("." #name " = {\n");                                                                \
        for (int row = 0; row < GRK_COUNT(weights->name); row++) {                                 \
            for (int i = 0; i < GRK_COUNT(weights->name[0]); i++) {                                \
                printf("%s%d", i == 0 ? "{" : ",", weights->name[row][i]);                         \
            }                                                                                      \
            printf("},\n");                                                                        \
        }                                                                                          \
        printf("},\n");                                                                            \
    } while (0)

void print_weights(const struct goita_weights *weights, long seed, long batches) {
    printf("/* Made by tests/tune, from seed %ld in %ld batches. Do not edit. */\n", seed, batches);
    printf("#include \"goita/ai/network.h\"\n\n/* clang-format off */\n");
    printf("const struct goita_weights grk_goita_weights = {\n");
    PRINT_LAYER(wide);
    PRINT_LAYER(second);
    PRINT_LAYER(third);
    PRINT_LAYER(moves);
    PRINT_LAYER(deal_odds);
    printf("};\n");
}

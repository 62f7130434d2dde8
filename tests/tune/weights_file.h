/* Writes lib/goita/ai/weights.c. */
#ifndef TUNE_WEIGHTS_FILE_H
#define TUNE_WEIGHTS_FILE_H

#include "goita/ai/network.h"

void print_weights(const struct goita_weights *weights, long seed, long batches);

#endif

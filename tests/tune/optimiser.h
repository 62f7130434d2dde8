/* Moves one layer's weights along a noisy gradient by the method known as SOAP: Adam's steps, taken
 * along the principal axes of the gradient's rows and columns rather than weight by weight. */
#ifndef TUNE_OPTIMISER_H
#define TUNE_OPTIMISER_H

#include "matrix.h"

/* The floats that it keeps for a layer of this shape. They start zeroed. */
#define OPTIMISER_MEMORY(rows, columns)                                                            \
    (2 * (((rows) * (columns)) + ((rows) * (rows)) + ((columns) * (columns))))
enum { OPTIMISER_MAX_SIZE = 1024 };

/* `step` counts from 1. Each weight moves by about `rate` at most. */
void optimiser_step(struct matrix weights, struct matrix gradient, float *memory, long step,
                    float rate);

#endif

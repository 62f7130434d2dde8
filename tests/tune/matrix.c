#include "matrix.h"

#include <math.h>
#include <string.h>

enum { LANES = 8, TILE_ROWS = 4, TILE_DEPTH = 128 };
typedef float lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));

void matrix_clear(struct matrix matrix) {
    memset(matrix.cells, 0, matrix_cells(matrix) * sizeof(float));
}

void matrix_scale(struct matrix matrix, float factor) {
    for (size_t i = 0; i < matrix_cells(matrix); i++) {
        matrix.cells[i] *= factor;
    }
}

struct matrix matrix_transpose(struct matrix matrix, float *cells) {
    for (size_t top = 0; top < matrix.rows; top += MATRIX_STEP) {
        for (size_t column = 0; column < matrix.columns; column++) {
            for (size_t row = top; row < top + MATRIX_STEP; row++) {
                cells[(column * matrix.rows) + row] = matrix_row(matrix, row)[column];
            }
        }
    }
    return (struct matrix){cells, matrix.columns, matrix.rows};
}

/* A left factor, transposed or not: how far apart its rows lie, and its columns. */
struct factor {
    const float *cells;
    size_t down, across;
};

/* Sums one tile of the product in registers. */
static inline void add_tile(float *sum, size_t width, struct factor left, const lanes *strip,
                            size_t depth) {
    lanes tile[TILE_ROWS][2] = {0};
    for (size_t k = 0; k < depth; k++) {
        for (size_t row = 0; row < TILE_ROWS; row++) {
            float scale = left.cells[(row * left.down) + (k * left.across)];
            tile[row][0] += scale * strip[2 * k];
            tile[row][1] += scale * strip[(2 * k) + 1];
        }
    }
    for (size_t row = 0; row < TILE_ROWS; row++) {
        lanes *cells = (lanes *)(sum + (row * width));
        cells[0] += tile[row][0];
        cells[1] += tile[row][1];
    }
}

static void add_product(struct matrix sum, struct factor left, struct matrix right) {
    _Alignas(64) lanes strip[2 * TILE_DEPTH];
    for (size_t from = 0; from < right.rows; from += TILE_DEPTH) {
        size_t depth = right.rows - from < TILE_DEPTH ? right.rows - from : TILE_DEPTH;
        for (size_t column = 0; column < sum.columns; column += MATRIX_STEP) {
            for (size_t k = 0; k < depth; k++) {
                memcpy(&strip[2 * k], matrix_row(right, from + k) + column, 2 * sizeof(lanes));
            }
            for (size_t row = 0; row < sum.rows; row += TILE_ROWS) {
                struct factor part = left;
                part.cells += (row * left.down) + (from * left.across);
                add_tile(matrix_row(sum, row) + column, sum.columns, part, strip, depth);
            }
        }
    }
}

void matrix_add_product(struct matrix sum, struct matrix left, struct matrix right) {
    add_product(sum, (struct factor){left.cells, left.columns, 1}, right);
}

void matrix_add_transposed_product(struct matrix sum, struct matrix left, struct matrix right) {
    add_product(sum, (struct factor){left.cells, 1, left.columns}, right);
}

float vector_dot(const float *left, const float *right, size_t count) {
    lanes sums[2] = {0};
    for (size_t i = 0; i < count; i += MATRIX_STEP) {
        sums[0] += *(const lanes *)(left + i) * *(const lanes *)(right + i);
        sums[1] += *(const lanes *)(left + i + LANES) * *(const lanes *)(right + i + LANES);
    }
    lanes both = sums[0] + sums[1];
    return both[0] + both[1] + both[2] + both[3] + both[4] + both[5] + both[6] + both[7];
}

/* Gram and Schmidt's way, twice over, since once leaves too much rounding error. */
void matrix_orthonormalise(struct matrix matrix) {
    size_t size = matrix.columns;
    for (size_t row = 0; row < matrix.rows; row++) {
        float *own = matrix_row(matrix, row);
        for (int pass = 0; pass < 2; pass++) {
            for (size_t before = 0; before < row; before++) {
                const float *other = matrix_row(matrix, before);
                vector_add(own, other, -vector_dot(own, other, size), size);
            }
        }
        matrix_scale((struct matrix){own, 1, size}, 1 / sqrtf(vector_dot(own, own, size)));
    }
}

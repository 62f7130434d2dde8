/* The little linear algebra that the tuner needs. Every size is a multiple of MATRIX_STEP. */
#ifndef TUNE_MATRIX_H
#define TUNE_MATRIX_H

#include <stddef.h>

enum { MATRIX_STEP = 16 };
#define MATRIX_SIZE(count) ((((count) + MATRIX_STEP - 1) / MATRIX_STEP) * MATRIX_STEP)

/* Stored row by row. */
struct matrix {
    float *cells;
    size_t rows, columns;
};

static inline float *matrix_row(struct matrix matrix, size_t row) {
    return matrix.cells + (row * matrix.columns);
}

static inline size_t matrix_cells(struct matrix matrix) {
    return matrix.rows * matrix.columns;
}

void matrix_clear(struct matrix matrix);
void matrix_scale(struct matrix matrix, float factor);
/* Returns the transpose, which it stores in `cells`. */
struct matrix matrix_transpose(struct matrix matrix, float *cells);
/* Adds left * right to `sum`. */
void matrix_add_product(struct matrix sum, struct matrix left, struct matrix right);
/* The same with `left` transposed. */
void matrix_add_transposed_product(struct matrix sum, struct matrix left, struct matrix right);
/* Makes each row a unit vector at right angles to those before it. */
void matrix_orthonormalise(struct matrix matrix);

float vector_dot(const float *left, const float *right, size_t count);

static inline void vector_add(float *restrict sums, const float *restrict row, float scale,
                              size_t count) {
    for (size_t i = 0; i < count; i++) {
        sums[i] += scale * row[i];
    }
}

#endif

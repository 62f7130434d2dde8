#include "optimiser.h"

#include <math.h>
#include <string.h>

/* How much of each running mean is renewed at a time. */
static const float mean_renewal = 0.1F;
static const float square_renewal = 0.01F;
static const float spread_renewal = 0.02F;
/* The axes settle early, and are costly to find. */
enum { EARLY_STEPS = 200, EARLY_STEPS_PER_TURN = 10, STEPS_PER_TURN = 50, STEPS_PER_SPREAD = 4 };

/* Of the gradient's rows, or of its columns: their covariance, and its eigenvectors as rows. */
struct side {
    struct matrix spread, axes;
};

struct optimiser {
    struct matrix mean, square; /* of the gradient, along the axes */
    struct side rows, columns;
};

static _Alignas(64) float scratch[3][OPTIMISER_MAX_SIZE * OPTIMISER_MAX_SIZE];

static struct matrix take(float **memory, size_t rows, size_t columns) {
    struct matrix matrix = {*memory, rows, columns};
    *memory += rows * columns;
    return matrix;
}

static struct optimiser lay_out(float *memory, size_t rows, size_t columns) {
    struct optimiser optimiser;
    optimiser.mean = take(&memory, rows, columns);
    optimiser.square = take(&memory, rows, columns);
    optimiser.rows.spread = take(&memory, rows, rows);
    optimiser.rows.axes = take(&memory, rows, rows);
    optimiser.columns.spread = take(&memory, columns, columns);
    optimiser.columns.axes = take(&memory, columns, columns);
    return optimiser;
}

static struct matrix blank(float *cells, struct matrix shape) {
    shape.cells = cells;
    matrix_clear(shape);
    return shape;
}

static void onto_axes(const struct optimiser *optimiser, struct matrix matrix) {
    struct matrix half = blank(scratch[0], matrix);
    matrix_add_product(half, optimiser->rows.axes, matrix);
    matrix_clear(matrix);
    matrix_add_product(matrix, half, matrix_transpose(optimiser->columns.axes, scratch[1]));
}

static void off_axes(const struct optimiser *optimiser, struct matrix matrix) {
    struct matrix half = blank(scratch[0], matrix);
    matrix_add_product(half, matrix_transpose(optimiser->rows.axes, scratch[1]), matrix);
    matrix_clear(matrix);
    matrix_add_product(matrix, half, optimiser->columns.axes);
}

static void note_spread(const struct optimiser *optimiser, struct matrix gradient) {
    struct matrix transposed = matrix_transpose(gradient, scratch[0]);
    matrix_scale(optimiser->rows.spread, 1 - spread_renewal);
    matrix_add_product(optimiser->rows.spread, gradient, transposed);
    matrix_scale(optimiser->columns.spread, 1 - spread_renewal);
    matrix_add_product(optimiser->columns.spread, transposed, gradient);
}

static void reorder_rows(struct matrix matrix, const size_t *order) {
    struct matrix before = {scratch[2], matrix.rows, matrix.columns};
    memcpy(before.cells, matrix.cells, matrix_cells(matrix) * sizeof(float));
    for (size_t row = 0; row < matrix.rows; row++) {
        memcpy(matrix_row(matrix, row), matrix_row(before, order[row]),
               matrix.columns * sizeof(float));
    }
}

/* One round of power iteration, largest axis first. `square` has a row for each axis. */
static void turn_side(struct side side, struct matrix square) {
    size_t size = side.axes.rows;
    struct matrix turned = blank(scratch[0], side.axes);
    matrix_add_product(turned, side.axes, side.spread);
    float lengths[OPTIMISER_MAX_SIZE] = {0};
    size_t order[OPTIMISER_MAX_SIZE] = {0};
    for (size_t axis = 0; axis < size; axis++) {
        lengths[axis] = vector_dot(matrix_row(turned, axis), matrix_row(side.axes, axis), size);
        size_t place = axis;
        for (; place > 0 && lengths[order[place - 1]] < lengths[axis]; place--) {
            order[place] = order[place - 1];
        }
        order[place] = axis;
    }
    /* A little of the old axis stays, for those along which there is never any gradient. */
    matrix_scale(side.axes, 1e-5F);
    vector_add(side.axes.cells, turned.cells, 1 / (lengths[order[0]] + 1e-9F), size * size);
    reorder_rows(side.axes, order);
    reorder_rows(square, order);
    matrix_orthonormalise(side.axes);
}

static void turn_axes(const struct optimiser *optimiser) {
    off_axes(optimiser, optimiser->mean);
    turn_side(optimiser->rows, optimiser->square);
    struct matrix by_column = matrix_transpose(optimiser->square, scratch[1]);
    turn_side(optimiser->columns, by_column);
    matrix_transpose(by_column, optimiser->square.cells);
    onto_axes(optimiser, optimiser->mean);
}

static void start_axes(struct matrix axes) {
    for (size_t axis = 0; axis < axes.rows; axis++) {
        matrix_row(axes, axis)[axis] = 1;
    }
}

void optimiser_step(struct matrix weights, struct matrix gradient, float *memory, long step,
                    float rate) {
    struct optimiser optimiser = lay_out(memory, weights.rows, weights.columns);
    if (step == 1) {
        start_axes(optimiser.rows.axes);
        start_axes(optimiser.columns.axes);
    }
    if (step <= EARLY_STEPS || step % STEPS_PER_SPREAD == 0) {
        note_spread(&optimiser, gradient);
    }
    onto_axes(&optimiser, gradient);
    float warmth = 1 / (1 - powf(1 - square_renewal, (float)step));
    for (size_t i = 0; i < matrix_cells(gradient); i++) {
        float slope = gradient.cells[i];
        float mean = optimiser.mean.cells[i] += mean_renewal * (slope - optimiser.mean.cells[i]);
        float square = optimiser.square.cells[i] +=
            square_renewal * ((slope * slope) - optimiser.square.cells[i]);
        gradient.cells[i] = mean / (sqrtf(square * warmth) + 0.1F);
    }
    off_axes(&optimiser, gradient);
    vector_add(weights.cells, gradient.cells, rate, matrix_cells(weights));
    matrix_clear(gradient);
    if (step % (step <= EARLY_STEPS ? EARLY_STEPS_PER_TURN : STEPS_PER_TURN) == 0) {
        turn_axes(&optimiser);
    }
}

/* The stages of the run that made the library's weights. */
#ifndef TUNE_SCHEDULE_H
#define TUNE_SCHEDULE_H

/* What a setting of struct batch is at the start of a stage, and at its end. */
struct ramp {
    float from, to;
};

static const struct stage {
    long batches, deals; /* in each batch */
    struct ramp rate, temperature, curiosity;
    int grain;
} stages[] = {
    {300, 1024, {0.008F, 0.004F}, {1.5F, 1.0F}, {4.0F, 3.0F}, 1},
    {2000, 2048, {0.004F, 0.003F}, {1.0F, 0.8F}, {3.0F, 2.5F}, 1},
    {3000, 4096, {0.003F, 0.002F}, {0.8F, 0.6F}, {2.5F, 2.0F}, 1},
    {6000, 4096, {0.002F, 0.001F}, {0.6F, 0.45F}, {2.0F, 1.5F}, 1},
    {2000, 8192, {0.0014F, 0}, {0.45F, 0.3F}, {1.5F, 1.3F}, 2},
    {6000, 8192, {0.0014F, 0.0014F}, {0.4F, 0.4F}, {1.5F, 1.5F}, 1},
    {4000, 8192, {0.0014F, 0.0007F}, {0.4F, 0.35F}, {1.5F, 1.4F}, 1},
    {3000, 8192, {0.0007F, 0}, {0.35F, 0.25F}, {1.4F, 1.2F}, 2},
};

#endif

/* Tunes Goita's network by self-play from random weights, and prints lib/goita/ai/weights.c. */
#include "schedule.h"
#include "self_play.h"
#include "weights_file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: tune SEED CHECKPOINT [BATCHES] > weights.c\n"
    "Carries on from the file CHECKPOINT if there is one, and saves to it as it goes.\n"
    "With BATCHES, it stops once so many have been played in all.\n";

enum { BATCHES_PER_SAVE = 100 };

/* A checkpoint is this, byte for byte, so it suits only the build that wrote it. */
struct run {
    long seed;
    struct tuner tuner;
};

static float along(struct ramp ramp, float done) {
    return ramp.from + ((ramp.to - ramp.from) * done);
}

/* False once the schedule has ended. */
static bool plan_batch(long number, struct batch *batch) {
    for (int i = 0; i < GRK_COUNT(stages); i++) {
        const struct stage *stage = &stages[i];
        if (number < stage->batches) {
            float done = (float)number / (float)stage->batches;
            *batch = (struct batch){stage->deals, along(stage->rate, done),
                                    along(stage->temperature, done), along(stage->curiosity, done),
                                    stage->grain};
            return true;
        }
        number -= stage->batches;
    }
    return false;
}

static bool fail(const char *path, const char *reason) {
    fprintf(stderr, "tune: %s: %s\n", path, reason);
    return false;
}

static bool start_or_resume(struct run *run, long seed, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file && errno != ENOENT) {
        return fail(path, strerror(errno));
    }
    if (!file) {
        run->seed = seed;
        tuner_start(&run->tuner, (uint64_t)seed);
        return true;
    }
    bool is_whole = fread(run, sizeof *run, 1, file) == 1 && fgetc(file) == EOF;
    fclose(file);
    if (!is_whole) {
        return fail(path, "not a checkpoint of this tuner");
    }
    return run->seed == seed || fail(path, "a checkpoint of another seed");
}

/* By way of another name, so that a run that is killed leaves a whole checkpoint. */
static bool save(const struct run *run, const char *path) {
    char aside[FILENAME_MAX];
    if (snprintf(aside, sizeof aside, "%s.part", path) >= (int)sizeof aside) {
        return fail(path, strerror(ENAMETOOLONG));
    }
    FILE *file = fopen(aside, "wb");
    if (!file) {
        return fail(aside, strerror(errno));
    }
    bool is_written = fwrite(run, sizeof *run, 1, file) == 1;
    return (fclose(file) == 0 && is_written && rename(aside, path) == 0) ||
           fail(path, strerror(errno));
}

static bool tune(struct run *run, long last_batch, const char *path) {
    const long *played = &run->tuner.learner.steps;
    struct batch batch;
    while (*played < last_batch && plan_batch(*played, &batch)) {
        if (*played % BATCHES_PER_SAVE == 0 && !save(run, path)) {
            return false;
        }
        tuner_learn(&run->tuner, &batch);
    }
    return save(run, path);
}

static bool read_count(const char *text, long *count) {
    char *end = NULL;
    *count = strtol(text, &end, 10);
    return end != text && *end == '\0' && *count >= 0;
}

int main(int argc, char **argv) {
    long seed = 0;
    long last_batch = LONG_MAX;
    if (argc < 3 || argc > 4 || !read_count(argv[1], &seed) ||
        (argc == 4 && !read_count(argv[3], &last_batch))) {
        fputs(usage, stderr);
        return 2;
    }
    static struct run run;
    if (!start_or_resume(&run, seed, argv[2]) || !tune(&run, last_batch, argv[2])) {
        return 1;
    }
    print_weights(&run.tuner.weights, seed, run.tuner.learner.steps);
    return fflush(stdout) != 0 || ferror(stdout);
}

/* Exact odds of the hidden pieces, from the rules alone: every way to fill them in is replayed. */
#ifndef GOITA_CENSUS_H
#define GOITA_CENSUS_H

#include "core/handles.h"
#include "goita/ai/evidence.h"

enum { MAX_WORLDS = 20000 };

struct world {
    goita_hand hands[4];
    double odds;
    int drawn;
};

struct census {
    const struct goita_rules *rules;
    const struct goita_view *view;
    /* Whether to weigh each way of playing the hands by the policy, as the belief does. */
    bool weighs_play;
    struct world worlds[MAX_WORLDS];
    int count;
};

#define RECORD(options, deal) "goraku 1 goita\n" options "\n" deal

/* Records late enough for the deals that fit seat 1's view to be few. The last deal has ended. */
enum { SMALL_CASES = 5 };
extern const char *const small_cases[SMALL_CASES];

/* The caller frees it. */
struct census *census_of(const goraku_view *view, bool weighs_play);
/* Fails the test if no deal that fits has these hands. */
struct world *world_of(struct census *census, const goita_hand hands[4]);
/* How many standard deviations Pearson's statistic lies above its mean. */
double misfit(const struct census *census, int draws);

const struct goita_view *inside(const goraku_view *view);
/* The hands of the latest deal, as they were dealt. */
void dealt_hands(const goraku_state *state, goita_hand hands[4]);
/* The caller frees it. */
char *copy_of_text(const goraku_view *view);
void assert_gives_view(const goraku_state *sample, const goraku_view *view);

#endif

/* Models of how other people play. A style is the network's opinion, bent by habits and kept to
 * more or less closely, and it gives every legal move some chance. */
#ifndef GRK_GOITA_AI_STYLE_H
#define GRK_GOITA_AI_STYLE_H

#include "goita/ai/policy.h"

enum { STYLE_EXPERT, STYLE_LOOSE, STYLE_SEASONED, STYLE_TEXTBOOK, STYLE_EAGER, STYLES };

/* For each seat, the odds that it has each style. None is 0. */
struct goita_priors {
    uint32_t odds[GOITA_SEATS][STYLES];
};

/* Before any move has been seen, as a seat that plays must expect of strangers; or, for
 * GRK_SPECTATOR, as an analyst does, who takes them for experts until their moves say otherwise. A
 * seat's odds add up to GRK_CERTAIN, less rounding. */
struct goita_priors grk_goita_first_priors(int player);

/* The mover's scored choices, and a bit for each habit that has a say in each. */
struct goita_options {
    struct goita_choices choices;
    uint16_t habits[GORAKU_MAX_MOVES];
    int32_t halvings[GORAKU_MAX_MOVES]; /* of GRK_CERTAIN, that give its odds */
};

/* Their odds are not set. */
void grk_goita_list_options(const struct goita_policy *policy, struct goita_scene *scene,
                            struct goita_options *options);
/* Sets the odds of the choices to those of a style. None is 0. */
void grk_goita_set_style(struct goita_options *options, int style);

/* Ends the deal, with each seat drawing its moves in its style. Only the score and the next dealer
 * are then to be read, since a run that nobody can stop is scored without being played. */
void grk_goita_roll_out(const struct goita_policy *policy, const uint8_t styles[GOITA_SEATS],
                        struct goita_scene *scene, uint64_t seed);

#endif

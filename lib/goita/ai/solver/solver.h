/* The exact value of a deal with open hands. */
#ifndef GRK_GOITA_SOLVER_H
#define GRK_GOITA_SOLVER_H

#include "core/solving.h"

/* Its position is a struct goita_position. */
grk_solve grk_goita_solve;

#endif

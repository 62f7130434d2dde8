#ifndef GRK_GOITA_AI_OBSERVE_H
#define GRK_GOITA_AI_OBSERVE_H

#include "core/observer.h"

extern const struct grk_observer grk_goita_observer;

#endif

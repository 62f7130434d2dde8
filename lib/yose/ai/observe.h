#ifndef GRK_YOSE_AI_OBSERVE_H
#define GRK_YOSE_AI_OBSERVE_H

#include "core/observer.h"

extern const struct grk_observer grk_yose_observer;

#endif

/* A count of an object's users, which threads may change at once. */
#ifndef GRK_CORE_USER_COUNT_H
#define GRK_CORE_USER_COUNT_H

#if defined(GORAKU_SINGLE_THREADED)
#define GRK_COUNT_USERS(count, change) (*(count) = (long)((unsigned long)*(count) + (change)))
#elif defined(__ATOMIC_ACQ_REL)
#define GRK_COUNT_USERS(count, change) __atomic_add_fetch(count, change, __ATOMIC_ACQ_REL)
#elif defined(_MSC_VER)
#include <intrin.h>
#define GRK_COUNT_USERS(count, change) (_InterlockedExchangeAdd(count, change) + (change))
#else
#error "This compiler has no atomics. Define GORAKU_SINGLE_THREADED if no two threads share rules."
#endif

typedef long grk_user_count;

#endif

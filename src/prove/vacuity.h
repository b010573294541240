/* Whether a goal is valid only because its premises cannot hold together. */
#ifndef PALC_PROVE_VACUITY_H
#define PALC_PROVE_VACUITY_H

#include "theory/theory.h"

typedef enum { VACUITY_NO, VACUITY_YES, VACUITY_UNKNOWN } VacuityVerdict;

/* A premise, or one conjunct of it. */
typedef struct {
    PremiseKind kind;
    Formula formula;
    Span span;              /* no source if it is part of the goal itself */
    uint32_t announcements; /* how many come before it */
    Formula in_force;       /* what it says of the model at the start */
} Clash;

typedef struct {
    VacuityVerdict verdict; /* unknown if the check's own small allowance ran out */
    VEC(Clash) clashes;
    bool minimal; /* none of the clashes can be left out */
} Vacuity;

/* Unless `unchecked`, the kernel confirms a yes and the evaluator a no. */
Vacuity vacuity_check(Pool *pool, const Theory *theory, const Goal *goal, bool unchecked);

#endif

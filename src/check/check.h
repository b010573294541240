/* Checks a written derivation. Each step is judged on its own merits, and a derivation is accepted only when
 * the kernel has made the goal's claim a theorem. */
#ifndef PALC_CHECK_CHECK_H
#define PALC_CHECK_CHECK_H

#include "theory/theory.h"

typedef enum { CHECK_ACCEPTED, CHECK_REJECTED, CHECK_NO_PROOF } CheckVerdict;

typedef struct {
    const char *step; /* its label; NULL for a fault of the derivation as a whole */
    Diagnostic diagnostic;
    bool unreadable;
} Fault;

typedef struct {
    CheckVerdict verdict;
    VEC(Fault) faults; /* one for each step that is wrong in itself */
} CheckResult;

typedef struct {
    bool primitive;     /* accept no derived rule */
    const Goal *target; /* the same goal as another file states it, or NULL */
} CheckOptions;

CheckResult check_goal(Pool *pool, const Theory *theory, const Goal *goal, CheckOptions options);

/* The names of the rules, ending in NULL, for LoadOptions.rule_words. */
const char *const *check_rule_words(Pool *pool);

#endif

/* A reduction as a chain of equivalent formulas, each made from the last by one axiom in one place. */
#ifndef PALC_REDUCE_CHAIN_H
#define PALC_REDUCE_CHAIN_H

#include "reduce/reduce.h"

typedef struct {
    Formula context; /* the formula before the step, with `hole` in place of the part that is rewritten */
    Rewrite rewrite;
} ChainLink;

typedef struct {
    Formula hole;
    VEC(ChainLink) links;
    bool whole; /* false if it would be longer than anybody reads */
} Chain;

/* Always rewrites the leftmost of the outermost parts, and so ends in the reduction's result. */
Chain reduction_chain(Pool *pool, Graph *graph, Formula formula, const Reduction *reduction);

#endif

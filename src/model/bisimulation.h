/* Which worlds are bisimilar, and formulas that tell the others apart. */
#ifndef PALC_MODEL_BISIMULATION_H
#define PALC_MODEL_BISIMULATION_H

#include "model/model.h"

/* A class was split from another in some round. Those of round 0 differ in their atoms. */
typedef struct {
    uint32_t parent, round;
} Split;
typedef VEC(Split) Splits;

typedef struct {
    const uint32_t *class_of; /* by world */
    Splits splits;            /* by class */
} Bisimilarity;

/* It compares arrows, so it is exact only for a model that has an arrow for every pair of each relation. */
Bisimilarity model_bisimilarity(Pool *pool, const Model *model);

/* distinguish.c. Both models have all their arrows, and the same agents in any order. */

/* One model with the worlds of the first and then those of the second. */
Model *model_union(Pool *pool, const Model *first, const Model *second);

/* A formula that is true at the world and false at each of the others, none of which is bisimilar to it. */
Formula model_distinguish(Graph *graph, const Model *model, const Bisimilarity *classes, World world,
                          const World *others, uint32_t count);

#endif

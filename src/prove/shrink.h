/* Makes a countermodel small enough to read. */
#ifndef PALC_PROVE_SHRINK_H
#define PALC_PROVE_SHRINK_H

#include "model/model.h"

/* Contracts by bisimulation, and drops the worlds, atoms and arrows without which the model still refutes the
 * claim. It spends a fixed allowance plus about what the search did, and then returns the best so far. */
const Model *countermodel_shrink(Pool *pool, const Graph *graph, const Model *model, Formula claim,
                                 uint64_t search_work);

#endif

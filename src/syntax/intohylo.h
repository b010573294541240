/* Reads the InToHyLo format of the modal logic benchmarks: `begin`, one formula, `end`. */
#ifndef PALC_SYNTAX_INTOHYLO_H
#define PALC_SYNTAX_INTOHYLO_H

#include "base/source.h"
#include "formula/formula.h"

/* Each relation, such as r1, becomes an agent of that name. A mistake raises a located input error. */
Formula intohylo_read(Graph *graph, const Source *source);

#endif

/* Rewrites announcements away by the reduction axioms, from the outside in. Each shared part is rewritten
 * once, so the result is polynomial in the size of the input as a tree.
 *
 * [F!][B*]G has no reduction, and neither has [F!] before a schematic letter. They stay, with their parts
 * reduced. */
#ifndef PALC_REDUCE_REDUCE_H
#define PALC_REDUCE_REDUCE_H

#include "derive/derivation.h"

/* An instance of a reduction axiom, used from left to right. */
typedef struct {
    Axiom axiom;
    Instance instance;
    Formula before, after;
} Rewrite;

typedef struct {
    Formula result;
    Theorem equivalence;   /* formula <-> result; NO_THEOREM if they are the same */
    VEC(Rewrite) rewrites; /* each distinct one, in the order of first use */
    Formulas irreducible;  /* the announcements that are left in the result */
} Reduction;

/* False if the formula is no announcement that an axiom reduces. */
bool reduce_once(Graph *graph, Formula formula, Rewrite *rewrite);

Reduction reduce_formula(Pool *pool, Derivation *derivation, Formula formula);

#endif

/* A chain of reductions, with each rewritten part marked. */
#ifndef PALC_RENDER_CHAIN_H
#define PALC_RENDER_CHAIN_H

#include "formula/print.h"
#include "reduce/chain.h"

/* Whether it is whole, and every formula short. Only then may it be printed. */
bool chain_is_readable(Pool *pool, const Graph *graph, const Chain *chain, Formula result);

void chain_print(Text *text, const Graph *graph, const Chain *chain, Formula result);
void chain_latex(Text *text, const Graph *graph, const Chain *chain, Formula result);

/* The member chain, for an object that is open. */
void chain_json(Text *text, const Graph *graph, const Chain *chain);

#endif

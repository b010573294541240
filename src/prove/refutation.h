/* A refutation as text for people. */
#ifndef PALC_PROVE_REFUTATION_H
#define PALC_PROVE_REFUTATION_H

#include "base/text.h"
#include "prove/prove.h"

/* Indented lines: the refuting instance, if any, and the countermodel. */
void refutation_print(Text *text, const Graph *graph, const Decision *decision, uint32_t indent);

#endif

/* A model as text for people. */
#ifndef PALC_MODEL_PRINT_H
#define PALC_MODEL_PRINT_H

#include "base/text.h"
#include "model/model.h"

/* One indented line for each world, then for each agent. Arrows that the logic implies are left out. */
void model_print(Text *text, const Graph *graph, const Model *model, uint32_t indent);

#endif

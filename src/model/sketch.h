/* A model as a textbook draws it: only some of the arrows, the rest being implied by the logic. */
#ifndef PALC_MODEL_SKETCH_H
#define PALC_MODEL_SKETCH_H

#include "model/model.h"

typedef struct {
    const char *name;
    Span span;
    Formulas atoms;
} SketchWorld;

/* An arrow from each source to each target. A block has the same worlds as both. */
typedef struct {
    Agent agent;
    Span span;
    Worlds sources, targets;
} SketchArrows;

typedef struct {
    const char *name;
    Span span;
    VEC(SketchWorld) worlds;
    VEC(SketchArrows) arrows;
    uint32_t actual; /* or NONE */
} Sketch;

/* Closes each relation under the conditions of its logic. No closure makes a relation serial, so a world
 * without an arrow where D is listed is an input error, as is an agent outside the society. */
Model *sketch_close(Pool *pool, const Graph *graph, const Sketch *sketch, const Society *society);

#endif

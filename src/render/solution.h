/* What `solve` found, for people and for programs. */
#ifndef PALC_RENDER_SOLUTION_H
#define PALC_RENDER_SOLUTION_H

#include "puzzle/solve.h"

enum { MOST_SOLUTIONS_GIVEN = 1000 };

/* The line for the start if `result` is NULL, and otherwise for a step that asks nothing. */
void step_describe(Text *text, const Solution *solution, const Result *result, int width);

/* That, with its count aligned, and the worlds that went. */
void step_print(Text *text, const Solution *solution, const Result *result);

/* The answer to a question. `evidence` is "computed" or "derived". */
void answer_print(Text *text, const Vocabulary *vocabulary, const Result *result, const char *evidence,
                  bool quiet);

/* solution_json.c. Each adds members to an object that is open. */
void steps_json(Text *text, const Solution *solution, const char *const *extras); /* more members, by stage */
void answer_json(Text *text, const Vocabulary *vocabulary, const Result *result, const char *evidence);

/* An SMCDEL state: the numbers of its true atoms, ascending. */
Numbers state_atoms(Pool *pool, const Vocabulary *vocabulary, const Result *result, uint32_t row);

/* Whether it is the same in every solution. Its terms begin at `*term`, which moves past them. */
bool sought_is_determined(const Result *result, const Sought *sought, uint32_t *term);

#endif

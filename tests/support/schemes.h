/* What the tests of the kernel share. */
#ifndef PALC_TESTS_SCHEMES_H
#define PALC_TESTS_SCHEMES_H

#include "derive/propositional.h"
#include "support/harness.h"

/* A formula over the agents a and b, their group B, and the letters F, G and H. */
Formula scheme(const char *text);
Instance placeholders(void);

Derivation *derivation_in(Logic logic);
Theorem tautology(Derivation *derivation, const char *text);
void assert_refused(const Kernel *kernel, Theorem theorem, const char *reason);

/* Handles that name nothing: the first beyond each table. */
Formula next_formula(void);
Agent next_agent(void);
Group next_group(void);

#endif

/* Reads the report of `check --json`. */
#ifndef PALC_TESTS_VERDICTS_H
#define PALC_TESTS_VERDICTS_H

#include "support/harness.h"

/* The labels of the wrong steps, each after a space. */
const char *wrong_steps(Outcome outcome);

#endif

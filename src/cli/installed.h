/* The files that are installed with the command: the proof library and the axiom systems. */
#ifndef PALC_CLI_INSTALLED_H
#define PALC_CLI_INSTALLED_H

#include "base/pool.h"

/* A FileFinder. If there is no file `beside`, a path written as library/... or axioms/... is sought in the
 * installation, which is found from the executable so that it can be moved. */
const char *installed_find(Pool *pool, const char *beside, const char *written);

#endif

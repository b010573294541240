/* The default axiom system as text: axioms/default.pal, embedded when palc is built. */
#ifndef PALC_CHECK_SYSTEM_H
#define PALC_CHECK_SYSTEM_H

#include "base/vec.h"

/* One line `axiom NAME: ...` or `rule NAME: ...`, without its comment. */
typedef struct {
    bool is_axiom;
    const char *name, *statement;
} SystemEntry;

typedef VEC(SystemEntry) SystemEntries;

const char *system_text(void);
SystemEntries system_entries(Pool *pool);

/* The statement of an entry that exists. */
const char *system_statement(Pool *pool, const char *name);

#endif

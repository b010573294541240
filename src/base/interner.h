/* Numbers distinct byte strings 0, 1, 2... in the order they are first seen. A zeroed interner is empty.
 * The stored copies never move, are aligned for any integer, and end in a zero byte. */
#ifndef PALC_BASE_INTERNER_H
#define PALC_BASE_INTERNER_H

#include "base/vec.h"

typedef struct {
    const void *bytes;
    uint32_t size;
} Interned;

typedef struct {
    VEC(Interned) entries;
    struct InternerSlot *slots;
    uint32_t slot_count;
} Interner;

/* The string's number, or NONE. */
uint32_t interner_find(const Interner *interner, const void *bytes, size_t size);

/* The string's number, which is entries.count - 1 if it is new. */
uint32_t interner_add(Pool *pool, Interner *interner, const void *bytes, size_t size);

static inline const char *interner_string(const Interner *interner, uint32_t number) {
    return interner->entries.at[number].bytes;
}

#endif

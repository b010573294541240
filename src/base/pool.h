/* A pool is a set of allocations that are freed together and counted against the context's limit.
 * No function here returns NULL: exhaustion is FAILURE_MEMORY. */
#ifndef PALC_BASE_POOL_H
#define PALC_BASE_POOL_H

#include "base/context.h"

NEVER_NULL Pool *pool_new(Context *context);
void pool_free(Pool *pool);
void pool_clear(Pool *pool); /* frees its contents only */
Context *pool_context(const Pool *pool);

/* Frees the pools that were made after the context's first `count`. */
void pool_free_since(Context *context, uint64_t count);

/* Zeroed room for `count` items, which lasts as long as the pool. */
NEVER_NULL void *pool_alloc(Pool *pool, size_t count, size_t size);
NEVER_NULL void *pool_copy(Pool *pool, const void *items, size_t count, size_t size);
NEVER_NULL char *pool_string(Pool *pool, const char *bytes, size_t length);

/* Like realloc, for NULL or a block that this function returned. New bytes are not zeroed. */
NEVER_NULL void *pool_resize(Pool *pool, void *block, size_t count, size_t size);

/* Frees NULL or a block of pool_resize early. */
void pool_drop(Pool *pool, void *block);

#define POOL_NEW(pool, Type) ((Type *)pool_alloc(pool, 1, sizeof(Type)))
#define POOL_ARRAY(pool, Type, count) ((Type *)pool_alloc(pool, count, sizeof(Type)))

#endif

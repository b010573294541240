#include "base/pool.h"

#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 8, FIRST_CHUNK = 2048, LARGEST_CHUNK = 1 << 18, MALLOC_OVERHEAD = 16 };

typedef struct Block {
    struct Block *previous, *next;
    uint64_t charge; /* what it counts against the limit */
} Block;

struct Pool {
    Context *context;
    Pool *older, *newer;
    uint64_t serial;
    Block *blocks;
    Block *first_chunk; /* kept when the pool is cleared */
    char *free_space;   /* the rest of the chunk that small allocations are cut from */
    size_t free_size, chunk_size;
};

static void require_room(Context *context, size_t more) {
    if (++context->allocations >= context->failing_from && context->allocations < context->failing_until)
        context_fail(context, FAILURE_MEMORY);
    if (context->memory_used > context->memory_limit || more > context->memory_limit - context->memory_used)
        context_fail(context, FAILURE_MEMORY);
}

static void charge(Context *context, size_t bytes) {
    context->memory_used += bytes;
    if (context->memory_used > context->memory_peak)
        context->memory_peak = context->memory_used;
}

static size_t total_size(Context *context, size_t count, size_t size) {
    if ((count | size) > INT16_MAX && size != 0 && count > SIZE_MAX / 2 / size)
        context_fail(context, FAILURE_MEMORY);
    return count * size;
}

Pool *pool_new(Context *context) {
    require_room(context, sizeof(Pool));
    Pool *pool = malloc(sizeof *pool);
    if (!pool)
        context_fail(context, FAILURE_MEMORY);
    charge(context, sizeof *pool);
    *pool = (Pool){.context = context,
                   .older = context->newest_pool,
                   .serial = ++context->pools_made,
                   .chunk_size = FIRST_CHUNK};
    if (pool->older)
        pool->older->newer = pool;
    context->newest_pool = pool;
    return pool;
}

void pool_clear(Pool *pool) {
    Block *kept = pool->first_chunk;
    for (Block *block = pool->blocks, *next = NULL; block; block = next) {
        next = block->next;
        if (block == kept)
            continue;
        pool->context->memory_used -= (size_t)block->charge;
        free(block);
    }
    if (kept)
        kept->previous = kept->next = NULL;
    pool->blocks = kept;
    pool->free_space = kept ? (char *)(kept + 1) : NULL;
    pool->free_size = kept ? FIRST_CHUNK : 0;
    pool->chunk_size = kept ? 2 * FIRST_CHUNK : FIRST_CHUNK;
}

void pool_free(Pool *pool) {
    Context *context = pool->context;
    pool->first_chunk = NULL;
    pool_clear(pool);
    if (pool->older)
        pool->older->newer = pool->newer;
    if (pool->newer)
        pool->newer->older = pool->older;
    else
        context->newest_pool = pool->older;
    context->memory_used -= sizeof *pool;
    free(pool);
}

void pool_free_since(Context *context, uint64_t count) {
    for (Pool *pool = context->newest_pool, *older = NULL; pool && pool->serial > count; pool = older) {
        older = pool->older;
        pool_free(pool);
    }
}

Context *pool_context(const Pool *pool) {
    return pool->context;
}

/* Makes the neighbours of a new or moved block point at it. */
static void *link_block(Pool *pool, Block *block) {
    if (block->previous)
        block->previous->next = block;
    else
        pool->blocks = block;
    if (block->next)
        block->next->previous = block;
    return block + 1;
}

static void *new_block(Pool *pool, size_t bytes, bool zeroed) {
    const size_t cost = sizeof(Block) + bytes + MALLOC_OVERHEAD;
    require_room(pool->context, cost);
    Block *block = zeroed ? calloc(1, sizeof(Block) + bytes) : malloc(sizeof(Block) + bytes);
    if (!block)
        context_fail(pool->context, FAILURE_MEMORY);
    charge(pool->context, cost);
    *block = (Block){.next = pool->blocks, .charge = cost};
    return link_block(pool, block);
}

/* Room that is zeroed only if it gets a block of its own. */
static void *take_room(Pool *pool, size_t wanted, bool *zeroed) {
    const size_t bytes = wanted ? (wanted + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT : ALIGNMENT;
    if (bytes > pool->free_size) {
        *zeroed = bytes > pool->chunk_size / 2;
        if (*zeroed)
            return new_block(pool, bytes, true);
        pool->free_space = new_block(pool, pool->chunk_size, false);
        pool->free_size = pool->chunk_size;
        if (pool->chunk_size == FIRST_CHUNK)
            pool->first_chunk = pool->blocks;
        if (pool->chunk_size < LARGEST_CHUNK)
            pool->chunk_size *= 2;
    }
    void *room = pool->free_space;
    pool->free_space += bytes;
    pool->free_size -= bytes;
    return room;
}

void *pool_alloc(Pool *pool, size_t count, size_t size) {
    const size_t bytes = total_size(pool->context, count, size);
    bool zeroed = false;
    void *room = take_room(pool, bytes, &zeroed);
    return zeroed ? room : memset(room, 0, bytes);
}

void *pool_copy(Pool *pool, const void *items, size_t count, size_t size) {
    void *copy = take_room(pool, total_size(pool->context, count, size), &(bool){false});
    return count ? memcpy(copy, items, count * size) : copy;
}

char *pool_string(Pool *pool, const char *bytes, size_t length) {
    char *copy = pool_alloc(pool, length + 1, 1);
    return length ? memcpy(copy, bytes, length) : copy;
}

void *pool_resize(Pool *pool, void *block, size_t count, size_t size) {
    Context *context = pool->context;
    const size_t bytes = total_size(context, count, size);
    if (!block)
        return new_block(pool, bytes, false);
    Block *header = (Block *)block - 1;
    const size_t before = (size_t)header->charge;
    const size_t after = sizeof(Block) + bytes + MALLOC_OVERHEAD;
    require_room(context, after > before ? after - before : 0);
    header = realloc(header, sizeof(Block) + bytes);
    if (!header)
        context_fail(context, FAILURE_MEMORY);
    context->memory_used -= before;
    charge(context, after);
    header->charge = after;
    return link_block(pool, header);
}

void pool_drop(Pool *pool, void *block) {
    if (!block)
        return;
    Block *header = (Block *)block - 1;
    if (header->previous)
        header->previous->next = header->next;
    else
        pool->blocks = header->next;
    if (header->next)
        header->next->previous = header->previous;
    pool->context->memory_used -= (size_t)header->charge;
    free(header);
}

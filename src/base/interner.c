#include "base/interner.h"

#include "base/map.h"

#include <string.h>

enum { SMALLEST_TABLE = 32 };

static uint32_t hash_bytes(const unsigned char *bytes, size_t size) {
    uint64_t hash = size;
    for (; size >= sizeof hash; size -= sizeof hash, bytes += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, bytes, sizeof word);
        hash = (hash ^ hash >> 32U ^ word) * 0x9E3779B97F4A7C15ULL;
    }
    for (; size > 0; size--)
        hash = hash * 257 + *bytes++;
    return hash_number(hash);
}

static uint32_t *find_slot(const Interner *interner, const void *bytes, size_t size, uint32_t hash) {
    const uint32_t mask = interner->slot_count - 1;
    for (uint32_t i = hash & mask;; i = (i + 1) & mask) {
        if (interner->slots[i] == NONE)
            return &interner->slots[i];
        const Interned *entry = &interner->entries.at[interner->slots[i]];
        if (entry->hash == hash && entry->size == size &&
            (size == 0 || memcmp(entry->bytes, bytes, size) == 0))
            return &interner->slots[i];
    }
}

static void grow(Pool *pool, Interner *interner) {
    if (interner->slot_count > INT32_MAX / 2)
        context_fail(pool_context(pool), FAILURE_MEMORY);
    const uint32_t count = interner->slot_count ? interner->slot_count * 2 : SMALLEST_TABLE;
    interner->slots = pool_resize(pool, interner->slots, count, sizeof(uint32_t));
    interner->slot_count = count;
    memset(interner->slots, 0xFF, count * sizeof(uint32_t));
    for (uint32_t number = 0; number < interner->entries.count; number++) {
        uint32_t i = interner->entries.at[number].hash & (count - 1);
        while (interner->slots[i] != NONE)
            i = (i + 1) & (count - 1);
        interner->slots[i] = number;
    }
}

uint32_t interner_find(const Interner *interner, const void *bytes, size_t size) {
    return interner->slot_count ? *find_slot(interner, bytes, size, hash_bytes(bytes, size)) : NONE;
}

uint32_t interner_add(Pool *pool, Interner *interner, const void *bytes, size_t size) {
    if (size > INT32_MAX)
        context_fail(pool_context(pool), FAILURE_MEMORY);
    if (interner->entries.count >= interner->slot_count / 2)
        grow(pool, interner);
    const uint32_t hash = hash_bytes(bytes, size);
    uint32_t *slot = find_slot(interner, bytes, size, hash);
    if (*slot == NONE) {
        const Interned entry = {pool_string(pool, bytes, size), (uint32_t)size, hash};
        vec_push(pool, &interner->entries, entry);
        *slot = interner->entries.count - 1;
    }
    return *slot;
}

#include "base/interner.h"

#include "base/map.h"

#include <string.h>

enum { SMALLEST_TABLE = 32 };

typedef struct InternerSlot {
    uint32_t number, hash;
} Slot;

/* Strings that differ only in their last byte, such as p10 to p19, get slots that are near each other. */
static uint32_t hash_bytes(const unsigned char *bytes, size_t size) {
    const uint32_t last = size ? bytes[--size] : 0;
    uint64_t hash = size;
    for (; size >= sizeof hash; size -= sizeof hash, bytes += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, bytes, sizeof word);
        hash = (hash ^ hash >> 32U ^ word) * 0x9E3779B97F4A7C15ULL;
    }
    for (; size > 0; size--)
        hash = hash * 257 + *bytes++;
    return hash_number(hash) + 2 * last;
}

static Slot *find_slot(const Interner *interner, const void *bytes, size_t size, uint32_t hash) {
    const uint32_t mask = interner->slot_count - 1;
    for (uint32_t i = hash & mask;; i = (i + 1) & mask) {
        Slot *slot = &interner->slots[i];
        if (slot->number == NONE)
            return slot;
        const Interned *entry = &interner->entries.at[slot->number];
        if (slot->hash == hash && entry->size == size &&
            (size == 0 || memcmp(entry->bytes, bytes, size) == 0))
            return slot;
    }
}

static void grow(Pool *pool, Interner *interner) {
    if (interner->slot_count > INT32_MAX / 2)
        context_fail(pool_context(pool), FAILURE_MEMORY);
    const uint32_t count = interner->slot_count ? interner->slot_count * 2 : SMALLEST_TABLE;
    Slot *slots = pool_resize(pool, NULL, count, sizeof *slots);
    memset(slots, 0xFF, count * sizeof *slots);
    for (const Slot *old = interner->slots; old && old < interner->slots + interner->slot_count; old++) {
        uint32_t i = old->hash & (count - 1);
        while (old->number != NONE && slots[i].number != NONE)
            i = (i + 1) & (count - 1);
        if (old->number != NONE)
            slots[i] = *old;
    }
    pool_drop(pool, interner->slots);
    interner->slots = slots;
    interner->slot_count = count;
}

uint32_t interner_find(const Interner *interner, const void *bytes, size_t size) {
    return interner->slot_count ? find_slot(interner, bytes, size, hash_bytes(bytes, size))->number : NONE;
}

uint32_t interner_add(Pool *pool, Interner *interner, const void *bytes, size_t size) {
    if (size > INT32_MAX)
        context_fail(pool_context(pool), FAILURE_MEMORY);
    if (interner->entries.count >= interner->slot_count / 2)
        grow(pool, interner);
    const uint32_t hash = hash_bytes(bytes, size);
    Slot *slot = find_slot(interner, bytes, size, hash);
    if (slot->number == NONE) {
        const Interned entry = {pool_string(pool, bytes, size), (uint32_t)size};
        vec_push(pool, &interner->entries, entry);
        *slot = (Slot){interner->entries.count - 1, hash};
    }
    return slot->number;
}

#include "base/map.h"

#include <string.h>

enum { SMALLEST_MAP = 32, ALWAYS_KEPT = 512 };

struct MapSlot {
    uint32_t high, low;
    uint32_t value; /* NONE in an empty slot */
};

static MapSlot *find_slot(const Map *map, uint64_t key) {
    const uint32_t mask = map->size - 1;
    for (uint32_t i = hash_number(key) & mask;; i = (i + 1) & mask) {
        MapSlot *slot = &map->slots[i];
        if (slot->value == NONE || map_key(slot->high, slot->low) == key)
            return slot;
    }
}

static void grow(Pool *pool, Map *map) {
    if (map->size > INT32_MAX / 2)
        context_fail(pool_context(pool), FAILURE_MEMORY);
    Map larger = {.count = map->count, .size = map->size ? map->size * 2 : SMALLEST_MAP};
    larger.slots = pool_resize(pool, NULL, larger.size, sizeof(MapSlot));
    memset(larger.slots, 0xFF, larger.size * sizeof(MapSlot));
    for (uint32_t i = 0; i < map->size; i++)
        if (map->slots[i].value != NONE)
            *find_slot(&larger, map_key(map->slots[i].high, map->slots[i].low)) = map->slots[i];
    pool_drop(pool, map->slots);
    *map = larger;
}

uint32_t map_get(const Map *map, uint64_t key) {
    return map->count ? find_slot(map, key)->value : NONE;
}

void map_put(Pool *pool, Map *map, uint64_t key, uint32_t value) {
    if (map->count >= map->size / 2)
        grow(pool, map);
    MapSlot *slot = find_slot(map, key);
    map->count += slot->value == NONE;
    *slot = (MapSlot){(uint32_t)(key >> 32U), (uint32_t)key, value};
}

bool map_add(Pool *pool, Map *map, uint64_t key) {
    if (map_has(map, key))
        return false;
    map_put(pool, map, key, 0);
    return true;
}

void map_clear(Pool *pool, Map *map) {
    if (map->size > ALWAYS_KEPT && map->count < map->size / 8) {
        pool_drop(pool, map->slots);
        *map = (Map){0};
    } else if (map->count) {
        memset(map->slots, 0xFF, map->size * sizeof(MapSlot));
        map->count = 0;
    }
}

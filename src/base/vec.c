#include "base/vec.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_ROOM = 4, SHORT_LIST = 24, LONG_LIST = 8000, LARGE_ROOM = 1 << 20 };

void *vec_grow(Pool *pool, void *items, uint32_t *room, size_t wanted, size_t size) {
    if (wanted > INT32_MAX)
        context_fail(pool_context(pool), FAILURE_MEMORY);
    size_t next = *room < LARGE_ROOM ? (size_t)*room * 2 : (size_t)*room + *room / 2;
    if (next < wanted)
        next = wanted;
    if (next < SMALLEST_ROOM)
        next = SMALLEST_ROOM;
    if (next > INT32_MAX)
        next = INT32_MAX;
    void *moved = pool_resize(pool, items, next, size);
    *room = (uint32_t)next;
    return moved;
}

void *vec_extend(Pool *pool, void *items, uint32_t *count, uint32_t *room, size_t wanted, size_t size) {
    if (wanted > *room || !items)
        items = vec_grow(pool, items, room, wanted, size);
    memset((char *)items + *count * size, 0, (wanted - *count) * size);
    *count = (uint32_t)wanted;
    return items;
}

static int compare_numbers(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* Shell's sort with Ciura's gaps beats qsort's indirect calls on all but long lists. */
void numbers_sort(uint32_t *numbers, uint32_t count) {
    static const uint32_t gaps[] = {1, 4, 10, 23, 57, 132, 301, 701};
    if (count > LONG_LIST) {
        qsort(numbers, count, sizeof *numbers, compare_numbers);
        return;
    }
    for (uint32_t pass = count > SHORT_LIST ? COUNT_OF(gaps) : 1; pass-- > 0;)
        for (uint32_t gap = gaps[pass], i = gap; i < count; i++) {
            const uint32_t number = numbers[i];
            uint32_t j = i;
            for (; j >= gap && numbers[j - gap] > number; j -= gap)
                numbers[j] = numbers[j - gap];
            numbers[j] = number;
        }
}

uint32_t numbers_sort_unique(uint32_t *numbers, uint32_t count) {
    numbers_sort(numbers, count);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++)
        if (kept == 0 || numbers[kept - 1] != numbers[i])
            numbers[kept++] = numbers[i];
    return kept;
}

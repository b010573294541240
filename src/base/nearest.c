#include "base/nearest.h"

#include "base/ascii.h"

#include <string.h>

enum { LONGEST = 48, EDIT = 2 }; /* a change of letter case costs half an edit */

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static uint32_t change_cost(char from, char to) {
    if (from == to)
        return 0;
    return ascii_lower(from) == ascii_lower(to) ? 1 : EDIT;
}

/* Insertions, deletions, changes and swaps of neighbours. */
static uint32_t edit_distance(const char *a, uint32_t a_length, const char *b, uint32_t b_length) {
    uint32_t cost[LONGEST + 1][LONGEST + 1];
    for (uint32_t i = 0; i <= a_length; i++)
        for (uint32_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (i + j) * EDIT;
                continue;
            }
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + EDIT,
                               cost[i - 1][j - 1] + change_cost(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + EDIT);
        }
    return cost[a_length][b_length];
}

Nearest nearest_to(const char *typed) {
    const size_t length = strlen(typed);
    const uint32_t edits = length < 5 ? 1 : length < 9 ? 2 : 3;
    return (Nearest){typed, NULL, length == 1 ? EDIT : edits * EDIT + 2};
}

void nearest_consider(Nearest *nearest, const char *candidate) {
    const size_t typed_length = strlen(nearest->typed);
    const size_t length = strlen(candidate);
    if (typed_length > LONGEST || length > LONGEST)
        return;
    const uint32_t distance =
        edit_distance(nearest->typed, (uint32_t)typed_length, candidate, (uint32_t)length);
    if (distance < nearest->distance) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}

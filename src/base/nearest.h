/* Finds the name that a misspelling most likely meant. */
#ifndef PALC_BASE_NEAREST_H
#define PALC_BASE_NEAREST_H

#include <stdint.h>

typedef struct {
    const char *typed;
    const char *best; /* NULL while no candidate is near enough to suggest */
    uint32_t distance;
} Nearest;

Nearest nearest_to(const char *typed);
void nearest_consider(Nearest *nearest, const char *candidate);

#endif

/* What the work on a goal came to, for --stats. Nothing here steers the work. */
#ifndef PALC_BASE_STATS_H
#define PALC_BASE_STATS_H

#include <stdint.h>

typedef enum {
    TALLY_SAT_CALLS,
    TALLY_CONFLICTS,
    TALLY_WORLDS,
    TALLY_CACHE_HITS,
    TALLY_LEMMAS,
    TALLY_STEPS,
    TALLY_COUNT
} Tally;

typedef enum {
    PHASE_READING,
    PHASE_SEARCH,
    PHASE_REPLAY,
    PHASE_SHRINKING,
    PHASE_EVALUATION,
    PHASE_VACUITY,
    PHASE_WRITING,
    PHASE_COUNT
} Phase;

typedef struct {
    uint64_t tallies[TALLY_COUNT];
    double seconds[PHASE_COUNT];
    Phase phase;
    double since; /* when that phase began; 0 if nothing is timed */
} Stats;

/* Starts afresh, in a phase. */
void stats_begin(Stats *stats, Phase phase);

/* Ends the phase in hand and begins another. */
void stats_enter(Stats *stats, Phase phase);

#endif

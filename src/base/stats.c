#include "base/stats.h"

#include "base/context.h"

void stats_begin(Stats *stats, Phase phase) {
    *stats = (Stats){.phase = phase, .since = context_clock()};
}

void stats_enter(Stats *stats, Phase phase) {
    if (stats->since > 0) {
        const double now = context_clock();
        stats->seconds[stats->phase] += now - stats->since;
        stats->since = now;
    }
    stats->phase = phase;
}

/* The figures of --stats. */
#ifndef PALC_RENDER_STATS_H
#define PALC_RENDER_STATS_H

#include "base/text.h"

/* Two indented lines. */
void stats_print(Text *text, const Stats *stats, size_t peak_bytes);

/* The member stats, for an object that is open. */
void stats_json(Text *text, const Stats *stats, size_t peak_bytes);

#endif

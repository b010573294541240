/* The record of how each clause arose. It outlasts the deletion of learned clauses. */
#include "sat/solver.h"

#include <string.h>

static void add_words(Sat *sat, const uint32_t *words, uint32_t count) {
    if (count == 0)
        return;
    vec_reserve(sat->pool, &sat->log_words, (size_t)sat->log_words.count + count);
    memcpy(sat->log_words.at + sat->log_words.count, words, count * sizeof *words);
    sat->log_words.count += count;
}

Clause sat_log(Sat *sat, const uint32_t *literals, uint32_t count, const Numbers *antecedents,
               uint32_t origin) {
    if (!sat->logging)
        return (Clause){0};
    vec_push(sat->pool, &sat->log,
             (Logged){sat->log_words.count, count, antecedents ? antecedents->count : 0, origin});
    add_words(sat, literals, count);
    if (antecedents)
        add_words(sat, antecedents->at, antecedents->count);
    return (Clause){sat->log.count - 1};
}

uint32_t sat_log_size(const Sat *sat) {
    return sat->log.count;
}

LogEntry sat_log_entry(const Sat *sat, Clause clause) {
    const Logged *logged = &sat->log.at[clause.id];
    const uint32_t *words = sat->log_words.at + logged->first;
    return (LogEntry){(const Literal *)words, (const Clause *)(words + logged->literal_count),
                      logged->literal_count, logged->antecedent_count, logged->origin};
}

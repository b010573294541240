#include "check/system.h"

#include <string.h>

const char *system_text(void) {
    static const unsigned char text[] = {
#include "default.inc"
    };
    return (const char *)text;
}

static const char *trimmed(Pool *pool, const char *start, const char *end) {
    start += strspn(start, " ");
    while (end > start && end[-1] == ' ')
        end--;
    return pool_string(pool, start, (size_t)(end - start));
}

SystemEntries system_entries(Pool *pool) {
    SystemEntries entries = {0};
    for (const char *line = system_text(); *line; line += strcspn(line, "\n") + 1) {
        const bool is_axiom = strncmp(line, "axiom ", strlen("axiom ")) == 0;
        if (!is_axiom && strncmp(line, "rule ", strlen("rule ")) != 0)
            continue;
        const char *colon = line + strcspn(line, ":");
        const SystemEntry entry = {is_axiom, trimmed(pool, line + strcspn(line, " "), colon),
                                   trimmed(pool, colon + 1, line + strcspn(line, "#\n"))};
        vec_push(pool, &entries, entry);
    }
    return entries;
}

const char *system_statement(Pool *pool, const char *name) {
    const SystemEntries entries = system_entries(pool);
    for (uint32_t i = 0; i < entries.count; i++)
        if (strcmp(entries.at[i].name, name) == 0)
            return entries.at[i].statement;
    context_bug(pool_context(pool), "the axiom system has no entry %s", name);
}

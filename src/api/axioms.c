/* The command `axioms`. */
#include "api/run.h"
#include "check/system.h"
#include "render/json.h"

static void entries_json(Text *out, const SystemEntries *entries, bool axioms) {
    json_open(out, axioms ? "axioms" : "rules", '[');
    for (uint32_t i = 0; i < entries->count; i++) {
        if (entries->at[i].is_axiom != axioms)
            continue;
        json_open(out, NULL, '{');
        json_string(out, "name", entries->at[i].name);
        json_string(out, "statement", entries->at[i].statement);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void run_axioms(Run *run) {
    if (!run->job->json) {
        text_add(&run->output, system_text());
        return;
    }
    const SystemEntries entries = system_entries(run->pool);
    json_open(&run->output, NULL, '{');
    json_string(&run->output, "system", "default");
    entries_json(&run->output, &entries, true);
    entries_json(&run->output, &entries, false);
    text_add(&run->output, "}\n");
}

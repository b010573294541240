#include "support/verdicts.h"

#include "support/json.h"

const char *wrong_steps(Outcome outcome) {
    const Json report = json_read(outcome.output);
    const Json *results = json_find(&report, "results");
    Text labels = text_new(pool);
    ck_assert_msg(results != NULL, "%s", outcome.diagnostics);
    for (uint32_t i = 0; i < results->count; i++) {
        const Json *errors = json_find(&results->items[i], "errors");
        ck_assert_int_eq(strcmp(json_text(&results->items[i], "verdict"), "rejected") == 0,
                         errors->count > 0);
        for (uint32_t j = 0; j < errors->count; j++)
            text_format(&labels, " %s", json_text(&errors->items[j], "step"));
    }
    return text_string(&labels);
}

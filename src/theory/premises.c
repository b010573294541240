/* `require`, `assume` and `announce`. */
#include "theory/loader.h"

#include <string.h>

/* Adds the values just evaluated. What is required stands first in a claim, wherever it was written. */
static void add_premises(Loader *loader, PremiseLine line) {
    Scope *scope = loader->scope;
    vec_push(loader->scratch, &scope->premise_lines, line);
    scope->has_announcement = scope->has_announcement || line.kind == PREMISE_ANNOUNCED;
    for (uint32_t i = 0; i < loader->slots.count; i++) {
        const Premise premise = {line.kind, as_formula(loader, loader->slots.at[i]),
                                 loader->slots.at[i].from->span};
        const uint32_t place = line.kind == PREMISE_REQUIRED ? scope->required++ : scope->premises.count;
        vec_push(loader->scratch, &scope->premises, premise);
        memmove(&scope->premises.at[place + 1], &scope->premises.at[place],
                (scope->premises.count - 1 - place) * sizeof premise);
        scope->premises.at[place] = premise;
    }
}

void load_premises(Loader *loader, const Statement *statement) {
    const PremiseKind kind = statement->kind == STATEMENT_REQUIRE  ? PREMISE_REQUIRED
                             : statement->kind == STATEMENT_ASSUME ? PREMISE_ASSUMED
                                                                   : PREMISE_ANNOUNCED;
    add_premises(loader, (PremiseLine){kind, statement->body, loader->file, loader->definitions.count});
}

void inherit_premises(Loader *loader, const Scope *parent) {
    const uint32_t file = loader->file;
    for (uint32_t i = 0; i < parent->premise_lines.count; i++) {
        const PremiseLine line = parent->premise_lines.at[i];
        loader->file = line.file;
        evaluate_as_before(loader, line.values, line.definitions);
        add_premises(loader, line);
    }
    loader->file = file;
}

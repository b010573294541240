/* `using` and `without`. A name stands for its rule under every alias, and holds inside every lemma cited.
 * `without` also reaches what RK, RE and auto expand into. */
#include "base/nearest.h"
#include "check/checker.h"

#include <string.h>

typedef struct {
    const Checker *checker;
    const Goal *goal; /* whose terms these are */
    bool no_auto;
} Restriction;

void check_terms(const Theory *theory, const System *system, const Goal *goal) {
    Context *context = theory->graph->context;
    Pool *scratch = pool_new(context);
    for (uint32_t i = 0; i < goal->rule_count; i++) {
        const Mention rule = goal->rules[i];
        if (system_find(scratch, system, rule.text) || theory_goal(theory, rule.text))
            continue;
        Nearest nearest = nearest_to(rule.text);
        for (uint32_t j = 0; j < system->entries.count; j++)
            nearest_consider(&nearest, system->entries.at[j].name);
        if (nearest.best)
            context_note(context, "did you mean `%s`?", nearest.best);
        else
            context_note(context, "`palc axioms` lists the rules, and --system chooses others");
        context_error(context, (Span){goal->span.source, rule.start, rule.end}, "there is no rule `%s`",
                      rule.text);
    }
    pool_free(scratch);
}

/* The first listed entry that passes the test, or NULL. */
static const Entry *find_listed(const Restriction *terms, bool (*test)(const Entry *listed, const void *data),
                                const void *data) {
    const System *system = terms->checker->system;
    for (uint32_t i = 0; i < terms->goal->rule_count; i++) {
        const Numbers *entries = system_find(terms->checker->passing, system, terms->goal->rules[i].text);
        for (uint32_t j = 0; entries && j < entries->count; j++)
            if (test(&system->entries.at[entries->at[j]], data))
                return &system->entries.at[entries->at[j]];
    }
    return NULL;
}

static bool is_same_rule(const Entry *listed, const void *data) {
    const Entry *entry = data;
    return listed->rule == entry->rule && (listed->rule != RULE_OWN || listed == entry);
}

static bool lists_rule(const Restriction *terms, uint32_t rule) {
    return find_listed(terms, is_same_rule, &(Entry){.rule = rule}) != NULL;
}

/* An entry of the system's own stands for the axioms behind it. K and Nec are behind nearly all, so they
 * count only if there is no other. */
static bool is_in_usage(const Entry *listed, const void *data) {
    static const StepKind kinds[] = {STEP_NEC, STEP_C_NEC, STEP_ANN_NEC, STEP_ANN_RE, STEP_ANN_C};
    uint32_t usage = listed->usage & (usage_of_axiom(AXIOM_COUNT) - 1);
    if (usage != usage_of_axiom(AXIOM_K))
        usage &= ~usage_of_axiom(AXIOM_K);
    if (listed->rule < AXIOM_COUNT)
        usage = usage_of_axiom((Axiom)listed->rule);
    else if (listed->rule >= RULE_NEC && listed->rule <= RULE_ANN_C)
        usage = usage_of_rule(kinds[listed->rule - RULE_NEC]);
    return usage & *(const uint32_t *)data;
}

static bool lists_lemma(const Restriction *terms, uint32_t lemma) {
    for (uint32_t i = 0; i < terms->goal->rule_count; i++)
        if (strcmp(terms->goal->rules[i].text, terms->checker->checking->theory->goals.at[lemma].name) == 0)
            return true;
    return false;
}

/* What the terms forbid of a step itself, leaving aside the derivation of its lemma; or NULL. */
static const char *forbidden(const Restriction *terms, Use use) {
    const Entry *entry = use.ground.entry;
    const bool only = terms->goal->only_these_rules;
    if (use.ground.with_pl && terms->goal->rule_count && lists_rule(terms, RULE_PL) != only)
        return rule_name(RULE_PL);
    if (!entry)
        return !only && lists_lemma(terms, use.ground.lemma) ? ground_name(terms->checker, use.ground) : NULL;
    const bool tautology = entry->rule == RULE_TAUT || (entry->rule == RULE_PL && !use.cites);
    const bool listed = find_listed(terms, is_same_rule, entry) ||
                        (tautology && lists_rule(terms, RULE_TAUT)) ||
                        (only && (entry->rule == RULE_HYP || (tautology && lists_rule(terms, RULE_PL))));
    if (listed != only || (terms->no_auto && entry->rule == RULE_AUTO && !listed))
        return entry->name;
    const Entry *inside = !only && entry->rule >= RULE_RK && entry->rule <= RULE_AUTO
                              ? find_listed(terms, is_in_usage, &use.usage)
                              : NULL;
    return inside ? string_format(terms->checker->passing, "%s, and with it %s", entry->name, inside->name)
                  : NULL;
}

static void require_in_lemmas(Checker *checker, Restriction terms, uint32_t cited) {
    const Goal *goals = checker->checking->theory->goals.at;
    const bool no_auto = terms.no_auto;
    Numbers lemmas = {0};
    Map seen = {0};
    vec_push(checker->passing, &lemmas, cited);
    for (uint32_t i = 0; i < lemmas.count; i++) {
        const Goal *lemma = &goals[lemmas.at[i]];
        const Record *record = &checker->checking->records[lemmas.at[i]];
        if (terms.goal->only_these_rules && lists_lemma(&terms, lemmas.at[i]))
            continue;
        terms.no_auto =
            no_auto && !lemma->is_included; /* what the teacher gives is not the student's doing */
        for (uint32_t j = 0; j < record->uses.count; j++) {
            const Use use = record->uses.at[j];
            const char *rule = forbidden(&terms, use);
            context_work(checker->context, 16);
            if (rule) {
                context_note(checker->context, "step %s of %s uses it", lemma->steps.at[use.place].label.text,
                             lemma->name);
                context_error(blame(checker, FAULT_FORBIDDEN), rule_span(checker),
                              "step %s cites %s, which rests on %s, which goal %s does not allow",
                              label(checker), goals[cited].name, rule, terms.goal->name);
            }
            if (!use.ground.entry && map_add(checker->passing, &seen, use.ground.lemma))
                vec_push(checker->passing, &lemmas, use.ground.lemma);
        }
    }
}

static void require_terms(Checker *checker, Restriction terms, Use use) {
    if (!terms.goal || (!terms.goal->rule_count && !terms.no_auto))
        return;
    const char *rule = forbidden(&terms, use);
    if (rule)
        context_error(blame(checker, FAULT_FORBIDDEN), rule_span(checker),
                      "step %s uses %s, which goal %s does not allow", label(checker), rule,
                      terms.goal->name);
    if (!use.ground.entry)
        require_in_lemmas(checker, terms, use.ground.lemma);
}

void require_allowed(Checker *checker, Use use) {
    require_terms(checker, (Restriction){checker, checker->goal, false}, use);
    require_terms(checker, (Restriction){checker, checker->target, checker->checking->options.no_auto}, use);
}

/* Steps that name an axiom. */
#include "check/checker.h"
#include "check/system.h"

enum { LARGEST_SCHEME = 128 };

static Instance placeholders(Graph *graph) {
    const Agent agent = graph_agent(graph, "a");
    return (Instance){formula_letter(graph, "F"), formula_letter(graph, "G"), formula_letter(graph, "H"),
                      agent, graph_group(graph, &agent, 1)};
}

/* Lays the scheme over the formula, and takes each letter, agent and group from the first place where it
 * meets something. Mismatches are passed over: the instance that results is compared with the formula
 * afterwards. False if something meets nothing. */
static bool guess_instance(Graph *graph, Axiom axiom, Formula formula, Instance *instance) {
    const Instance blanks = placeholders(graph);
    const Formula blank_letters[] = {blanks.f, blanks.g, blanks.h};
    Formula *letters[] = {&instance->f, &instance->g, &instance->h};
    Formula stack[LARGEST_SCHEME][2] = {{axiom_formula(graph, axiom, blanks), formula}};
    *instance = (Instance){.agent = {NONE}, .group = {NONE}};
    for (uint32_t height = 1; height > 0;) {
        const Formula pattern = stack[--height][0];
        const Formula target = stack[height][1];
        const FormulaKind kind = formula_kind(graph, pattern);
        for (uint32_t i = 0; i < COUNT_OF(letters); i++)
            if (formula_equal(pattern, blank_letters[i]) && !formula_exists(*letters[i]))
                *letters[i] = target;
        if (kind != formula_kind(graph, target))
            continue;
        if (kind == FORMULA_BOX && instance->agent.id == NONE)
            instance->agent = formula_agent(graph, target);
        if (kind == FORMULA_COMMON && instance->group.id == NONE)
            instance->group = formula_group(graph, target);
        Formula parts[2][2];
        formula_parts(graph, target, parts[1]);
        for (uint32_t i = formula_parts(graph, pattern, parts[0]); i-- > 0; height++) {
            stack[height][0] = parts[0][i];
            stack[height][1] = parts[1][i];
        }
    }
    const AxiomFacts *facts = axiom_facts(axiom);
    bool complete = (!facts->has_agent || instance->agent.id != NONE) &&
                    (!facts->has_group || instance->group.id != NONE);
    for (uint32_t i = 0; i < COUNT_OF(letters); i++)
        complete = complete && (i >= facts->letters || formula_exists(*letters[i]));
    return complete;
}

static void require_side_conditions(const Checker *checker, Axiom axiom, Instance instance) {
    const AxiomFacts *facts = axiom_facts(axiom);
    const char *label = checker->step->label.text;
    const Logic logic = society_logic(checker->goal->society, instance.agent);
    if (facts->listed_as && !logic_lists(logic, facts->listed_as)) {
        const char *agent = agent_name(checker->graph, instance.agent);
        context_note(checker->context, "%s has the axioms K%s%s%s%s", logic_name(logic),
                     logic_lists(logic, LISTS_D) ? ", D" : "", logic_lists(logic, LISTS_T) ? ", T" : "",
                     logic_lists(logic, LISTS_4) ? ", 4" : "", logic_lists(logic, LISTS_5) ? ", 5" : "");
        context_error(checker->context, rule_span(checker), "step %s uses axiom %s for %s, whose logic is %s",
                      label, facts->name, agent, logic_name(logic));
    }
    if (axiom == AXIOM_ANN_ATOM && formula_kind(checker->graph, instance.g) != FORMULA_ATOM &&
        !formula_equal(instance.g, TRUE_FORMULA)) {
        context_note(checker->context,
                     "an announcement leaves atoms as they are, but can change what is known");
        context_error(checker->context, formula_span(checker), "step %s applies AnnAtom to %s, which %s",
                      label, quote(checker, instance.g),
                      formula_kind(checker->graph, instance.g) == FORMULA_LETTER ? "stands for any formula"
                                                                                 : "is not an atom");
    }
}

Theorem check_axiom(Checker *checker, Axiom axiom) {
    Instance instance;
    const bool guessed = guess_instance(checker->graph, axiom, checker->step->formula, &instance);
    const Formula expected = guessed ? axiom_formula(checker->graph, axiom, instance) : NO_FORMULA;
    if (!formula_equal(expected, checker->step->formula)) {
        context_note(checker->context, "%s is %s%s%s", rule_name(axiom),
                     system_statement(checker->passing, rule_name(axiom)), guessed ? "\nexpected " : "",
                     guessed ? quote(checker, expected) : "");
        context_error(checker->context, formula_span(checker), "step %s is not an instance of %s",
                      checker->step->label.text, rule_name(axiom));
    }
    require_side_conditions(checker, axiom, instance);
    return derive_axiom(checker->derivation, axiom, instance);
}

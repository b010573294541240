/* Reads a justification: which rule it names, which steps it cites, and whether the rule is allowed. */
#include "base/nearest.h"
#include "check/checker.h"

#include <string.h>

const char *rule_name(uint32_t rule) {
    static const char *const names[] = {"Taut", "PL",     "MP",    "Hyp",  "Nec",
                                        "CNec", "AnnNec", "AnnRE", "AnnC", "RK"};
    return rule < AXIOM_COUNT ? axiom_facts((Axiom)rule)->name : names[rule - AXIOM_COUNT];
}

const char *const *check_rule_words(Pool *pool) {
    const char **words = POOL_ARRAY(pool, const char *, RULE_COUNT + 1);
    for (uint32_t rule = 0; rule < RULE_COUNT; rule++)
        words[rule] = rule_name(rule);
    return words;
}

static uint32_t find_rule(const char *word) {
    for (uint32_t rule = 0; rule < RULE_COUNT; rule++)
        if (string_equal_ignoring_case(word, rule_name(rule)))
            return rule;
    return NONE;
}

static void suggest_rule(const Checker *checker, const char *word) {
    Nearest nearest = nearest_to(word);
    for (uint32_t rule = 0; rule < RULE_COUNT; rule++)
        nearest_consider(&nearest, rule_name(rule));
    if (nearest.best)
        context_note(checker->context, "did you mean `%s`?", nearest.best);
    else
        context_note(checker->context, "`palc axioms` lists the rules");
}

void require_known_rules(const Checker *checker, const Goal *goal) {
    for (uint32_t i = 0; i < goal->rule_count; i++)
        if (find_rule(goal->rules[i].text) == NONE) {
            suggest_rule(checker, goal->rules[i].text);
            context_error(checker->context,
                          (Span){goal->span.source, goal->rules[i].start, goal->rules[i].end},
                          "there is no rule `%s`", goal->rules[i].text);
        }
}

static void require_allowed(const Checker *checker, const Goal *goal) {
    bool listed = false;
    for (uint32_t i = 0; goal && i < goal->rule_count; i++)
        listed = listed || find_rule(goal->rules[i].text) == checker->rule;
    if (goal && goal->rule_count && listed != goal->only_these_rules)
        context_error(checker->context, rule_span(checker), "step %s uses %s, which goal %s does not allow",
                      checker->step->label.text, rule_name(checker->rule), goal->name);
}

static uint32_t find_label(const Checker *checker, const char *word) {
    const uint32_t label = interner_find(&checker->labels, word, strlen(word));
    return label == NONE ? NONE : checker->labelled.at[label];
}

static bool is_numbered(const char *word) {
    return word[0] >= '0' && word[0] <= '9';
}

/* Takes in the rule and the citations, and returns the first word that is neither, or NULL. */
static const Mention *sort_words(Checker *checker) {
    const WrittenStep *step = checker->step;
    const Mention *stray = NULL;
    for (uint32_t i = 0; i < step->word_count; i++) {
        const char *word = step->words[i].text;
        const uint32_t rule = is_numbered(word) && step->word_count > 1 ? NONE : find_rule(word);
        const uint32_t place = find_label(checker, word);
        if (rule != NONE && checker->rule == NONE)
            checker->rule = rule;
        else if (place < checker->place)
            vec_push(checker->pool, &checker->cited, place);
        else if (!stray)
            stray = &step->words[i];
    }
    return stray;
}

static _Noreturn void refuse_word(const Checker *checker, const Mention *word) {
    Context *context = checker->context;
    const char *label = checker->step->label.text;
    const Span span = mention_span(checker, *word);
    const uint32_t place = find_label(checker, word->text);
    if (place != NONE) {
        context_note(context, "a step may rest only on earlier ones");
        if (place == checker->place)
            context_error(context, span, "step %s cites itself", label);
        context_error(context, span, "step %s cites step %s, which comes later", label, word->text);
    }
    if (is_numbered(word->text))
        context_error(context, span, "step %s cites step %s, but there is none", label, word->text);
    if (find_rule(word->text) != NONE) {
        context_note(context, "give each its own step");
        context_error(context, span, "step %s names two rules", label);
    }
    suggest_rule(checker, word->text);
    context_error(context, span, "step %s names `%s`, which is neither a rule nor an earlier step", label,
                  word->text);
}

static void require_citations(const Checker *checker) {
    static const char *const amounts[] = {"no step", "one step", "two steps"};
    const uint32_t rule = checker->rule;
    const uint32_t wanted = rule == RULE_MP || rule == RULE_ANN_C ? 2 : rule >= RULE_NEC;
    if (rule == RULE_PL || checker->cited.count == wanted)
        return;
    if (rule == RULE_TAUT || rule == RULE_MP)
        context_note(checker->context, "`PL` draws a tautological consequence from any number of steps");
    context_error(checker->context, rule_span(checker), "%s cites %s, but step %s gives it %u",
                  rule_name(rule), amounts[wanted], checker->step->label.text, checker->cited.count);
}

void read_justification(Checker *checker) {
    const Mention label = checker->step->label;
    const Mention *stray = sort_words(checker);
    const uint32_t first = find_label(checker, label.text);
    if (first != checker->place) {
        context_note(checker->context, "the first is on line %u",
                     span_place(mention_span(checker, checker->goal->steps.at[first].label)).line);
        context_error(checker->context, mention_span(checker, label), "two steps are labelled %s",
                      label.text);
    }
    if (stray)
        refuse_word(checker, stray);
    if (checker->rule == NONE) {
        context_note(checker->context, "write it beside the steps that it cites, as in `MP 1, 2`");
        context_error(checker->context, rule_span(checker), "step %s names no rule", label.text);
    }
    if (checker->options.primitive && checker->rule >= RULE_RK)
        context_error(checker->context, rule_span(checker),
                      "step %s uses %s, a derived rule, which --primitive does not allow", label.text,
                      rule_name(checker->rule));
    require_allowed(checker, checker->goal);
    require_allowed(checker, checker->options.target);
    require_citations(checker);
}

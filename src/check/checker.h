/* The checker's state, shared by the files of check/.
 *
 * The kernel knows no hypotheses. With H the conjunction of them all, a step F that rests on one is the
 * theorem
 * "~H or F", to which no rule of necessitation can be applied. */
#ifndef PALC_CHECK_CHECKER_H
#define PALC_CHECK_CHECKER_H

#include "check/check.h"
#include "derive/derivation.h"

typedef enum {
    /* The axioms come first, numbered as in the kernel. */
    RULE_TAUT = AXIOM_COUNT,
    RULE_PL,
    RULE_MP,
    RULE_HYP,
    RULE_NEC,
    RULE_C_NEC,
    RULE_ANN_NEC,
    RULE_ANN_RE,
    RULE_ANN_C,
    RULE_RK, /* the first derived rule */
    RULE_COUNT
} Rule;

typedef struct {
    Theorem theorem;     /* NO_THEOREM if the step is wrong or rests on a wrong one */
    uint32_t hypothesis; /* the place of a Hyp step that it rests on, or NONE */
    uint32_t seriality;  /* likewise, of a D step */
} Standing;

typedef struct {
    Context *context;
    Pool *pool, *passing; /* for the whole derivation, and for one step */
    Graph *graph;
    const Theory *theory;
    const Goal *goal;
    CheckOptions options;
    Derivation *derivation;
    Formula hypotheses;      /* H */
    Map hypothesis_theorems; /* a hypothesis to the theorem "~H or it" */
    Standing *standings;
    Interner labels;
    Numbers labelled; /* by label: the place of its first step */

    /* The step in hand */
    uint32_t place;
    const WrittenStep *step;
    uint32_t rule; /* an Axiom or a Rule */
    Numbers cited; /* places */
} Checker;

static inline const WrittenStep *cited_step(const Checker *checker, uint32_t which) {
    return &checker->goal->steps.at[checker->cited.at[which]];
}

static inline Theorem cited_theorem(const Checker *checker, uint32_t which) {
    return checker->standings[checker->cited.at[which]].theorem;
}

static inline Span mention_span(const Checker *checker, Mention mention) {
    return (Span){checker->goal->span.source, mention.start, mention.end};
}

static inline Span formula_span(const Checker *checker) {
    return (Span){checker->goal->span.source, checker->step->formula_start, checker->step->formula_end};
}

static inline Span rule_span(const Checker *checker) {
    const WrittenStep *step = checker->step;
    return (Span){checker->goal->span.source, step->words[0].start, step->words[step->word_count - 1].end};
}

static inline const char *quote(const Checker *checker, Formula formula) {
    return formula_quote(checker->passing, checker->graph, &checker->theory->names, formula);
}

/* Each function below raises an input error if the step in hand is wrong. */

/* justification.c */
const char *rule_name(uint32_t rule);
void read_justification(Checker *checker);
void require_known_rules(const Checker *checker, const Goal *goal); /* after `using` or `without` */

/* These return the step's theorem, or NO_THEOREM if it rightly uses a wrong step. */

/* axioms.c */
Theorem check_axiom(Checker *checker, Axiom axiom);

/* propositional.c */
Theorem check_consequence(Checker *checker);
Theorem check_modus_ponens(Checker *checker);
Theorem check_hypothesis(Checker *checker);

/* modal.c */
void require_theorems(const Checker *checker, bool announced); /* the side conditions on the cited steps */
Theorem check_necessitation(Checker *checker);
Theorem check_announcement_replacement(Checker *checker);
Theorem check_announcement_induction(Checker *checker);

/* rk.c */
Theorem check_rk(Checker *checker);

#endif

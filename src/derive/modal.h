/* Derived rules for the four kinds of box, expanded into kernel steps. */
#ifndef PALC_DERIVE_MODAL_H
#define PALC_DERIVE_MODAL_H

#include "derive/derivation.h"

typedef enum { MODALITY_AGENT, MODALITY_EVERYBODY, MODALITY_COMMON, MODALITY_ANNOUNCEMENT } ModalityKind;

/* [a], [B], [B*] or [F!]. */
typedef struct {
    ModalityKind kind;
    Agent agent;
    Group group;
    Formula announced;
} Modality;

static inline Modality modality_agent(Agent agent) {
    return (Modality){.kind = MODALITY_AGENT, .agent = agent};
}

/* Of a formula that is a box, common knowledge or an announcement. */
Modality modality_of(const Graph *graph, Formula formula);
Formula modality_apply(Graph *graph, Modality modality, Formula body);

/* Nec, CNec or AnnNec; not for [B]. */
Theorem derive_necessitation(Derivation *derivation, Modality modality, Theorem premise);

/* RK. With X the modality: the disjunction ~X P1, ..., ~X Pk, X G. The premise must be the disjunction of
 * some of ~P1, ..., ~Pk and G, up to double negation. Under [F!] it must not rest on D. */
Theorem derive_rk(Derivation *derivation, Modality modality, Theorem premise, const Formula *antecedents,
                  uint32_t count, Formula consequent);

/* From H -> G and H -> [B]H, H -> [B*]G. */
Theorem derive_common_induction(Derivation *derivation, Group group, Theorem base, Theorem step);

/* formula <-> the same connective over other parts, from part <-> other for each of its parts. NO_THEOREM
 * leaves a part as it is, but one part must change. Under [F!] the body's theorem must not rest on D. */
Theorem derive_congruence(Derivation *derivation, Formula formula, const Theorem equivalences[2]);

/* The G of a theorem F <-> G. */
Formula derived_right_side(const Derivation *derivation, Theorem equivalence);

/* From F <-> G and G <-> H, F <-> H. Either may be NO_THEOREM, for no change. */
Theorem derive_transitivity(Derivation *derivation, Theorem first, Theorem second);

#endif

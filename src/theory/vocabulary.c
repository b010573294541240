#include "theory/vocabulary.h"

#include <string.h>

Vocabulary *vocabulary_new(Pool *pool, Graph *graph) {
    Vocabulary *vocabulary = POOL_NEW(pool, Vocabulary);
    *vocabulary = (Vocabulary){pool, .graph = graph};
    vocabulary_constant(vocabulary, "false", NULL, 0);
    vocabulary_constant(vocabulary, "true", NULL, 0);
    return vocabulary;
}

int64_t vocabulary_constant(Vocabulary *vocabulary, const char *text, const int64_t *parts, uint32_t count) {
    Pool *pool = vocabulary->pool;
    const uint32_t place = interner_add(pool, &vocabulary->constant_keys, text, strlen(text));
    if (place == vocabulary->constants.count) {
        const Constant constant = {interner_string(&vocabulary->constant_keys, place),
                                   pool_copy(pool, parts, count, sizeof *parts), count};
        vec_push(pool, &vocabulary->constants, constant);
    }
    return INT64_MIN + place;
}

static unsigned constant_type(const Vocabulary *vocabulary, int64_t value) {
    if (value >= LEAST_NUMBER)
        return TAKES_NUMBERS;
    return value <= CONSTANT_TRUE                       ? TAKES_TRUTH
           : constant_of(vocabulary, value)->part_count ? TAKES_TUPLES
                                                        : TAKES_SYMBOLS;
}

static void complete(const Vocabulary *vocabulary, TermNode *node) {
    if (node->kind == TERM_CONSTANT)
        node->takes = constant_type(vocabulary, node->value);
    for (uint32_t i = 0; node->kind == TERM_VARIABLE && i < vocabulary->variables.at[node->value].count; i++)
        node->takes |= constant_type(vocabulary, vocabulary->variables.at[node->value].values[i]);
    if (node->kind != TERM_OPERATION && node->kind != TERM_CHOICE)
        return;
    const TermNode *left = term_node(vocabulary, node->left);
    const TermNode *right = term_node(vocabulary, node->right);
    node->takes = left->takes | right->takes;
    node->modal = left->modal || right->modal || formula_is_modal(vocabulary->graph, node->condition);
}

Term vocabulary_term(Vocabulary *vocabulary, TermNode node) {
    const int64_t key[] = {node.kind, node.op, node.left.id, node.right.id, node.condition.id, node.value};
    const Term term = {interner_add(vocabulary->pool, &vocabulary->term_keys, key, sizeof key)};
    context_work(vocabulary->graph->context, 8);
    if (term.id == vocabulary->terms.count) {
        complete(vocabulary, &node);
        vec_push(vocabulary->pool, &vocabulary->terms, node);
    }
    return term;
}

Term term_constant(Vocabulary *vocabulary, int64_t value) {
    return vocabulary_term(vocabulary, (TermNode){TERM_CONSTANT, .value = value});
}

Term term_of_formula(Vocabulary *vocabulary, Formula formula, Span span) {
    const Meaning *meaning = atom_meaning(vocabulary, formula);
    if (meaning && meaning->kind == ATOM_VARIABLE)
        return meaning->left;
    const Term yes = term_constant(vocabulary, CONSTANT_TRUE);
    const Term no = term_constant(vocabulary, CONSTANT_FALSE);
    return vocabulary_term(vocabulary, (TermNode){TERM_CHOICE, OP_NONE, yes, no, formula, .span = span});
}

const Variable *vocabulary_variable(Vocabulary *vocabulary, const char *name, const int64_t *values,
                                    uint32_t count, Span span) {
    static const int64_t truth_values[] = {CONSTANT_FALSE, CONSTANT_TRUE};
    Pool *pool = vocabulary->pool;
    const uint32_t domain = interner_add(pool, &vocabulary->domains, values ? values : truth_values,
                                         values ? count * sizeof *values : sizeof truth_values);
    const char *key = string_format(pool, "%u %s", domain, name);
    const uint32_t place = interner_add(pool, &vocabulary->variable_keys, key, strlen(key));
    if (place == vocabulary->variables.count) {
        vec_push(pool, &vocabulary->variables,
                 (Variable){strchr(key, ' ') + 1, vocabulary->domains.entries.at[domain].bytes,
                            .count = values ? count : 2});
        const Term term =
            vocabulary_term(vocabulary, (TermNode){TERM_VARIABLE, .value = place, .span = span});
        vocabulary->variables.at[place].term = term;
        if (!values)
            vocabulary->variables.at[place].atom =
                vocabulary_atom(vocabulary, (Meaning){ATOM_VARIABLE, .left = term});
    }
    return &vocabulary->variables.at[place];
}

const Meaning *atom_meaning(const Vocabulary *vocabulary, Formula formula) {
    const uint32_t place = map_get(&vocabulary->meaning_places, formula.id);
    return place == NONE ? NULL : &vocabulary->meanings.at[place];
}

/* The atom is named by its meaning in words, and numbered if those were cut short and are taken. */
Formula vocabulary_atom(Vocabulary *vocabulary, Meaning meaning) {
    Graph *graph = vocabulary->graph;
    const uint32_t key[] = {meaning.kind, meaning.left.id, meaning.right.id, meaning.group.id,
                            meaning.body.id};
    const uint32_t place = interner_add(vocabulary->pool, &vocabulary->meaning_keys, key, sizeof key);
    if (place < vocabulary->atoms.count)
        return vocabulary->atoms.at[place];
    const bool compares = meaning.kind == ATOM_EQUAL || meaning.kind == ATOM_LESS;
    const bool modal =
        compares ? term_node(vocabulary, meaning.left)->modal || term_node(vocabulary, meaning.right)->modal
                 : meaning.kind != ATOM_VARIABLE;
    Pool *scratch = pool_new(graph->context);
    Text name = text_new(scratch);
    meaning_print(&name, vocabulary, meaning);
    if (meaning.kind != ATOM_VARIABLE && interner_find(&graph->names, name.bytes, name.length) != NONE)
        text_format(&name, " #%u", graph->names.entries.count);
    const Formula atom = (modal ? formula_modal_atom : formula_atom)(graph, text_string(&name));
    pool_free(scratch);
    vec_push(vocabulary->pool, &vocabulary->meanings, meaning);
    vec_push(vocabulary->pool, &vocabulary->atoms, atom);
    map_put(vocabulary->pool, &vocabulary->meaning_places, atom.id, place);
    return atom;
}

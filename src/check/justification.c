/* Reads a justification: which rule or lemma it names, and which steps it cites. */
#include "base/ascii.h"
#include "base/nearest.h"
#include "check/checker.h"

#include <string.h>

/* What a name can mean: any of some entries, or a goal. */
typedef struct {
    const Numbers *entries;
    uint32_t lemma;
} Named;

typedef struct {
    Checker *checker;
    Named meaning, pl;
    const Mention *stray;
    uint32_t doubtful; /* the place among the citations of a `4` before `PL`, which could be the axiom */
    Named axiom;       /* and that axiom */
} Reading;

static const Named no_meaning = {NULL, NONE};

static bool means_something(Named meaning) {
    return meaning.entries || meaning.lemma != NONE;
}

static bool means_pl(const Checker *checker, Named meaning) {
    return meaning.entries && checker->system->entries.at[meaning.entries->at[0]].rule == RULE_PL;
}

/* The place of the step that is labelled with this number and is that far down, or NONE. */
static uint32_t counted_place(const Checker *checker, const char *word) {
    const WrittenSteps *steps = &checker->goal->steps;
    uint64_t number = 0;
    for (const char *digit = word; ascii_is_digit(*digit) && number <= steps->count; digit++)
        number = number * 10 + (uint64_t)(*digit - '0');
    return number > 0 && number <= steps->count && strcmp(steps->at[number - 1].label.text, word) == 0
               ? (uint32_t)number - 1
               : NONE;
}

void index_labels(Checker *checker) {
    const WrittenSteps *steps = &checker->goal->steps;
    for (uint32_t place = 0; place < steps->count; place++) {
        const char *text = steps->at[place].label.text;
        if (counted_place(checker, text) > place &&
            interner_add(checker->pool, &checker->labels, text, strlen(text)) == checker->labelled.count)
            vec_push(checker->pool, &checker->labelled, place);
    }
}

static uint32_t find_label(const Checker *checker, const char *word) {
    const uint32_t listed = interner_find(&checker->labels, word, strlen(word));
    return listed == NONE ? counted_place(checker, word) : checker->labelled.at[listed];
}

static bool is_numbered(const char *word) {
    return ascii_is_digit(word[0]);
}

/* A rule wins over a goal of the same name, unless only the goal is an earlier one that is spelt just so. */
static Named look_up(const Checker *checker, const char *name) {
    const Goal *goals = checker->checking->theory->goals.at;
    const Numbers *entries = system_find(checker->passing, checker->system, name);
    if (entries && strcmp(checker->system->entries.at[entries->at[0]].name, name) == 0)
        return (Named){entries, NONE};
    const uint32_t lemma = find_goal(checker->checking, checker->passing, name);
    if (entries && (lemma == NONE || &goals[lemma] >= checker->goal || strcmp(goals[lemma].name, name) != 0))
        return (Named){entries, NONE};
    return (Named){NULL, lemma};
}

/* The longest name that begins at a word. Returns how many words it takes. */
static uint32_t read_name(const Checker *checker, uint32_t first, Named *meaning) {
    const WrittenStep *step = checker->step;
    uint32_t length = 1;
    *meaning = look_up(checker, step->words[first].text);
    const char *name = step->words[first].text;
    for (uint32_t i = 1; i < checker->system->most_words && first + i < step->word_count; i++) {
        if (find_label(checker, step->words[first + i].text) != NONE)
            break;
        name = string_format(checker->passing, "%s %s", name, step->words[first + i].text);
        const Numbers *entries = system_find(checker->passing, checker->system, name);
        if (entries) {
            *meaning = (Named){entries, NONE};
            length = i + 1;
        }
    }
    return length;
}

/* A number names a rule where it stands alone, or just before `PL`. */
static Named numbered_meaning(const Reading *reading, uint32_t at) {
    const Checker *checker = reading->checker;
    const WrittenStep *step = checker->step;
    const bool before_pl = at + 1 < step->word_count && !is_numbered(step->words[at + 1].text) &&
                           means_pl(checker, look_up(checker, step->words[at + 1].text));
    return step->word_count == 1 || before_pl ? look_up(checker, step->words[at].text) : no_meaning;
}

static void sort_words(Reading *reading) {
    Checker *checker = reading->checker;
    const WrittenStep *step = checker->step;
    for (uint32_t i = 0, length = 1; i < step->word_count; i += length) {
        const uint32_t place = find_label(checker, step->words[i].text);
        const bool numbered = is_numbered(step->words[i].text);
        Named meaning = numbered ? numbered_meaning(reading, i) : no_meaning;
        length = numbered ? 1 : read_name(checker, i, &meaning);
        Named *slot = means_pl(checker, meaning) ? &reading->pl : &reading->meaning;
        const bool labelled = place < checker->place && length == 1;
        const bool doubtful = numbered && labelled && step->word_count > 1;
        if (doubtful && meaning.entries) {
            reading->doubtful = checker->cited.count;
            reading->axiom = meaning;
        }
        if (means_something(meaning) && !means_something(*slot) && !doubtful &&
            !(labelled && !meaning.entries && step->word_count > 1))
            *slot = meaning;
        else if (labelled)
            vec_push(checker->pool, &checker->cited, place);
        else if (!reading->stray)
            reading->stray = &step->words[i];
    }
}

static void suggest_name(const Checker *checker, const char *word) {
    const Theory *theory = checker->checking->theory;
    const System *system = checker->system;
    Nearest nearest = nearest_to(word);
    for (uint32_t i = 0; i < system->entries.count; i++)
        nearest_consider(&nearest, system->entries.at[i].name);
    for (const Goal *goal = theory->goals.at; goal < checker->goal; goal++)
        nearest_consider(&nearest, goal->name);
    if (nearest.best)
        context_note(checker->context, "did you mean `%s`?", nearest.best);
    else if (strcmp(system->name, "default") == 0)
        context_note(checker->context, "`palc axioms` lists the rules");
    else
        context_note(checker->context, "`palc axioms --system %s` lists the rules", system->name);
}

static _Noreturn void refuse_word(Checker *checker, const Mention *word) {
    Context *context = blame(checker, FAULT_CITATION);
    const Span span = mention_span(checker, *word);
    const uint32_t place = find_label(checker, word->text);
    if (place != NONE) {
        context_note(context, "a step may rest only on earlier ones");
        if (place == checker->place)
            context_error(context, span, "step %s cites itself", label(checker));
        context_error(context, span, "step %s cites step %s, which comes later", label(checker), word->text);
    }
    const bool known = means_something(look_up(checker, word->text));
    if (is_numbered(word->text)) {
        if (known)
            context_note(context, "to use the axiom, write `%s` alone, or `%s, PL`", word->text, word->text);
        context_error(context, span, "step %s cites step %s, but there is none", label(checker), word->text);
    }
    if (known) {
        context_note(context, "give each its own step; only an axiom or a lemma goes with `PL`");
        context_error(context, span, "step %s names two rules", label(checker));
    }
    suggest_name(checker, word->text);
    context_error(context, span, "step %s names `%s`, which is no rule, lemma or earlier step",
                  label(checker), word->text);
}

static void try_ground(void *data) {
    Checker *checker = data;
    standing(checker)->theorem = apply_ground(checker);
}

/* Whether the ground in hand justifies the step. */
static bool ground_fits(Checker *checker) {
    checker->trying = true;
    const Failure failure = context_try(checker->context, try_ground, checker);
    checker->trying = false;
    derivation_recover(checker->derivation);
    if (failure != FAILURE_NONE && failure != FAILURE_INPUT)
        context_fail(checker->context, failure);
    return failure == FAILURE_NONE;
}

/* Of several entries with one name, the first that fits; or else the error of the one that came closest. */
static Theorem apply_meaning(Checker *checker, Named meaning, bool with_pl) {
    const Entry *entries = checker->system->entries.at;
    Ground best = {meaning.entries ? &entries[meaning.entries->at[0]] : NULL, meaning.lemma, with_pl};
    for (uint32_t i = 0, closest = 0;
         meaning.entries && meaning.entries->count > 1 && i < meaning.entries->count; i++) {
        checker->ground = (Ground){&entries[meaning.entries->at[i]], NONE, with_pl};
        if (ground_fits(checker))
            return standing(checker)->theorem;
        const bool shaped = checker->fault == FAULT_SIDE_CONDITION || checker->fault == FAULT_FORBIDDEN;
        const uint32_t closeness = shaped ? NONE : checker->closeness;
        if (closeness > closest)
            best = checker->ground;
        closest = closeness > closest ? closeness : closest;
    }
    checker->ground = best;
    return apply_ground(checker);
}

/* `4, PL` cites step 4 if that will do, and is otherwise the axiom if that will. */
static Theorem apply_doubtful(const Reading *reading) {
    Checker *checker = reading->checker;
    const Entry *entries = checker->system->entries.at;
    checker->ground = (Ground){&entries[reading->pl.entries->at[0]], NONE, false};
    if (ground_fits(checker))
        return standing(checker)->theorem;
    const uint32_t step = checker->cited.at[reading->doubtful];
    checker->cited.at[reading->doubtful] = vec_last(&checker->cited);
    checker->cited.count--;
    for (uint32_t i = 0; i < reading->axiom.entries->count; i++) {
        checker->ground = (Ground){&entries[reading->axiom.entries->at[i]], NONE, true};
        if (ground_fits(checker))
            return standing(checker)->theorem;
    }
    vec_push(checker->pool, &checker->cited, step);
    return apply_meaning(checker, reading->pl, false);
}

Theorem check_justification(Checker *checker) {
    Reading reading = {checker, no_meaning, no_meaning, .doubtful = NONE};
    sort_words(&reading);
    const uint32_t first = find_label(checker, label(checker));
    if (first != checker->place) {
        context_note(checker->context, "the first is on line %u",
                     span_place(mention_span(checker, checker->goal->steps.at[first].label)).line);
        context_error(blame(checker, FAULT_CITATION), mention_span(checker, checker->step->label),
                      "two steps are labelled %s", label(checker));
    }
    if (reading.stray)
        refuse_word(checker, reading.stray);
    if (means_something(reading.meaning))
        return apply_meaning(checker, reading.meaning, means_something(reading.pl));
    if (!means_something(reading.pl)) {
        context_note(checker->context, "write it beside the steps that it cites, as in `MP 1, 2`");
        context_error(blame(checker, FAULT_CITATION), rule_span(checker), "step %s names no rule",
                      label(checker));
    }
    return reading.doubtful == NONE ? apply_meaning(checker, reading.pl, false) : apply_doubtful(&reading);
}

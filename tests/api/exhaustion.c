/* Fails each allocation of a use of the library in turn: that one alone, and then all from there on. Each
 * must end in a status, with nothing leaked and the context still good. The linker wraps the allocator. */
#include "expect.h"

#include <palc/palc.h>
#include <string.h>

static long until_failure, blocks;
static bool lasting, failed;

static bool fails(void) {
    const bool now = until_failure-- == 0 || (lasting && failed);
    failed = failed || now;
    return now;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker asks for these names
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
void __real_free(void *block), __wrap_free(void *block);

static void *counted(void *block) {
    blocks += block != NULL;
    return block;
}

void *__wrap_malloc(size_t size) {
    return fails() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size) {
    return !block ? __wrap_malloc(size) : fails() ? NULL : __real_realloc(block, size);
}

void __wrap_free(void *block) {
    blocks -= block != NULL;
    __real_free(block);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static palc_status use(palc_context *context) {
    static const char words[] = "let n = 1\nlet sure(F) = [a]F\n";
    static const char input[] = "include \"words.pal\"\ngoal one: sure(p) -> p\ngoal two: p -> sure(p)\n";
    palc_status status = palc_set(context, "agents", "a,b");
    status = status ? status : palc_set(context, "set", "n=2");
    status = status ? status : palc_add_text(context, "words.pal", words, strlen(words));
    status = status ? status : palc_load(context, "input.pal", input, strlen(input));
    if (status != PALC_OK) {
        EXPECT(strstr(palc_diagnostics(context), "out of memory") != NULL);
        return status;
    }
    status = palc_prove(context);
    const char *report = palc_report(context);
    EXPECT(report[0] == '{' && strcmp(report + strlen(report) - 2, "}\n") == 0);
    if (status == PALC_LIMIT)
        EXPECT(strstr(report, "\"limit\": \"memory\"") != NULL);
    else
        EXPECT(palc_result_count(context) == 2 && strcmp(palc_result_verdict(context, 0), "valid") == 0);
    return status;
}

/* Returns whether there was an allocation of that number. */
static bool fail_allocation(long number, bool for_good) {
    until_failure = number;
    lasting = for_good;
    failed = false;
    palc_context *context = palc_new();
    const palc_status status = use(context);
    EXPECT(status == PALC_FAILED || (failed && status == PALC_LIMIT));
    until_failure = -1;
    lasting = false;
    EXPECT(!context || use(context) == PALC_FAILED);
    palc_free(context);
    EXPECT(blocks == 0);
    return failed;
}

int main(void) {
    long number = 0;
    while (fail_allocation(number, false) && fail_allocation(number, true))
        number++;
    EXPECT(number > 10);
    return 0;
}

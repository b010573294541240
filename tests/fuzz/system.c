/* A teacher's axiom system. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_job((Job){fuzz_hash(data, size) & 1U ? COMMAND_AXIOMS : COMMAND_CHECK,
                   {.path = "sheet"},
                   .system = "./fuzzed"},
             data, size);
    return 0;
}

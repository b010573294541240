/* InToHyLo files, in each logic. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Logic logics[] = {LOGIC_K,  LOGIC_KD,  LOGIC_T,    LOGIC_K4,
                                   LOGIC_S4, LOGIC_K45, LOGIC_KD45, LOGIC_S5};
    const uint32_t hash = fuzz_hash(data, size);
    fuzz_job((Job){COMMAND_PROVE,
                   {"fuzzed", .format = FORMAT_INTOHYLO},
                   .logic = &logics[hash % COUNT_OF(logics)],
                   .tableau = hash & 8U},
             data, size);
    return 0;
}

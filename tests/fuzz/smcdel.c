/* SMCDEL files, on either engine. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint32_t hash = fuzz_hash(data, size);
    fuzz_job((Job){COMMAND_SOLVE,
                   {"fuzzed", .format = FORMAT_SMCDEL},
                   .engine = hash & 1U ? ENGINE_BDD : ENGINE_EITHER,
                   .proof = hash & 2U ? "out" : NULL,
                   .json = hash & 4U,
                   .trace = true},
             data, size);
    return 0;
}

/* Which reader an input is for. */
#include "theory/theory.h"

Format path_format(const char *path) {
    return string_ends_with_ignoring_case(path, ".intohylo")     ? FORMAT_INTOHYLO
           : string_ends_with_ignoring_case(path, ".smcdel.txt") ? FORMAT_SMCDEL
                                                                 : FORMAT_PAL;
}

bool format_from_name(const char *name, Format *format) {
    static const char *const names[] = {
        [FORMAT_PAL] = "pal", [FORMAT_INTOHYLO] = "intohylo", [FORMAT_SMCDEL] = "smcdel"};
    for (uint32_t i = 0; i < COUNT_OF(names); i++)
        if (string_equal_ignoring_case(name, names[i])) {
            *format = (Format)i;
            return true;
        }
    return false;
}

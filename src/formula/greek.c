#include "formula/greek.h"

#include "base/context.h"

#include <string.h>

static const struct {
    const char *command, *letter;
} alphabet[] = {{"alpha", "α"},      {"beta", "β"},     {"gamma", "γ"}, {"delta", "δ"}, {"epsilon", "ε"},
                {"zeta", "ζ"},       {"eta", "η"},      {"theta", "θ"}, {"iota", "ι"},  {"kappa", "κ"},
                {"lambda", "λ"},     {"mu", "μ"},       {"nu", "ν"},    {"xi", "ξ"},    {"omicron", "ο"},
                {"pi", "π"},         {"rho", "ρ"},      {"sigma", "σ"}, {"tau", "τ"},   {"upsilon", "υ"},
                {"phi", "φ"},        {"chi", "χ"},      {"psi", "ψ"},   {"omega", "ω"}, {"varphi", "φ"},
                {"varepsilon", "ε"}, {"vartheta", "θ"}, {"Gamma", "Γ"}, {"Delta", "Δ"}, {"Theta", "Θ"},
                {"Lambda", "Λ"},     {"Xi", "Ξ"},       {"Pi", "Π"},    {"Sigma", "Σ"}, {"Phi", "Φ"},
                {"Psi", "Ψ"},        {"Omega", "Ω"}};

const char *greek_from_command(const char *command, size_t length) {
    for (uint32_t i = 0; i < COUNT_OF(alphabet); i++)
        if (strlen(alphabet[i].command) == length && memcmp(alphabet[i].command, command, length) == 0)
            return alphabet[i].letter;
    return NULL;
}

const char *greek_command(const char *name) {
    if ((unsigned char)name[0] < 0x80)
        return NULL;
    for (uint32_t i = 0; i < COUNT_OF(alphabet); i++)
        if (strncmp(alphabet[i].letter, name, 2) == 0)
            return alphabet[i].command;
    return NULL;
}

bool greek_is_letter(const char *name) {
    if (!greek_command(name))
        return false;
    const char *rest = name + 2 + strspn(name + 2, "0123456789'");
    return *rest == '\0' || (*rest == '_' && !strchr(rest, '(')) || strncmp(rest, "\xE2\x82", 2) == 0;
}

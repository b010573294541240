#include "formula/greek.h"

#include "base/text.h"

#include <string.h>

static const struct {
    const char *command, *letter;
} alphabet[] = {{"alpha", "α"},      {"beta", "β"},     {"gamma", "γ"},  {"delta", "δ"},    {"epsilon", "ε"},
                {"zeta", "ζ"},       {"eta", "η"},      {"theta", "θ"},  {"iota", "ι"},     {"kappa", "κ"},
                {"lambda", "λ"},     {"mu", "μ"},       {"nu", "ν"},     {"xi", "ξ"},       {"omicron", "ο"},
                {"pi", "π"},         {"rho", "ρ"},      {"sigma", "σ"},  {"tau", "τ"},      {"upsilon", "υ"},
                {"phi", "φ"},        {"chi", "χ"},      {"psi", "ψ"},    {"omega", "ω"},    {"varphi", "φ"},
                {"varepsilon", "ε"}, {"vartheta", "θ"}, {"varrho", "ρ"}, {"varsigma", "ς"}, {"Upsilon", "Υ"},
                {"Gamma", "Γ"},      {"Delta", "Δ"},    {"Theta", "Θ"},  {"Lambda", "Λ"},   {"Xi", "Ξ"},
                {"Pi", "Π"},         {"Sigma", "Σ"},    {"Phi", "Φ"},    {"Psi", "Ψ"},      {"Omega", "Ω"}};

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

const char *greek_usual_form(const char *text) {
    static const char *const forms[][2] = {{"ϕ", "φ"}, {"ϑ", "θ"}, {"ϵ", "ε"},
                                           {"ϱ", "ρ"}, {"ϖ", "π"}, {"ϰ", "κ"}};
    for (uint32_t i = 0; (unsigned char)text[0] >= 0x80 && i < COUNT_OF(forms); i++)
        if (strncmp(text, forms[i][0], 2) == 0)
            return forms[i][1];
    return text;
}

bool greek_is_letter(const char *name) {
    uint32_t code = 0;
    if (utf8_decode(name, &code) != 2 || code < 0x391 || code > 0x3C9)
        return false;
    const char *rest = name + 2 + strspn(name + 2, "0123456789'");
    return *rest == '\0' || *rest == '_' || *rest == '(' ||
           strncmp(rest, "\xE2\x82", 2) == 0; /* ₁ and its kin */
}

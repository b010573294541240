/* Files as people save them, and formulas as they paste them. */
#include "base/encoding.h"
#include "support/harness.h"

static const char clean[] =
    "# Zoë's sheet\nagents Zoë, b\ngoal g: [Zoë](p & q) -> ¬¬[Zoë]p\nproof\n  1. p & q -> p  Taut\n"
    "  2. [Zoë](p & q) -> [Zoë]p  RK 1\n  3. [Zoë](p & q) -> ¬¬[Zoë]p  PL 2\nqed\n";

static const char *replaced(const char *text, const char *old, const char *new) {
    Text result = text_new(pool);
    for (const char *next = strstr(text, old); next; text = next + strlen(old), next = strstr(text, old))
        text_format(&result, "%.*s%s", (int)(next - text), text, new);
    text_add(&result, text);
    return text_string(&result);
}

static const char *decoded(const char *bytes, size_t length) {
    return source_new(pool, "in.pal", bytes, length)->text;
}

static const char *const changes[][2] = {{"\n", "\r\n"},     {"\n", "\r"},     {"# Z", "\xEF\xBB\xBF# Z"},
                                         {"  ", "\t"},       {" ", "\u00A0"},  {" ", "\xA0"},
                                         {"oa", "o\u200Ba"}, {"qed\n", "qed"}, {"qed\n", "qed\n\x1A"},
                                         {"ë", "\xEB"},      {"¬", "\xAC"},    {"[Zoë]p", "[Zoe\u0308]p"},
                                         {"p", "𝑝"},         {"->", "−>"}};

START_TEST(is_read_like_the_clean_file) {
    const char *parsed = PALC("parse", put_file("my sheet é.pal", clean)).output;
    put_file("my sheet é.pal", replaced(clean, changes[_i][0], changes[_i][1]));
    ck_assert_str_eq(PALC("parse", "my sheet é.pal").output, parsed);
    ck_assert_str_eq(PALC("check", "my sheet é.pal").output, "g: accepted\n");
}
END_TEST

START_TEST(utf16_is_read_in_either_order_with_or_without_its_mark) {
    const char *text = string_format(pool, "%s%s", _i < 2 ? "\uFEFF" : "",
                                     replaced(replaced(clean, "\n", "\r\n"), "q)", "𝑞)"));
    Text wide = text_new(pool);
    for (uint32_t code = 0; *text;) {
        text += utf8_decode(text, &code);
        const uint32_t units[] = {code < 0x10000 ? code : 0xD7C0 + (code >> 10U), 0xDC00 + (code & 0x3FFU)};
        for (uint32_t i = 0; i < (code < 0x10000 ? 2U : 4U); i++)
            text_add_char(&wide, (char)(units[i / 2] >> (i % 2 == (uint32_t)_i % 2 ? 8U : 0U)));
    }
    ck_assert_str_eq(decoded(wide.bytes, wide.length), clean);
}
END_TEST

START_TEST(accents_are_composed_but_a_files_name_is_left_alone) {
    static const char text[] =
        "Nguye\u0302\u0303n и\u0306 か\u3099 \u1112\u1161\u11AB K\u0302_a “e\u0301 𝑝.pal”";
    ck_assert_str_eq(decoded(text, strlen(text)), "Nguyễn й が 한 K\u0302_a \"e\u0301 𝑝.pal\"");
}
END_TEST

static const char *const pasted[][2] = {
    {"𝜑 ⟶ ∼𝜓", "φ -> ~ψ"},
    {"ϕ ∧ 𝜙 ⟷ 𝐾_𝑎 𝑝₁", "φ & φ <-> [a]p1"},
    {"Kₐ p –> ⟨b⟩ q′", "[a]p -> <b>q'"},
    {"$\\left(p \\land q\\right) \\, \\Rightarrow \\; r$", "p & q -> r"},
    {"\\[ K_a\\left(p \\lor \\neg q\\right) \\]", "[a](p | ~q)"},
    {"\\([\\{a,b\\}^*]\\varphi \\to \\langle a \\rangle \\varphi\\)", "[a,b*]φ -> <a>φ"},
    {"C_{\\{a,b\\}}\\,p \\iff E_{\\{a,b\\}}\\,p", "[a,b*]p <-> [a,b]p"},
    {"\\mathsf{K}_a \\mathit{rain} \\implies \\langle p_{1}! \\rangle \\text{true}", "[a]rain -> <p_1!>true"},
    {"\\mathit{muddy}\\left(1\\right) \\oplus \\square_{b} \\bigl(p\\bigr)", "muddy(1) xor [b]p"},
    {"（ｐ ＆ ｑ）", "p & q"},
};

START_TEST(means_what_it_looks_like) {
    ck_assert(formula_equal(read_formula(pasted[_i][0]), read_formula(pasted[_i][1])));
}
END_TEST

START_TEST(the_other_readers_take_the_same_files) {
    ck_assert_int_eq(PALC("prove", put_file("in.intohylo", "\xEF\xBB\xBF"
                                                           "begin\r\n[r1]p1\u00A0&\t<r1>~p1\r\nend"))
                         .status,
                     0);
    ck_assert_int_eq(
        PALC("solve", put_file("in.smcdel.txt", "-- caf\xE9\rVARS\u00A01\rLAW 1\rOBS a: 1\rVALID? \xAC\xAC"
                                                "1"))
            .status,
        0);
}
END_TEST

START_TEST(what_is_no_text_is_named) {
    ck_assert_str_eq(encoding_obstacle("\x7F"
                                       "ELF\x02\x01\x01\0",
                                       8),
                     "a binary file");
    ck_assert_str_eq(encoding_obstacle("\xFF\xFE\0\0p\0\0\0", 8), "a binary file");
    ck_assert_str_eq(encoding_obstacle("\xFF\xFEp\0q", 5), "UTF-16 that is cut short");
    const Outcome outcome = PALC("check", put_file("in.pal", "%PDF-1.7\n"));
    ck_assert_int_eq(outcome.status, 2);
    assert_contains(outcome.diagnostics, "in.pal is a PDF, not text");
    assert_contains(PALC("check", put_file("in.pal", "\xEF\xBB\xBF")).diagnostics, "the input is empty");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, is_read_like_the_clean_file, 0, COUNT_OF(changes));
    tcase_add_loop_test(tests, utf16_is_read_in_either_order_with_or_without_its_mark, 0, 4);
    tcase_add_test(tests, accents_are_composed_but_a_files_name_is_left_alone);
    tcase_add_loop_test(tests, means_what_it_looks_like, 0, COUNT_OF(pasted));
    tcase_add_test(tests, the_other_readers_take_the_same_files);
    tcase_add_test(tests, what_is_no_text_is_named);
}

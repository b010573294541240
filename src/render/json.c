#include "render/json.h"

static void add_quoted(Text *text, const char *string) {
    text_add_char(text, '"');
    for (uint32_t size = 0; *string; string += size ? size : 1) {
        uint32_t code = 0;
        size = utf8_decode(string, &code);
        if (size == 0)
            text_add(text, "\\ufffd"); /* a path need not be UTF-8 */
        else if (code == '"' || code == '\\' || code == '\n')
            text_format(text, "\\%c", code == '\n' ? 'n' : *string);
        else if (code < ' ')
            text_format(text, "\\u%04x", code);
        else
            text_add_bytes(text, string, size);
    }
    text_add_char(text, '"');
}

static void begin_value(Text *text, const char *key) {
    if (text->length && text->bytes[text->length - 1] != '{' && text->bytes[text->length - 1] != '[')
        text_add(text, ", ");
    if (key) {
        add_quoted(text, key);
        text_add(text, ": ");
    }
}

void json_open(Text *text, const char *key, char bracket) {
    begin_value(text, key);
    text_add_char(text, bracket);
}

void json_close(Text *text, char bracket) {
    text_add_char(text, bracket);
}

void json_string(Text *text, const char *key, const char *string) {
    begin_value(text, key);
    if (string)
        add_quoted(text, string);
    else
        text_add(text, "null");
}

void json_number(Text *text, const char *key, int64_t number) {
    begin_value(text, key);
    text_add_number(text, number);
}

void json_boolean(Text *text, const char *key, bool value) {
    begin_value(text, key);
    text_add(text, value ? "true" : "false");
}

void json_raw(Text *text, const char *key, const char *json) {
    if (json[0])
        begin_value(text, key);
    text_add(text, json);
}

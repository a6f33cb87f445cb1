/* Reading and writing text through the C interface. Buffers are on the heap and of the exact size,
 * so that valgrind sees any overrun. */

#include "check.h"
#include <killer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TWO_CAGES                                                                                  \
    "{\"size\":9,\"box\":[3,3],\"cages\":[{\"sum\":3,\"cells\":[0,1]},"                            \
    "{\"sum\":17,\"cells\":[71,80]}]}"

/* Parses a copy that has no NUL at its end. */
static killer_status parse(killer_puzzle *puzzle, const char *text) {
    size_t length = strlen(text);
    char *copy = memcpy(malloc(length), text, length);
    killer_status status = killer_parse(puzzle, copy, length);
    free(copy);
    return status;
}

/* The caller frees the text. */
static char *written(killer_puzzle *puzzle, int32_t format) {
    size_t length = 0, again = 0;
    char *text;

    CHECK(killer_write(puzzle, format, NULL, 0, &length) == KILLER_OK);
    text = calloc(length + 1, 1);
    CHECK(killer_write(puzzle, format, text, length, &again) == KILLER_ERROR_SMALL_BUFFER);
    CHECK(again == length && text[0] == '\0');
    CHECK(killer_write(puzzle, format, text, length + 1, &again) == KILLER_OK);
    CHECK(strlen(text) == length);
    return text;
}

static int holds(killer_puzzle *puzzle, const char *json) {
    char *text = written(puzzle, KILLER_FORMAT_JSON);
    int same = strcmp(text, json) == 0;
    free(text);
    return same;
}

static int says(killer_puzzle *puzzle, const char *part) {
    return strstr(killer_error_message(puzzle), part) != NULL;
}

static void every_format_reads_back(killer_puzzle *puzzle) {
    const int32_t formats[] = {KILLER_FORMAT_JSON, KILLER_FORMAT_TEXT,     KILLER_FORMAT_3X3K,
                               KILLER_FORMAT_ISS,  KILLER_FORMAT_FPUZZLES, KILLER_FORMAT_SUDOKUPAD};
    const char *marks[] = {"\"cages\"", "3: r1c1", "3x3::k:", ".Cage~3", "f-puzzles", "sudokupad"};

    CHECK(parse(puzzle, "3: r1c1 r1c2\r\n17: R8C9, R9C9") == KILLER_OK);
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        killer_puzzle *other = killer_new_sized(2, 2);
        char *text = written(puzzle, formats[i]);
        CHECK(strstr(text, marks[i]));
        CHECK(parse(other, text) == KILLER_OK && holds(other, TWO_CAGES));
        free(text);
        killer_free(other);
    }
}

static void a_failure_changes_nothing(killer_puzzle *puzzle) {
    const killer_status bad = KILLER_ERROR_BAD_ARGUMENT;
    size_t length = 7;

    CHECK(parse(puzzle, TWO_CAGES) == KILLER_OK);
    CHECK(parse(puzzle, "size: 4\n3: r1c1 rlc2") == KILLER_ERROR_BAD_TEXT);
    CHECK(says(puzzle, "line 2, column 9: expected a cell"));
    CHECK(parse(puzzle, "2: r1c1 r1c2") == KILLER_ERROR_BAD_CAGE);
    CHECK(parse(puzzle, ".AntiTaxicab") == KILLER_ERROR_UNSUPPORTED && says(puzzle, "AntiTaxicab"));
    CHECK(parse(puzzle, TWO_CAGES "\n" TWO_CAGES) == KILLER_ERROR_BAD_TEXT);
    CHECK(says(puzzle, "several puzzles"));
    CHECK(killer_parse(puzzle, NULL, 0) == KILLER_ERROR_BAD_TEXT);
    CHECK(killer_parse(puzzle, NULL, 1) == bad && killer_parse(NULL, "size: 4", 7) == bad);
    CHECK(killer_parse(puzzle, "size: 4", (size_t)-1) == bad);
    CHECK(killer_write(puzzle, 6, NULL, 0, &length) == bad && length == 7);
    CHECK(killer_write(puzzle, KILLER_FORMAT_JSON, NULL, 9, &length) == bad);
    CHECK(killer_write(puzzle, KILLER_FORMAT_JSON, NULL, 0, NULL) == bad);
    CHECK(holds(puzzle, TWO_CAGES));

    CHECK(killer_set_cell(puzzle, 4, 5) == KILLER_OK);
    CHECK(killer_write(puzzle, KILLER_FORMAT_3X3K, NULL, 0, &length) == KILLER_ERROR_UNSUPPORTED);
    CHECK(says(puzzle, "givens: r1c5"));
}

static void info_is_read_and_set(killer_puzzle *puzzle) {
    char *text = malloc(6);
    size_t length;

    CHECK(parse(puzzle, "size: 4\ntitle: Caf\xc3\xa9\nid: 7") == KILLER_OK);
    CHECK(killer_get_info(puzzle, KILLER_INFO_TITLE, text, 6, &length) == KILLER_OK);
    CHECK(length == 5 && strcmp(text, "Caf\xc3\xa9") == 0);
    CHECK(killer_get_info(puzzle, KILLER_INFO_AUTHOR, text, 6, &length) == KILLER_OK);
    CHECK(length == 0 && text[0] == '\0');
    CHECK(killer_get_info(puzzle, -1, text, 6, &length) == KILLER_ERROR_BAD_ARGUMENT);

    CHECK(killer_set_info(puzzle, KILLER_INFO_AUTHOR, "Me, not you", 2) == KILLER_OK);
    CHECK(killer_set_info(puzzle, KILLER_INFO_TITLE, NULL, 0) == KILLER_OK);
    CHECK(killer_set_info(puzzle, KILLER_INFO_ID, "\xff", 1) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(holds(puzzle, "{\"id\":\"7\",\"author\":\"Me\",\"size\":4,\"box\":[2,2],\"cages\":[]}"));
    free(text);
}

static killer_status set(killer_puzzle *puzzle, int32_t field, const char *text) {
    return killer_set_info(puzzle, field, text, strlen(text));
}

static int writes(killer_puzzle *puzzle, const char *part) {
    char *text = written(puzzle, KILLER_FORMAT_JSON);
    int has_part = strstr(text, part) != NULL;
    free(text);
    return has_part;
}

static void the_solution_is_written_only_while_it_is_wanted_and_right(killer_puzzle *puzzle) {
    char text[82];
    uint8_t grid[81];
    size_t length;

    CHECK(parse(puzzle, TWO_CAGES) == KILLER_OK);
    CHECK(killer_generate(puzzle, NULL, 1, 0, grid, sizeof grid) == KILLER_OK);
    CHECK(killer_get_info(puzzle, KILLER_INFO_SOLUTION, text, 82, &length) == KILLER_OK);
    for (int cell = 0; cell < 81; cell++) CHECK(text[cell] == '0' + grid[cell]);
    CHECK(writes(puzzle, text));
    CHECK(set(puzzle, KILLER_INFO_SOLUTION, "") == KILLER_OK && !writes(puzzle, "solution"));
    CHECK(set(puzzle, KILLER_INFO_SOLUTION, text) == KILLER_OK && writes(puzzle, text));
    CHECK(set(puzzle, KILLER_INFO_SOLUTION, "123") == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(says(puzzle, "81 cells") && writes(puzzle, text));
    CHECK(killer_set_cell(puzzle, 0, grid[0] % 9 + 1) == KILLER_OK && !writes(puzzle, "solution"));

    CHECK(set(puzzle, KILLER_INFO_META, "{ \"a\": 1 }") == KILLER_OK);
    CHECK(set(puzzle, KILLER_INFO_META, "[1]") == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(writes(puzzle, "\"meta\":{\"a\":1}"));
    CHECK(set(puzzle, KILLER_INFO_META, "") == KILLER_OK && !writes(puzzle, "meta"));
}

static void a_fingerprint_names_the_rules(killer_puzzle *puzzle) {
    const char *text = "17: r1c9 r2c9";
    char print[20];
    size_t length;
    CHECK(killer_parse(puzzle, text, strlen(text)) == KILLER_OK);
    CHECK(killer_get_info(puzzle, KILLER_INFO_FINGERPRINT, print, 20, &length) == KILLER_OK);
    CHECK(strcmp(print, "31e0-6a80-9b85-cf91") == 0);
    CHECK(set(puzzle, KILLER_INFO_FINGERPRINT, print) == KILLER_ERROR_BAD_ARGUMENT);
}

static void a_verdict_mentions_rules_in_words(killer_puzzle *puzzle) {
    uint8_t grid[81];
    CHECK(killer_solve_unique(puzzle, grid, 81) == KILLER_MULTIPLE_SOLUTIONS);
    CHECK(!says(puzzle, "rules in words"));
    CHECK(set(puzzle, KILLER_INFO_META, "{\"ruleset\": \"Anti-knight\"}") == KILLER_OK);
    CHECK(killer_solve_unique(puzzle, grid, 81) == KILLER_MULTIPLE_SOLUTIONS);
    CHECK(says(puzzle, "rules in words were not used"));
    CHECK(killer_set_cell(puzzle, 8, 1) == KILLER_OK);
    CHECK(killer_solve(puzzle, grid, 81) == KILLER_NO_SOLUTION);
    CHECK(says(puzzle, "rules in words were not used"));
}

int main(void) {
    killer_puzzle *puzzle = killer_new();
    every_format_reads_back(puzzle);
    a_failure_changes_nothing(puzzle);
    info_is_read_and_set(puzzle);
    the_solution_is_written_only_while_it_is_wanted_and_right(puzzle);
    a_fingerprint_names_the_rules(puzzle);
    a_verdict_mentions_rules_in_words(puzzle);
    killer_free(puzzle);
    return 0;
}

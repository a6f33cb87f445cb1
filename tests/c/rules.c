/* The list of rules: editing it, reading it back, its errors and limits, and reports that name it. */

#include "check.h"
#include <killer.h>
#include <string.h>

#define LIST(...) (const int32_t[]){__VA_ARGS__}, sizeof((int32_t[]){__VA_ARGS__}) / sizeof(int32_t)

static killer_puzzle *puzzle;

static void start(int32_t box_side) {
    killer_free(puzzle);
    puzzle = killer_new_sized(box_side, box_side);
}

static void add(int32_t kind, const int32_t *cells, size_t count, int32_t value) {
    CHECK(killer_add_rule(puzzle, kind, cells, count, value) == KILLER_OK);
}

static int refused(int32_t kind, const int32_t *cells, size_t count, int32_t value, const char *words) {
    int32_t before = killer_get_rule_count(puzzle);
    return killer_add_rule(puzzle, kind, cells, count, value) == KILLER_ERROR_BAD_ARGUMENT &&
           strstr(killer_error_message(puzzle), words) && killer_get_rule_count(puzzle) == before;
}

static int rule_is(int32_t rule, int32_t kind, const int32_t *cells, size_t count, int32_t value) {
    int32_t own_kind, own_cells[64], own_value;
    size_t length;
    CHECK(killer_get_rule(puzzle, rule, &own_kind, own_cells, 64, &length, &own_value) == KILLER_OK);
    return own_kind == kind && own_value == value && length == count &&
           (!count || !memcmp(own_cells, cells, count * sizeof *cells));
}

static int lists(const killer_report *report, size_t entry, int32_t list, const int32_t *wanted, size_t count) {
    size_t length;
    const int32_t *numbers = killer_report_list(report, entry, list, &length);
    return length == count && !memcmp(numbers, wanted, count * sizeof *wanted);
}

static void rules_read_back_in_one_spelling(void) {
    int32_t kind = -1, value = -1, cell = -1;
    size_t length;
    start(3);
    add(KILLER_RULE_THERMOMETER, LIST(20, 10, 0), KILLER_NO_VALUE);
    add(KILLER_RULE_WHITE_DOT, LIST(5, 4), 1);
    add(KILLER_RULE_BLACK_DOT, LIST(7, 8), 3);
    add(KILLER_RULE_ANTI_KNIGHT, NULL, 0, KILLER_NO_VALUE);
    CHECK(rule_is(0, KILLER_RULE_THERMOMETER, LIST(20, 10, 0), KILLER_NO_VALUE));
    CHECK(rule_is(1, KILLER_RULE_WHITE_DOT, LIST(4, 5), KILLER_NO_VALUE));
    CHECK(rule_is(2, KILLER_RULE_BLACK_DOT, LIST(7, 8), 3));

    CHECK(killer_get_rule(puzzle, 0, &kind, &cell, 1, &length, &value) == KILLER_ERROR_SMALL_BUFFER);
    CHECK(length == 3 && kind == -1 && value == -1 && cell == -1);
    CHECK(killer_get_rule(puzzle, 2, &kind, NULL, 0, &length, &value) == KILLER_OK);
    CHECK(length == 2 && kind == KILLER_RULE_BLACK_DOT && value == 3);
    CHECK(killer_get_rule(puzzle, 0, NULL, NULL, 0, &length, &value) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(killer_get_rule(puzzle, 4, &kind, NULL, 0, &length, &value) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(strstr(killer_error_message(puzzle), "no rule has index 4"));

    CHECK(killer_remove_rule(puzzle, 1) == KILLER_OK && killer_get_rule_count(puzzle) == 3);
    CHECK(rule_is(2, KILLER_RULE_ANTI_KNIGHT, NULL, 0, KILLER_NO_VALUE));
    CHECK(killer_get_rule_count(NULL) == 0 && killer_remove_rule(NULL, 0) == KILLER_ERROR_BAD_ARGUMENT);
}

static void a_bad_rule_is_named(void) {
    int32_t *one = calloc(1, sizeof *one);
    start(3);
    CHECK(killer_add_cage(puzzle, LIST(0, 1), 5) == KILLER_OK);
    add(KILLER_RULE_ODD, LIST(0), KILLER_NO_VALUE);
    CHECK(refused(0, NULL, 0, 0, "rule 2: its kind is 0, not a KILLER_RULE_ constant"));
    CHECK(refused(KILLER_RULE_CAGE_EQUAL, LIST(0, 1), 0, "rule 2 (cage_equal r1c1, r1c2): both cells"));
    CHECK(refused(KILLER_RULE_CAGE_GREATER, LIST(1, 2), 0, "r1c3 is in no cage"));
    CHECK(refused(KILLER_RULE_HOUSE, LIST(0, 1), 0, "needs 9 cells"));
    CHECK(refused(KILLER_RULE_X, LIST(0, -1), 0, "rule 2 (x r1c1): cell -1 is off the grid"));
    CHECK(refused(KILLER_RULE_X, LIST(80, 81), 0, "rule 2 (x r9c9): cell 81 is off the grid"));
    CHECK(refused(KILLER_RULE_X, LIST(0, 1), 10, "takes no value"));
    CHECK(refused(KILLER_RULE_WHISPER, LIST(0, 1), -5, "(whisper r1c1, r1c2): its value cannot be -5"));
    CHECK(refused(KILLER_RULE_LITTLE_KILLER, LIST(1, 9), KILLER_NO_VALUE, "needs a value"));
    CHECK(refused(KILLER_RULE_ARROW, NULL, 2, 0, "rule 2 (arrow): cells is NULL"));
    /* A memory checker would see these counts being trusted. */
    CHECK(refused(KILLER_RULE_ARROW, one, 65, 0, "rule 2 (arrow): cells has length 65; the most is 64"));
    CHECK(refused(KILLER_RULE_ARROW, one, SIZE_MAX, 0, "the most is 64"));
    free(one);
}

static void the_limits_are_as_stated(void) {
    int32_t line[64];
    start(2);
    for (int place = 0; place < 64; place++) line[place] = place % 2;
    add(KILLER_RULE_WHISPER, line, 64, KILLER_NO_VALUE);
    CHECK(rule_is(0, KILLER_RULE_WHISPER, line, 64, KILLER_NO_VALUE));
    for (int house = 0; house < 64; house++) add(KILLER_RULE_HOUSE, LIST(0, 1, 2, 3), KILLER_NO_VALUE);
    CHECK(refused(KILLER_RULE_WINDOKU, NULL, 0, 0, "at most 64 houses"));
    while (killer_get_rule_count(puzzle) < 512) add(KILLER_RULE_ODD, LIST(0), KILLER_NO_VALUE);
    CHECK(refused(KILLER_RULE_ODD, LIST(0), 0, "rule 513 (odd r1c1): a puzzle holds at most 512 rules"));
}

static void other_edits_leave_no_rule_dangling(void) {
    static const int32_t rows[16] = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
    start(2);
    CHECK(killer_add_cage(puzzle, LIST(0, 1), KILLER_NO_SUM) == KILLER_OK);
    CHECK(killer_add_cage(puzzle, LIST(2, 3), KILLER_NO_SUM) == KILLER_OK);
    add(KILLER_RULE_CAGE_GREATER, LIST(2, 1), KILLER_NO_VALUE);
    add(KILLER_RULE_WINDOKU, NULL, 0, KILLER_NO_VALUE);
    CHECK(killer_remove_cage(puzzle, 0) == KILLER_OK && killer_get_rule_count(puzzle) == 1);
    CHECK(killer_set_regions(puzzle, rows, 16) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(strstr(killer_error_message(puzzle), "rule 1 (windoku)"));
    CHECK(killer_remove_rule(puzzle, 0) == KILLER_OK && killer_set_regions(puzzle, rows, 16) == KILLER_OK);
}

static void reports_name_rules_and_their_houses(void) {
    const uint8_t entries[16] = {1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 1};
    const killer_report *arguments;
    killer_report *report;
    int32_t finished;
    start(2);
    add(KILLER_RULE_WINDOKU, NULL, 0, KILLER_NO_VALUE);
    add(KILLER_RULE_HOUSE, LIST(0, 3, 12, 15), KILLER_NO_VALUE);
    add(KILLER_RULE_DISJOINT_GROUPS, NULL, 0, KILLER_NO_VALUE);
    add(KILLER_RULE_ODD, LIST(1), KILLER_NO_VALUE);
    CHECK(killer_check_entries(puzzle, entries, 16, &report, &finished) == KILLER_OK);
    CHECK(killer_report_count(report) == 3);
    CHECK(lists(report, 0, KILLER_LIST_HOUSES, LIST(KILLER_HOUSE_EXTRA + 1)));
    CHECK(lists(report, 1, KILLER_LIST_HOUSES, LIST(KILLER_HOUSE_DISJOINT_GROUP + 1)));
    CHECK(killer_report_kind(report, 2) == KILLER_VIOLATION_RULE_BROKEN);
    CHECK(lists(report, 2, KILLER_LIST_RULES, LIST(3)) && lists(report, 2, KILLER_LIST_CELLS, LIST(1)));
    killer_report_free(report);

    add(KILLER_RULE_EVEN, LIST(1), KILLER_NO_VALUE);
    CHECK(killer_conflict(puzzle, &report) == KILLER_OK && lists(report, 0, KILLER_LIST_RULES, LIST(3, 4)));
    arguments = killer_report_parts(killer_report_parts(report, 0), 0);
    CHECK(killer_report_kind(arguments, 0) == KILLER_ARGUMENT_RULES);
    CHECK(lists(arguments, 0, KILLER_LIST_VALUES, LIST(3, 4)));
    killer_report_free(report);
}

static void a_new_puzzle_keeps_the_rules_of_the_grid_and_may_get_signs(void) {
    killer_settings *settings = killer_settings_new();
    uint8_t grid[36], found[36];
    int32_t kind, value;
    size_t length;
    killer_free(puzzle);
    puzzle = killer_new_sized(2, 3);
    add(KILLER_RULE_ODD, LIST(0), KILLER_NO_VALUE);
    add(KILLER_RULE_ANTI_KING, NULL, 0, KILLER_NO_VALUE);
    CHECK(killer_settings_set(settings, KILLER_SETTING_GREATER_THAN, 1) == KILLER_OK);
    CHECK(killer_generate(puzzle, settings, 1, 0, grid, 36) == KILLER_ERROR_UNSUPPORTED);
    CHECK(strstr(killer_error_message(puzzle), "odd") && killer_remove_rule(puzzle, 0) == KILLER_OK);
    CHECK(killer_generate(puzzle, settings, 1, 0, grid, 36) == KILLER_OK);
    CHECK(killer_solve_unique(puzzle, found, 36) == KILLER_OK && !memcmp(grid, found, 36));
    CHECK(rule_is(0, KILLER_RULE_ANTI_KING, NULL, 0, KILLER_NO_VALUE) && killer_get_rule_count(puzzle) > 1);
    for (int32_t rule = 1; rule < killer_get_rule_count(puzzle); rule++) {
        CHECK(killer_get_rule(puzzle, rule, &kind, NULL, 0, &length, &value) == KILLER_OK);
        CHECK(kind == KILLER_RULE_CAGE_GREATER || kind == KILLER_RULE_CAGE_EQUAL);
    }
    killer_settings_free(settings);
}

int main(void) {
    rules_read_back_in_one_spelling();
    a_bad_rule_is_named();
    the_limits_are_as_stated();
    other_edits_leave_no_rule_dangling();
    reports_name_rules_and_their_houses();
    a_new_puzzle_keeps_the_rules_of_the_grid_and_may_get_signs();
    killer_free(puzzle);
    return 0;
}

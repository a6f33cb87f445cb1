/* Hints and grades through the C interface. Buffers are on the heap and of the exact size, so that
 * valgrind sees any overrun. */

#include "check.h"
#include <killer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CELLS = 16 };

static const uint8_t SOLUTION[CELLS] = {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};

static killer_puzzle *small_puzzle(void) {
    static const int32_t givens[] = {0, 6, 9, 10, 12, 13};
    killer_puzzle *puzzle = killer_new_sized(2, 2);
    CHECK(killer_add_cage(puzzle, (int32_t[]){0, 1, 2}, 3, 6) == KILLER_OK);
    for (size_t i = 0; i < sizeof givens / sizeof *givens; i++) {
        CHECK(killer_set_cell(puzzle, givens[i], SOLUTION[givens[i]]) == KILLER_OK);
    }
    return puzzle;
}

static killer_report *hint(killer_puzzle *puzzle, uint8_t *entries, uint32_t *marks, int32_t mode) {
    killer_report *report = NULL;
    CHECK(killer_hint(puzzle, entries, CELLS, marks, CELLS, mode, &report) == KILLER_OK);
    return report;
}

static void the_path_is_true_and_matches_the_grade(killer_puzzle *puzzle) {
    enum { KINDS = KILLER_TECHNIQUE_SINGLES + 3 };
    uint8_t *entries = calloc(CELLS, 1);
    uint32_t *counts = malloc(KINDS * sizeof *counts);
    killer_report *path = hint(puzzle, entries, NULL, KILLER_HINT_PATH);
    int32_t difficulty = 0;
    double score = 0;
    size_t placed = 0;

    CHECK(killer_grade(puzzle, &difficulty, &score, NULL, 0) == KILLER_OK);
    CHECK(killer_grade(puzzle, &difficulty, &score, counts, KINDS) == KILLER_OK);
    CHECK(difficulty == KILLER_DIFFICULTY_EASY && score > 0 && score < 100);
    for (size_t step = 0; step < killer_report_count(path); step++) {
        size_t length;
        const int32_t *pairs = killer_report_list(path, step, KILLER_LIST_PLACEMENTS, &length);
        for (size_t i = 0; i < length; i += 2, placed++) CHECK(SOLUTION[pairs[i]] == pairs[i + 1]);
        counts[killer_report_kind(path, step)]--;
    }
    CHECK(placed == 10);
    for (int kind = 0; kind < KINDS; kind++) CHECK(counts[kind] == 0);
    killer_report_free(path);
    free(counts);
    free(entries);
}

static void eliminations_come_in_pairs(void) {
    static const int32_t cages[][4] = {{0, 1, 4}, {2, 3, 7}, {5, 6, 9}, {8, 12, 13}, {10, 11, 15}};
    killer_puzzle *puzzle = killer_new_sized(2, 2);
    uint8_t *entries = calloc(CELLS, 1);
    killer_report *path;
    size_t eliminated = 0;

    for (size_t cage = 0; cage < 5; cage++) {
        const int32_t *cells = cages[cage];
        int32_t sum = SOLUTION[cells[0]] + SOLUTION[cells[1]] + SOLUTION[cells[2]];
        CHECK(killer_add_cage_with(puzzle, cells, 3, sum, KILLER_CAGE_REPEATS) == KILLER_OK);
    }
    CHECK(killer_set_cell(puzzle, 2, SOLUTION[2]) == KILLER_OK);
    path = hint(puzzle, entries, NULL, KILLER_HINT_PATH);
    for (size_t step = 0; step < killer_report_count(path); step++) {
        size_t length;
        const int32_t *pairs = killer_report_list(path, step, KILLER_LIST_ELIMINATIONS, &length);
        for (size_t i = 0; i < length; i += 2, eliminated++) {
            CHECK(pairs[i + 1] >= 1 && pairs[i + 1] <= 4 && SOLUTION[pairs[i]] != pairs[i + 1]);
        }
    }
    CHECK(eliminated > 0);
    killer_report_free(path);
    free(entries);
    killer_free(puzzle);
}

static void mistakes_come_first(killer_puzzle *puzzle) {
    uint8_t *entries = calloc(CELLS, 1);
    uint32_t *marks = calloc(CELLS, sizeof *marks);
    killer_report *report;
    size_t length;

    entries[4] = 4;
    marks[3] = 1 << (2 - 1);
    report = hint(puzzle, entries, marks, KILLER_HINT_PLACEMENT);
    CHECK(killer_report_count(report) == 3);
    CHECK(killer_report_kind(report, 0) == KILLER_TECHNIQUE_BROKEN_RULE);
    CHECK(*killer_report_list(report, 0, KILLER_LIST_HOUSES, &length) == KILLER_HOUSE_COLUMN);
    CHECK(strcmp(killer_report_text(report, 1), "The 4 in r2c1 is wrong.") == 0);
    CHECK(killer_report_kind(report, 2) == KILLER_TECHNIQUE_WRONG_MARKS);
    CHECK(*killer_report_list(report, 2, KILLER_LIST_CELLS, &length) == 3);
    killer_report_free(report);

    memcpy(entries, SOLUTION, CELLS);
    report = hint(puzzle, entries, marks, KILLER_HINT_STEP);
    CHECK(report != NULL && killer_report_count(report) == 0);
    killer_report_free(report);
    free(marks);
    free(entries);
}

static void refusals_leave_the_outputs_alone(killer_puzzle *puzzle) {
    const killer_status bad = KILLER_ERROR_BAD_ARGUMENT, several = KILLER_MULTIPLE_SOLUTIONS;
    killer_puzzle *empty = killer_new_sized(2, 2);
    killer_report *report = NULL;
    int32_t difficulty = -1;
    double score = -1;

    CHECK(killer_hint(NULL, SOLUTION, CELLS, NULL, 0, KILLER_HINT_STEP, &report) == bad);
    CHECK(killer_hint(puzzle, NULL, CELLS, NULL, 0, KILLER_HINT_STEP, &report) == bad);
    CHECK(killer_hint(puzzle, SOLUTION, CELLS - 1, NULL, 0, KILLER_HINT_STEP, &report) == bad);
    CHECK(killer_hint(puzzle, SOLUTION, CELLS, NULL, 0, KILLER_HINT_STEP, NULL) == bad);
    CHECK(killer_hint(puzzle, SOLUTION, CELLS, NULL, 0, 3, &report) == bad);
    CHECK(strstr(killer_error_message(puzzle), "mode is 3") != NULL);
    CHECK(killer_hint(empty, SOLUTION, CELLS, NULL, 0, KILLER_HINT_STEP, &report) == several);
    CHECK(killer_grade(puzzle, NULL, &score, NULL, 0) == bad);
    CHECK(killer_grade(puzzle, &difficulty, &score, NULL, 1) == bad);
    CHECK(killer_grade(empty, &difficulty, &score, NULL, 0) == several);
    CHECK(report == NULL && difficulty == -1 && score == -1);
    killer_free(empty);
}

static void constants_have_names(void) {
    CHECK(strcmp(killer_technique_name(KILLER_TECHNIQUE_X_WING), "x_wing") == 0);
    CHECK(strcmp(killer_difficulty_name(KILLER_DIFFICULTY_EXTREME), "extreme") == 0);
    CHECK(killer_technique_name(0) == NULL && killer_technique_name(1000) == NULL);
    CHECK(killer_difficulty_name(0) == NULL && killer_difficulty_name(-1) == NULL);
}

static void a_step_has_messages_with_arguments(killer_puzzle *puzzle) {
    static const char *const keys[] = {"look_at_houses", "only_place", "digit_is"};
    uint8_t *entries = calloc(CELLS, 1);
    killer_report *steps = NULL;
    const killer_report *messages, *arguments;
    const int32_t *values;
    size_t length;

    CHECK(killer_set_language(puzzle, "fr", 2) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(killer_set_language(puzzle, "zh_CN.UTF-8", 11) == KILLER_OK);
    CHECK(killer_hint_for_cell(puzzle, entries, CELLS, NULL, 0, KILLER_HINT_STEP, 15, &steps) ==
          KILLER_OK);
    CHECK(strcmp(killer_report_text(steps, 0), "第4行只剩一格可以填1，所以r4c4是1。") == 0);
    CHECK(killer_report_key(steps, 0) == NULL && killer_report_parts(steps, 1) == NULL);
    values = killer_report_list(steps, 0, KILLER_LIST_ROLES, &length);
    CHECK(length == 10 && values[0] == 6 && values[1] == KILLER_ROLE_WITNESS);
    CHECK(values[3] == KILLER_ROLE_AREA && values[8] == 15 && values[9] == KILLER_ROLE_TARGET);

    messages = killer_report_parts(steps, 0);
    CHECK(killer_report_count(messages) == 3);
    for (size_t i = 0; i < 3; i++) {
        CHECK(killer_report_kind(messages, i) == KILLER_DEPTH_NUDGE + (int32_t)i);
        CHECK(strcmp(killer_report_key(messages, i), keys[i]) == 0);
    }
    arguments = killer_report_parts(messages, 0);
    CHECK(killer_report_kind(arguments, 0) == KILLER_ARGUMENT_HOUSES);
    CHECK(*killer_report_list(arguments, 0, KILLER_LIST_VALUES, &length) == KILLER_HOUSE_ROW + 3);
    CHECK(strcmp(killer_report_key(arguments, 1), "technique") == 0);
    values = killer_report_list(arguments, 1, KILLER_LIST_VALUES, &length);
    CHECK(length == 1 && *values == KILLER_TECHNIQUE_HIDDEN_SINGLE);
    killer_report_free(steps);

    CHECK(killer_set_language(puzzle, "en", 2) == KILLER_OK);
    CHECK(killer_hint_for_cell(puzzle, entries, CELLS, NULL, 0, KILLER_HINT_STEP, 16, &steps) ==
          KILLER_ERROR_BAD_ARGUMENT);
    free(entries);
}

static void a_broken_rule_has_a_message(killer_puzzle *puzzle) {
    uint8_t *entries = calloc(CELLS, 1);
    killer_report *report = NULL;
    int32_t finished;

    entries[4] = 4;
    CHECK(killer_check_entries(puzzle, entries, CELLS, &report, &finished) == KILLER_OK);
    CHECK(strcmp(killer_report_key(killer_report_parts(report, 0), 0), "repeat_in_house") == 0);
    killer_report_free(report);
    free(entries);
}

static void notes_are_no_mistake(killer_puzzle *puzzle) {
    uint8_t *entries = calloc(CELLS, 1);
    uint32_t *marks = malloc(CELLS * sizeof *marks);
    killer_report *report;

    CHECK(killer_pencil_marks(puzzle, entries, CELLS, marks, CELLS) == KILLER_OK);
    CHECK(marks[0] == 0 && marks[3] == 0xE && marks[15] == 0x3);
    marks[3] = 1 << (2 - 1);
    report = hint(puzzle, entries, marks, KILLER_HINT_WALKTHROUGH | KILLER_PARTIAL_MARKS);
    CHECK(strcmp(killer_report_text(report, 0), "The rest is singles.") == 0);
    killer_report_free(report);
    report = hint(puzzle, entries, marks, KILLER_HINT_WALKTHROUGH);
    CHECK(killer_report_kind(report, 0) == KILLER_TECHNIQUE_WRONG_MARKS);
    killer_report_free(report);
    free(marks);
    free(entries);
}

static void a_step_is_applied_or_changes_nothing(killer_puzzle *puzzle) {
    static const int32_t bad[][4] = {{1, 2, 16, 1}, {1, 2, -1, 1}, {1, 2, 2, 5}, {1, 2, 2, INT32_MIN}};
    const int32_t changes[] = {15, 0, 3, -2, 1, 2};
    uint8_t *entries = calloc(CELLS, 1);
    uint32_t *marks = calloc(CELLS, sizeof *marks);
    entries[15] = 3, marks[2] = 0x6;

    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        CHECK(killer_apply_step(puzzle, bad[i], 4, entries, CELLS, marks, CELLS) ==
              KILLER_ERROR_BAD_ARGUMENT);
    }
    CHECK(killer_apply_step(puzzle, changes, 5, entries, CELLS, marks, CELLS) < 0);
    CHECK(killer_apply_step(puzzle, changes, 6, entries, CELLS - 1, marks, CELLS) < 0);
    CHECK(killer_apply_step(puzzle, changes, 6, entries, CELLS, NULL, 0) < 0);
    CHECK(entries[1] == 0 && entries[15] == 3 && marks[2] == 0x6);

    CHECK(killer_apply_step(puzzle, changes, 2, entries, CELLS, marks, CELLS) == KILLER_OK);
    CHECK(killer_apply_step(puzzle, changes + 2, 4, entries, CELLS, marks, CELLS) == KILLER_OK);
    CHECK(entries[1] == 2 && entries[15] == 0);
    CHECK(marks[2] == 0x4 && marks[3] == 0xc && marks[4] == 0);
    free(marks);
    free(entries);
}

static void a_technique_must_be_known(killer_puzzle *puzzle) {
    const uint8_t entries[CELLS] = {0};
    const int32_t mode = KILLER_BY_TECHNIQUE + KILLER_TECHNIQUE_NAKED_SINGLE;
    killer_report *report = NULL;
    CHECK(killer_practice(puzzle, 0, &report) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(killer_hint(puzzle, entries, CELLS, NULL, 0, KILLER_BY_TECHNIQUE, &report) < 0);
    CHECK(killer_hint_for_cell(puzzle, entries, CELLS, NULL, 0, mode, 1, &report) < 0);
    CHECK(killer_techniques(puzzle, NULL) == KILLER_ERROR_BAD_ARGUMENT && !report);
    CHECK(killer_hint(puzzle, entries, CELLS, NULL, 0, mode + KILLER_PARTIAL_MARKS, &report) == KILLER_OK);
    CHECK(killer_report_kind(report, 0) == KILLER_TECHNIQUE_NAKED_SINGLE);
    killer_report_free(report);
}

int main(void) {
    killer_puzzle *puzzle = small_puzzle();
    the_path_is_true_and_matches_the_grade(puzzle);
    eliminations_come_in_pairs();
    mistakes_come_first(puzzle);
    a_step_has_messages_with_arguments(puzzle);
    a_broken_rule_has_a_message(puzzle);
    notes_are_no_mistake(puzzle);
    refusals_leave_the_outputs_alone(puzzle);
    a_step_is_applied_or_changes_nothing(puzzle);
    a_technique_must_be_known(puzzle);
    constants_have_names();
    killer_free(puzzle);
    return 0;
}

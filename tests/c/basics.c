/* The core calls from C, and what each says to bad input. */

#include "check.h"
#include <killer.h>
#include <string.h>

#define REFUSED(call, status, text)                                                                \
    CHECK((call) == (status) && strstr(killer_error_message(puzzle), text))

static void bad_input_changes_nothing(void) {
    killer_puzzle *puzzle = killer_new();
    int32_t pair[] = {0, 1};
    uint8_t *grid = malloc(80);
    CHECK(killer_add_cage(puzzle, (int32_t[]){40, 41}, 2, 10) == KILLER_OK);
    CHECK(killer_add_cage(puzzle, (int32_t[]){79, 80}, 2, KILLER_NO_SUM) == KILLER_OK);

    REFUSED(killer_add_cage(puzzle, pair, 2, 18), KILLER_ERROR_BAD_CAGE,
            "cage 3 (r1c1, r1c2): two different digits cannot total 18; they total 3 to 17, so the "
            "sum is wrong or a cell is missing");
    REFUSED(killer_add_cage(puzzle, pair, 2, -4), KILLER_ERROR_BAD_CAGE, "cannot total -4");
    REFUSED(killer_add_cage(puzzle, (int32_t[]){0, -1}, 2, 5), KILLER_ERROR_BAD_CAGE,
            "cage 3 (r1c1): cell -1 is off the grid");
    REFUSED(killer_add_cage(puzzle, (int32_t[]){41}, 1, 5), KILLER_ERROR_BAD_CAGE, "in cage 1");
    REFUSED(killer_add_cage(puzzle, pair, 0, 5), KILLER_ERROR_BAD_CAGE, "at least one cell");
    REFUSED(killer_add_cage(puzzle, NULL, 2, 5), KILLER_ERROR_BAD_ARGUMENT, "cells is NULL");
    REFUSED(killer_add_cage(puzzle, pair, SIZE_MAX, 5), KILLER_ERROR_BAD_ARGUMENT, "most is 81");
    REFUSED(killer_add_cage_with(puzzle, pair, 2, 5, 4), KILLER_ERROR_BAD_ARGUMENT, "unknown bits");
    REFUSED(killer_remove_cage(puzzle, 2), KILLER_ERROR_BAD_ARGUMENT, "has two cages");
    REFUSED(killer_set_cell(puzzle, 0, 257), KILLER_ERROR_BAD_ARGUMENT, "r1c1: 257 is not a digit");
    REFUSED(killer_set_cell(puzzle, 81, -1), KILLER_ERROR_BAD_ARGUMENT, "cell 81 is off the grid");
    REFUSED(killer_set_regions(puzzle, pair, 2), KILLER_ERROR_BAD_ARGUMENT, "has 81 cells");
    REFUSED(killer_set_threads(puzzle, 0), KILLER_ERROR_BAD_ARGUMENT, "1 to 256");
    REFUSED(killer_solve(puzzle, grid, 80), KILLER_ERROR_SMALL_BUFFER, "81 are needed");
    REFUSED(killer_solve_unique(puzzle, NULL, 81), KILLER_ERROR_BAD_ARGUMENT, "grid is NULL");
    REFUSED(killer_count_solutions(puzzle, 1, NULL), KILLER_ERROR_BAD_ARGUMENT, "count is NULL");

    CHECK(killer_get_cage_count(puzzle) == 2);
    CHECK(killer_set_cell(puzzle, 0, 0) == KILLER_OK && !*killer_error_message(puzzle));
    free(grid);
    killer_free(puzzle);
}

static void null_handles_are_refused(void) {
    uint8_t grid[81];
    size_t length = 1;
    CHECK(killer_solve(NULL, grid, 81) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(killer_cover_rewind(NULL) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(*killer_error_message(NULL) && *killer_cover_error_message(NULL));
    CHECK(!killer_clone(NULL) && !killer_get_side(NULL) && !killer_last_guesses(NULL));
    CHECK(!killer_report_count(NULL) && !killer_report_text(NULL, 0));
    CHECK(!killer_report_list(NULL, 0, KILLER_LIST_CELLS, &length) && length == 0);
    CHECK(!killer_new_sized(3, 6) && !killer_new_sized(-3, -3) && !killer_new_sized(1, 3));
    CHECK(!killer_cover_new(-1, 2) && !killer_cover_new(INT32_MAX, INT32_MAX));
    killer_free(NULL);
    killer_cancel(NULL);
    killer_cancel_token_free(NULL);
    killer_report_free(NULL);
    killer_cover_free(NULL);
    for (killer_status status = KILLER_ERROR_UNATTAINABLE; status <= KILLER_STOPPED; status++)
        CHECK(strcmp(killer_status_text(status), killer_status_text(99)) != 0);
}

static void regions_read_back(void) {
    killer_puzzle *puzzle = killer_new_sized(1, 4);
    int32_t set[] = {0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 2, 1, 3, 3, 3, 3}, got[16];
    CHECK(killer_get_regions(puzzle, got, 16) == KILLER_OK && got[5] == -1);
    CHECK(killer_set_regions(puzzle, set, 16) == KILLER_OK);
    CHECK(killer_get_regions(puzzle, got, 16) == KILLER_OK && !memcmp(set, got, sizeof set));
    killer_free(puzzle);
}

static void reports_carry_kinds_and_lists(void) {
    killer_puzzle *puzzle = killer_new();
    killer_report *broken, *conflict;
    uint8_t entries[81] = {[9] = 4, [17] = 4};
    int32_t finished;
    size_t length;
    CHECK(killer_check_entries(puzzle, entries, 81, &broken, &finished) == KILLER_OK && !finished);
    CHECK(killer_add_cage(puzzle, (int32_t[]){0, 1}, 2, 3) == KILLER_OK);
    CHECK(killer_set_cell(puzzle, 8, 2) == KILLER_OK);
    CHECK(killer_conflict(puzzle, &conflict) == KILLER_OK);
    killer_free(puzzle);

    CHECK(killer_report_count(broken) == 1 && !killer_report_kind(broken, 1));
    CHECK(killer_report_kind(broken, 0) == KILLER_VIOLATION_REPEAT_IN_HOUSE);
    CHECK(*killer_report_list(broken, 0, KILLER_LIST_HOUSES, &length) == KILLER_HOUSE_ROW + 1);
    CHECK(killer_report_list(broken, 0, KILLER_LIST_CELLS, &length)[1] == 17 && length == 2);
    CHECK(killer_report_kind(conflict, 0) == KILLER_CONFLICT_MINIMAL);
    CHECK(*killer_report_list(conflict, 0, KILLER_LIST_CAGES, &length) == 0 && length == 1);
    CHECK(*killer_report_list(conflict, 0, KILLER_LIST_CELLS, &length) == 8 && length == 1);
    killer_report_free(broken);
    killer_report_free(conflict);
}

static void a_cover_waits_for_a_buffer_that_fits(void) {
    killer_cover *cover = killer_cover_new(2, 0);
    killer_cancel_token *token = killer_cancel_token_new();
    int32_t options[2];
    size_t length;
    CHECK(killer_cover_add_option(cover, (int32_t[]){-1}, 1) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(strstr(killer_cover_error_message(cover), "option 0: there is no item -1"));
    CHECK(killer_cover_add_option(cover, (int32_t[]){1}, 1) == KILLER_OK);
    CHECK(killer_cover_add_option(cover, (int32_t[]){0}, 1) == KILLER_OK);
    CHECK(killer_cover_next_solution(cover, NULL, 0, &length) == KILLER_OK && length == 2);
    CHECK(killer_cover_next_solution(cover, options, 1, &length) == KILLER_ERROR_SMALL_BUFFER);
    CHECK(killer_cover_next_solution(cover, options, 2, &length) == KILLER_OK && options[1] == 1);
    CHECK(killer_cover_next_solution(cover, options, 2, &length) == KILLER_NO_SOLUTION);

    killer_cancel(token);
    CHECK(killer_cover_set_cancel_token(cover, token) == KILLER_OK);
    killer_cancel_token_free(token);
    CHECK(killer_cover_solve(cover, options, 2, &length) == KILLER_STOPPED);
    CHECK(killer_cover_last_stop(cover) == KILLER_STOP_CANCELLED);
    CHECK(killer_cover_set_cancel_token(cover, NULL) == KILLER_OK);
    CHECK(killer_cover_solve(cover, options, 2, &length) == KILLER_OK && length == 2);
    killer_cover_free(cover);
}

static int32_t stop_of_a_count(killer_puzzle *puzzle) {
    uint64_t count;
    CHECK(killer_count_solutions(puzzle, UINT64_MAX, &count) == KILLER_STOPPED);
    return killer_last_stop(puzzle);
}

static void a_stopped_call_names_its_limit(void) {
    killer_puzzle *puzzle = killer_new();
    killer_cancel_token *token = killer_cancel_token_new();
    CHECK(killer_set_guess_budget(puzzle, 10) == KILLER_OK);
    CHECK(stop_of_a_count(puzzle) == KILLER_STOP_GUESS_BUDGET);
    CHECK(killer_set_time_limit(puzzle, 0) == KILLER_OK);
    CHECK(killer_last_stop(puzzle) == 0 && killer_last_stop(NULL) == 0);
    CHECK(stop_of_a_count(puzzle) == KILLER_STOP_TIME_LIMIT);
    killer_cancel(token);
    CHECK(killer_set_cancel_token(puzzle, token) == KILLER_OK);
    CHECK(stop_of_a_count(puzzle) == KILLER_STOP_CANCELLED);
    killer_cancel_token_free(token);
    killer_free(puzzle);
}

static const int64_t OVERRUN[] = {0, -2, -1000, INT64_MIN};

static void an_overrun_limit_stops_a_puzzle(void) {
    const char *text = "size: 4\n5: r1c1 r1c2\n9: r1c3 r1c4 r2c4\n7: r2c1 r3c1\n"
                       "6: r2c2 r2c3 r3c3\n6: r3c2 r4c1 r4c2\n7: r3c4 r4c3 r4c4\n";
    killer_puzzle *easy = killer_new(), *empty = killer_new();
    uint8_t grid[81];
    CHECK(killer_read(easy, text, strlen(text), NULL, 0, NULL) == KILLER_OK);
    for (size_t i = 0; i < sizeof OVERRUN / sizeof *OVERRUN; i++) {
        CHECK(killer_set_time_limit(easy, OVERRUN[i]) == KILLER_OK);
        CHECK(killer_solve(easy, grid, 16) == KILLER_STOPPED);
        CHECK(killer_next_solution(easy, grid, 16) == KILLER_STOPPED);
        CHECK(stop_of_a_count(easy) == KILLER_STOP_TIME_LIMIT);
        CHECK(killer_set_time_limit(easy, KILLER_NO_LIMIT) == KILLER_OK);
        CHECK(killer_set_guess_budget(easy, OVERRUN[i]) == KILLER_OK);
        CHECK(killer_solve(easy, grid, 16) == KILLER_OK && killer_last_guesses(easy) == 0);

        CHECK(killer_set_guess_budget(empty, OVERRUN[i]) == KILLER_OK);
        CHECK(killer_solve(empty, grid, 81) == KILLER_STOPPED && killer_last_guesses(empty) == 0);
        CHECK(killer_last_stop(empty) == KILLER_STOP_GUESS_BUDGET);
        CHECK(killer_set_guess_budget(empty, KILLER_NO_LIMIT) == KILLER_OK);
        CHECK(killer_solve(empty, grid, 81) == KILLER_OK);
    }
    killer_free(easy);
    killer_free(empty);
}

static void an_overrun_limit_stops_a_cover(void) {
    killer_cover *cover = killer_cover_new(1, 0);
    uint64_t count;
    for (int option = 0; option < 2; option++)
        CHECK(killer_cover_add_option(cover, (int32_t[]){0}, 1) == KILLER_OK);
    for (size_t i = 0; i < sizeof OVERRUN / sizeof *OVERRUN; i++) {
        CHECK(killer_cover_set_time_limit(cover, OVERRUN[i]) == KILLER_OK);
        CHECK(killer_cover_count_solutions(cover, 9, &count) == KILLER_STOPPED);
        CHECK(killer_cover_last_stop(cover) == KILLER_STOP_TIME_LIMIT);
        CHECK(killer_cover_set_time_limit(cover, KILLER_NO_LIMIT) == KILLER_OK);
        CHECK(killer_cover_set_guess_budget(cover, OVERRUN[i]) == KILLER_OK);
        CHECK(killer_cover_count_solutions(cover, 9, &count) == KILLER_STOPPED);
        CHECK(killer_cover_last_stop(cover) == KILLER_STOP_GUESS_BUDGET);
        CHECK(killer_cover_set_guess_budget(cover, KILLER_NO_LIMIT) == KILLER_OK);
        CHECK(killer_cover_count_solutions(cover, 9, &count) == KILLER_OK && count == 2);
    }
    killer_cover_free(cover);
}

int main(void) {
    bad_input_changes_nothing();
    null_handles_are_refused();
    regions_read_back();
    reports_carry_kinds_and_lists();
    a_cover_waits_for_a_buffer_that_fits();
    a_stopped_call_names_its_limit();
    an_overrun_limit_stops_a_puzzle();
    an_overrun_limit_stops_a_cover();
    return 0;
}

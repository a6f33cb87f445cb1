/* Notes, the places of errors, and files of many puzzles. */

#include "check.h"
#include <killer.h>
#include <string.h>

/* Frees the report, which must be one error at this place. A cage of -1 is none. */
static void check_error(killer_report *report, int32_t line, int32_t column, int32_t cage) {
    size_t length;
    const int32_t *list = killer_report_list(report, 0, KILLER_LIST_PLACE, &length);

    CHECK(killer_report_count(report) == 1 && killer_report_kind(report, 0) == KILLER_NOTE_ERROR);
    CHECK(length == 2 && list[0] == line && list[1] == column);
    list = killer_report_list(report, 0, KILLER_LIST_CAGES, &length);
    CHECK(cage < 0 ? length == 0 : length == 1 && list[0] == cage);
    killer_report_free(report);
}

static killer_status read_as(killer_puzzle *puzzle, const char *text, const char *format,
                             killer_report **report) {
    return killer_read(puzzle, text, strlen(text), format, strlen(format), report);
}

static void one_puzzle(killer_puzzle *puzzle) {
    const char *text = "Knight killer\nsize: 4\n3: r1c1 r1c2\nEnjoy!";
    killer_report *report;

    CHECK(read_as(puzzle, text, "", &report) == KILLER_OK && killer_get_side(puzzle) == 4);
    CHECK(killer_report_count(report) == 2);
    CHECK(killer_report_kind(report, 0) == KILLER_NOTE_TITLE);
    CHECK(strstr(killer_report_text(report, 0), "Knight killer"));
    CHECK(killer_report_kind(report, 1) == KILLER_NOTE_TEXT);
    killer_report_free(report);
    CHECK(read_as(puzzle, text, "TEXT", NULL) == KILLER_OK);

    CHECK(read_as(puzzle, text, "iss", &report) == KILLER_ERROR_BAD_TEXT);
    check_error(report, 2, 1, -1);
    CHECK(read_as(puzzle, "3: r1c1 r1c2\n\n 2: r2c1 r2c2", "", &report) == KILLER_ERROR_BAD_CAGE);
    check_error(report, 3, 2, 1);
    CHECK(read_as(puzzle, text, "pdf", &report) == KILLER_ERROR_BAD_ARGUMENT && !report);
    CHECK(strstr(killer_error_message(puzzle), "table") && killer_get_side(puzzle) == 4);
    CHECK(read_as(NULL, text, "", &report) == KILLER_ERROR_BAD_ARGUMENT && !report);
}

static void many_puzzles(killer_puzzle *puzzle) {
    char text[] = "{\"size\":6,\"cages\":[]}\n{\"size\":3,\"cages\":[]}\n.Shape~5x5";
    killer_reader *reader = killer_reader_new(text, strlen(text), NULL, 0);
    killer_report *report;

    memset(text, 0, sizeof text);
    CHECK(killer_read_next(puzzle, reader, &report) == KILLER_OK && killer_get_side(puzzle) == 6);
    CHECK(report && killer_report_count(report) == 0);
    killer_report_free(report);
    CHECK(killer_read_next(puzzle, reader, &report) == KILLER_ERROR_BAD_TEXT);
    check_error(report, 2, 9, -1);
    CHECK(killer_get_side(puzzle) == 6);
    CHECK(killer_read_next(puzzle, reader, NULL) == KILLER_OK && killer_get_side(puzzle) == 5);
    for (int again = 0; again < 2; again++) {
        CHECK(killer_read_next(puzzle, reader, &report) == KILLER_END_OF_TEXT && !report);
    }
    killer_reader_free(reader);

    reader = killer_reader_new("size: 4", 7, "pdf", 3);
    CHECK(killer_read_next(puzzle, reader, NULL) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(killer_read_next(puzzle, NULL, NULL) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(!killer_reader_new(NULL, 1, NULL, 0));
    killer_reader_free(reader);
    killer_reader_free(NULL);
}

int main(void) {
    killer_puzzle *puzzle = killer_new();
    one_puzzle(puzzle);
    many_puzzles(puzzle);
    killer_free(puzzle);
    return 0;
}

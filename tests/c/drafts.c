/* Filling, repairing and reducing through the C interface, and the look of a picture. */

#include "check.h"
#include <killer.h>
#include <string.h>

enum { CELLS = 36 };

static const char LAYOUT[] = "aabbcc\naddecf\nggheef\nijhkkf\nijhlll\nmmhnnn\n";

static size_t list_length(const killer_report *report, size_t entry, int32_t list) {
    size_t length;
    killer_report_list(report, entry, list, &length);
    return length;
}

static void fills(killer_puzzle *puzzle) {
    uint8_t grid[CELLS], found[CELLS];
    CHECK(killer_read(puzzle, LAYOUT, strlen(LAYOUT), "layout", 6, NULL) == KILLER_OK);
    CHECK(killer_fill(puzzle, NULL, 1, grid, CELLS - 1) == KILLER_ERROR_SMALL_BUFFER);
    CHECK(killer_fill(puzzle, NULL, 1, grid, CELLS) == KILLER_OK);
    CHECK(killer_solve_unique(puzzle, found, CELLS) == KILLER_OK);
    CHECK(!memcmp(grid, found, CELLS) && killer_get_cage_count(puzzle) == 14);
}

static void reduces(killer_puzzle *puzzle) {
    killer_report *report = NULL;
    uint8_t grid[CELLS];
    size_t removed;
    CHECK(killer_reduce(puzzle, 0, 1, &report) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(killer_reduce(puzzle, KILLER_DIFFICULTY_EASY, 1, &report) == KILLER_ERROR_UNATTAINABLE);
    CHECK(killer_reduce(puzzle, KILLER_DIFFICULTY_EXTREME, 1, NULL) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(!report && killer_get_cage_count(puzzle) == 14);

    killer_puzzle *copy = killer_clone(puzzle);
    killer_settings *settings = killer_settings_new();
    killer_settings_set(settings, KILLER_SETTING_DIFFICULTY, KILLER_DIFFICULTY_EXTREME);
    CHECK(killer_settings_set(settings, KILLER_SETTING_HIDE_SUMS, 1) == KILLER_OK);
    CHECK(killer_reduce_with(copy, settings, 1, &report) == KILLER_OK);
    CHECK(list_length(report, 0, KILLER_LIST_CAGES) > 0 && killer_get_cage_count(copy) == 14);
    killer_report_free(report);
    killer_settings_free(settings);
    killer_free(copy);

    CHECK(killer_reduce(puzzle, KILLER_DIFFICULTY_EXTREME, 1, &report) == KILLER_OK);
    CHECK(killer_report_kind(report, 0) == KILLER_REDUCE_REMOVED);
    CHECK(killer_report_kind(report, 1) == KILLER_REDUCE_REDUNDANT);
    removed = list_length(report, 0, KILLER_LIST_CAGES);
    CHECK(removed > 0 && removed <= list_length(report, 1, KILLER_LIST_CAGES));
    CHECK(killer_get_cage_count(puzzle) == 14 - (int32_t)removed);
    CHECK(killer_solve_unique(puzzle, grid, CELLS) == KILLER_OK);
    killer_report_free(report);
}

static void repairs(killer_puzzle *puzzle) {
    killer_report *report;
    uint8_t grid[CELLS];
    CHECK(killer_repair(puzzle, 1, &report) == KILLER_OK);
    CHECK(killer_report_count(report) == 1 && killer_report_kind(report, 0) == KILLER_REPAIR_UNIQUE);
    killer_report_free(report);

    /* No cage of a reduced puzzle can be spared. */
    CHECK(killer_remove_cage(puzzle, 0) == KILLER_OK);
    CHECK(killer_repair(puzzle, 1, &report) == KILLER_OK);
    CHECK(killer_report_kind(report, 0) == KILLER_REPAIR_MULTIPLE_SOLUTIONS);
    CHECK(list_length(report, 0, KILLER_LIST_CELLS) >= 4 && killer_report_count(report) > 1);
    for (size_t entry = 1; entry < killer_report_count(report); entry++) {
        killer_puzzle *mended = killer_report_puzzle(report, entry);
        CHECK(killer_report_kind(report, entry) == KILLER_REPAIR_SUGGESTION);
        CHECK(killer_solve_unique(mended, grid, CELLS) == KILLER_OK);
        killer_free(mended);
    }
    CHECK(!killer_report_puzzle(report, 0) && !killer_report_puzzle(report, 99));
    CHECK(!killer_report_puzzle(NULL, 0));
    killer_report_free(report);
    CHECK(killer_solve_unique(puzzle, grid, CELLS) == KILLER_MULTIPLE_SOLUTIONS);
}

static void draws(killer_puzzle *puzzle) {
    const uint32_t look = KILLER_LOOK_BLACK | KILLER_LOOK_TINTED;
    size_t length;
    char *text;
    CHECK(killer_render_svg(puzzle, look, "1<2", 3, NULL, 0, NULL, 0, &length) == KILLER_OK);
    text = malloc(length + 1);
    CHECK(killer_render_svg(puzzle, look, "1<2", 3, NULL, 0, text, length + 1, &length) == 0);
    CHECK(strstr(text, ">1&lt;2<") && strstr(text, "class=\"tint\""));
    free(text);
    CHECK(killer_render_svg(puzzle, 4, NULL, 0, NULL, 0, NULL, 0, &length) < 0);
    CHECK(killer_render_svg(puzzle, 0, "\xff", 1, NULL, 0, NULL, 0, &length) < 0);
    CHECK(strstr(killer_error_message(puzzle), "not UTF-8"));
}

int main(void) {
    killer_puzzle *puzzle = killer_new();
    fills(puzzle);
    draws(puzzle);
    reduces(puzzle);
    repairs(puzzle);
    killer_free(puzzle);
    return 0;
}

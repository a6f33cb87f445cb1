/* Pictures and cage colours through the C interface. Buffers are on the heap and of the exact size,
 * so that valgrind sees any overrun. */

#include "check.h"
#include <killer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Three cages that all touch each other. */
static killer_puzzle *three_cages(void) {
    killer_puzzle *puzzle = killer_new();
    CHECK(killer_add_cage(puzzle, (int32_t[]){1, 0}, 2, 17) == KILLER_OK);
    CHECK(killer_add_cage(puzzle, (int32_t[]){9, 18}, 2, 11) == KILLER_OK);
    CHECK(killer_add_cage(puzzle, (int32_t[]){10, 19}, 2, 12) == KILLER_OK);
    return puzzle;
}

static void draws(killer_puzzle *puzzle, int32_t picture, const char *sum, const char *entry) {
    uint8_t *grid = calloc(81, 1);
    size_t length = 0, again = 0;
    char *text;

    grid[40] = 6;
    CHECK(killer_render(puzzle, picture, grid, 81, NULL, 0, &length) == KILLER_OK);
    text = calloc(length + 1, 1);
    CHECK(killer_render(puzzle, picture, grid, 81, text, length, &again) ==
          KILLER_ERROR_SMALL_BUFFER);
    CHECK(again == length && text[0] == '\0');
    CHECK(killer_render(puzzle, picture, grid, 81, text, length + 1, &again) == KILLER_OK);
    CHECK(strlen(text) == length && strstr(text, sum) && strstr(text, entry));
    CHECK(killer_render(puzzle, picture, NULL, 0, text, length + 1, &again) == KILLER_OK);
    CHECK(strstr(text, sum) && !strstr(text, entry));
    free(text);
    free(grid);
}

static void refuses_bad_arguments(killer_puzzle *puzzle) {
    const killer_status bad = KILLER_ERROR_BAD_ARGUMENT;
    uint8_t grid[81] = {0, 10};
    size_t length = 7;

    CHECK(killer_render(NULL, KILLER_PICTURE_SVG, NULL, 0, NULL, 0, &length) == bad);
    CHECK(killer_render(puzzle, 2, NULL, 0, NULL, 0, &length) == bad);
    CHECK(killer_render(puzzle, KILLER_PICTURE_SVG, NULL, 81, NULL, 0, &length) == bad);
    CHECK(killer_render(puzzle, KILLER_PICTURE_SVG, NULL, 0, NULL, 9, &length) == bad);
    CHECK(killer_render(puzzle, KILLER_PICTURE_SVG, NULL, 0, NULL, 0, NULL) == bad);
    CHECK(killer_render(puzzle, KILLER_PICTURE_SVG, grid, 80, NULL, 0, &length) == bad);
    CHECK(killer_render(puzzle, KILLER_PICTURE_SVG, grid, 81, NULL, 0, &length) == bad);
    CHECK(strstr(killer_error_message(puzzle), "r1c2") && length == 7);
    CHECK(killer_get_cage_colors(NULL, NULL, 0, &length) == bad);
    CHECK(killer_get_cage_colors(puzzle, NULL, 0, NULL) == bad);
}

static void colors_touching_cages_apart(killer_puzzle *puzzle) {
    int32_t *colors = malloc(3 * sizeof *colors);
    size_t length = 0;

    CHECK(killer_get_cage_colors(puzzle, colors, 2, &length) == KILLER_ERROR_SMALL_BUFFER);
    CHECK(length == 3);
    CHECK(killer_get_cage_colors(puzzle, colors, 3, &length) == KILLER_OK);
    CHECK((1 << colors[0] | 1 << colors[1] | 1 << colors[2]) == 7);
    free(colors);
}

static void outlines_a_cage(void) {
    static const double expected[] = {1.25, 0.25, 2.75, 0.25, 2.75, 0.75, 1.25, 0.75, 1.25, 0.25};
    killer_puzzle *puzzle = killer_new();
    double *corners = malloc(sizeof expected);
    size_t length = 0;

    CHECK(killer_add_cage(puzzle, (int32_t[]){1, 2}, 2, 3) == KILLER_OK);
    CHECK(killer_get_cage_outline(puzzle, 0, 0.25, corners, 10, &length) == KILLER_OK);
    CHECK(length == 10 && memcmp(corners, expected, sizeof expected) == 0);
    CHECK(killer_get_cage_outline(puzzle, 0, 0, corners, 9, &length) == KILLER_ERROR_SMALL_BUFFER);
    CHECK(killer_get_cage_outline(puzzle, 0, 1, corners, 10, &length) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(killer_get_cage_outline(puzzle, 1, 0, corners, 10, &length) == KILLER_ERROR_BAD_ARGUMENT);
    free(corners);
    killer_free(puzzle);
}

int main(void) {
    killer_puzzle *puzzle = three_cages();
    draws(puzzle, KILLER_PICTURE_SVG, ">17<", ">6<");
    draws(puzzle, KILLER_PICTURE_TEXT, "17 ", " 6 ");
    refuses_bad_arguments(puzzle);
    colors_touching_cages_apart(puzzle);
    outlines_a_cage();
    killer_free(puzzle);
    return 0;
}

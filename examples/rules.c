/* Rules beyond cages on a 4x4: a sign between two cages with no sums, a thermometer and windoku. */

#include <killer.h>
#include <stdio.h>

static void show_count(killer_puzzle *puzzle) {
    uint64_t count = 0;
    killer_count_solutions(puzzle, UINT64_MAX, &count);
    printf("rules: %d, solutions: %d\n", killer_get_rule_count(puzzle), (int)count);
}

int main(void) {
    killer_puzzle *puzzle = killer_new_sized(2, 2);
    killer_add_cage(puzzle, (int32_t[]){0, 1}, 2, KILLER_NO_SUM);
    killer_add_cage(puzzle, (int32_t[]){2, 3}, 2, KILLER_NO_SUM);
    show_count(puzzle);

    /* A sign names the cells on either side of it, with the greater cage's first. */
    killer_add_rule(puzzle, KILLER_RULE_CAGE_GREATER, (int32_t[]){2, 1}, 2, KILLER_NO_VALUE);
    killer_add_rule(puzzle, KILLER_RULE_THERMOMETER, (int32_t[]){0, 4, 8, 12}, 4, KILLER_NO_VALUE);
    killer_add_rule(puzzle, KILLER_RULE_WINDOKU, NULL, 0, KILLER_NO_VALUE);
    show_count(puzzle);

    if (killer_add_rule(puzzle, KILLER_RULE_CAGE_EQUAL, (int32_t[]){0, 1}, 2, KILLER_NO_VALUE) < 0)
        puts(killer_error_message(puzzle));

    uint8_t grid[16];
    killer_status status = killer_solve(puzzle, grid, sizeof grid);
    for (int cell = 0; status == KILLER_OK && cell < 16; cell++)
        printf("%d%c", grid[cell], cell % 4 == 3 ? '\n' : ' ');
    killer_free(puzzle);
    return status;
}

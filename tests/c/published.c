/* Solves published puzzles from C, the hardest included, and compares with their solutions. */

#include "check.h"
#include <killer.h>
#include <string.h>

static void check_set(const char *folder, const char *name, int count) {
    static char line[1 << 14];
    snprintf(line, sizeof line, "%s/puzzles/%s.jsonl", folder, name);
    FILE *file = fopen(line, "r");
    CHECK(file != NULL);
    killer_puzzle *puzzle = killer_new();
    for (int index = 0; index < count; index++) {
        uint8_t grid[256];
        CHECK(fgets(line, sizeof line, file) != NULL);
        const char *solution = strstr(line, "\"solution\":\"");
        CHECK(killer_parse(puzzle, line, strlen(line)) == KILLER_OK);
        CHECK(killer_solve_unique(puzzle, grid, sizeof grid) == (solution ? KILLER_OK : KILLER_MULTIPLE_SOLUTIONS));
        for (int cell = 0; solution && cell < killer_get_side(puzzle) * killer_get_side(puzzle); cell++)
            CHECK(".123456789ABCDEFG"[grid[cell]] == solution[strlen("\"solution\":\"") + cell]);
    }
    killer_free(puzzle);
    fclose(file);
}

int main(void) {
    const char *folder = need_setting(__FILE__, "KILLER_SHARED");
    check_set(folder, "assorted", ROUNDS(175, 20));
    check_set(folder, "tarek", ROUNDS(42, 3));
    check_set(folder, "wecoc", ROUNDS(4, 0));
    check_set(folder, "mathimagics", ROUNDS(1, 0));
    return 0;
}

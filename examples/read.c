/* Reads each puzzle of a text, and shows what was passed over if it does not have one solution.
 *
 *     ./read "$(cat puzzles.txt)"
 */

#include <killer.h>
#include <stdio.h>
#include <string.h>

static const char SAMPLE[] = "A table\n"
                             "5,0,1\n9,2,3,7\n7,4,8\n6,5,6,10\n6,9,12,13\n7,11,14,15\n\n"
                             "Anti-knight killer\n"
                             ".Shape~4x4.Cage~3~R1C1~R1C2\n\n"
                             "size: 4\n"
                             "9: r1c1 r1c2\n";

static void solve(killer_puzzle *puzzle, const killer_report *notes) {
    uint8_t grid[256];
    killer_status status = killer_solve_unique(puzzle, grid, sizeof grid);

    puts(status == KILLER_OK ? "one solution" : killer_error_message(puzzle));
    for (size_t i = 0; status != KILLER_OK && i < killer_report_count(notes); i++) {
        printf("  note: %s\n", killer_report_text(notes, i));
    }
}

int main(int argc, char **argv) {
    const char *text = argc > 1 ? argv[1] : SAMPLE;
    killer_reader *reader = killer_reader_new(text, strlen(text), NULL, 0);
    killer_puzzle *puzzle = killer_new();
    killer_report *report;
    killer_status status;

    /* There is a report for each puzzle and each error in the text, and none at the end. */
    while (status = killer_read_next(puzzle, reader, &report), report) {
        if (status == KILLER_OK) {
            solve(puzzle, report);
        } else {
            puts(killer_error_message(puzzle)); /* An editor would use KILLER_LIST_PLACE. */
        }
        killer_report_free(report);
    }
    killer_reader_free(reader);
    killer_free(puzzle);
    return status != KILLER_END_OF_TEXT;
}

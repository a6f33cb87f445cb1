/* Life inside a host: small stacks, many threads, and a long life with flat memory. */

#define _POSIX_C_SOURCE 200809L
#include "check.h"
#include <killer.h>
#include <pthread.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
/* This needs windows.h first. */
#include <psapi.h>
#else
#include <sys/resource.h>
#endif

enum { THREADS = 8, SMALL_STACK = 64 * 1024 };

static void write_and_draw(killer_puzzle *puzzle, const uint8_t *grid) {
    enum { ROOM = 1 << 18 };
    char *text = malloc(ROOM);
    int32_t colors[256];
    size_t length;
    CHECK(killer_render(puzzle, KILLER_PICTURE_SVG, grid, 256, text, ROOM, &length) == KILLER_OK);
    CHECK(killer_render(puzzle, KILLER_PICTURE_TEXT, grid, 256, text, ROOM, &length) == KILLER_OK);
    CHECK(killer_get_cage_colors(puzzle, colors, 256, &length) == KILLER_OK);
    for (int32_t format = KILLER_FORMAT_JSON; format <= KILLER_FORMAT_SUDOKUPAD; format++) {
        if (format == KILLER_FORMAT_3X3K && killer_get_side(puzzle) != 9) continue;
        CHECK(killer_write(puzzle, format, text, ROOM, &length) == KILLER_OK);
        CHECK(killer_parse(puzzle, text, length) == KILLER_OK);
    }
    free(text);
}

static void ask_about_finished(killer_puzzle *puzzle, const uint8_t *solution) {
    uint8_t grid[256] = {0};
    int32_t cells[256], number;
    uint32_t sets[600];
    killer_report *report;
    double score;
    size_t length;
    CHECK(killer_hint(puzzle, grid, 256, NULL, 0, KILLER_HINT_PATH, &report) == KILLER_OK);
    killer_report_free(report);
    CHECK(killer_check_entries(puzzle, solution, 256, &report, &number) == KILLER_OK && number);
    killer_report_free(report);
    CHECK(killer_wrong_entries(puzzle, solution, 256, cells, 256, &length) == KILLER_OK && !length);
    CHECK(killer_cage_combinations(puzzle, 0, grid, 256, NULL, 0, sets, 600, &length) == KILLER_OK);
    CHECK(killer_sum_combinations(puzzle, 8, 68, sets, 600, &length) == KILLER_OK);
    CHECK(killer_grade(puzzle, &number, &score, NULL, 0) == KILLER_OK);
    CHECK(killer_solve_unique(puzzle, grid, 256) == KILLER_OK);
    CHECK(!memcmp(grid, solution, killer_get_side(puzzle) * killer_get_side(puzzle)));
    CHECK(killer_harden(puzzle, NULL, 1, 50, grid, 256) == KILLER_OK);
}

static void work_on_a_draft(void) {
    static const char LAYOUT[] = "aabbcc\naddecf\nggheef\nijhkkf\nijhlll\nmmhnnn\n";
    killer_puzzle *draft = killer_new();
    killer_report *report;
    uint8_t grid[36];
    CHECK(killer_read(draft, LAYOUT, strlen(LAYOUT), "layout", 6, NULL) == KILLER_OK);
    CHECK(killer_fill(draft, NULL, 1, grid, 36) == KILLER_OK);
    CHECK(killer_reduce(draft, KILLER_DIFFICULTY_EXPERT, 1, &report) == KILLER_OK);
    killer_report_free(report);
    for (int cell = 0; cell < 2; cell++) {
        CHECK(killer_remove_cage(draft, 0) == KILLER_OK);
        CHECK(killer_set_cell(draft, cell, 1) == KILLER_OK);
        CHECK(killer_repair(draft, 1, &report) == KILLER_OK);
        killer_report_free(report);
    }
    killer_free(draft);
}

static void ask_about_unfinished(killer_puzzle *puzzle) {
    uint8_t grid[256];
    uint32_t sets[256];
    uint64_t count;
    double estimate, error;
    killer_report *report;
    while (killer_get_cage_count(puzzle) > 2) CHECK(killer_remove_cage(puzzle, 2) == KILLER_OK);
    CHECK(killer_next_solution(puzzle, grid, 256) == KILLER_OK);
    CHECK(killer_estimate_solutions(puzzle, 2, 1, &estimate, &error) == KILLER_OK);
    CHECK(killer_set_guess_budget(puzzle, 3000) == KILLER_OK);
    killer_status status = killer_candidates(puzzle, sets, 256);
    CHECK(status == KILLER_OK || status == KILLER_STOPPED);
    CHECK(killer_set_threads(puzzle, 2) == KILLER_OK);
    CHECK(killer_count_solutions(puzzle, UINT64_MAX, &count) == KILLER_STOPPED);
    CHECK(killer_set_cell(puzzle, 0, 1) == KILLER_OK && killer_set_cell(puzzle, 1, 1) == KILLER_OK);
    CHECK(killer_conflict(puzzle, &report) == KILLER_OK && killer_report_count(report) == 1);
    killer_report_free(report);
}

/* Makes every kind of call on a puzzle of its own: a 16x16 in thread 0, and otherwise a 9x9. */
static void *use_everything(void *argument) {
    int index = *(int *)argument, box = index == 0 ? ROUNDS(4, 3) : 3;
    killer_puzzle *puzzle = killer_new_sized(box, box);
    killer_settings *settings = killer_settings_new();
    uint8_t solution[256];
    CHECK(killer_settings_set(settings, KILLER_SETTING_DIFFICULTY, 1 + index % 5) == KILLER_OK);
    CHECK(killer_generate(puzzle, settings, 1, index, solution, 256) == KILLER_OK);
    write_and_draw(puzzle, solution);
    ask_about_finished(puzzle, solution);
    ask_about_unfinished(puzzle);
    if (index == 1) work_on_a_draft();
    killer_settings_free(settings);
    killer_free(puzzle);
    return NULL;
}

static void many_threads_with_small_stacks(void) {
    pthread_t threads[THREADS];
    pthread_attr_t small;
    int indexes[THREADS], count = ROUNDS(THREADS, 2);
    pthread_attr_init(&small);
    /* Some systems have a larger minimum. */
    for (size_t size = SMALL_STACK; pthread_attr_setstacksize(&small, size) != 0;) size *= 2;
    for (int i = 0; i < count; i++) {
        indexes[i] = i;
        CHECK(pthread_create(&threads[i], &small, use_everything, &indexes[i]) == 0);
    }
    for (int i = 0; i < count; i++) pthread_join(threads[i], NULL);
    pthread_attr_destroy(&small);
}

/* In the system's own unit. */
static long peak_memory(void) {
#ifdef _WIN32
    PROCESS_MEMORY_COUNTERS usage;
    CHECK(GetProcessMemoryInfo(GetCurrentProcess(), &usage, sizeof usage));
    return (long)usage.PeakWorkingSetSize;
#else
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
#endif
}

static long peak_memory_after(long rounds) {
    for (long round = 0; round < rounds; round++) {
        killer_puzzle *puzzle = killer_new_sized(2, 2);
        uint8_t grid[16];
        CHECK(killer_add_cage(puzzle, (int32_t[]){0, 1}, 2, 3 + round % 5) == KILLER_OK);
        CHECK(killer_solve(puzzle, grid, 16) == KILLER_OK && grid[0] + grid[1] == 3 + round % 5);
        killer_free(puzzle);
    }
    return peak_memory();
}

/* The argument is the number of rounds of create, solve and free. */
int main(int argc, char **argv) {
    if (!getenv("KILLER_QUICK")) {
        long warm = peak_memory_after(1000), end = peak_memory_after(argc > 1 ? atol(argv[1]) : 50000);
        printf("peak memory went from %ld to %ld\n", warm, end);
        CHECK(end <= warm + warm / 3);
    }
    many_threads_with_small_stacks();
    return 0;
}

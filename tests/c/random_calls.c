/* Random calls, valid and not, against a model that solves a 4x4 by listing its 288 grids.
 * Buffers are on the heap and of the exact size, so that a memory checker sees any overrun. */

#include "check.h"
#include <killer.h>
#include <string.h>

enum { CELLS = 16, GRIDS = 288, MOST_CAGES = 8, MOST_RULES = 4 };

typedef struct {
    uint32_t cells, flags;
    int32_t sum;
} Cage;

/* One of the kinds that take two neighbours. */
typedef struct {
    int32_t kind, cells[2], value;
} Rule;

static struct {
    Cage cages[MOST_CAGES];
    Rule rules[MOST_RULES];
    int cage_count, rule_count;
    uint8_t givens[CELLS];
    uint32_t diagonals;
    int stepped; /* solutions that killer_next_solution has given since the last change */
    int cancelled;
} model;

static killer_puzzle *puzzle;
static uint8_t grids[GRIDS][CELLS];
static int grid_count;

static int between(int low, int high) { return low + rand() % (high - low + 1); }

static int differ(const uint8_t *grid, uint32_t cells) {
    uint32_t seen = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!(cells >> cell & 1) || !grid[cell]) continue;
        if (seen >> grid[cell] & 1) return 0;
        seen |= 1u << grid[cell];
    }
    return 1;
}

static void list_grids(uint8_t *grid, int cell) {
    for (int i = 0; i < 4; i++)
        if (!differ(grid, 0xfu << 4 * i) || !differ(grid, 0x1111u << i) ||
            !differ(grid, 0x33u << (i / 2 * 8 + i % 2 * 2)))
            return;
    if (cell == CELLS) {
        memcpy(grids[grid_count++], grid, CELLS);
        return;
    }
    for (grid[cell] = 4; grid[cell] > 0; grid[cell]--) list_grids(grid, cell + 1);
}

static int total(const uint8_t *grid, uint32_t cells) {
    int sum = 0;
    for (int cell = 0; cell < CELLS; cell++) sum += (cells >> cell & 1) * grid[cell];
    return sum;
}

static int is_sign(const Rule *rule) {
    return rule->kind == KILLER_RULE_CAGE_GREATER || rule->kind == KILLER_RULE_CAGE_EQUAL;
}

/* The cage that a sign means by a cell, or NULL if there is none or it is in doubt. */
static const Cage *cage_at(int cell) {
    const Cage *found = NULL;
    int count = 0;
    for (const Cage *cage = model.cages; cage < model.cages + model.cage_count; cage++) {
        if (!(cage->cells >> cell & 1)) continue;
        if (!(cage->flags & KILLER_CAGE_OVERLAPS)) return cage;
        found = cage;
        count++;
    }
    return count == 1 ? found : NULL;
}

static int holds(const Rule *rule, const uint8_t *grid) {
    int first = is_sign(rule) ? total(grid, cage_at(rule->cells[0])->cells) : grid[rule->cells[0]];
    int second = is_sign(rule) ? total(grid, cage_at(rule->cells[1])->cells) : grid[rule->cells[1]];
    if (rule->kind == KILLER_RULE_CAGE_EQUAL) return first == second;
    if (rule->kind == KILLER_RULE_WHITE_DOT) return abs(first - second) == (rule->value ? rule->value : 1);
    return first > second;
}

static int keeps_rules(const uint8_t *grid) {
    if (model.diagonals & KILLER_DIAGONAL_MAIN && !differ(grid, 0x8421)) return 0;
    if (model.diagonals & KILLER_DIAGONAL_ANTI && !differ(grid, 0x1248)) return 0;
    for (int cell = 0; cell < CELLS; cell++)
        if (model.givens[cell] && model.givens[cell] != grid[cell]) return 0;
    for (const Cage *cage = model.cages; cage < model.cages + model.cage_count; cage++) {
        if (cage->sum && total(grid, cage->cells) != cage->sum) return 0;
        if (!(cage->flags & KILLER_CAGE_REPEATS) && !differ(grid, cage->cells)) return 0;
    }
    for (const Rule *rule = model.rules; rule < model.rules + model.rule_count; rule++)
        if (!holds(rule, grid)) return 0;
    return 1;
}

/* The number of solutions, or with `grid` the number equal to it. */
static int solutions(const uint8_t *grid) {
    int count = 0;
    for (int i = 0; i < GRIDS; i++)
        count += keeps_rules(grids[i]) && (!grid || !memcmp(grid, grids[i], CELLS));
    return count;
}

/* Checks the status of an edit, and tells whether the model should follow it. */
static int edited(killer_status status, int valid) {
    CHECK(valid ? status == KILLER_OK : status < 0 && *killer_error_message(puzzle));
    if (valid) model.stepped = 0;
    return valid;
}

static void add_cage(void) {
    int count = between(0, 5), valid = count > 0;
    int32_t *cells = malloc(count * sizeof *cells);
    Cage cage = {0, 0, 0};
    cage.flags = between(0, 4);
    cage.sum = between(-1, 12);
    for (int i = 0; i < count; i++) {
        cells[i] = between(-1, CELLS);
        valid &= cells[i] >= 0 && cells[i] < CELLS && !(cage.cells >> cells[i] & 1);
        if (valid) cage.cells |= 1u << cells[i];
    }
    int repeats = cage.flags & KILLER_CAGE_REPEATS, least = repeats ? count : count * (count + 1) / 2;
    valid &= cage.flags < 4 && (repeats || count <= 4);
    valid &= cage.sum == 0 || (cage.sum >= least && cage.sum <= 5 * count - least);
    for (const Cage *other = model.cages; other < model.cages + model.cage_count; other++)
        valid &= !(other->cells & cage.cells) || (other->flags | cage.flags) & KILLER_CAGE_OVERLAPS;
    for (const Rule *rule = model.rules; rule < model.rules + model.rule_count; rule++)
        for (int end = 0; end < 2 && is_sign(rule); end++)
            valid &= !(cage.cells >> rule->cells[end] & 1) ||
                     !(cage_at(rule->cells[end])->flags & KILLER_CAGE_OVERLAPS);
    if (model.cage_count < MOST_CAGES &&
        edited(killer_add_cage_with(puzzle, cells, count, cage.sum, cage.flags), valid))
        model.cages[model.cage_count++] = cage;
    free(cells);
}

/* Mostly of two neighbours, and half the time of two cells that are in cages. */
static Rule random_rule(void) {
    static const int32_t kinds[] = {KILLER_RULE_CAGE_GREATER, KILLER_RULE_CAGE_EQUAL,
                                    KILLER_RULE_GREATER_THAN, KILLER_RULE_WHITE_DOT, 0};
    static const int32_t moves[] = {1, -1, 4, -4, 5};
    Rule rule;
    rule.kind = kinds[between(0, 4)];
    rule.value = between(0, 2) ? KILLER_NO_VALUE : between(-1, 4);
    for (int tries = between(0, 1) ? 1 : 50; tries > 0; tries--) {
        rule.cells[0] = between(0, CELLS - 1);
        rule.cells[1] = rule.cells[0] + moves[between(0, 4)];
        if (rule.cells[1] >= 0 && cage_at(rule.cells[0]) && cage_at(rule.cells[1])) break;
    }
    return rule;
}

static void add_rule(void) {
    Rule rule = random_rule();
    int count = between(0, 9) ? 2 : 1, first = rule.cells[0], second = rule.cells[1];
    int32_t *cells = memcpy(malloc(count * sizeof *cells), rule.cells, count * sizeof *cells);
    int is_dot = rule.kind == KILLER_RULE_WHITE_DOT;
    int valid = rule.kind && count == 2 && second >= 0 && second < CELLS;
    valid &= abs(first / 4 - second / 4) + abs(first % 4 - second % 4) == 1;
    valid &= rule.value >= 0 && rule.value <= (is_dot ? 3 : 0);
    if (valid && is_sign(&rule))
        valid = cage_at(first) && cage_at(second) && cage_at(first) != cage_at(second);
    if (model.rule_count < MOST_RULES &&
        edited(killer_add_rule(puzzle, rule.kind, cells, count, rule.value), valid)) {
        if (first > second && (is_dot || rule.kind == KILLER_RULE_CAGE_EQUAL))
            rule.cells[0] = second, rule.cells[1] = first;
        if (rule.value == 1) rule.value = KILLER_NO_VALUE;
        model.rules[model.rule_count++] = rule;
    }
    free(cells);
}

static void forget_rule(int index) {
    memmove(model.rules + index, model.rules + index + 1, (--model.rule_count - index) * sizeof(Rule));
}

static void remove_rule(void) {
    int index = between(-1, MOST_RULES);
    if (edited(killer_remove_rule(puzzle, index), index >= 0 && index < model.rule_count)) forget_rule(index);
}

static void remove_cage(void) {
    int index = between(-1, MOST_CAGES);
    if (!edited(killer_remove_cage(puzzle, index), index >= 0 && index < model.cage_count)) return;
    for (int place = model.rule_count - 1; place >= 0; place--) {
        const Rule *rule = model.rules + place;
        const Cage *gone = model.cages + index;
        if (is_sign(rule) && (cage_at(rule->cells[0]) == gone || cage_at(rule->cells[1]) == gone))
            forget_rule(place);
    }
    memmove(model.cages + index, model.cages + index + 1, (--model.cage_count - index) * sizeof(Cage));
}

static void set_cell(void) {
    int cell = between(-1, CELLS), digit = between(0, 5) ? 0 : between(-1, 5);
    int valid = cell >= 0 && cell < CELLS && digit >= 0 && digit <= 4;
    if (edited(killer_set_cell(puzzle, cell, digit), valid)) model.givens[cell] = digit;
}

static void set_diagonals(void) {
    uint32_t flags = between(0, 2) ? 0 : between(0, 4);
    if (edited(killer_set_diagonals(puzzle, flags), flags < 4)) model.diagonals = flags;
}

static void set_token(void) {
    killer_cancel_token *token = killer_cancel_token_new();
    CHECK(killer_set_cancel_token(puzzle, token) == KILLER_OK);
    if ((model.cancelled = !between(0, 5))) killer_cancel(token);
    killer_cancel_token_free(token);
}

static void swap_for_clone(void) {
    killer_puzzle *clone = killer_clone(puzzle);
    killer_free(puzzle);
    puzzle = clone;
    model.stepped = 0;
}

static void write_and_parse(void) {
    size_t length;
    int32_t format = between(KILLER_FORMAT_JSON, KILLER_FORMAT_TEXT);
    CHECK(killer_write(puzzle, format, NULL, 0, &length) == KILLER_OK);
    char *text = malloc(length + 1);
    CHECK(killer_write(puzzle, format, text, length + 1, &length) == KILLER_OK);
    int garbled = between(0, 1) && format == KILLER_FORMAT_JSON;
    edited(killer_parse(puzzle, text, garbled ? length / 2 : length), !garbled);
    free(text);
}

static void read_back(void) {
    uint8_t *givens = malloc(CELLS);
    CHECK(killer_get_givens(puzzle, givens, CELLS) == KILLER_OK && !memcmp(givens, model.givens, CELLS));
    CHECK(killer_get_cage_count(puzzle) == model.cage_count);
    CHECK(killer_get_diagonals(puzzle) == model.diagonals);
    for (int index = 0; index < model.cage_count; index++) {
        Cage cage = {0, 0, 0};
        size_t room = between(1, 5), length;
        int32_t *cells = malloc(room * sizeof *cells);
        killer_status status = killer_get_cage(puzzle, index, cells, room, &length, &cage.sum, &cage.flags);
        CHECK(status == (length <= room ? KILLER_OK : KILLER_ERROR_SMALL_BUFFER));
        for (size_t i = 0; status == KILLER_OK && i < length; i++) cage.cells |= 1u << cells[i];
        CHECK(status != KILLER_OK || !memcmp(&cage, model.cages + index, sizeof cage));
        free(cells);
    }
    CHECK(killer_get_rule_count(puzzle) == model.rule_count);
    for (int index = 0; index < model.rule_count; index++) {
        Rule rule;
        size_t length;
        CHECK(killer_get_rule(puzzle, index, &rule.kind, rule.cells, 2, &length, &rule.value) == KILLER_OK);
        CHECK(length == 2 && !memcmp(&rule, model.rules + index, sizeof rule));
    }
    free(givens);
}

/* Checks the status of a search, and tells whether it gave an answer. */
static int searched(killer_status status, killer_status expected) {
    CHECK(status == (model.cancelled ? KILLER_STOPPED : expected));
    return status == KILLER_OK || status == KILLER_MULTIPLE_SOLUTIONS;
}

static killer_status verdict(void) {
    int count = solutions(NULL);
    return count == 1 ? KILLER_OK : count ? KILLER_MULTIPLE_SOLUTIONS : KILLER_NO_SOLUTION;
}

static void solve(void) {
    uint8_t *grid = malloc(CELLS), *other = malloc(CELLS);
    CHECK(killer_solve(puzzle, grid, between(0, CELLS - 1)) == KILLER_ERROR_SMALL_BUFFER);
    if (searched(killer_solve(puzzle, grid, CELLS), solutions(NULL) ? KILLER_OK : KILLER_NO_SOLUTION))
        CHECK(solutions(grid));
    if (searched(killer_solve_twice(puzzle, grid, other, CELLS), verdict()) && verdict() != KILLER_OK)
        CHECK(solutions(grid) && solutions(other) && memcmp(grid, other, CELLS));
    free(grid);
    free(other);
}

static void step(void) {
    uint8_t *grid = malloc(CELLS);
    killer_status expected = model.stepped < solutions(NULL) ? KILLER_OK : KILLER_NO_SOLUTION;
    if (searched(killer_next_solution(puzzle, grid, CELLS), expected)) {
        CHECK(solutions(grid));
        model.stepped++;
    }
    free(grid);
}

static void count(void) {
    uint64_t limit = between(0, 2 * GRIDS), all = solutions(NULL), counted;
    if (searched(killer_count_solutions(puzzle, limit, &counted), KILLER_OK))
        CHECK(counted == (all < limit ? all : limit));
}

static void candidates(void) {
    uint32_t *sets = malloc(CELLS * sizeof *sets), expected[CELLS] = {0};
    for (int i = 0; i < GRIDS; i++)
        if (keeps_rules(grids[i]))
            for (int cell = 0; cell < CELLS; cell++) expected[cell] |= 1u << (grids[i][cell] - 1);
    if (searched(killer_candidates(puzzle, sets, CELLS), expected[0] ? KILLER_OK : KILLER_NO_SOLUTION))
        CHECK(!memcmp(sets, expected, sizeof expected));
    free(sets);
}

static void explain(void) {
    killer_report *report = NULL;
    if (searched(killer_conflict(puzzle, &report), KILLER_OK))
        CHECK(killer_report_count(report) == !solutions(NULL));
    killer_report_free(report);
    if (searched(killer_hint(puzzle, model.givens, CELLS, NULL, 0, KILLER_HINT_PATH, &report), verdict()) &&
        verdict() == KILLER_OK)
        killer_report_free(report);
}

int main(void) {
    static void (*const calls[])(void) = {
        add_cage,  add_cage, add_cage, add_cage, add_cage,        remove_cage,    set_cell,
        set_cell,  solve,    step,     step,     count,           candidates,     explain,
        read_back, set_token, set_diagonals,     write_and_parse, swap_for_clone, add_rule,
        remove_rule,
    };
    list_grids((uint8_t[CELLS]){0}, 0);
    CHECK(grid_count == GRIDS);
    for (int seed = 1; seed <= ROUNDS(300, 20); seed++) {
        srand(seed);
        memset(&model, 0, sizeof model);
        puzzle = killer_new_sized(2, 2);
        for (int call = 0; call < 200; call++) calls[rand() % (sizeof calls / sizeof *calls)]();
        killer_free(puzzle);
    }
    return 0;
}

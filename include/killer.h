/* libkiller: solve, explain, grade and generate Killer Sudoku. MIT licence.
 * Generated from src/ffi; to change it, edit those files and run `make header`.
 *
 * These conventions hold for every function, unless its own comment says otherwise.
 *
 * Cells     A cell is row * side + column, from 0. Digits run from 1 to the side. A grid is one
 *           byte per cell in reading order, with 0 for an empty cell. A digit set is a mask in
 *           which digit d is 1 << (d - 1). Cages and rules each count from 0, in the order they
 *           were added. Messages are for people and count from 1: cell 0 is "r1c1" and cage 0 is
 *           "cage 1".
 *
 * Results   A killer_status of 0 or more is an answer, and a negative one is an error. A failed
 *           call changes nothing but the handle's message.
 *
 * Aborts    No input makes the library abort. If the system refuses memory to killer_new,
 *           killer_add_cage, killer_solve, killer_solve_unique or killer_count_solutions, the
 *           result is NULL or KILLER_ERROR_NO_MEMORY. Other calls report that for a search's
 *           tables, but abort the process if a small allocation is refused, and so may any call
 *           on several threads. Only that, or a bug (KILLER_ERROR_INTERNAL), prints to standard
 *           error.
 *
 * Owning    Each handle that you are given is yours to free, once, with its own free function.
 *           Handles do not depend on each other, so free them in any order. Inputs are copied,
 *           and outputs go in your buffers.
 *
 * NULL      Freeing NULL does nothing. Any other NULL pointer is KILLER_ERROR_BAD_ARGUMENT, and
 *           a function that returns no status returns 0 or NULL for it. An array of length 0 may
 *           be NULL.
 *
 * Buffers   Lengths count elements. Where the size of an output varies, the arguments are
 *           (buffer, capacity, length). *length receives the size, even when the status is
 *           KILLER_ERROR_SMALL_BUFFER; pass NULL and 0 to learn the size alone. Text is UTF-8
 *           and ends with a NUL, which needs room but is not counted in *length.
 *
 * Threads   A handle serves one thread at a time and may move between threads. Separate handles
 *           share nothing. Only a killer_cancel_token may be used by several threads at once.
 *           The library starts no thread unless asked to, and none outlives the call.
 *
 * Limits    Every call that searches obeys the handle's guess budget, time limit and cancel
 *           token. It then returns KILLER_STOPPED, and the handle stays usable.
 */

#ifndef KILLER_H
#define KILLER_H

#include <stddef.h>
#include <stdint.h>

/* The version of this header. killer_version gives that of the library. */
#define KILLER_VERSION_MAJOR 0
#define KILLER_VERSION_MINOR 3
#define KILLER_VERSION_PATCH 0
#define KILLER_VERSION "0.3.0"

#ifdef __cplusplus
extern "C" {
#endif

/* ================================================================================================
 * Results
 * ================================================================================================ */

/**
 * What a call came to: 0 or more is an answer, and a negative value is an error. Later versions
 * may add errors.
 */
typedef int32_t killer_status;

/**
 * The call did what was asked.
 */
#define KILLER_OK 0

/**
 * It is proven that there is no solution, or no further one.
 */
#define KILLER_NO_SOLUTION 1

/**
 * There is more than one solution, where the call asked for exactly one.
 */
#define KILLER_MULTIPLE_SOLUTIONS 2

/**
 * The guess budget, time limit or cancel token ended the call before the answer was known.
 */
#define KILLER_STOPPED 3

/**
 * A reader has no further puzzle. Only killer_read_next gives this.
 */
#define KILLER_END_OF_TEXT 4

/**
 * An argument is NULL, out of range or of the wrong length.
 */
#define KILLER_ERROR_BAD_ARGUMENT -1

/**
 * A cage is malformed, or its cells cannot make its sum.
 */
#define KILLER_ERROR_BAD_CAGE -2

/**
 * An output buffer is too small.
 */
#define KILLER_ERROR_SMALL_BUFFER -3

/**
 * Text is not a puzzle in any known format.
 */
#define KILLER_ERROR_BAD_TEXT -4

/**
 * A puzzle has a rule that this library, or the format asked for, cannot hold.
 */
#define KILLER_ERROR_UNSUPPORTED -5

/**
 * Memory was refused. The handle stays usable.
 */
#define KILLER_ERROR_NO_MEMORY -6

/**
 * A bug in the library. The message describes it; please report it.
 */
#define KILLER_ERROR_INTERNAL -7

/**
 * The generator gave up on settings that it could not meet.
 */
#define KILLER_ERROR_UNATTAINABLE -8

/* ================================================================================================
 * The four core functions: make a puzzle, add its cages, solve it, free it
 * ================================================================================================ */

/**
 * The sum of a cage that has none.
 */
#define KILLER_NO_SUM 0

/**
 * A puzzle, with the limits, working memory and message of the calls made on it.
 */
typedef struct killer_puzzle killer_puzzle;

/**
 * An empty 9x9. Free it with killer_free.
 */
killer_puzzle *killer_new(void);

/**
 * Adds a cage: `count` cells whose digits differ and total `sum`, or KILLER_NO_SUM. The cells
 * need not touch, and cages need not cover the grid.
 *
 * KILLER_ERROR_BAD_CAGE: the cage is empty or too large; a cell is off the grid, listed twice or
 * in another cage; the cells cannot make the sum; or the puzzle has 512 cages already.
 */
killer_status killer_add_cage(killer_puzzle *puzzle,
                              const int32_t *cells,
                              size_t count,
                              int32_t sum);

/**
 * Writes the first solution found to `grid`, which needs room for side * side digits. The puzzle
 * stays as it was, so you can change it and solve again.
 *
 * KILLER_NO_SOLUTION: there is none, and the message gives the cause if that is plain.
 */
killer_status killer_solve(killer_puzzle *puzzle, uint8_t *grid, size_t grid_len);

/**
 * Frees a puzzle.
 */
void killer_free(killer_puzzle *puzzle);

/**
 * A sentence on the last status that a call on this puzzle returned, or "" if that was KILLER_OK.
 * The text is never NULL, and is valid until the handle's next call.
 */
const char *killer_error_message(const killer_puzzle *puzzle);

/* ================================================================================================
 * Other sizes and rules, and reading a puzzle back
 * ================================================================================================ */

/**
 * A flag for a cage in which a digit may repeat, where no other rule forbids it.
 */
#define KILLER_CAGE_REPEATS 1

/**
 * A flag for a cage that may share cells. Two cages may overlap if either has it.
 */
#define KILLER_CAGE_OVERLAPS 2

/**
 * A flag for the diagonal from the top left.
 */
#define KILLER_DIAGONAL_MAIN 1

/**
 * A flag for the diagonal from the bottom left.
 */
#define KILLER_DIAGONAL_ANTI 2

/**
 * The value of a rule that has none. No kind of rule can have the value 0.
 */
#define KILLER_NO_VALUE 0

/**
 * An empty grid with boxes of this shape. Its side is box_rows * box_cols, from 4 to 16; the
 * result is NULL if there is no such grid. A shape of 1 by side gives a grid without boxes.
 * Free it with killer_free.
 */
killer_puzzle *killer_new_sized(int32_t box_rows, int32_t box_cols);

/**
 * A copy of the puzzle with the same limits, cancel token, thread count and language. Free it with
 * killer_free.
 */
killer_puzzle *killer_clone(const killer_puzzle *puzzle);

/**
 * As killer_add_cage, with KILLER_CAGE_ flags. A cage is also refused if it would change which
 * cage a sign means, by covering a cell of the sign whose only cage has KILLER_CAGE_OVERLAPS.
 */
killer_status killer_add_cage_with(killer_puzzle *puzzle,
                                   const int32_t *cells,
                                   size_t count,
                                   int32_t sum,
                                   uint32_t flags);

/**
 * Removes a cage, and the signs beside it: each KILLER_RULE_CAGE_GREATER and
 * KILLER_RULE_CAGE_EQUAL that compares it with another. The later cages and rules move down.
 */
killer_status killer_remove_cage(killer_puzzle *puzzle, int32_t cage);

/**
 * Adds a rule after the others: a KILLER_RULE_ constant, the `count` cells that it takes, and a
 * value or KILLER_NO_VALUE. A sign needs its two cages first. Where cages overlap, it means the
 * one without KILLER_CAGE_OVERLAPS. Rules that contradict each other are accepted, and have no
 * solution.
 *
 * A puzzle holds at most 512 rules, each of at most 64 cells, and they may add at most 64 houses.
 *
 * KILLER_ERROR_BAD_ARGUMENT: the kind is unknown; a cell is off the grid; the cells, the value or
 * the boxes are not what the kind takes; a sign is inside one cage or beside none; or a limit is
 * passed.
 */
killer_status killer_add_rule(killer_puzzle *puzzle,
                              int32_t kind,
                              const int32_t *cells,
                              size_t count,
                              int32_t value);

/**
 * Removes a rule. The later ones move down by one.
 */
killer_status killer_remove_rule(killer_puzzle *puzzle, int32_t rule);

/**
 * Sets a given, or clears it with a digit of 0. Givens that clash are accepted, and have no
 * solution.
 */
killer_status killer_set_cell(killer_puzzle *puzzle, int32_t cell, int32_t digit);

/**
 * Replaces the boxes with irregular regions, given as a number per cell. Any numbers from 0 up
 * will do if each is used `side` times; they are renumbered from 0 in rising order.
 *
 * KILLER_ERROR_BAD_ARGUMENT: a region has the wrong size, or the puzzle has a rule that needs
 * rectangular boxes, which is KILLER_RULE_WINDOKU or KILLER_RULE_DISJOINT_GROUPS.
 */
killer_status killer_set_regions(killer_puzzle *puzzle, const int32_t *regions, size_t regions_len);

/**
 * Chooses the diagonals that hold every digit once, as KILLER_DIAGONAL_ flags, or 0 for neither.
 */
killer_status killer_set_diagonals(killer_puzzle *puzzle, uint32_t diagonals);

/**
 * The number of rows, of columns and of digits.
 */
int32_t killer_get_side(const killer_puzzle *puzzle);

/**
 * The number of cages.
 */
int32_t killer_get_cage_count(const killer_puzzle *puzzle);

/**
 * The number of rules from killer_add_rule, or from a text that was read.
 */
int32_t killer_get_rule_count(const killer_puzzle *puzzle);

/**
 * The KILLER_DIAGONAL_ flags in force.
 */
uint32_t killer_get_diagonals(const killer_puzzle *puzzle);

/**
 * A cage's cells in reading order, its sum or KILLER_NO_SUM, and its KILLER_CAGE_ flags. The first
 * cell is the cage's head, where the sum is printed.
 */
killer_status killer_get_cage(killer_puzzle *puzzle,
                              int32_t cage,
                              int32_t *cells,
                              size_t capacity,
                              size_t *length,
                              int32_t *sum,
                              uint32_t *flags);

/**
 * A rule's KILLER_RULE_ kind, its cells, and its value or KILLER_NO_VALUE. Later versions may add
 * kinds. A line may pass a cell twice, so even on a small grid there may be 64 cells.
 *
 * The cells are in the order given, except that a house is in reading order, and so are two
 * neighbours whose order means nothing. A value that the kind implies anyway, such as 1 for a
 * white dot, comes back as KILLER_NO_VALUE.
 */
killer_status killer_get_rule(killer_puzzle *puzzle,
                              int32_t rule,
                              int32_t *kind,
                              int32_t *cells,
                              size_t capacity,
                              size_t *length,
                              int32_t *value);

/**
 * Writes the givens to `grid`.
 */
killer_status killer_get_givens(killer_puzzle *puzzle, uint8_t *grid, size_t grid_len);

/**
 * Writes the number of each cell's box or region, from 0. A grid without boxes gives -1 for all.
 */
killer_status killer_get_regions(killer_puzzle *puzzle, int32_t *regions, size_t regions_len);

/* ================================================================================================
 * The kinds of rule, for killer_add_rule
 *
 * Neighbours are cells that share an edge. A line is two cells or more, in the order in which they
 * are joined. A kind takes a value only where its comment speaks of one.
 * ================================================================================================ */

/**
 * A sign between two neighbours: the first one's cage totals more than the second one's.
 */
#define KILLER_RULE_CAGE_GREATER 1

/**
 * A sign between two neighbours: their cages total the same.
 */
#define KILLER_RULE_CAGE_EQUAL 2

/**
 * As many cells as the side hold every digit once.
 */
#define KILLER_RULE_HOUSE 3

/**
 * No cells: the box-shaped windows that stand one cell in from the edge, and one cell apart, are
 * houses. It needs rectangular boxes.
 */
#define KILLER_RULE_WINDOKU 4

/**
 * No cells: those at the same place in each box are a house. It needs rectangular boxes.
 */
#define KILLER_RULE_DISJOINT_GROUPS 5

/**
 * No cells: any two that are a chess knight's move apart differ.
 */
#define KILLER_RULE_ANTI_KNIGHT 6

/**
 * No cells: any two that are a chess king's move apart differ.
 */
#define KILLER_RULE_ANTI_KING 7

/**
 * One cell is odd.
 */
#define KILLER_RULE_ODD 8

/**
 * One cell is even.
 */
#define KILLER_RULE_EVEN 9

/**
 * The digits on a line rise from its first cell, the bulb.
 */
#define KILLER_RULE_THERMOMETER 10

/**
 * The first of two neighbours is greater than the second.
 */
#define KILLER_RULE_GREATER_THAN 11

/**
 * One cell is less than each neighbour that is not a minimum too.
 */
#define KILLER_RULE_MINIMUM 12

/**
 * One cell is greater than each neighbour that is not a maximum too.
 */
#define KILLER_RULE_MAXIMUM 13

/**
 * Two neighbours differ by the value, or by 1 if there is none.
 */
#define KILLER_RULE_WHITE_DOT 14

/**
 * One of two neighbours is the other times the value, or twice the other if there is none.
 */
#define KILLER_RULE_BLACK_DOT 15

/**
 * Two neighbours total 10.
 */
#define KILLER_RULE_X 16

/**
 * Two neighbours total 5.
 */
#define KILLER_RULE_V 17

/**
 * Cells that follow each other on a line differ by at least the value. If there is none, that is
 * half the side, rounded up.
 */
#define KILLER_RULE_WHISPER 18

/**
 * A line reads the same from both ends.
 */
#define KILLER_RULE_PALINDROME 19

/**
 * No cells: neighbours never differ by 1.
 */
#define KILLER_RULE_NON_CONSECUTIVE 20

/**
 * No cells: neighbours with no dot of either colour between them never differ by 1.
 */
#define KILLER_RULE_ALL_WHITE_DOTS 21

/**
 * No cells: of neighbours with no dot of either colour between them, neither is twice the other.
 */
#define KILLER_RULE_ALL_BLACK_DOTS 22

/**
 * No cells: neighbours with no X or V between them total neither 10 nor 5.
 */
#define KILLER_RULE_ALL_XV 23

/**
 * A whole diagonal totals the value, and may repeat digits. The clue stands by the first cell.
 */
#define KILLER_RULE_LITTLE_KILLER 24

/**
 * The first cell of a line, the circle, is the total of the others, which may repeat digits.
 */
#define KILLER_RULE_ARROW 25

/**
 * A line holds a run of different, consecutive digits in any order.
 */
#define KILLER_RULE_RENBAN 26

/**
 * The cells total the value, each counted as often as it is listed, and may repeat digits.
 * At least one is listed twice.
 */
#define KILLER_RULE_WEIGHTED_SUM 27

/* ================================================================================================
 * Uniqueness, counting and stepping through solutions
 * ================================================================================================ */

/**
 * As killer_solve, but KILLER_OK also means that there is no other solution.
 *
 * KILLER_MULTIPLE_SOLUTIONS: there are others, and `grid` holds one of them.
 */
killer_status killer_solve_unique(killer_puzzle *puzzle, uint8_t *grid, size_t grid_len);

/**
 * As killer_solve_unique, but with KILLER_MULTIPLE_SOLUTIONS `other` holds a second solution, so
 * that a setter can see where they differ. `grid_len` is the length of each buffer.
 */
killer_status killer_solve_twice(killer_puzzle *puzzle,
                                 uint8_t *grid,
                                 uint8_t *other,
                                 size_t grid_len);

/**
 * Counts solutions, no further than `limit`; UINT64_MAX counts them all. The result is KILLER_OK
 * whatever the count, 0 included. With KILLER_STOPPED, *count is left alone.
 */
killer_status killer_count_solutions(killer_puzzle *puzzle, uint64_t limit, uint64_t *count);

/**
 * Estimates the number of solutions from about `samples` random paths through the search.
 * `samples` is at least 2, and 1000 is a good start. The same seed gives the same estimate, and
 * four times the samples about halve the error.
 *
 * *standard_error is widened to allow for skew and few samples. It is 0 if and only if the
 * solutions were counted, as they are if there are fewer than 1000 or if that costs little more
 * than sampling. It is infinite if no sample met a solution, and *count is then a lower bound.
 */
killer_status killer_estimate_solutions(killer_puzzle *puzzle,
                                        uint64_t samples,
                                        uint64_t seed,
                                        double *count,
                                        double *standard_error);

/**
 * Writes the next solution to `grid`. Memory does not grow with their number. A change to the
 * puzzle starts again from the first; other calls, and KILLER_STOPPED, do not lose the place.
 *
 * KILLER_NO_SOLUTION: each has come once.
 */
killer_status killer_next_solution(killer_puzzle *puzzle, uint8_t *grid, size_t grid_len);

/**
 * Makes killer_next_solution start again from the first solution.
 */
killer_status killer_rewind(killer_puzzle *puzzle);

/* ================================================================================================
 * Limits, cancelling, threads and cost
 *
 * A setting stays on the handle and applies afresh to each later call.
 * ================================================================================================ */

/**
 * The guess budget or time limit that is none. It is the default. Any other negative limit is
 * taken as 0. A subtraction can give this very number, so pass what is left of a limit as
 * `left > 0 ? left : 0`.
 */
#define KILLER_NO_LIMIT -1

/**
 * The guess budget was spent.
 */
#define KILLER_STOP_GUESS_BUDGET 1

/**
 * The time limit had passed.
 */
#define KILLER_STOP_TIME_LIMIT 2

/**
 * The call was cancelled.
 */
#define KILLER_STOP_CANCELLED 3

/**
 * A flag through which any thread can stop calls on the handles that were given it.
 */
typedef struct killer_cancel_token killer_cancel_token;

/**
 * Sets the most guesses that a call may make. On one thread this stops at the same point on every
 * machine. A budget of 0 or less, other than KILLER_NO_LIMIT, allows no guess, so only a call that
 * needs none succeeds.
 */
killer_status killer_set_guess_budget(killer_puzzle *puzzle, int64_t guesses);

/**
 * Sets the longest that a call may take. A time of 0 or less, other than KILLER_NO_LIMIT, stops
 * every search before it starts.
 */
killer_status killer_set_time_limit(killer_puzzle *puzzle, int64_t microseconds);

/**
 * Makes calls obey `token`, or no token if it is NULL. The handle keeps its own reference, so the
 * token may be freed first.
 */
killer_status killer_set_cancel_token(killer_puzzle *puzzle, const killer_cancel_token *token);

/**
 * Lets a long search or count use 1 to 256 threads, the caller's included. The default is 1.
 * Statuses, counts and unique solutions stay the same; which of several is found may not. Fewer
 * threads are used if the process is short of them, or of memory.
 */
killer_status killer_set_threads(killer_puzzle *puzzle, int32_t threads);

/**
 * The guesses made by the last call that searched.
 */
uint64_t killer_last_guesses(const killer_puzzle *puzzle);

/**
 * The time taken by the last call that searched.
 */
uint64_t killer_last_microseconds(const killer_puzzle *puzzle);

/**
 * The limit that ended the call, as a KILLER_STOP_ constant, if the last status that a call on
 * this puzzle returned was KILLER_STOPPED. Otherwise it is 0.
 */
int32_t killer_last_stop(const killer_puzzle *puzzle);

/**
 * A token that has not been cancelled. Free it with killer_cancel_token_free.
 */
killer_cancel_token *killer_cancel_token_new(void);

/**
 * Stops every call that obeys this token, now or later: a token stays cancelled. Any thread, or a
 * signal handler, may call this at any time. NULL is ignored.
 */
void killer_cancel(const killer_cancel_token *token);

/**
 * Frees a token. No thread may be passing it to a function meanwhile.
 */
void killer_cancel_token_free(killer_cancel_token *token);

/* ================================================================================================
 * Reports
 *
 * Conflicts, broken rules, hints, notes and repairs all come back as a report: a list of entries,
 * each with a kind, a text, and lists of numbers for an app to highlight or translate.
 * ================================================================================================ */

/**
 * The cells that an entry is about.
 */
#define KILLER_LIST_CELLS 0

/**
 * The cages that an entry is about.
 */
#define KILLER_LIST_CAGES 1

/**
 * The houses that an entry is about, as KILLER_HOUSE_ numbers. Later versions may add kinds of
 * house, each starting at a multiple of 100.
 */
#define KILLER_LIST_HOUSES 2

/**
 * The digits that a step places: a cell, then its digit, for each.
 */
#define KILLER_LIST_PLACEMENTS 3

/**
 * The digits that a step rules out: a cell, then a digit, for each.
 */
#define KILLER_LIST_ELIMINATIONS 4

/**
 * Where a text is at fault: a line and then a column, from 1. Columns count characters.
 */
#define KILLER_LIST_PLACE 5

/**
 * The rules that an entry is about, by their indices for killer_get_rule.
 */
#define KILLER_LIST_RULES 8

/**
 * Row i, from 0, is KILLER_HOUSE_ROW + i.
 */
#define KILLER_HOUSE_ROW 0

/**
 * Column i, from 0, is KILLER_HOUSE_COLUMN + i.
 */
#define KILLER_HOUSE_COLUMN 100

/**
 * Box or region i, from 0, is KILLER_HOUSE_BOX + i.
 */
#define KILLER_HOUSE_BOX 200

/**
 * The diagonal from the top left.
 */
#define KILLER_HOUSE_MAIN_DIAGONAL 300

/**
 * The diagonal from the bottom left.
 */
#define KILLER_HOUSE_ANTI_DIAGONAL 301

/**
 * Extra house i, from 0, is KILLER_HOUSE_EXTRA + i. Those are the houses of KILLER_RULE_HOUSE and the
 * windows of KILLER_RULE_WINDOKU, in the order of the rules. The windows are in reading order.
 */
#define KILLER_HOUSE_EXTRA 400

/**
 * The cells at place i of each box, from 0 in reading order, are KILLER_HOUSE_DISJOINT_GROUP + i.
 */
#define KILLER_HOUSE_DISJOINT_GROUP 500

/**
 * A list of entries that never changes. Free it with killer_report_free.
 */
typedef struct killer_report killer_report;

/**
 * The number of entries.
 */
size_t killer_report_count(const killer_report *report);

/**
 * The kind of an entry, from among those that the call which made the report describes; later
 * versions may add kinds. It is 0 if there is no such entry.
 */
int32_t killer_report_kind(const killer_report *report, size_t entry);

/**
 * An entry's sentence, valid until the report is freed. It is NULL if there is no such entry.
 */
const char *killer_report_text(const killer_report *report, size_t entry);

/**
 * One of an entry's lists, named by a KILLER_LIST_ constant and valid until the report is freed.
 * *length receives its size. An empty list, or one that does not exist, is NULL with a size of 0.
 */
const int32_t *killer_report_list(const killer_report *report,
                                  size_t entry,
                                  int32_t list,
                                  size_t *length);

/**
 * Frees a report.
 */
void killer_report_free(killer_report *report);

/* ================================================================================================
 * Messages: what hints, mistakes and conflicts say, as data and in other languages
 *
 * An entry of killer_hint, killer_check_entries or killer_conflict has parts, which are its
 * messages in order. A message has a KILLER_DEPTH_ kind, a key such as "cannot_be", its sentence,
 * and parts of its own, which are its arguments. An argument has a KILLER_ARGUMENT_ kind, its name
 * as its key, its words, KILLER_LIST_VALUES, and the cells that those words point to as
 * KILLER_LIST_CELLS. Keys and names never change, but later versions may add keys, so fall back on
 * the sentence. The catalogue killer.pot lists them.
 * ================================================================================================ */

/**
 * Where to look, and with what technique. It gives nothing away.
 */
#define KILLER_DEPTH_NUDGE 1

/**
 * The reasoning, up to its conclusion.
 */
#define KILLER_DEPTH_REASON 2

/**
 * The conclusion, or what is wrong.
 */
#define KILLER_DEPTH_ANSWER 3

/**
 * The values are cells.
 */
#define KILLER_ARGUMENT_CELLS 1

/**
 * The values are cages.
 */
#define KILLER_ARGUMENT_CAGES 2

/**
 * The values are KILLER_HOUSE_ numbers.
 */
#define KILLER_ARGUMENT_HOUSES 3

/**
 * The values are digits.
 */
#define KILLER_ARGUMENT_DIGITS 4

/**
 * The values are sums or differences.
 */
#define KILLER_ARGUMENT_TOTALS 5

/**
 * The values are the digits of each combination, with a 0 after each.
 */
#define KILLER_ARGUMENT_COMBINATIONS 6

/**
 * The values are a cell, then its digit, for each.
 */
#define KILLER_ARGUMENT_PLACEMENTS 7

/**
 * The value is a KILLER_TECHNIQUE_ constant.
 */
#define KILLER_ARGUMENT_TECHNIQUE 8

/**
 * The values are rules, by index.
 */
#define KILLER_ARGUMENT_RULES 9

/**
 * The values of an argument.
 */
#define KILLER_LIST_VALUES 6

/**
 * The parts of an entry, as a report that is valid until `report` is freed. Do not free it. It is
 * NULL if there is no such entry.
 */
const killer_report *killer_report_parts(const killer_report *report, size_t entry);

/**
 * The key of a message or the name of an argument, valid until the report is freed. It is NULL
 * for any other entry.
 */
const char *killer_report_key(const killer_report *report, size_t entry);

/**
 * Chooses the language of the reports that have messages, by a tag such as "en", "zh-Hans" or
 * "zh_CN.UTF-8". It is English at first, and errors always are. The Chinese is model-translated.
 *
 * KILLER_ERROR_BAD_ARGUMENT: there are no messages in that language.
 */
killer_status killer_set_language(killer_puzzle *puzzle, const char *tag, size_t tag_len);

/**
 * Takes the words of those reports from a gettext file, in the place of a language. `text` is a
 * translation of killer.pot, in UTF-8 and of at most 1 MiB. A message is found by its msgctxt. One
 * that is missing, empty or fuzzy is said in English. A clone shares the translation.
 *
 * KILLER_ERROR_BAD_TEXT: the file is at fault, and the words stay as they were. The message starts
 * with the line, as in "line 12: ".
 */
killer_status killer_set_translation(killer_puzzle *puzzle, const char *text, size_t text_len);

/* ================================================================================================
 * A setter's and a player's questions
 *
 * `entries` is a player's grid, kept apart from the givens: 0 is an empty cell, or the given there.
 * ================================================================================================ */

/**
 * A conflict that needs every one of its clues: without any one, the rest can hold.
 */
#define KILLER_CONFLICT_MINIMAL 1

/**
 * A conflict that might have shrunk further, had the work not been cut short.
 */
#define KILLER_CONFLICT_NOT_MINIMAL 2

/**
 * A digit stands more than once in a house.
 */
#define KILLER_VIOLATION_REPEAT_IN_HOUSE 1

/**
 * A digit stands more than once in a cage that allows no repeats.
 */
#define KILLER_VIOLATION_REPEAT_IN_CAGE 2

/**
 * A cage's digits total more than its sum.
 */
#define KILLER_VIOLATION_SUM_EXCEEDED 3

/**
 * A full cage totals less than its sum.
 */
#define KILLER_VIOLATION_SUM_MISSED 4

/**
 * No digits in a cage's empty cells could make up its sum.
 */
#define KILLER_VIOLATION_SUM_OUT_OF_REACH 5

/**
 * An entry differs from the given in its cell.
 */
#define KILLER_VIOLATION_GIVEN_CHANGED 6

/**
 * No digits in the empty cells could keep a rule of the puzzle's list. A repeat in a house that
 * such a rule adds is a repeat in a house.
 */
#define KILLER_VIOLATION_RULE_BROKEN 7

/**
 * Writes pencil marks for a player's grid, as a digit set per cell: the digits that stand in no
 * cell that it sees, or 0 if it is filled. It looks no further, so it gives nothing away.
 */
killer_status killer_pencil_marks(killer_puzzle *puzzle,
                                  const uint8_t *entries,
                                  size_t entries_len,
                                  uint32_t *sets,
                                  size_t sets_len);

/**
 * Writes a digit set per cell: exactly the digits that occur there in some solution. That is for
 * a setter, since it is the solution if there is only one.
 *
 * KILLER_NO_SOLUTION: there is none.
 */
killer_status killer_candidates(killer_puzzle *puzzle, uint32_t *sets, size_t sets_len);

/**
 * Finds why the puzzle has no solution. With KILLER_OK, *report is yours to free. It is empty if
 * there is a solution. Otherwise it has one entry of a KILLER_CONFLICT_ kind, whose cages, rules
 * and cells (those of givens) cannot hold together. A sign's two cages are among the cages.
 *
 * Beyond the verdict it does a fixed amount of work, or as much as a larger guess budget allows.
 * If that or a limit ends it, the entry is KILLER_CONFLICT_NOT_MINIMAL.
 *
 * KILLER_STOPPED: a limit was reached before it was known whether there is a solution.
 */
killer_status killer_conflict(killer_puzzle *puzzle, killer_report **report);

/**
 * Checks a player's grid against the rules, without solving. With KILLER_OK, *report is yours to
 * free, and has an entry of a KILLER_VIOLATION_ kind for each broken rule, with its cells and its
 * cage, house or rule. *finished is 1 if the grid is full and breaks no rule, or else 0.
 */
killer_status killer_check_entries(killer_puzzle *puzzle,
                                   const uint8_t *entries,
                                   size_t entries_len,
                                   killer_report **report,
                                   int32_t *finished);

/**
 * Lists the cells whose entries break no rule yet, but differ from the solution.
 *
 * KILLER_NO_SOLUTION, KILLER_MULTIPLE_SOLUTIONS: the puzzle does not have exactly one.
 */
killer_status killer_wrong_entries(killer_puzzle *puzzle,
                                   const uint8_t *entries,
                                   size_t entries_len,
                                   int32_t *cells,
                                   size_t capacity,
                                   size_t *length);

/**
 * Lists each set of `count` different digits of this grid that totals `sum`, lowest digits first.
 */
killer_status killer_sum_combinations(killer_puzzle *puzzle,
                                      int32_t count,
                                      int32_t sum,
                                      uint32_t *sets,
                                      size_t capacity,
                                      size_t *length);

/**
 * Lists the digit sets that can fill a cage, given the digits that stand in it or that its cells
 * can see. It looks no further, so it gives nothing away. `marks` is NULL, or the player's pencil
 * marks as a digit set per cell, with 0 for a cell that has not been marked.
 *
 * KILLER_ERROR_UNSUPPORTED: the cage allows repeats, so its digits are no set.
 */
killer_status killer_cage_combinations(killer_puzzle *puzzle,
                                       int32_t cage,
                                       const uint8_t *entries,
                                       size_t entries_len,
                                       const uint32_t *marks,
                                       size_t marks_len,
                                       uint32_t *sets,
                                       size_t capacity,
                                       size_t *length);

/* ================================================================================================
 * Reading and writing text
 * ================================================================================================ */

/**
 * This library's JSON, on one line. It holds everything.
 */
#define KILLER_FORMAT_JSON 0

/**
 * The plain form, one cage a line, as in "15: r1c3 r1c4 r1c5". It holds everything.
 */
#define KILLER_FORMAT_TEXT 1

/**
 * The "3x3::k:" line of the killer forums.
 */
#define KILLER_FORMAT_3X3K 2

/**
 * The constraint text of the Interactive Sudoku Solver.
 */
#define KILLER_FORMAT_ISS 3

/**
 * A link that opens in f-puzzles.
 */
#define KILLER_FORMAT_FPUZZLES 4

/**
 * A link that opens in SudokuPad.
 */
#define KILLER_FORMAT_SUDOKUPAD 5

/**
 * The puzzle's name in a collection.
 */
#define KILLER_INFO_ID 0

/**
 * The puzzle's title.
 */
#define KILLER_INFO_TITLE 1

/**
 * Who set the puzzle.
 */
#define KILLER_INFO_AUTHOR 2

/**
 * The solution that came with the puzzle: a character per cell, with "A" to "G" for 10 to 16 and
 * "." for none. Generating sets it, so clear it before writing a puzzle for a player.
 */
#define KILLER_INFO_SOLUTION 3

/**
 * Anything else, as a JSON object.
 */
#define KILLER_INFO_META 4

/**
 * A name for the puzzle's rules, such as "3f9a-0c12-77be-d410", which cannot be set. Copies that
 * are turned or mirrored, or have their digits complemented or their cages in another order, share
 * it. It is the same in every release.
 */
#define KILLER_INFO_FINGERPRINT 5

/**
 * Replaces the puzzle, its size included, with the one in `text`; the handle keeps its limits.
 * The format is recognised unaided: any KILLER_FORMAT_, a table of cages, or another that
 * docs/formats.md lists. `text` is UTF-8, or UTF-16 with a byte order mark. `length` is in bytes,
 * counts no closing NUL, and is at most 4 MiB. killer_read also gives notes on the text.
 *
 * KILLER_ERROR_BAD_TEXT: the text is not exactly one puzzle, or the puzzle takes over 1 MiB. The
 * message gives the line, the column and what was expected.
 * KILLER_ERROR_BAD_CAGE: as for killer_add_cage.
 * KILLER_ERROR_UNSUPPORTED: the text has a rule that this library lacks, which the message names.
 */
killer_status killer_parse(killer_puzzle *puzzle, const char *text, size_t length);

/**
 * Writes the puzzle as text in a KILLER_FORMAT_, with no line break at the end. A KILLER_INFO_
 * field is left out where the format has no place for it, and so is a solution that breaks the
 * rules, as it may after an edit.
 *
 * KILLER_ERROR_UNSUPPORTED: the format cannot hold one of the rules, which the message names.
 */
killer_status killer_write(killer_puzzle *puzzle,
                           int32_t format,
                           char *buffer,
                           size_t capacity,
                           size_t *length);

/**
 * Writes the text of a KILLER_INFO_ field, which is "" if the puzzle has none.
 */
killer_status killer_get_info(killer_puzzle *puzzle,
                              int32_t field,
                              char *buffer,
                              size_t capacity,
                              size_t *length);

/**
 * Sets a KILLER_INFO_ field to `length` bytes of UTF-8, or clears it if `length` is 0. These
 * fields are for writing and drawing, and affect no answer, except that killer_repair prefers the
 * stated solution.
 *
 * KILLER_ERROR_BAD_ARGUMENT: a solution is not a grid of this size, meta is no JSON object, or the
 * field is the fingerprint.
 */
killer_status killer_set_info(killer_puzzle *puzzle,
                              int32_t field,
                              const char *text,
                              size_t length);

/* ================================================================================================
 * Notes, the places of errors, and files of many puzzles
 *
 * `format` names the format, such as "json" or "table"; docs/formats.md lists the names. Pass NULL
 * and 0 to have it recognised.
 *
 * Unless `report` is NULL, *report is always set, and is yours to free whatever the status. With
 * KILLER_OK it has an entry of a KILLER_NOTE_ kind for each thing that was seen and not used as a
 * rule; show them if the puzzle has no solution or several. If the text is at fault it has one
 * KILLER_NOTE_ERROR. Otherwise *report is NULL.
 * ================================================================================================ */

/**
 * Why the text could not be read. Its lists are KILLER_LIST_PLACE and any cage at fault.
 */
#define KILLER_NOTE_ERROR 1

/**
 * The title, which may name a variant.
 */
#define KILLER_NOTE_TITLE 2

/**
 * Rules in words.
 */
#define KILLER_NOTE_RULES 3

/**
 * Other text around the puzzle or in it.
 */
#define KILLER_NOTE_TEXT 4

/**
 * Lines, shapes, colours or cages that are only drawn.
 */
#define KILLER_NOTE_DRAWING 5

/**
 * Digits that are not marked as given, such as a player's.
 */
#define KILLER_NOTE_ENTRIES 6

/**
 * A solution that breaks the rules as they were read.
 */
#define KILLER_NOTE_SOLUTION 7

/**
 * How the text was understood, where it could be read in more than one way.
 */
#define KILLER_NOTE_LAYOUT 8

/**
 * A place in a text of many puzzles.
 */
typedef struct killer_reader killer_reader;

/**
 * As killer_parse, with a format and a report.
 */
killer_status killer_read(killer_puzzle *puzzle,
                          const char *text,
                          size_t length,
                          const char *format,
                          size_t format_len,
                          killer_report **report);

/**
 * A reader at the start of a copy of `text`, which may be of any length. It is NULL if `text` is
 * NULL and `length` is not 0, or if there is no memory for the copy. Free it with killer_reader_free.
 */
killer_reader *killer_reader_new(const char *text,
                                 size_t length,
                                 const char *format,
                                 size_t format_len);

/**
 * Replaces the puzzle with the reader's next. The errors are those of killer_parse, and the reader
 * then goes on with the puzzle after the bad one.
 *
 * KILLER_END_OF_TEXT: there is no further puzzle.
 * KILLER_ERROR_BAD_ARGUMENT: the reader's format is unknown. Every call then fails alike.
 */
killer_status killer_read_next(killer_puzzle *puzzle,
                               killer_reader *reader,
                               killer_report **report);

/**
 * Frees a reader.
 */
void killer_reader_free(killer_reader *reader);

/* ================================================================================================
 * Pictures
 *
 * An app that draws for itself prints a cage's sum in the first cell that killer_get_cage gives.
 * ================================================================================================ */

/**
 * An SVG document for print or the web. The puzzle's title and author are escaped.
 */
#define KILLER_PICTURE_SVG 0

/**
 * Lines of box-drawing characters for a terminal. Newlines are its only control characters.
 */
#define KILLER_PICTURE_TEXT 1

/**
 * Every line and digit is pure black, and tints are grey, for printing with one ink.
 */
#define KILLER_LOOK_BLACK 1

/**
 * Cages are shaded, so that those which touch differ.
 */
#define KILLER_LOOK_TINTED 2

/**
 * Draws the puzzle as the kind of picture that a KILLER_PICTURE_ constant names, and writes it to
 * `text`. `grid` holds more digits to draw, such as the solution or a player's entries; a given
 * hides the digit under it. Pass NULL and 0 for `grid` and `grid_len` to draw the givens alone.
 */
killer_status killer_render(killer_puzzle *puzzle,
                            int32_t picture,
                            const uint8_t *grid,
                            size_t grid_len,
                            char *text,
                            size_t capacity,
                            size_t *length);

/**
 * As killer_render with KILLER_PICTURE_SVG. `look` is any KILLER_LOOK_ flags, and `caption` is a
 * line of UTF-8 to go under the grid, or NULL and 0 for none.
 */
killer_status killer_render_svg(killer_puzzle *puzzle,
                                uint32_t look,
                                const char *caption,
                                size_t caption_len,
                                const uint8_t *grid,
                                size_t grid_len,
                                char *text,
                                size_t capacity,
                                size_t *length);

/**
 * Writes a colour number for each cage, from 0, such that cages which share an edge or a cell
 * differ. If every cage is in one piece and none overlaps, five colours always suffice and four
 * nearly always do. Otherwise there may be as many colours as cages.
 */
killer_status killer_get_cage_colors(killer_puzzle *puzzle,
                                     int32_t *colors,
                                     size_t capacity,
                                     size_t *length);

/**
 * Lists the corners of the closed loops that run `inset` inside the edge of a cage: one loop for
 * each part and each hole. A corner is x and then y, in cells from the top left of the grid, and
 * `inset` is from 0 to below 0.5. A loop has the cage on its right, and ends by repeating its first
 * corner.
 */
killer_status killer_get_cage_outline(killer_puzzle *puzzle,
                                      int32_t cage,
                                      double inset,
                                      double *corners,
                                      size_t capacity,
                                      size_t *length);

/* ================================================================================================
 * Hints and grades
 *
 * Both solve as a person does, and need a puzzle with exactly one solution: any other gives
 * KILLER_NO_SOLUTION or KILLER_MULTIPLE_SOLUTIONS.
 * ================================================================================================ */

/**
 * One step toward a placement, which may only remove candidates. For an app that keeps pencil
 * marks.
 */
#define KILLER_HINT_STEP 0

/**
 * The shortest explanation of any digit: a step that places it, after those that it needs.
 * Past 600 words, or the time limit, it is a KILLER_TECHNIQUE_SEARCH that gives only the digit.
 */
#define KILLER_HINT_PLACEMENT 1

/**
 * Every step to the solution, always the easiest next. This is the path that a grade measures.
 */
#define KILLER_HINT_PATH 2

/**
 * The solution in few words, for a forum: only steps that are used, each under the name of its
 * technique, with each sum derived once and each run of singles as one step.
 */
#define KILLER_HINT_WALKTHROUGH 4

/**
 * Add this to a mode if the marks are only notes, which need not list every candidate of a cell.
 * They then prove nothing and are never a mistake, and KILLER_HINT_STEP goes as far as the first
 * step that erases a note or places a digit.
 */
#define KILLER_PARTIAL_MARKS 256

/**
 * This plus a KILLER_TECHNIQUE_ constant is a mode for killer_hint: a step by that technique, even if
 * an easier one exists. There is no entry if the position has none, or only easier steps in its
 * guise. KILLER_TECHNIQUE_SINGLES stands for any single, and KILLER_TECHNIQUE_SEARCH is given only
 * where nothing else is found.
 */
#define KILLER_BY_TECHNIQUE 512

/**
 * The cells to highlight for a step: a cell, then a KILLER_ROLE_ constant, for each.
 */
#define KILLER_LIST_ROLES 7

/**
 * The step fills the cell or takes candidates from it, or it is mistaken.
 */
#define KILLER_ROLE_TARGET 1

/**
 * An empty cell that the reason is about.
 */
#define KILLER_ROLE_PREMISE 2

/**
 * A filled cell whose digit the reason counts, or that rules out a candidate that it speaks of.
 */
#define KILLER_ROLE_WITNESS 3

/**
 * Any other cell of the cages, rules and houses that are used.
 */
#define KILLER_ROLE_AREA 4

/**
 * A mistake: entries break a rule.
 */
#define KILLER_TECHNIQUE_BROKEN_RULE 1

/**
 * A mistake: an entry is not the solution's digit.
 */
#define KILLER_TECHNIQUE_WRONG_ENTRY 2

/**
 * A mistake: a cell's pencil marks leave out the solution's digit.
 */
#define KILLER_TECHNIQUE_WRONG_MARKS 3

/**
 * A cage has one empty cell.
 */
#define KILLER_TECHNIQUE_LAST_CELL 4

/**
 * A cell has one candidate.
 */
#define KILLER_TECHNIQUE_NAKED_SINGLE 5

/**
 * A digit has one place in a house.
 */
#define KILLER_TECHNIQUE_HIDDEN_SINGLE 6

/**
 * A digit is in none of the combinations that make a cage's sum.
 */
#define KILLER_TECHNIQUE_CAGE_SUM 7

/**
 * A cage's combinations are matched with the candidates of its cells.
 */
#define KILLER_TECHNIQUE_CAGE_CANDIDATES 8

/**
 * The rule of 45 leaves one cell, inside or outside one or several houses.
 */
#define KILLER_TECHNIQUE_INNIE_OUTIE 9

/**
 * A digit that a cage must hold leaves the cells that see all its places there.
 */
#define KILLER_TECHNIQUE_REQUIRED_DIGIT 10

/**
 * A digit's places in a box lie in one line.
 */
#define KILLER_TECHNIQUE_POINTING 11

/**
 * A digit's places in a line lie in one other house.
 */
#define KILLER_TECHNIQUE_CLAIMING 12

/**
 * Two to four cells of a house have only that many candidates between them.
 */
#define KILLER_TECHNIQUE_NAKED_SUBSET 13

/**
 * Two to four digits have only that many places in a house.
 */
#define KILLER_TECHNIQUE_HIDDEN_SUBSET 14

/**
 * A digit's places in a house lie in one cage, which must then hold it.
 */
#define KILLER_TECHNIQUE_CONFINED_DIGIT 15

/**
 * Two cages in a house, or a cage and a cell, cannot take the same digit.
 */
#define KILLER_TECHNIQUE_COMPETING_CAGES 16

/**
 * Two digits fit in only two cages of a house, and one of those cannot hold both.
 */
#define KILLER_TECHNIQUE_HIDDEN_KILLER_PAIR 17

/**
 * A way to fill a cage would leave a house no place for a digit, or a cell no candidate.
 */
#define KILLER_TECHNIQUE_BLOCKED_COMBINATION 18

/**
 * The rule of 45 gives the sum of several cells, which then act as a cage.
 */
#define KILLER_TECHNIQUE_VIRTUAL_CAGE 19

/**
 * A part of a cage, real or virtual, has a known sum, and so the rest has too.
 */
#define KILLER_TECHNIQUE_CAGE_SPLIT 20

/**
 * The rule of 45 gives the difference between cells inside and cells outside.
 */
#define KILLER_TECHNIQUE_INNIE_OUTIE_DIFFERENCE 21

/**
 * A cell sees every place that a digit has in a house.
 */
#define KILLER_TECHNIQUE_COMMON_PEER 22

/**
 * A digit's places in two rows lie in two columns, or the other way round.
 */
#define KILLER_TECHNIQUE_X_WING 23

/**
 * A digit's places in three rows lie in three columns, or the other way round.
 */
#define KILLER_TECHNIQUE_SWORDFISH 24

/**
 * Whichever of its two candidates a cell takes, one of two others gets the same digit.
 */
#define KILLER_TECHNIQUE_XY_WING 25

/**
 * A candidate is tried, and a short run of forced digits ends in a contradiction.
 */
#define KILLER_TECHNIQUE_TRIAL 26

/**
 * No short trial is found, so a digit is taken from the solution that a full search found.
 */
#define KILLER_TECHNIQUE_SEARCH 27

/**
 * The rule of 45 leaves many cells, whose least and greatest totals bound each of them.
 */
#define KILLER_TECHNIQUE_TOTAL_BOUNDS 28

/**
 * A digit fits in only two cages of a house, so a combination without it gives it to the other.
 */
#define KILLER_TECHNIQUE_LOCKING_OUT_CAGES 29

/**
 * Two or three cages in a house, real or virtual, are filled together.
 */
#define KILLER_TECHNIQUE_COMBINED_CAGES 30

/**
 * A candidate leads, by one link after another and with no branch, to its own contradiction.
 */
#define KILLER_TECHNIQUE_CHAIN 31

/**
 * A run of singles and last cells, which a walkthrough gives as one step.
 */
#define KILLER_TECHNIQUE_SINGLES 32

/**
 * A rule allows a cell only some digits, as odd and even do.
 */
#define KILLER_TECHNIQUE_ALLOWED_DIGITS 33

/**
 * A rule relates two cells, as a dot or a thermometer does, and a digit has no partner.
 */
#define KILLER_TECHNIQUE_RELATED_CELLS 34

/**
 * A clue, such as a sign between cages, an arrow or an X, fixes or bounds a total.
 */
#define KILLER_TECHNIQUE_CLUE_SUM 35

/**
 * A renban line has few runs of digits left.
 */
#define KILLER_TECHNIQUE_DIGIT_RUN 36

/**
 * The total from a clue is added to or taken from a cage, another clue or the rule of 45.
 */
#define KILLER_TECHNIQUE_COMBINED_SUMS 37

/**
 * Singles, cage sums and the plain rule of 45, with many ways forward.
 */
#define KILLER_DIFFICULTY_EASY 1

/**
 * Needs pencil marks and the commoner patterns.
 */
#define KILLER_DIFFICULTY_MEDIUM 2

/**
 * Needs virtual cages or cages played against each other, or has few ways forward.
 */
#define KILLER_DIFFICULTY_HARD 3

/**
 * Needs the hardest techniques, or many hard steps, but no trial.
 */
#define KILLER_DIFFICULTY_EXPERT 4

/**
 * Needs a trial. No other difficulty does.
 */
#define KILLER_DIFFICULTY_EXTREME 5

/**
 * The next steps from a player's position, as far as `mode`, a KILLER_HINT_ constant, says.
 *
 * `entries` is a grid, which may leave out the givens. `marks` is NULL, or the pencil marks as a
 * digit set per cell, with 0 where the player has made none. Marks that an entry rules out, as in
 * killer_pencil_marks, count as erased.
 *
 * On KILLER_OK, *report receives an entry per step; free it with killer_report_free. An entry's
 * kind is a KILLER_TECHNIQUE_ constant, and it has cells, cages, rules, houses, placements,
 * eliminations, changes, roles and parts. If the position has mistakes, the entries name those and
 * nothing else. If the grid is complete and right, there are no entries.
 */
killer_status killer_hint(killer_puzzle *puzzle,
                          const uint8_t *entries,
                          size_t entries_len,
                          const uint32_t *marks,
                          size_t marks_len,
                          int32_t mode,
                          killer_report **report);

/**
 * As killer_hint, but toward the digit of the cell that the player has selected, which may need
 * other digits first. There are no entries if the cell is rightly filled. KILLER_HINT_PATH gives
 * the same as KILLER_HINT_PLACEMENT.
 */
killer_status killer_hint_for_cell(killer_puzzle *puzzle,
                                   const uint8_t *entries,
                                   size_t entries_len,
                                   const uint32_t *marks,
                                   size_t marks_len,
                                   int32_t mode,
                                   int32_t cell,
                                   killer_report **report);

/**
 * How hard the puzzle is for a person. *difficulty receives a KILLER_DIFFICULTY_ constant.
 * *score is below 100 if the puzzle needs no trial, and from 100 to 200 if it does.
 *
 * For each t below `counts_len`, counts[t] receives the number of steps that use the technique
 * whose KILLER_TECHNIQUE_ constant is t, or 0 if there is no such technique. Any length will do;
 * pass NULL and 0 for no counts. The constants will always be below 256.
 */
killer_status killer_grade(killer_puzzle *puzzle,
                           int32_t *difficulty,
                           double *score,
                           uint32_t *counts,
                           size_t counts_len);

/**
 * The name of a KILLER_TECHNIQUE_ constant, such as "naked_single", or NULL for any other number.
 * The names never change, and are not to be freed.
 */
const char *killer_technique_name(int32_t technique);

/**
 * The name of a KILLER_DIFFICULTY_ constant, such as "easy", or NULL for any other number. The
 * names never change, and are not to be freed.
 */
const char *killer_difficulty_name(int32_t difficulty);

/* ================================================================================================
 * Games and tutorials: applying a step, teaching a technique, and practising it
 * ================================================================================================ */

/**
 * All that a step does, for killer_apply_step: a cell, then a number, for each change. The number
 * is a digit to place, minus a digit to rule out, or 0 to clear a cell that is mistaken.
 */
#define KILLER_LIST_CHANGES 9

/**
 * The digit of each cell of a position, or 0 if it is empty.
 */
#define KILLER_LIST_ENTRIES 10

/**
 * The pencil marks of each cell of a position, as a digit set.
 */
#define KILLER_LIST_MARKS 11

/**
 * Carries out a step of a hint, given its KILLER_LIST_CHANGES, on a player's grid and pencil marks.
 * `marks` has a digit set per cell, with 0 where the player has made none, and is never NULL.
 *
 * A placed digit leaves the marks of the cells that see it. A cell with no marks that loses a
 * candidate gets its other marks, as from killer_pencil_marks. A wrong entry or wrong marks are
 * cleared. So asking killer_hint with both arrays and applying its steps, again and again, finishes
 * any game in any mode. On an error nothing changes.
 */
killer_status killer_apply_step(killer_puzzle *puzzle,
                                const int32_t *changes,
                                size_t changes_len,
                                uint8_t *entries,
                                size_t entries_len,
                                uint32_t *marks,
                                size_t marks_len);

/**
 * Every technique, in the handle's language. With KILLER_OK, *report is yours to free. An entry's
 * kind is a KILLER_TECHNIQUE_ constant, its text is the technique's name for a player, and the text
 * of its one part explains it in a sentence or two. The easiest come first, and after the hardest
 * come KILLER_TECHNIQUE_SINGLES and the mistakes.
 */
killer_status killer_techniques(killer_puzzle *puzzle, killer_report **report);

/**
 * The positions on the puzzle's easiest path in which `technique`, a KILLER_TECHNIQUE_ constant, is
 * the easiest way on. With KILLER_OK, *report is yours to free, and has an entry for each in the
 * order of play, with KILLER_LIST_ENTRIES and KILLER_LIST_MARKS. There are as many as killer_grade
 * counts, which may be none.
 *
 * KILLER_NO_SOLUTION, KILLER_MULTIPLE_SOLUTIONS: the puzzle does not have exactly one.
 */
killer_status killer_practice(killer_puzzle *puzzle, int32_t technique, killer_report **report);

/* ================================================================================================
 * Settings for new puzzles
 * ================================================================================================ */

/**
 * The grade that the puzzle must get: a KILLER_DIFFICULTY_ constant. The default is medium, or easy
 * on a 4x4, which is seldom harder. With KILLER_SETTING_REQUIRE, it is the grade that those need.
 */
#define KILLER_SETTING_DIFFICULTY 0

/**
 * The symmetry of the cages' outlines: a KILLER_SYMMETRY_ constant. The default is a half turn
 * unless the grid or the other settings rule it out. A puzzle that is changed keeps its own.
 */
#define KILLER_SETTING_SYMMETRY 1

/**
 * The fewest cells in a cage. The default is 2.
 */
#define KILLER_SETTING_MIN_CAGE_SIZE 2

/**
 * The most cells in a cage. The default is 9. No cage has more cells than the grid has digits.
 */
#define KILLER_SETTING_MAX_CAGE_SIZE 3

/**
 * The exact number of givens. The default is 0. None is in a cage of one cell.
 */
#define KILLER_SETTING_GIVENS 4

/**
 * The least score. Setting it or the next takes the place of the difficulty. The default is 0.
 */
#define KILLER_SETTING_MIN_SCORE 5

/**
 * The highest score. The default is 200, and a puzzle that needs no trial scores under 100.
 */
#define KILLER_SETTING_MAX_SCORE 6

/**
 * A KILLER_TECHNIQUE_ constant that the grade must list. Each call adds one, and 0 clears them.
 */
#define KILLER_SETTING_REQUIRE 7

/**
 * One that it must not list. Each call adds one, and 0 clears them.
 */
#define KILLER_SETTING_FORBID 8

/**
 * The most steps by trial or search. The default is three trials and no search. A higher limit
 * allows searches too, and so does requiring one, which also lifts the default limit.
 */
#define KILLER_SETTING_MAX_TRIALS 9

/**
 * Unless it is 0, each puzzle gets irregular regions of its own in the place of the handle's boxes.
 */
#define KILLER_SETTING_JIGSAW 10

/**
 * Unless it is 0, the defaults are those for a first puzzle: easy, with a fifth of the digits given,
 * and with every technique forbidden but singles and cage sums.
 */
#define KILLER_SETTING_BEGINNER 11

/**
 * Unless it is 0, killer_generate makes a Greater-Than Killer, in which some cages have no sum and
 * signs compare their totals.
 */
#define KILLER_SETTING_GREATER_THAN 12

/**
 * Unless it is 0, killer_reduce_with takes only a cage's sum, and leaves its outline.
 */
#define KILLER_SETTING_HIDE_SUMS 13

/**
 * No symmetry is asked for.
 */
#define KILLER_SYMMETRY_NONE 0

/**
 * The outlines are the same after a turn of 180 degrees.
 */
#define KILLER_SYMMETRY_HALF_TURN 1

/**
 * The outlines are the same after a turn of 90 degrees.
 */
#define KILLER_SYMMETRY_QUARTER_TURN 2

/**
 * The outlines are the same when left and right change places.
 */
#define KILLER_SYMMETRY_MIRROR 3

/**
 * The outlines are the same when top and bottom change places.
 */
#define KILLER_SYMMETRY_MIRROR_TOP_BOTTOM 4

/**
 * The outlines are the same when mirrored in the diagonal from the top left.
 */
#define KILLER_SYMMETRY_MIRROR_DIAGONAL 5

/**
 * The outlines are the same when mirrored in the diagonal from the bottom left.
 */
#define KILLER_SYMMETRY_MIRROR_ANTI_DIAGONAL 6

/**
 * The kind of puzzle to make. Calls only read it, so threads may share one that none is changing.
 */
typedef struct killer_settings killer_settings;

/**
 * The default settings. Free them with killer_settings_free.
 */
killer_settings *killer_settings_new(void);

/**
 * Sets what `key`, a KILLER_SETTING_ constant, names. Any other key is KILLER_ERROR_BAD_ARGUMENT.
 * The value is checked by the call that uses the settings, whose puzzle then has the message.
 */
killer_status killer_settings_set(killer_settings *settings, int32_t key, int32_t value);

/**
 * Frees settings.
 */
void killer_settings_free(killer_settings *settings);

/* ================================================================================================
 * Generating puzzles
 *
 * A new puzzle takes its size, boxes or regions and diagonals from the handle that receives it. It
 * also keeps the handle's extra houses, windoku, disjoint groups, anti-knight and anti-king.
 * ================================================================================================ */

/**
 * Makes puzzle number `index` of the series that `seed` names, and writes its only solution to
 * `grid`, which needs room for side * side digits. `settings` may be NULL for the defaults.
 *
 * The handle keeps its limits and the rules named above, and its boxes unless the settings ask for
 * a jigsaw. Its cages, signs, givens and description are replaced, and on any status but KILLER_OK
 * all stay as they were. The new cages are connected and cover the grid. Without any one diagonal
 * or rule, or without irregular regions, the puzzle has several solutions.
 * The same grid, settings, seed and index give the same puzzle on every machine, though a later
 * minor version may give another. Each layout of cages that is tried counts as a guess.
 *
 * KILLER_ERROR_BAD_ARGUMENT: the settings are impossible on this grid; the message says why.
 * KILLER_ERROR_UNSUPPORTED: the handle has a rule of any other kind, which the message names.
 * KILLER_ERROR_UNATTAINABLE: a fixed amount of work found no such puzzle.
 * KILLER_NO_SOLUTION: no grid of digits fits the houses and the rules that are kept.
 */
killer_status killer_generate(killer_puzzle *puzzle,
                              const killer_settings *settings,
                              uint64_t seed,
                              uint64_t index,
                              uint8_t *grid,
                              size_t grid_len);

/**
 * The setter's mode: changes the cages so that the search needs ever more guesses to prove the
 * puzzle unique. The houses, givens and solution stay, and the description is replaced. New cages
 * keep to the symmetry and sizes in `settings`, which may be NULL for the defaults, and a puzzle
 * that is within their limit on trials stays within it. The solution is written to `grid`, which
 * needs room for side * side digits.
 *
 * It works for about `effort` guesses, or until one of the handle's limits is reached. Either way
 * the status is KILLER_OK, and the handle holds the hardest puzzle so far.
 *
 * KILLER_STOPPED: a limit was reached before the given puzzle was proven unique.
 * KILLER_NO_SOLUTION, KILLER_MULTIPLE_SOLUTIONS: the given puzzle is not unique.
 * KILLER_ERROR_UNSUPPORTED: a cell is in no cage or in two, a cage has repeats or no sum, or a
 * rule is not one that killer_generate keeps.
 * KILLER_ERROR_BAD_ARGUMENT: the settings are impossible, or the cages lack their symmetry.
 */
killer_status killer_harden(killer_puzzle *puzzle,
                            const killer_settings *settings,
                            uint64_t seed,
                            uint64_t effort,
                            uint8_t *grid,
                            size_t grid_len);

/* ================================================================================================
 * A setter's drafts: filling in sums, repairing, and removing clues
 *
 * The same puzzle and seed give the same result on every machine, though another release may give
 * another. Each obeys the handle's limits, and works on one thread.
 * ================================================================================================ */

/**
 * The draft has one solution, and needs no repair.
 */
#define KILLER_REPAIR_UNIQUE 1

/**
 * The draft has no solution.
 */
#define KILLER_REPAIR_NO_SOLUTION 2

/**
 * The draft has several solutions. KILLER_LIST_CELLS has the cells in which they were found to differ.
 */
#define KILLER_REPAIR_MULTIPLE_SOLUTIONS 3

/**
 * A change that makes it unique. KILLER_LIST_CELLS has the cells of the clues that change.
 */
#define KILLER_REPAIR_SUGGESTION 4

/**
 * The clues that went.
 */
#define KILLER_REDUCE_REMOVED 1

/**
 * The clues without any one of which the puzzle was still unique, though perhaps far harder.
 */
#define KILLER_REDUCE_REDUNDANT 2

/**
 * Gives a sum to each cage that has none, so that the puzzle is unique and has the difficulty,
 * scores and techniques in `settings`, which may be NULL for the defaults. The other sums, the
 * givens and the rules stay. The solution is written to `grid`, which needs room for side * side
 * digits. To read a letter map with no sums, name the format "layout" in killer_read.
 *
 * A cage beside a sign gets a sum only if no such puzzle is found without it.
 *
 * KILLER_ERROR_BAD_ARGUMENT: KILLER_SETTING_GREATER_THAN is set, and the layout has no sign.
 * KILLER_ERROR_UNATTAINABLE: a fixed amount of work found no such sums. The message has the
 * nearest grade that was reached, or the cells that stayed in doubt.
 * KILLER_NO_SOLUTION: no digits fit the layout.
 */
killer_status killer_fill(killer_puzzle *puzzle,
                          const killer_settings *settings,
                          uint64_t seed,
                          uint8_t *grid,
                          size_t grid_len);

/**
 * Finds a few small changes that make a draft unique, and leaves the draft as it is. With
 * KILLER_OK, *report is yours to free. Its first entry has one of the first three KILLER_REPAIR_
 * kinds. Up to five KILLER_REPAIR_SUGGESTION follow, the best first: a split cage, a new cage or a
 * given, the clue that was probably mistyped, or the cell that was probably left out of its cage
 * or put in another. A rule may be changed or removed. killer_report_puzzle gives each one's
 * puzzle. The messages are in the handle's language.
 *
 * Beyond the verdict it does a fixed amount of work, or more under a guess budget of a million or
 * more. If that leaves something unproven, the first entry's message says so.
 */
killer_status killer_repair(killer_puzzle *puzzle, uint64_t seed, killer_report **report);

/**
 * A new handle with the puzzle of an entry, and no limits. It is NULL if the entry has none. Free
 * it with killer_free.
 */
killer_puzzle *killer_report_puzzle(const killer_report *report, size_t entry);

/**
 * Removes as many cages, givens and rules as it can while the puzzle stays unique and no harder
 * than `difficulty`, a KILLER_DIFFICULTY_ constant. With KILLER_OK, *report is yours to free, and
 * has a KILLER_REDUCE_REMOVED and then a KILLER_REDUCE_REDUNDANT. Each has KILLER_LIST_CAGES and
 * KILLER_LIST_RULES, by their indices from before, and the givens as KILLER_LIST_CELLS. On any
 * other status nothing changes.
 *
 * The layout keeps its symmetry, and a puzzle that needs at most three trials and no search stays so.
 * A redundant clue stays if it is needed once others are gone, if the puzzle would be too hard
 * without it, or if a fixed amount of work does not prove that it can go. A cage takes its signs
 * with it. Extra houses and rules with no cells always stay, and so does a mark that exempts its
 * cells from another rule, such as a dot under KILLER_RULE_ALL_WHITE_DOTS.
 *
 * KILLER_NO_SOLUTION, KILLER_MULTIPLE_SOLUTIONS: the puzzle is not unique.
 * KILLER_ERROR_UNATTAINABLE: it is harder than `difficulty` already.
 */
killer_status killer_reduce(killer_puzzle *puzzle,
                            int32_t difficulty,
                            uint64_t seed,
                            killer_report **report);

/**
 * As killer_reduce, with the difficulty in `settings`, which may be NULL for the defaults. Their
 * limit on trials, their symmetry and KILLER_SETTING_HIDE_SUMS apply too, and the rest play no part.
 *
 * KILLER_ERROR_BAD_ARGUMENT: the cages lack the symmetry that is named.
 */
killer_status killer_reduce_with(killer_puzzle *puzzle,
                                 const killer_settings *settings,
                                 uint64_t seed,
                                 killer_report **report);

/* ================================================================================================
 * Any exact-cover problem
 *
 * Choose options so that each primary item is in exactly one of them, and each secondary item in
 * at most one. Items count from 0, the primary ones first. Options count from 0, as added.
 * ================================================================================================ */

/**
 * An exact-cover problem, with the limits and message of the calls made on it.
 */
typedef struct killer_cover killer_cover;

/**
 * A problem with these many items and no options, or NULL if a number is negative, they total
 * more than 1,048,576, or memory is refused. Free it with killer_cover_free.
 */
killer_cover *killer_cover_new(int32_t primary, int32_t secondary);

/**
 * Frees a problem.
 */
void killer_cover_free(killer_cover *cover);

/**
 * Adds the next option.
 *
 * KILLER_ERROR_BAD_ARGUMENT: an item is unknown or repeated, none is primary, or the options
 * would hold more than 16,777,216 items in all.
 */
killer_status killer_cover_add_option(killer_cover *cover, const int32_t *items, size_t count);

/**
 * Lists the options of the first cover found, in rising order. A cover has at most one option per
 * primary item.
 *
 * KILLER_NO_SOLUTION: there is none.
 */
killer_status killer_cover_solve(killer_cover *cover,
                                 int32_t *options,
                                 size_t capacity,
                                 size_t *length);

/**
 * As killer_count_solutions.
 */
killer_status killer_cover_count_solutions(killer_cover *cover, uint64_t limit, uint64_t *count);

/**
 * Lists the options of the next cover, as killer_next_solution steps through grids. A call that
 * only learns the length, or has too small a buffer, does not move on, unless the cover is empty.
 */
killer_status killer_cover_next_solution(killer_cover *cover,
                                         int32_t *options,
                                         size_t capacity,
                                         size_t *length);

/**
 * As killer_rewind.
 */
killer_status killer_cover_rewind(killer_cover *cover);

/**
 * As killer_set_guess_budget.
 */
killer_status killer_cover_set_guess_budget(killer_cover *cover, int64_t guesses);

/**
 * As killer_set_time_limit.
 */
killer_status killer_cover_set_time_limit(killer_cover *cover, int64_t microseconds);

/**
 * As killer_set_cancel_token.
 */
killer_status killer_cover_set_cancel_token(killer_cover *cover, const killer_cancel_token *token);

/**
 * As killer_last_guesses.
 */
uint64_t killer_cover_last_guesses(const killer_cover *cover);

/**
 * As killer_last_microseconds.
 */
uint64_t killer_cover_last_microseconds(const killer_cover *cover);

/**
 * As killer_last_stop.
 */
int32_t killer_cover_last_stop(const killer_cover *cover);

/**
 * As killer_error_message.
 */
const char *killer_cover_error_message(const killer_cover *cover);

/* ================================================================================================
 * Fixed text
 * ================================================================================================ */

/**
 * A few words for a status, such as "no solution". The text is static and never NULL.
 */
const char *killer_status_text(killer_status status);

/**
 * The version of the library in use, in the form of KILLER_VERSION. The text is static.
 */
const char *killer_version(void);

#ifdef __cplusplus
}
#endif

#endif /* KILLER_H */

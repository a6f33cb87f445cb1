// What the tests share. They are the cases of bindings/cases.md, and what is particular to C++.

#pragma once

#include <killer.hpp>

#include <set>

using namespace killer;
using namespace std::chrono_literals;

inline std::map<std::string, void (*)()> cases;

#define CASE(name)                                                                                 \
    static void case_##name();                                                                     \
    static const bool has_##name = cases.emplace(#name, case_##name).second;                       \
    static void case_##name()

#define CHECK(...)                                                                                 \
    ((__VA_ARGS__) ? void()                                                                        \
                   : throw std::logic_error("line " + std::to_string(__LINE__) + ": " #__VA_ARGS__))

inline Grid grid(std::string_view digits) {
    Grid cells;
    for (char digit : digits) cells.push_back(static_cast<std::uint8_t>(digit - '0'));
    return cells;
}

inline const Grid small_solution = grid("1423321441322341");
inline const std::set<Grid> loose_solutions{small_solution, grid("1432321441232341"),
                                            grid("1432321443212143")};
inline const std::vector<Cage> small_cages{{{0, 1}, 5},     {{2, 3, 7}, 9},   {{4, 8}, 7},
                                           {{5, 6, 10}, 6}, {{9, 12, 13}, 6}, {{11, 14, 15}, 7}};
inline const std::string small_text = "size: 4\n5: r1c1 r1c2\n9: r1c3 r1c4 r2c4\n7: r2c1 r3c1\n"
                                      "6: r2c2 r2c3 r3c3\n6: r3c2 r4c1 r4c2\n7: r3c4 r4c3 r4c4\n";
inline const std::string title = "Größe <4> 🧩";

inline Puzzle with_cages(const std::vector<Cage> &cages) {
    Puzzle puzzle(2, 2);
    for (const Cage &cage : cages) puzzle.add_cage(cage.cells, cage.sum);
    return puzzle;
}

inline Puzzle small() { return with_cages(small_cages); }
inline Puzzle loose() { return with_cages({small_cages.begin(), small_cages.begin() + 3}); }
inline Puzzle broken() { return with_cages({{{0, 1}, 3}, {{14, 15}, 7}, {{2, 3}, 4}}); }

inline std::vector<std::int32_t> rows_as_regions() {
    return {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
}

inline bool has_small_cages(Puzzle &puzzle) {
    const auto cages = puzzle.cages();
    bool same = cages.size() == small_cages.size();
    for (std::size_t i = 0; same && i < cages.size(); ++i) {
        same = cages[i].cells == small_cages[i].cells && cages[i].sum == small_cages[i].sum;
    }
    return same;
}

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

template <class Call> Error thrown_by(Call call) {
    try {
        (void)call();
    } catch (const Error &error) {
        return error;
    }
    throw std::logic_error("no Error was thrown");
}

template <class Call> bool fails(Status status, std::string_view words, Call call) {
    const Error error = thrown_by(call);
    return error.status() == status && *error.what() && contains(error.what(), words);
}

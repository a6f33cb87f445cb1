// Reads a puzzle in any format from standard input, then draws its solution and grades it.
//
//     c++ -std=c++17 solve.cpp $(pkg-config --cflags --libs killer) -o solve
//     ./solve < puzzle.txt

#include <killer.hpp>

#include <iostream>
#include <iterator>

int main() try {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    auto puzzle = killer::Puzzle::parse(text);
    puzzle.set_time_limit(std::chrono::seconds(10));

    std::cout << puzzle.render(killer::Picture::text, puzzle.only_solution());
    if (const auto grade = puzzle.grade()) {
        std::cout << "Difficulty: " << killer::name(grade->difficulty) << '\n';
    }
} catch (const killer::Error &error) {
    std::cerr << error.what() << '\n';
    return 1;
}

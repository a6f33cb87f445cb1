#include "cases.hpp"

#include <future>
#include <thread>

CASE(limits) {
    Puzzle puzzle;
    puzzle.set_guess_budget(10);
    CHECK(puzzle.count_solutions().status() == Status::stopped && puzzle.last_guesses() == 10);
    puzzle.set_guess_budget(std::nullopt);
    puzzle.set_time_limit(1ms);
    CHECK(puzzle.count_solutions().status() == Status::stopped && puzzle.last_duration() > 0us);
    puzzle.set_time_limit(std::chrono::hours::max());
    CHECK(puzzle.solve());
    puzzle.set_time_limit(std::nullopt);
    CHECK(puzzle.solve());

    Puzzle shared(2, 2);
    shared.set_threads(2);
    CHECK(*shared.count_solutions() == 288);
}

CASE(overrun) {
    Puzzle easy = small(), empty;
    ExactCover problem(1);
    problem.add_option({0});
    problem.add_option({0});
    for (auto time : std::vector<std::chrono::nanoseconds>{0ns, -1ns, -1us, -1ms, -1s}) {
        easy.set_time_limit(time);
        problem.set_time_limit(time);
        CHECK(easy.solve().stop() == Stop::time_limit);
        CHECK(problem.solve().stop() == Stop::time_limit);
    }
    easy.set_time_limit(std::nullopt);
    problem.set_time_limit(std::nullopt);
    for (auto guesses : std::vector<std::int64_t>{0, -2, INT64_MIN}) {
        easy.set_guess_budget(guesses);
        empty.set_guess_budget(guesses);
        problem.set_guess_budget(guesses);
        CHECK(easy.solve() && empty.solve().stop() == Stop::guess_budget);
        CHECK(problem.count_solutions().stop() == Stop::guess_budget);
    }
    empty.set_guess_budget(KILLER_NO_LIMIT);
    CHECK(empty.solve());
}

CASE(deadline) {
    const auto now = std::chrono::steady_clock::now();
    const auto this_hour = std::chrono::time_point_cast<std::chrono::hours>(now);
    const auto century = 100 * 365 * 24h;
    auto puzzle = small();
    for (auto past : {now - 1s, now - century, decltype(now)::min()}) {
        puzzle.set_deadline(past);
        CHECK(puzzle.solve().stop() == Stop::time_limit);
    }
    puzzle.set_time_limit(1h);
    CHECK(puzzle.solve().stop() == Stop::time_limit);
    auto copy = puzzle.clone();
    copy.set_time_limit(std::nullopt);
    CHECK(copy.solve().stop() == Stop::time_limit);
    for (auto future : {this_hour + 10 * century, decltype(this_hour)::max()}) {
        copy.set_deadline(future);
        CHECK(copy.solve());
    }
    puzzle.set_deadline(std::nullopt);
    CHECK(puzzle.solve());

    Puzzle empty;
    empty.set_deadline(std::chrono::steady_clock::now() + 1ms);
    CHECK(empty.count_solutions().stop() == Stop::time_limit);
    empty.set_time_limit(1ms);
    empty.set_deadline(this_hour + century);
    CHECK(empty.count_solutions().stop() == Stop::time_limit);
    empty.set_deadline(std::nullopt);
    CHECK(empty.count_solutions().stop() == Stop::time_limit);
}

CASE(deadline_draws_nearer) {
    auto puzzle = small();
    const auto deadline = std::chrono::steady_clock::now() + 20ms;
    puzzle.set_deadline(deadline);
    std::this_thread::sleep_until(deadline);
    CHECK(puzzle.solve().stop() == Stop::time_limit);
}

CASE(which_limit) {
    Puzzle puzzle;
    CHECK(!puzzle.solve().stop());
    puzzle.set_guess_budget(0);
    CHECK(puzzle.count_solutions().stop() == Stop::guess_budget);
    CHECK(thrown_by([&] { return puzzle.only_solution(); }).stop() == Stop::guess_budget);
    puzzle.set_guess_budget(std::nullopt);
    puzzle.set_time_limit(1ms);
    CHECK(puzzle.count_solutions().stop() == Stop::time_limit);
    puzzle.set_time_limit(std::nullopt);
    const CancelToken token;
    puzzle.set_cancel_token(token);
    token.cancel();
    CHECK(puzzle.count_solutions().stop() == Stop::cancelled);
}

CASE(cancel) {
    Puzzle puzzle;
    // A cancel that comes before the first guess shows too little, so it is tried again later.
    for (auto delay = 1ms; puzzle.last_guesses() == 0; delay *= 2) {
        const CancelToken token;
        puzzle.set_cancel_token(token);
        std::thread other([&] {
            std::this_thread::sleep_for(delay);
            token.cancel();
        });
        const Status status = puzzle.count_solutions().status();
        other.join();
        CHECK(status == Status::stopped);
    }
    CHECK(puzzle.count_solutions().status() == Status::stopped);
    puzzle.set_cancel_token(std::nullopt);
    CHECK(puzzle.solve());
}

CASE(busy) {
    Puzzle puzzle;
    const CancelToken token;
    auto copy = puzzle.clone();
    copy.set_cancel_token(token);
    auto count = std::async(std::launch::async, [&] { return copy.count_solutions(); });
    const auto cages = puzzle.cages();
    token.cancel();
    CHECK(cages.empty() && count.get().stop() == Stop::cancelled);
}

#include "cases.hpp"

CASE(text) {
    auto puzzle = Puzzle::parse(small_text);
    CHECK(has_small_cages(puzzle));
    CHECK(puzzle.info(Info::fingerprint) == "adde-a046-7ada-59b3");
    for (Format format :
         {Format::json, Format::text, Format::iss, Format::fpuzzles, Format::sudokupad}) {
        CHECK(*Puzzle::parse(puzzle.write(format)).solve() == small_solution);
    }
    CHECK(fails(Status::unsupported, "3x3k", [&] { return puzzle.write(Format::forum_3x3k); }));
    puzzle.set_info(Info::title, title);
    CHECK(puzzle.info(Info::title) == title && puzzle.info(Info::author).empty());
    puzzle.set_info(Info::solution, "1423321441322341");
    puzzle.set_info(Info::meta, R"({ "a": 1 })");
    CHECK(puzzle.info(Info::solution) + puzzle.info(Info::meta) == R"(1423321441322341{"a":1})");
    puzzle.set_info(Info::solution, "");
    CHECK(!contains(puzzle.write(Format::json), "solution"));

    // These lengths lie on both sides of the first buffer that the wrapper tries.
    for (std::size_t length = 14; length < 19; ++length) {
        puzzle.set_info(Info::id, std::string(length, 'x'));
        CHECK(puzzle.info(Info::id) == std::string(length, 'x'));
    }
}

CASE(read) {
    auto titled = small();
    titled.set_info(Info::title, title);
    auto [puzzle, notes] = Puzzle::read(titled.write(Format::json), "json");
    CHECK(has_small_cages(puzzle) && notes.size() == 1);
    CHECK(notes[0].kind == NoteKind::title && contains(notes[0].text, title));

    const auto off_grid = thrown_by([] { return Puzzle::read("size: 4\n5: r1c1 r9c9"); }).place();
    CHECK(off_grid && off_grid->line == 2 && off_grid->column > 0);
    const auto overlap = thrown_by([] { return Puzzle::parse(small_text + "3: r1c1"); }).place();
    CHECK(overlap && overlap->line == 8 && overlap->cage == 6);
    CHECK(fails(Status::bad_text, "", [] { return Puzzle::read(small_text, "json"); }));
    const Error unknown = thrown_by([] { return Puzzle::read(small_text, "nonsense"); });
    CHECK(unknown.status() == Status::bad_argument && !unknown.place());
}

CASE(read_many) {
    const auto json = small().write(Format::json);
    auto reader =
        Puzzle::read_all(json + '\n' + json.substr(0, 30) + '\n' + loose().write(Format::json));
    CHECK(reader.next().value().puzzle.only_solution() == small_solution);
    const auto place = thrown_by([&] { return reader.next(); }).place();
    CHECK(place && place->line == 2 && !place->cage);
    CHECK(*reader.next().value().puzzle.count_solutions() == 3);
    CHECK(!reader.next() && !reader.next() && !Puzzle::read_all({}).next());

    auto unknown = Puzzle::read_all(json, "nonsense");
    CHECK(fails(Status::bad_argument, "nonsense", [&] { return unknown.next(); }));
    CHECK(!unknown.next());
}

CASE(picture) {
    auto puzzle = small();
    puzzle.set_info(Info::title, title);
    const auto svg = puzzle.render(Picture::svg);
    CHECK(contains(svg, "<svg") && contains(svg, "Größe &lt;4&gt; 🧩"));
    CHECK(puzzle.render(Picture::svg, small_solution) != svg);
    const auto colors = puzzle.cage_colors();
    CHECK(colors.size() == 6 && colors[0] != colors[1]);
}

CASE(print) {
    auto puzzle = small();
    CHECK(puzzle.render_svg() == puzzle.render(Picture::svg));
    CHECK(puzzle.render_svg(Look::black | Look::tinted) != puzzle.render_svg());
    CHECK(contains(puzzle.render_svg(Look::none, "a < b"), "a &lt; b"));
    CHECK(puzzle.render_svg({}, {}, small_solution) == puzzle.render(Picture::svg, small_solution));

    const auto loops = puzzle.cage_outline(0, 0);
    CHECK(loops.size() == 1);
    std::vector<std::pair<double, double>> corners;
    for (const auto [x, y] : loops[0]) corners.emplace_back(x, y);
    CHECK(corners == decltype(corners){{0, 0}, {2, 0}, {2, 1}, {0, 1}});
    CHECK(with_cages({{{0, 15}, 5}}).cage_outline(0, 0.1).size() == 2);
}

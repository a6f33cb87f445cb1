package libkiller;

import static libkiller.Fixtures.*;
import static org.junit.jupiter.api.Assertions.*;

import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Reading, writing and drawing. */
final class TextTest {
    @Test
    void text() {
        var puzzle = Puzzle.parse(SMALL_TEXT);
        assertEquals(SMALL, puzzle.cages());
        assertEquals("adde-a046-7ada-59b3", puzzle.info(Info.FINGERPRINT));
        assertEquals(SMALL, Puzzle.parse(SMALL_TEXT.getBytes(StandardCharsets.UTF_16)).cages());
        fails(Status.UNSUPPORTED, () -> puzzle.write(Format.FORUM_3X3K));
        for (var format : EnumSet.complementOf(EnumSet.of(Format.FORUM_3X3K))) {
            assertArrayEquals(grid(SOLUTION), Puzzle.parse(puzzle.write(format)).onlySolution());
        }
        // The middle two straddle the size of the first buffer.
        for (var text : List.of(TITLE, "x".repeat(1023), "x".repeat(1024), "")) {
            puzzle.setInfo(Info.TITLE, text);
            assertEquals(text, puzzle.info(Info.TITLE));
        }
        puzzle.setInfo(Info.SOLUTION, SOLUTION);
        puzzle.setInfo(Info.META, "{ \"a\": 1 }");
        assertEquals(List.of(SOLUTION, "{\"a\":1}"), List.of(puzzle.info(Info.SOLUTION), puzzle.info(Info.META)));
        puzzle.setInfo(Info.SOLUTION, "");
        assertFalse(puzzle.write(Format.JSON).contains("solution"));
    }

    @Test
    void read() {
        var titled = small();
        titled.setInfo(Info.TITLE, TITLE);
        var reading = Puzzle.read(titled.write(Format.JSON), null);
        assertEquals(SMALL, reading.puzzle().cages());
        assertEquals(NoteKind.TITLE, reading.notes().get(0).kind());
        assertTrue(reading.notes().get(0).text().contains(TITLE));
        var offGrid = assertThrows(KillerException.class, () -> Puzzle.parse("size: 4\n5: r1c1 r9c9"));
        assertEquals(OptionalInt.of(2), offGrid.line());
        assertTrue(offGrid.column().isPresent());
        var badSum = fails(Status.BAD_CAGE, () -> Puzzle.read("size: 4\n3: r1c1 r1c2\n9: r2c1 r2c2", null));
        assertEquals(OptionalInt.of(1), badSum.cage());
        fails(Status.BAD_TEXT, () -> Puzzle.read(SMALL_TEXT, "json"));
        var unknown = fails(Status.BAD_ARGUMENT, () -> Puzzle.read(SMALL_TEXT, "nonsense"));
        assertEquals(OptionalInt.empty(), unknown.line());
    }

    @Test
    void readMany() {
        var json = small().write(Format.JSON);
        var text = String.join("\n", json, json.substring(0, json.length() / 2), loose().write(Format.JSON));
        try (var stream = Puzzle.readAll(text, null)) {
            var readings = stream.toList();
            assertEquals(3, readings.size());
            assertEquals(SMALL, readings.get(0).puzzle().cages());
            assertEquals(OptionalInt.of(2), readings.get(1).error().orElseThrow().line());
            fails(Status.BAD_TEXT, readings.get(1)::puzzle);
            assertEquals(loose().cages(), readings.get(2).puzzle().cages());
        }
        fails(Status.BAD_ARGUMENT, Puzzle.readAll(text, "nonsense")::count);
        assertTrue(Puzzle.readAll("", null).allMatch(reading -> reading.error().isPresent()));
    }

    @Test
    void picture() {
        var puzzle = small();
        puzzle.setInfo(Info.TITLE, TITLE);
        var svg = puzzle.render(Picture.SVG);
        assertTrue(svg.contains("<svg") && svg.contains("Größe &lt;4&gt; 🧩"));
        assertFalse(puzzle.render(Picture.SVG, grid(SOLUTION)).equals(svg));
        var colors = puzzle.cageColors();
        assertTrue(colors.size() == 6 && !colors.get(0).equals(colors.get(1)));
    }

    @Test
    void print() {
        var puzzle = small();
        var plain = puzzle.renderSvg(Set.of(), null, null);
        assertEquals(puzzle.render(Picture.SVG), plain);
        assertNotEquals(plain, puzzle.renderSvg(Set.of(Look.BLACK, Look.TINTED), null, null));
        assertNotEquals(plain, puzzle.renderSvg(Set.of(), null, grid(SOLUTION)));
        assertTrue(puzzle.renderSvg(Set.of(), "a < b", null).contains("a &lt; b"));
        var loop = List.of(new Corner(0, 0), new Corner(2, 0), new Corner(2, 1), new Corner(0, 1));
        assertEquals(List.of(loop), puzzle.cageOutline(0, 0));
        assertEquals(2, build(List.of(Cage.of(5, 0, 15))).cageOutline(0, 0.1).size());
        fails(Status.BAD_ARGUMENT, () -> puzzle.cageOutline(0, Double.NaN));
    }
}

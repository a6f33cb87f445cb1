package libkiller;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Converts between Java's values and the library's. The lists are unmodifiable. */
final class Convert {
    private Convert() {}

    static String text(byte[] utf8) {
        return new String(utf8, StandardCharsets.UTF_8);
    }

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static byte[] utf8OrNull(String text) {
        return text == null ? null : utf8(text);
    }

    static int[] digits(byte[] grid) {
        return IntStream.range(0, grid.length).map(cell -> grid[cell]).toArray();
    }

    static byte[] grid(int[] digits) {
        var grid = new byte[digits.length];
        for (int cell = 0; cell < digits.length; cell++) {
            grid[cell] = (byte) digits[cell];
            if (Byte.toUnsignedInt(grid[cell]) != digits[cell]) {
                throw KillerException.badArgument(
                        "cell " + cell + " holds " + digits[cell] + ", which is not a digit");
            }
        }
        return grid;
    }

    static int[] masksOrNull(List<DigitSet> marks) {
        return marks.isEmpty() ? null : marks.stream().mapToInt(DigitSet::mask).toArray();
    }

    /** The library would read a negative number as a huge one. */
    static long natural(String name, long number) {
        if (number < 0) {
            throw KillerException.badArgument(name + " is " + number + ", which is negative");
        }
        return number;
    }

    /** Never negative, since the library would read -1 as no limit, and never overflowing. */
    static long microseconds(Duration time) {
        if (time.isNegative()) {
            return 0;
        }
        long whole = TimeUnit.SECONDS.toMicros(time.getSeconds());
        return whole + Math.min(TimeUnit.NANOSECONDS.toMicros(time.getNano()), Long.MAX_VALUE - whole);
    }

    /** Android has no Stream.toList before API level 34. */
    static <T> List<T> list(int size, IntFunction<T> element) {
        var list = new ArrayList<T>(size);
        for (int index = 0; index < size; index++) {
            list.add(element.apply(index));
        }
        return Collections.unmodifiableList(list);
    }

    static List<Integer> integers(int[] numbers) {
        return list(numbers.length, index -> numbers[index]);
    }

    static int[] array(List<Integer> numbers) {
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }

    static List<DigitSet> sets(int[] masks) {
        return list(masks.length, index -> new DigitSet(masks[index]));
    }

    static <T> List<T> pairs(int[] numbers, BiFunction<Integer, Integer, T> pair) {
        return list(numbers.length / 2, index -> pair.apply(numbers[2 * index], numbers[2 * index + 1]));
    }

    /** The library ends each loop by repeating its first corner. */
    static List<List<Corner>> loops(double[] corners) {
        var points = list(corners.length / 2, at -> new Corner(corners[2 * at], corners[2 * at + 1]));
        var loops = new ArrayList<List<Corner>>();
        while (!points.isEmpty()) {
            int end = points.subList(1, points.size()).indexOf(points.get(0)) + 1;
            loops.add(points.subList(0, end));
            points = points.subList(end + 1, points.size());
        }
        return Collections.unmodifiableList(loops);
    }
}

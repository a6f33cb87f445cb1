package libkiller;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;

/** Converts between enums and the numbers of the C interface. */
final class Codes {
    private Codes() {}

    static <E extends Coded> E find(E[] values, int code, E unknown) {
        return Stream.of(values).filter(value -> value.code() == code).findAny().orElse(unknown);
    }

    static String label(Technique technique) {
        return label(Native.killer_technique_name(technique.code()));
    }

    static String label(Difficulty difficulty) {
        return label(Native.killer_difficulty_name(difficulty.code()));
    }

    private static String label(byte[] name) {
        return name.length == 0 ? "unknown" : Convert.text(name);
    }

    static int[] of(Set<? extends Coded> values) {
        return values.stream().mapToInt(Coded::code).toArray();
    }

    static int mask(Set<? extends Coded> flags) {
        return flags.stream().mapToInt(Coded::code).sum();
    }

    static <E extends Enum<E> & Coded> Set<E> flags(Class<E> type, int mask) {
        var flags = EnumSet.allOf(type);
        flags.removeIf(flag -> (flag.code() & mask) == 0);
        return Collections.unmodifiableSet(flags);
    }
}

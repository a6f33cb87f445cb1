package libkiller;

import static libkiller.Native.*;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;

/** The kind of puzzle to make. It is immutable, and its values are checked when it is used. */
public final class Settings {
    /** Medium, with a half turn where there can be one, cages of 2 to 9 cells and no givens. */
    public static final Settings DEFAULT = new Settings(Map.of());

    /** Only what was asked for, since the library's defaults depend on each other. */
    private final Map<Integer, int[]> valuesByKey;

    private Settings(Map<Integer, int[]> valuesByKey) {
        this.valuesByKey = valuesByKey;
    }

    /** {@return a copy that asks for this grade} */
    public Settings withDifficulty(Difficulty difficulty) {
        return with(KILLER_SETTING_DIFFICULTY, difficulty.code());
    }

    /** {@return a copy that asks for this symmetry of the cages' outlines} */
    public Settings withSymmetry(Symmetry symmetry) {
        return with(KILLER_SETTING_SYMMETRY, symmetry.code());
    }

    /** {@return a copy that asks for cages of min to max cells} */
    public Settings withCageSizes(int min, int max) {
        return with(KILLER_SETTING_MIN_CAGE_SIZE, min).with(KILLER_SETTING_MAX_CAGE_SIZE, max);
    }

    /** {@return a copy that asks for exactly this many givens} */
    public Settings withGivens(int givens) {
        return with(KILLER_SETTING_GIVENS, givens);
    }

    /** {@return a copy that asks for a score from min to max, in the place of a difficulty} */
    public Settings withScoreRange(int min, int max) {
        return with(KILLER_SETTING_MIN_SCORE, min).with(KILLER_SETTING_MAX_SCORE, max);
    }

    /** {@return a copy that asks for a grade which lists all of these techniques} */
    public Settings withRequired(Set<Technique> techniques) {
        return with(KILLER_SETTING_REQUIRE, Codes.of(techniques));
    }

    /** {@return a copy that asks for a grade which lists none of these techniques} */
    public Settings withForbidden(Set<Technique> techniques) {
        return with(KILLER_SETTING_FORBID, Codes.of(techniques));
    }

    /** {@return a copy that allows at most this many steps by trial or search, which may be 0} */
    public Settings withMaxTrials(int trials) {
        return with(KILLER_SETTING_MAX_TRIALS, trials);
    }

    /** {@return a copy that says whether each puzzle gets irregular regions of its own} */
    public Settings withJigsaw(boolean jigsaw) {
        return with(KILLER_SETTING_JIGSAW, jigsaw ? 1 : 0);
    }

    /** {@return a copy that says whether the defaults are those for a first puzzle, with givens} */
    public Settings withBeginner(boolean beginner) {
        return with(KILLER_SETTING_BEGINNER, beginner ? 1 : 0);
    }

    /** {@return a copy that says whether some cages have no sum, and signs compare their totals} */
    public Settings withGreaterThan(boolean greaterThan) {
        return with(KILLER_SETTING_GREATER_THAN, greaterThan ? 1 : 0);
    }

    /** {@return a copy that says whether reducing takes only a cage's sum, and leaves its outline} */
    public Settings withHideSums(boolean hideSums) {
        return with(KILLER_SETTING_HIDE_SUMS, hideSums ? 1 : 0);
    }

    private Settings with(int key, int... values) {
        var changed = new TreeMap<>(valuesByKey);
        changed.put(key, values);
        return new Settings(changed);
    }

    /** Lends a copy in the library's form. */
    <T> T use(LongFunction<T> body) {
        long settings = killer_settings_new();
        try {
            valuesByKey.forEach((key, values) -> send(settings, key, values));
            return body.apply(settings);
        } finally {
            killer_settings_free(settings);
        }
    }

    private static void send(long settings, int key, int[] values) {
        for (int value : values) {
            // This fails only for an unknown key. Values are checked when they are used.
            killer_settings_set(settings, key, value);
        }
    }
}

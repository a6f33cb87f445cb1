package libkiller;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/**
 * How hard a puzzle is for a person.
 *
 * @param difficulty its level
 * @param score below 100 if it needs no trial, and from 100 to 200 if it does
 * @param steps the number of steps of each technique that was used
 */
public record Grade(Difficulty difficulty, double score, Map<Technique, Integer> steps) {
    /** The counts are indexed by the techniques' codes. */
    static Grade of(int difficulty, double score, int[] counts) {
        var steps = new EnumMap<Technique, Integer>(Technique.class);
        for (int code = 0; code < counts.length; code++) {
            if (counts[code] > 0) {
                steps.merge(Technique.of(code), counts[code], Integer::sum);
            }
        }
        return new Grade(Difficulty.of(difficulty), score, Collections.unmodifiableMap(steps));
    }
}

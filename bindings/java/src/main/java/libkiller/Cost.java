package libkiller;

import java.time.Duration;

/**
 * What a search took.
 *
 * @param guesses the guesses made
 * @param time the time taken
 */
public record Cost(long guesses, Duration time) {}

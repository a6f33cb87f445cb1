package libkiller;

/**
 * A rough number of solutions.
 *
 * @param count the estimate
 * @param standardError 0 if they were counted, and infinite if the count is a lower bound
 */
public record Estimate(double count, double standardError) {}

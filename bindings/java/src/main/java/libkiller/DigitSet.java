package libkiller;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A set of digits.
 *
 * @param mask has the bit {@code 1 << (d - 1)} for each digit d
 */
public record DigitSet(int mask) {
    /** {@return the set of these digits, which must be from 1 to 32} */
    public static DigitSet of(int... digits) {
        int mask = 0;
        for (int digit : digits) {
            mask |= bit(digit);
        }
        return new DigitSet(mask);
    }

    private static int bit(int digit) {
        if (digit < 1 || digit > Integer.SIZE) {
            throw KillerException.badArgument(digit + " is not a digit");
        }
        return 1 << (digit - 1);
    }

    /** {@return this set with the digit, which must be from 1 to 32} */
    public DigitSet with(int digit) {
        return new DigitSet(mask | bit(digit));
    }

    /** {@return this set without the digit, which must be from 1 to 32} */
    public DigitSet without(int digit) {
        return new DigitSet(mask & ~bit(digit));
    }

    /** {@return this set without the digit if it has it, and otherwise with it} */
    public DigitSet toggle(int digit) {
        return new DigitSet(mask ^ bit(digit));
    }

    /** {@return whether the digit is in the set} */
    public boolean contains(int digit) {
        return digit >= 1 && digit <= Integer.SIZE && (mask >>> (digit - 1) & 1) == 1;
    }

    /** {@return the digits in rising order} */
    public List<Integer> digits() {
        return Convert.integers(IntStream.rangeClosed(1, Integer.SIZE).filter(this::contains).toArray());
    }

    @Override
    public String toString() {
        return digits().toString();
    }
}

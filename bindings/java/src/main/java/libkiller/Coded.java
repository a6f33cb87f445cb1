package libkiller;

/** A constant that has a number in the C interface. */
public interface Coded {
    /** {@return the value of the matching constant in killer.h} */
    int code();
}

// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** The reasoning of a step, or the kind of a mistake. */
public enum Technique implements Coded {
    /** A mistake: entries break a rule. */
    BROKEN_RULE(1),
    /** A mistake: an entry is not the solution's digit. */
    WRONG_ENTRY(2),
    /** A mistake: a cell's pencil marks leave out the solution's digit. */
    WRONG_MARKS(3),
    /** A cage has one empty cell. */
    LAST_CELL(4),
    /** A cell has one candidate. */
    NAKED_SINGLE(5),
    /** A digit has one place in a house. */
    HIDDEN_SINGLE(6),
    /** A digit is in none of the combinations that make a cage's sum. */
    CAGE_SUM(7),
    /** A cage's combinations are matched with the candidates of its cells. */
    CAGE_CANDIDATES(8),
    /** The rule of 45 leaves one cell, inside or outside one or several houses. */
    INNIE_OUTIE(9),
    /** A digit that a cage must hold leaves the cells that see all its places there. */
    REQUIRED_DIGIT(10),
    /** A digit's places in a box lie in one line. */
    POINTING(11),
    /** A digit's places in a line lie in one other house. */
    CLAIMING(12),
    /** Two to four cells of a house have only that many candidates between them. */
    NAKED_SUBSET(13),
    /** Two to four digits have only that many places in a house. */
    HIDDEN_SUBSET(14),
    /** A digit's places in a house lie in one cage, which must then hold it. */
    CONFINED_DIGIT(15),
    /** Two cages in a house, or a cage and a cell, cannot take the same digit. */
    COMPETING_CAGES(16),
    /** Two digits fit in only two cages of a house, and one of those cannot hold both. */
    HIDDEN_KILLER_PAIR(17),
    /** A way to fill a cage would leave a house no place for a digit, or a cell no candidate. */
    BLOCKED_COMBINATION(18),
    /** The rule of 45 gives the sum of several cells, which then act as a cage. */
    VIRTUAL_CAGE(19),
    /** A part of a cage, real or virtual, has a known sum, and so the rest has too. */
    CAGE_SPLIT(20),
    /** The rule of 45 gives the difference between cells inside and cells outside. */
    INNIE_OUTIE_DIFFERENCE(21),
    /** A cell sees every place that a digit has in a house. */
    COMMON_PEER(22),
    /** A digit's places in two rows lie in two columns, or the other way round. */
    X_WING(23),
    /** A digit's places in three rows lie in three columns, or the other way round. */
    SWORDFISH(24),
    /** Whichever of its two candidates a cell takes, one of two others gets the same digit. */
    XY_WING(25),
    /** A candidate is tried, and a short run of forced digits ends in a contradiction. */
    TRIAL(26),
    /** No short trial is found, so a digit is taken from the solution that a full search found. */
    SEARCH(27),
    /** The rule of 45 leaves many cells, whose least and greatest totals bound each of them. */
    TOTAL_BOUNDS(28),
    /**
     * A digit fits in only two cages of a house, so a combination without it gives it to the other.
     */
    LOCKING_OUT_CAGES(29),
    /** Two or three cages in a house, real or virtual, are filled together. */
    COMBINED_CAGES(30),
    /**
     * A candidate leads, by one link after another and with no branch, to its own contradiction.
     */
    CHAIN(31),
    /** A run of singles and last cells, which a walkthrough gives as one step. */
    SINGLES(32),
    /** A rule allows a cell only some digits, as odd and even do. */
    ALLOWED_DIGITS(33),
    /** A rule relates two cells, as a dot or a thermometer does, and a digit has no partner. */
    RELATED_CELLS(34),
    /** A clue, such as a sign between cages, an arrow or an X, fixes or bounds a total. */
    CLUE_SUM(35),
    /** A renban line has few runs of digits left. */
    DIGIT_RUN(36),
    /** The total from a clue is added to or taken from a cage, another clue or the rule of 45. */
    COMBINED_SUMS(37),
    /** A value that a later library added. */
    UNKNOWN(Integer.MIN_VALUE);

    private final int code;

    Technique(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    /** {@return the name that the library and its JSON use} */
    public String label() {
        return Codes.label(this);
    }

    static Technique of(int code) {
        return Codes.find(values(), code, UNKNOWN);
    }
}

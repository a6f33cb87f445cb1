// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** A kind of picture. */
public enum Picture implements Coded {
    /** An SVG document for print or the web. The puzzle's title and author are escaped. */
    SVG(0),
    /** Lines of box-drawing characters for a terminal. Newlines are its only control characters. */
    TEXT(1);

    private final int code;

    Picture(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}

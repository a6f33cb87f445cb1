package libkiller;

/** A flag through which any thread can stop calls on the puzzles that were given it. */
public final class CancelToken implements AutoCloseable {
    final Handle handle =
            new Handle("token", Native.killer_cancel_token_new(), Native::killer_cancel_token_free);

    /** Makes a token that has not been cancelled. */
    public CancelToken() {}

    /** Stops every call that obeys this token, now or later: a token stays cancelled. */
    public void cancel() {
        handle.use(token -> {
            Native.killer_cancel(token);
            return null;
        });
    }

    /** Frees the token. Puzzles that were given it keep their own reference. */
    @Override
    public void close() {
        handle.close();
    }
}

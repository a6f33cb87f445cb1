package libkiller;

import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;

/**
 * A native object that serves one thread at a time, and is freed once: by close, or after it has
 * been collected, when another is made. Android has no Cleaner before API level 33.
 */
final class Handle {
    private static final ReferenceQueue<Handle> COLLECTED = new ReferenceQueue<>();
    private static final Set<Owned> UNFREED = ConcurrentHashMap.newKeySet();

    private final String noun;
    private Owned owned;

    Handle(String noun, long address, LongConsumer free) {
        if (address == 0) {
            throw new KillerException(Status.NO_MEMORY.code(), "there is no memory for a " + noun);
        }
        this.noun = noun;
        owned = new Owned(this, address, free);
        UNFREED.add(owned);
        freeCollected();
    }

    /** Holding the lock also keeps this from being collected during the call. */
    synchronized <T> T use(LongFunction<T> body) {
        if (owned == null) {
            throw new IllegalStateException("the " + noun + " is closed");
        }
        return body.apply(owned.address);
    }

    synchronized void close() {
        if (owned != null) {
            owned.free();
            owned = null;
        }
    }

    private static void freeCollected() {
        while (COLLECTED.poll() instanceof Owned collected) {
            collected.free();
        }
    }

    private static final class Owned extends PhantomReference<Handle> {
        private final long address;
        private final LongConsumer free;

        Owned(Handle handle, long address, LongConsumer free) {
            super(handle, COLLECTED);
            this.address = address;
            this.free = free;
        }

        void free() {
            if (UNFREED.remove(this)) {
                free.accept(address);
            }
        }
    }
}

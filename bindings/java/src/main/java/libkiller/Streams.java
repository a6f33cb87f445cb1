package libkiller;

import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Android has no Stream.takeWhile before API level 34. */
final class Streams {
    private Streams() {}

    static <T> Stream<T> untilEmpty(Supplier<Optional<T>> next) {
        var source = new Spliterators.AbstractSpliterator<T>(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(Consumer<? super T> action) {
                var item = next.get();
                item.ifPresent(action);
                return item.isPresent();
            }

            /** A split would read far ahead. */
            @Override
            public Spliterator<T> trySplit() {
                return null;
            }
        };
        return StreamSupport.stream(source, false);
    }
}

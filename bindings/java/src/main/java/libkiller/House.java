package libkiller;

/**
 * A group of cells that holds every digit once.
 *
 * @param kind its shape
 * @param index its number among those of its kind, from 0
 */
public record House(HouseKind kind, int index) {
    static House of(int number) {
        // Every other kind starts at a multiple of 100.
        int index = number == HouseKind.ANTI_DIAGONAL.code() ? 0 : number % 100;
        return new House(HouseKind.of(number - index), index);
    }
}

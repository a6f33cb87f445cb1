package libkiller;

/**
 * A group of cells that holds every digit once.
 *
 * @param kind its shape
 * @param index the number of the row, column or box, from 0
 */
public record House(HouseKind kind, int index) {
    static House of(int number) {
        int index = number < HouseKind.MAIN_DIAGONAL.code() ? number % HouseKind.COLUMN.code() : 0;
        return new House(HouseKind.of(number - index), index);
    }
}

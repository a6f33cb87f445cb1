/** Killer Sudoku through libkiller. Run with {@code --enable-native-access=libkiller}. */
module libkiller {
    exports libkiller;
}

# The glue's symbols hold the names of these classes and methods.
-keepclasseswithmembernames class libkiller.* {
    native <methods>;
}

# EnumSet and EnumMap call this by reflection.
-keepclassmembers enum libkiller.* {
    public static **[] values();
}

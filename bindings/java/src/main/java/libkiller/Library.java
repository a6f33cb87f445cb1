package libkiller;

import java.util.function.Consumer;

/** Loads the JNI glue, which then opens libkiller and checks its version. */
final class Library {
    private static final String GLUE = "killer_jni";

    private static boolean hasGlue;
    private static volatile boolean loaded;

    private Library() {}

    /** Not a static initialiser, whose failure would be explained once and could not be retried. */
    static void load() {
        if (!loaded) {
            loadInTurn();
        }
    }

    private static synchronized void loadInTurn() {
        if (!hasGlue) {
            loadGlue();
            hasGlue = true;
        }
        if (!loaded) {
            openLibrary();
            loaded = true;
        }
    }

    // Java 24 and later want --enable-native-access for these calls, as the docs say.
    @SuppressWarnings("restricted")
    private static void loadGlue() {
        loadBundledOr(System.mapLibraryName(GLUE), System::load, () -> System.loadLibrary(GLUE),
                "build the jar for this platform, or put the file on java.library.path"
                        + " (in jniLibs on Android)");
    }

    private static void openLibrary() {
        var chosen = System.getProperty("libkiller.path");
        var usual = Platform.current().library;
        if (chosen == null) {
            loadBundledOr(usual, Library::open, () -> open(usual),
                    "install it (in jniLibs on Android), or set -Dlibkiller.path=FILE");
            return;
        }
        try {
            open(chosen);
        } catch (UnsatisfiedLinkError failure) {
            throw cannotLoad(chosen, "correct or remove -Dlibkiller.path", failure.getMessage());
        }
    }

    /** The jar's copy may not suit, as when it needs another C library than the system's. */
    private static void loadBundledOr(
            String file, Consumer<String> loadPath, Runnable loadInstalled, String advice) {
        try {
            Bundle.load(file, loadPath);
        } catch (UnsatisfiedLinkError bundled) {
            try {
                loadInstalled.run();
            } catch (UnsatisfiedLinkError installed) {
                throw cannotLoad(file, advice, bundled.getMessage() + "; " + installed.getMessage());
            }
        }
    }

    private static UnsatisfiedLinkError cannotLoad(String file, String advice, String reasons) {
        return new UnsatisfiedLinkError("cannot load " + file + ": " + advice + " (" + reasons + ")");
    }

    private static void open(String name) {
        byte[] reason = tryOpen(Platform.current().encode(name));
        if (reason != null) {
            throw new UnsatisfiedLinkError(Convert.text(reason));
        }
    }

    private static native byte[] tryOpen(byte[] name);
}

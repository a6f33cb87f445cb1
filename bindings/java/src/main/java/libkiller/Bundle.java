package libkiller;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The native files in the jar, which must be unpacked for the system to load them. */
final class Bundle {
    private static final String PREFIX = "libkiller-unpacked-";

    private Bundle() {}

    /** Passes the path of a copy to the loader, and deletes the copy. */
    static void load(String name, Consumer<String> loader) {
        var platform = Platform.current().folder(System.getProperty("os.arch"));
        try (var content = Bundle.class.getResourceAsStream("native/" + platform + "/" + name)) {
            if (content == null) {
                throw new UnsatisfiedLinkError("the jar has none for " + platform);
            }
            loadCopy(content, name, loader);
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }

    /** A new private folder each time, so that no other process or class loader shares the file. */
    private static void loadCopy(InputStream content, String name, Consumer<String> loader)
            throws IOException {
        var folder = Files.createTempDirectory(PREFIX).toAbsolutePath();
        try {
            Files.copy(content, folder.resolve(name));
            loader.accept(folder.resolve(name).toString());
        } catch (UnsatisfiedLinkError failure) {
            throw unusable(failure);
        } finally {
            if (!delete(folder.toFile(), name)) {
                deleteLeftovers(folder.getParent().toFile(), name);
            }
        }
    }

    /**
     * Windows cannot delete a file while it is loaded, so those of earlier runs go instead. A recent
     * one stays, since another process may be about to load it.
     */
    static void deleteLeftovers(File parent, String name) {
        long recent = System.currentTimeMillis() - TimeUnit.HOURS.toMillis(1);
        File[] folders = parent.listFiles(folder -> folder.getName().startsWith(PREFIX)
                && !Files.isSymbolicLink(folder.toPath())
                && folder.lastModified() < recent);
        for (var folder : folders == null ? new File[0] : folders) {
            delete(folder, name);
        }
    }

    private static boolean delete(File folder, String name) {
        new File(folder, name).delete();
        return folder.delete();
    }

    private static UnsatisfiedLinkError unusable(Throwable reason) {
        return new UnsatisfiedLinkError("the jar's copy needs a -Djava.io.tmpdir that allows writing"
                + " and running, and failed with " + reason);
    }
}

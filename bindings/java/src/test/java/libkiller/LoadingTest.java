package libkiller;

import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Finding the native files. A class loader of its own makes the wrapper load them afresh. */
final class LoadingTest {
    private static final String PATH = "libkiller.path";
    private static final String VERSION = System.getProperty("project.version");

    @TempDir
    private Path folder;

    @AfterEach
    void forgetPath() {
        System.clearProperty(PATH);
    }

    @Test
    void severalClassLoadersLoadAtOnce() {
        var versions = Stream.generate(() -> CompletableFuture.supplyAsync(
                () -> call(freshLoader(), "version"), task -> new Thread(task).start())).limit(4).toList();
        versions.forEach(version -> assertEquals(VERSION, version.join()));
    }

    @Test
    void aFailureSaysWhatToDoEachTimeAndCanBeMended() throws IOException {
        var loader = freshLoader();
        for (var wrong : List.of(folder.resolve("missing").toString(), "")) {
            System.setProperty(PATH, wrong);
            var failure = assertThrows(UnsatisfiedLinkError.class, () -> call(loader, "version"));
            assertTrue(failure.getMessage().contains("-Dlibkiller.path"));
        }
        System.setProperty(PATH, copyOfLibrary(bytes -> bytes));
        assertEquals(VERSION, call(loader, "version"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anOlderLibraryIsRefused() throws IOException {
        var older = VERSION.replaceAll("[0-9]", "0");
        System.setProperty(PATH, copyOfLibrary(bytes -> bytes.replace(VERSION + '\0', older + '\0')));
        var failure = assertThrows(UnsatisfiedLinkError.class, () -> call(freshLoader(), "version"));
        assertTrue(failure.getMessage().contains("libkiller " + older + " is too old"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aMissingFunctionIsNamed() throws IOException {
        System.setProperty(PATH, copyOfLibrary(bytes -> bytes.replace("killer_cover_new", "hidden_cover_new")));
        var failure = assertThrows(UnsatisfiedLinkError.class, () -> call(freshLoader(), "cover"));
        assertTrue(failure.getMessage().contains("killer_cover_new"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theUnpackedCopyIsPrivateAndIsDeleted() {
        var copies = new ArrayList<Path>();
        Bundle.load(Platform.LINUX.library, copy -> {
            var parent = Path.of(copy).getParent();
            copies.add(parent);
            var permissions = assertDoesNotThrow(() -> Files.getPosixFilePermissions(parent));
            assertTrue(permissions.stream().allMatch(each -> each.name().startsWith("OWNER")));
        });
        assertFalse(Files.exists(copies.get(0)));
    }

    @Test
    void onlyOurOldLeftoversAreDeleted() throws IOException {
        for (var name : List.of("libkiller-unpacked-old", "libkiller-unpacked-new", "other-old")) {
            var leftover = Files.createDirectory(folder.resolve(name));
            Files.createFile(leftover.resolve("killer.dll"));
            assertTrue(name.endsWith("new") || leftover.toFile().setLastModified(0));
        }
        Bundle.deleteLeftovers(folder.toFile(), "killer.dll");
        assertEquals(Set.of("libkiller-unpacked-new", "other-old"), Set.of(folder.toFile().list()));
    }

    @Test
    void platforms() {
        assertEquals("linux-x86_64", Platform.of("Linux", "OpenJDK").folder("amd64"));
        assertEquals("macos-aarch64", Platform.of("Mac OS X", "OpenJDK").folder("aarch64"));
        assertEquals("windows-i686", Platform.of("Windows 11", "OpenJDK").folder("x86"));
        assertEquals("killer.dll", Platform.of("Windows 11", "OpenJDK").library);
        assertEquals("libkiller.so", Platform.of("Linux", "Dalvik").library);
    }

    /** Gives the path of a copy of the jar's library, with a change to its bytes. */
    private String copyOfLibrary(UnaryOperator<String> change) throws IOException {
        var platform = Platform.current();
        var name = "native/" + platform.folder(System.getProperty("os.arch")) + "/" + platform.library;
        try (var content = Puzzle.class.getResourceAsStream(name)) {
            var bytes = change.apply(new String(content.readAllBytes(), StandardCharsets.ISO_8859_1));
            return Files.writeString(folder.resolve(platform.library), bytes, StandardCharsets.ISO_8859_1).toString();
        }
    }

    private static ClassLoader freshLoader() {
        var classPath = Stream.of(Puzzle.class, Calls.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation());
        return new URLClassLoader(classPath.toArray(URL[]::new), null);
    }

    private static Object call(ClassLoader loader, String name) {
        try {
            var method = loader.loadClass(Calls.class.getName()).getDeclaredMethod(name);
            method.setAccessible(true);
            return method.invoke(null);
        } catch (ReflectiveOperationException failure) {
            throw failure.getCause() instanceof Error error ? error : new AssertionError(failure);
        }
    }

    /** What is run in the fresh class loader. */
    static final class Calls {
        static String version() {
            return Puzzle.libraryVersion();
        }

        static void cover() {
            new ExactCover(1, 0).close();
        }
    }
}

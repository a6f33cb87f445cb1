package libkiller;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** An operating system, and what it calls the library. */
enum Platform {
    ANDROID("libkiller.so"),
    LINUX("libkiller.so.0"),
    MACOS("libkiller.0.dylib"),
    WINDOWS("killer.dll"),
    OTHER("libkiller.so.0");

    /** The versioned name where there is one, since a runtime package installs no other. */
    final String library;

    Platform(String library) {
        this.library = library;
    }

    static Platform current() {
        return of(System.getProperty("os.name"), System.getProperty("java.vm.name"));
    }

    static Platform of(String system, String virtualMachine) {
        if ("Dalvik".equals(virtualMachine)) {
            return ANDROID;
        } else if (system.startsWith("Windows")) {
            return WINDOWS;
        } else if (system.startsWith("Mac")) {
            return MACOS;
        }
        return system.equals("Linux") ? LINUX : OTHER;
    }

    /** The jar's folder for a value of os.arch, as collect-natives names it. */
    String folder(String processor) {
        return name().toLowerCase(Locale.ROOT) + "-" + switch (processor) {
            case "amd64" -> "x86_64";
            case "arm64" -> "aarch64";
            case "x86", "i386" -> "i686";
            case "ppc64le" -> "powerpc64le";
            case "riscv64" -> "riscv64gc";
            default -> processor;
        };
    }

    /** A file's name as the system's loader takes it. */
    byte[] encode(String name) {
        var charset = this == WINDOWS
                ? StandardCharsets.UTF_16LE
                : Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
        return (name + '\0').getBytes(charset);
    }
}

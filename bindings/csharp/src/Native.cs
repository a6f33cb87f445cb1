using System.Runtime.InteropServices;
using System.Text;

namespace KillerSudoku;

/// <summary>The C functions, where they are found, and the forms of their data.</summary>
internal static partial class Native
{
#if STATIC_LIBRARY
    // iOS links the library into the app. This needs an assembly of its own, because an
    // ahead-of-time compiler fails to link such an import on any platform that lacks the symbol.
    private const string LibraryName = "__Internal";
#else
    // Each runtime makes this libkiller.so, libkiller.dylib or killer.dll.
    private const string LibraryName = "killer";
#endif

#if NET && !STATIC_LIBRARY
    // A system's runtime package has only the versioned name, which no runtime tries.
    static Native() => NativeLibrary.SetDllImportResolver(typeof(Native).Assembly, (name, assembly, paths) =>
        NativeLibrary.TryLoad(name, assembly, paths, out nint library)
        || NativeLibrary.TryLoad(VersionedName, assembly, paths, out library) ? library : 0);

    private static string VersionedName => OperatingSystem.IsMacOS() ? "libkiller.0.dylib" : "libkiller.so.0";
#endif

    public static nuint Size<T>(this T[]? array) => (nuint)(array?.Length ?? 0);

    public static TPair[] Pairs<T, TPair>(this T[] flat, Func<T, T, TPair> join) =>
        [.. Enumerable.Range(0, flat.Length / 2).Select(pair => join(flat[2 * pair], flat[2 * pair + 1]))];

    public static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text);

    public static string Text(nint text) => Marshal.PtrToStringUTF8(text) ?? "";
}

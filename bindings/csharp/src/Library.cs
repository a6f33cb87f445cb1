namespace KillerSudoku;

/// <summary>The library's version and fixed text.</summary>
public static class Library
{
    private static bool isChecked;

    /// <summary>The version of the native library in use, such as "1.2.3".</summary>
    public static string Version => Native.Text(Native.Version());

    /// <summary>The name used in JSON, such as "naked_single", or "" if there is none.</summary>
    public static string Name(this Technique technique) => Native.Text(Native.TechniqueName((int)technique));

    /// <summary>The name used in JSON, such as "easy", or "" if there is none.</summary>
    public static string Name(this Difficulty difficulty) => Native.Text(Native.DifficultyName((int)difficulty));

    /// <summary>
    /// Makes a native object, and before the first one checks the library's version. A static
    /// constructor would hide the error inside a TypeInitializationException.
    /// </summary>
    internal static nint Create(Func<nint> create)
    {
        if (!isChecked && new Version(Version) < new Version(Native.OldestVersion))
        {
            throw new DllNotFoundException(
                $"libkiller {Version} is too old: this wrapper needs {Native.OldestVersion} or later");
        }
        isChecked = true;
        return create();
    }
}

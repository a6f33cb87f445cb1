namespace KillerSudoku;

/// <summary>The library's fixed text.</summary>
public static class Library
{
    /// <summary>The version of the native library in use, such as "0.1.0".</summary>
    public static string Version => Native.Text(Native.Version());

    /// <summary>The name used in JSON, such as "naked_single", or "" if there is none.</summary>
    public static string Name(this Technique technique) => Native.Text(Native.TechniqueName((int)technique));

    /// <summary>The name used in JSON, such as "easy", or "" if there is none.</summary>
    public static string Name(this Difficulty difficulty) => Native.Text(Native.DifficultyName((int)difficulty));
}

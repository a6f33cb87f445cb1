namespace KillerSudoku;

/// <summary>The kind of puzzle to make. A null takes the library's default.</summary>
/// <param name="Difficulty">The grade that it must get. The default is medium.</param>
/// <param name="Symmetry">The symmetry of the cages' outlines. The default is none.</param>
/// <param name="MinCageSize">The fewest cells in a cage. The default is 2.</param>
/// <param name="MaxCageSize">The most cells in a cage. The default is 9.</param>
/// <param name="Givens">The exact number of givens. The default is 0.</param>
public sealed record Settings(
    Difficulty? Difficulty = null,
    Symmetry? Symmetry = null,
    int? MinCageSize = null,
    int? MaxCageSize = null,
    int? Givens = null)
{
    /// <summary>The least score. It or <see cref="MaxScore"/> takes the place of the difficulty.</summary>
    public int? MinScore { get; init; }

    /// <summary>The highest score. A puzzle that needs no trial scores under 100.</summary>
    public int? MaxScore { get; init; }

    /// <summary>Techniques that the grade must list.</summary>
    public IReadOnlyList<Technique>? Require { get; init; }

    /// <summary>Techniques that the grade must not list.</summary>
    public IReadOnlyList<Technique>? Forbid { get; init; }

    /// <summary>The most steps by trial or search. The default is no limit.</summary>
    public int? MaxTrials { get; init; }

    /// <summary>Whether each puzzle gets irregular regions of its own in the place of boxes.</summary>
    public bool Jigsaw { get; init; }

    /// <summary>Whether the defaults are those for a first puzzle: easy, with givens and few techniques.</summary>
    public bool Beginner { get; init; }

    /// <summary>Sends only what is set, since the library's defaults depend on each other.</summary>
    internal void CopyTo(nint native)
    {
        Set(Native.SettingDifficulty, (int?)Difficulty);
        Set(Native.SettingSymmetry, (int?)Symmetry);
        Set(Native.SettingMinCageSize, MinCageSize);
        Set(Native.SettingMaxCageSize, MaxCageSize);
        Set(Native.SettingGivens, Givens);
        Set(Native.SettingMinScore, MinScore);
        Set(Native.SettingMaxScore, MaxScore);
        Set(Native.SettingMaxTrials, MaxTrials);
        Set(Native.SettingJigsaw, Jigsaw ? 1 : null);
        Set(Native.SettingBeginner, Beginner ? 1 : null);
        Require?.ToList().ForEach(technique => Set(Native.SettingRequire, (int)technique));
        Forbid?.ToList().ForEach(technique => Set(Native.SettingForbid, (int)technique));

        void Set(int key, int? value)
        {
            // Values are checked when they are used, so this fails only in an older library.
            if (value is { } number && Native.SettingsSet(native, key, number) != Status.Ok)
            {
                throw new KillerException(Status.Unsupported, $"libkiller {Library.Version} lacks setting {key}");
            }
        }
    }
}

namespace KillerSudoku;

/// <summary>The kind of puzzle to make. A null takes the library's default.</summary>
/// <param name="Difficulty">The grade that it must get. The default is the one that Require needs, or medium.</param>
/// <param name="Symmetry">The symmetry of the cages' outlines. The default is a half turn where there can be one.</param>
/// <param name="MinCageSize">The fewest cells in a cage. The default is 2.</param>
/// <param name="MaxCageSize">The most cells in a cage. The default is 9.</param>
/// <param name="Givens">The exact number of givens. The default is 0.</param>
/// <param name="MinScore">The least score. It or MaxScore takes the place of the difficulty.</param>
/// <param name="MaxScore">The highest score. A puzzle that needs no trial scores under 100.</param>
/// <param name="Require">Techniques that the grade must list.</param>
/// <param name="Forbid">Techniques that the grade must not list.</param>
/// <param name="MaxTrials">The most steps by trial or search. The default is three trials and no search.</param>
/// <param name="Jigsaw">Whether each puzzle gets irregular regions of its own in the place of boxes.</param>
/// <param name="Beginner">Whether the defaults are a first puzzle's: easy, with givens and few techniques.</param>
/// <param name="GreaterThan">Whether some cages have no sum, and signs compare their totals.</param>
/// <param name="HideSums">Whether Reduce takes only a cage's sum, and leaves its outline.</param>
public sealed record Settings(
    Difficulty? Difficulty = null,
    Symmetry? Symmetry = null,
    int? MinCageSize = null,
    int? MaxCageSize = null,
    int? Givens = null,
    int? MinScore = null,
    int? MaxScore = null,
    IReadOnlyList<Technique>? Require = null,
    IReadOnlyList<Technique>? Forbid = null,
    int? MaxTrials = null,
    bool Jigsaw = false,
    bool Beginner = false,
    bool GreaterThan = false,
    bool HideSums = false)
{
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
        Set(Native.SettingGreaterThan, GreaterThan ? 1 : null);
        Set(Native.SettingHideSums, HideSums ? 1 : null);
        Require?.ToList().ForEach(technique => Add(Native.SettingRequire, technique));
        Forbid?.ToList().ForEach(technique => Add(Native.SettingForbid, technique));

        // The library would take 0 as an order to empty the list.
        void Add(int key, Technique technique) => Set(
            key, technique != 0 ? (int)technique : throw new KillerException(Status.BadArgument, "0 is not a technique"));

        void Set(int key, int? value)
        {
            if (value is { } number)
            {
                // This fails only for an unknown key. Values are checked when they are used.
                _ = Native.SettingsSet(native, key, number);
            }
        }
    }
}

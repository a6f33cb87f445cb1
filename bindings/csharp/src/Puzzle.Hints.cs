namespace KillerSudoku;

public sealed partial class Puzzle
{
    // Leaves room for a later library's techniques.
    private const int Techniques = 256;

    /// <summary>
    /// Gives the next steps from a player's position, in a puzzle with one solution. If it has
    /// mistakes, the steps name those alone. The marks are as for <see cref="CageCombinations"/>.
    /// </summary>
    public Result<HintStep[]> Hint(
        HintMode mode, byte[] entries, DigitSet[]? marks = null, CancellationToken cancellationToken = default) =>
        Hint(mode, entries, marks, partialMarks: false, cancellationToken);

    /// <summary>
    /// As the other overload. Partial marks are only notes, which need not list every candidate of a
    /// cell, so they prove nothing and are never a mistake.
    /// </summary>
    public Result<HintStep[]> Hint(
        HintMode mode, byte[] entries, DigitSet[]? marks, bool partialMarks,
        CancellationToken cancellationToken = default)
    {
        using var call = new Call(solver, cancellationToken);
        var status = Native.Hint(
            call.Handle, entries, entries.Size(), DigitSet.ToMasks(marks), marks.Size(),
            Mode(mode, partialMarks), out nint report);
        return Steps(call, status, report);
    }

    /// <summary>Gives the steps toward the digit of one cell, which may need other digits first.</summary>
    public Result<HintStep[]> HintForCell(
        HintMode mode, int cell, byte[] entries, DigitSet[]? marks = null, bool partialMarks = false,
        CancellationToken cancellationToken = default)
    {
        using var call = new Call(solver, cancellationToken);
        var status = Native.HintForCell(
            call.Handle, entries, entries.Size(), DigitSet.ToMasks(marks), marks.Size(),
            Mode(mode, partialMarks), cell, out nint report);
        return Steps(call, status, report);
    }

    /// <summary>Chooses the language of hints, violations, conflicts and repairs, by a tag such as "zh-Hans".</summary>
    public void SetLanguage(string tag)
    {
        byte[] bytes = Native.Utf8(tag);
        solver.Change(handle => Native.SetLanguage(handle, bytes, bytes.Size()));
    }

    /// <summary>
    /// Takes the words from the text of a gettext file, in the place of a language. What the file lacks
    /// is in English. If it is at fault, the exception's message gives the line.
    /// </summary>
    public void SetTranslation(string file)
    {
        byte[] bytes = Native.Utf8(file);
        solver.Change(handle => Native.SetTranslation(handle, bytes, bytes.Size()));
    }

    /// <summary>Says how hard a puzzle with one solution is for a person.</summary>
    public Result<Grade> Grade(CancellationToken cancellationToken = default)
    {
        using var call = new Call(solver, cancellationToken);
        var counts = new uint[Techniques];
        var status = Native.Grade(call.Handle, out int difficulty, out double score, counts, counts.Size());
        return call.Result(status, () => new Grade((Difficulty)difficulty, score, Enumerable.Range(0, Techniques)
            .Where(technique => counts[technique] > 0)
            .ToDictionary(technique => (Technique)technique, technique => (int)counts[technique])));
    }

    private static int Mode(HintMode mode, bool partialMarks) => (int)mode | (partialMarks ? Native.PartialMarks : 0);

    private static Result<HintStep[]> Steps(Call call, Status status, nint report) =>
        call.Result(status, () => Entry.TakeEach(report, entry => entry.ToStep()));
}

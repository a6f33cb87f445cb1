using System.Runtime.InteropServices;

namespace KillerSudoku;

/// <summary>One item of a report that has not been freed.</summary>
internal readonly struct Entry(nint report, nuint index)
{
    public int Kind => Native.ReportKind(report, index);

    public string Text => Native.Text(Native.ReportText(report, index));

    public int[] Cells => List(Native.ListCells);

    public int[] Cages => List(Native.ListCages);

    private string Key => Native.Text(Native.ReportKey(report, index));

    private int[] Rules => List(Native.ListRules);

    private House[] Houses => Array.ConvertAll(List(Native.ListHouses), House.Of);

    private CellRole[] Roles => List(Native.ListRoles).Pairs((cell, role) => new CellRole(cell, (Role)role));

    private KillerMessage[] Messages => Parts(part => part.ToMessage());

    /// <summary>Reads the entries of a report, which may be null, and frees it.</summary>
    public static T Take<T>(nint report, Func<Entry[], T> read)
    {
        try
        {
            return read(All(report));
        }
        finally
        {
            Native.ReportFree(report);
        }
    }

    public static T[] TakeEach<T>(nint report, Converter<Entry, T> read) =>
        Take(report, entries => Array.ConvertAll(entries, read));

    public Conflict ToConflict() => new((ConflictKind)Kind, Text, Cages, Cells, Messages) { Rules = Rules };

    public Violation ToViolation() => new((ViolationKind)Kind, Text, Cells, Cages, Houses, Messages) { Rules = Rules };

    public HintStep ToStep() => new(
        (Technique)Kind, Text, Cells, Cages, Houses,
        Digits(Native.ListPlacements), Digits(Native.ListEliminations), Roles, Messages)
    {
        Rules = Rules,
        Erasures = [.. Digits(Native.ListChanges).Where(change => change.Digit == 0).Select(change => change.Cell)],
    };

    public PlayerPosition ToPosition() => new(
        Array.ConvertAll(List(Native.ListEntries), digit => (byte)digit),
        Array.ConvertAll(List(Native.ListMarks), mask => new DigitSet((uint)mask)));

    public Lesson ToLesson() => new((Technique)Kind, Text, Parts(part => part.Text)[0]);

    public Note ToNote() => new((NoteKind)Kind, Text);

    public KillerException ToReadError(Status status, string message) => new(status, message)
    {
        Line = Number(Native.ListPlace, 0),
        Column = Number(Native.ListPlace, 1),
        Cage = Number(Native.ListCages, 0),
    };

    public Suggestion ToSuggestion() => new(Text, Cells, new Puzzle(Native.ReportPuzzle(report, index)));

    public Clues ToClues() => new(Cages, Cells) { Rules = Rules };

    private static Entry[] All(nint report) =>
        [.. Enumerable.Range(0, (int)Native.ReportCount(report)).Select(index => new Entry(report, (nuint)index))];

    private KillerMessage ToMessage() => new((Depth)Kind, Key, Text, Parts(part => part.ToArgument()));

    private MessageArgument ToArgument() => new(Key, (ArgumentKind)Kind, Text, List(Native.ListValues));

    private T[] Parts<T>(Converter<Entry, T> read) => Array.ConvertAll(All(Native.ReportParts(report, index)), read);

    private CellDigit[] Digits(int list) => List(list).Pairs((cell, digit) => new CellDigit(cell, digit));

    private int? Number(int list, int place) =>
        List(list) is var numbers && place < numbers.Length ? numbers[place] : null;

    private int[] List(int list)
    {
        nint first = Native.ReportList(report, index, list, out nuint length);
        if (length == 0)
        {
            return [];
        }
        var numbers = new int[length];
        Marshal.Copy(first, numbers, 0, numbers.Length);
        return numbers;
    }
}

namespace KillerSudoku;

public sealed partial class Puzzle
{
    private delegate Status Source(nint puzzle, out nint report);

    /// <summary>Reads one puzzle, whose format is recognised unaided.</summary>
    public static Puzzle Parse(string text) => Read(text).Puzzle;

    /// <summary>Reads one puzzle from a file's bytes: UTF-8, or UTF-16 with a byte order mark.</summary>
    public static Puzzle Parse(ReadOnlySpan<byte> text) => Read(text).Puzzle;

    /// <summary>
    /// Reads one puzzle, with notes on what was not used as a rule. The format is a name such as
    /// "json" or "layout", or null to have it recognised.
    /// </summary>
    /// <exception cref="KillerException">With the line, the column and any cage at fault.</exception>
    public static Reading Read(string text, string? format = null) => Read(Native.Utf8(text), format);

    /// <summary>As the other overload, from a file's bytes: UTF-8, or UTF-16 with a byte order mark.</summary>
    public static Reading Read(ReadOnlySpan<byte> text, string? format = null)
    {
        byte[] bytes = text.ToArray(), name = Native.Utf8(format ?? "");
        var attempt = Attempt((nint puzzle, out nint report) =>
            Native.Read(puzzle, bytes, bytes.Size(), name, name.Size(), out report));
        return attempt!.Reading ?? throw attempt.Error!;
    }

    /// <summary>Reads the puzzles of a text lazily, and goes on after a bad one.</summary>
    /// <exception cref="KillerException">When enumeration starts, if the format is unknown.</exception>
    public static IEnumerable<ReadAttempt> ReadAll(string text, string? format = null) =>
        Attempts(Native.Utf8(text), Native.Utf8(format ?? ""));

    /// <summary>As the other overload, from a file's bytes: UTF-8, or UTF-16 with a byte order mark.</summary>
    public static IEnumerable<ReadAttempt> ReadAll(ReadOnlySpan<byte> text, string? format = null) =>
        Attempts(text.ToArray(), Native.Utf8(format ?? ""));

    private static IEnumerable<ReadAttempt> Attempts(byte[] text, byte[] format)
    {
        nint pointer = Library.Create(() => Native.ReaderNew(text, text.Size(), format, format.Size()));
        using var reader = new Handle(pointer, Native.ReaderFree, nameof(ReadAll));
        if (reader.IsInvalid)
        {
            throw new KillerException(Status.NoMemory, "there is no memory for a copy of the text");
        }
        while (Attempt(Next) is { } attempt)
        {
            yield return attempt;
        }

        Status Next(nint puzzle, out nint report)
        {
            using var loan = reader.Borrow();
            return Native.ReadNext(puzzle, loan.Pointer, out report);
        }
    }

    /// <summary>Gives null at the end of the text.</summary>
    private static ReadAttempt? Attempt(Source source)
    {
        var puzzle = new Puzzle();
        ReadAttempt? attempt = null;
        try
        {
            return attempt = puzzle.Load(source);
        }
        finally
        {
            if (attempt?.Reading is null)
            {
                puzzle.Dispose();
            }
        }
    }

    private ReadAttempt? Load(Source source)
    {
        using var call = new Call(solver);
        var status = source(call.Handle, out nint report);
        return Entry.Take<ReadAttempt?>(report, notes => (status, notes) switch
        {
            (Status.Ok, _) => new(new(this, Array.ConvertAll(notes, note => note.ToNote())), null),
            ((Status)Native.EndOfText, _) => null,
            (_, [var fault, ..]) => new(null, fault.ToReadError(status, call.Message)),
            // The text is not at fault, so going on would fail alike for ever.
            _ => throw new KillerException(status, call.Message),
        });
    }
}

namespace KillerSudoku;

/// <summary>The answer to a question that depends on how many solutions there are.</summary>
/// <param name="Status">Ok, NoSolution or MultipleSolutions.</param>
/// <param name="Value">Set if the status is Ok, and otherwise only where the method says so.</param>
/// <param name="Message">Why the status is not Ok.</param>
public sealed record Result<T>(Status Status, T? Value, string Message) where T : class
{
    /// <summary>The value, or else a <see cref="KillerException"/> with the status and message.</summary>
    public T GetValueOrThrow() => Value ?? throw new KillerException(Status, Message);

    internal Result<TNew> Select<TNew>(Func<T, TNew> convert) where TNew : class =>
        new(Status, Value is null ? null : convert(Value), Message);
}

/// <summary>A call that failed or reached a limit, with the library's message.</summary>
public sealed class KillerException(Status status, string message) : Exception(message)
{
    /// <summary>Stopped if a limit ended the call, or else the kind of error.</summary>
    public Status Status { get; } = status;

    /// <summary>The limit that ended the call, if the status is Stopped.</summary>
    public Stop? Stop { get; internal init; }

    /// <summary>The line at fault, from 1, if a text could not be read.</summary>
    public int? Line { get; internal init; }

    /// <summary>The character at fault in that line, from 1.</summary>
    public int? Column { get; internal init; }

    /// <summary>The cage at fault in that text, from 0, if one is.</summary>
    public int? Cage { get; internal init; }
}

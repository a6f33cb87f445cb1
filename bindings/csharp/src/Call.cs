namespace KillerSudoku;

/// <summary>One turn on a solver, during which its limits and the cancellation token stop searches.</summary>
internal sealed class Call : IDisposable
{
    // Holds any list of cells, so that no search is run twice.
    private const int FirstCapacity = 1024;

    private readonly SolverKind kind;
    private readonly Handle.Loan loan;
    private readonly CancellationToken cancellation;
    private readonly CancellationTokenRegistration registration;
    private readonly nint token;

    public Call(Solver solver, CancellationToken cancellation = default)
    {
        kind = solver.Kind;
        this.cancellation = cancellation;
        loan = solver.Handle.Borrow();
        try
        {
            cancellation.ThrowIfCancellationRequested();
            Check(kind.SetTimeLimit(Handle, solver.MicrosecondsLeft()));
            if (cancellation.CanBeCanceled)
            {
                token = Native.CancelTokenNew();
                registration = cancellation.Register(() => Native.Cancel(token));
                Check(kind.SetCancelToken(Handle, token));
            }
        }
        catch
        {
            Dispose();
            throw;
        }
    }

    public delegate Status Writer<T>(nint handle, T[] buffer, nuint capacity, out nuint length);

    public nint Handle => loan.Pointer;

    public string Message => Native.Text(kind.ErrorMessage(Handle));

    public void Dispose()
    {
        if (token != 0)
        {
            registration.Dispose(); // Waits for a thread that is cancelling the token.
            _ = kind.SetCancelToken(Handle, 0);
            Native.CancelTokenFree(token);
        }
        loan.Dispose();
    }

    public void Check(Status status)
    {
        if (status == Status.Stopped)
        {
            cancellation.ThrowIfCancellationRequested();
            throw new KillerException(status, Message) { Stop = (Stop)kind.LastStop(Handle) };
        }
        if (status != Status.Ok)
        {
            throw new KillerException(status, Message);
        }
    }

    /// <summary>Throws if the call failed or was stopped, and reads the value only if it is Ok.</summary>
    public Result<T> Result<T>(Status status, Func<T> value) where T : class
    {
        if (status is < Status.Ok or Status.Stopped)
        {
            Check(status);
        }
        return new(status, status == Status.Ok ? value() : null, Message);
    }

    /// <summary>Calls a function that takes (buffer, capacity, length), trying any given buffer first.</summary>
    public Result<T[]> Sized<T>(Writer<T> write, T[]? buffer = null)
    {
        buffer ??= new T[FirstCapacity];
        var status = write(Handle, buffer, buffer.Size(), out nuint length);
        if (status == Status.SmallBuffer)
        {
            buffer = new T[length + 1]; // Text needs room for its NUL.
            status = write(Handle, buffer, buffer.Size(), out length);
        }
        return Result(status, () => buffer[..(int)length]);
    }
}

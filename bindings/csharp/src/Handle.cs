using System.Runtime.InteropServices;

namespace KillerSudoku;

/// <summary>An object of the library's, which is lent to one thread at a time and freed once.</summary>
internal sealed class Handle : SafeHandle
{
    private readonly Action<nint> free;
    private readonly string owner;

    public Handle(nint pointer, Action<nint> free, string owner) : base(default, ownsHandle: true)
    {
        this.free = free;
        this.owner = owner;
        SetHandle(pointer);
    }

    public override bool IsInvalid => handle == default;

    /// <summary>Until the loan is disposed, no other thread can use or free the object, nor can the collector.</summary>
    public Loan Borrow()
    {
        bool added = false;
        Monitor.Enter(this);
        try
        {
            if (!IsClosed)
            {
                DangerousAddRef(ref added);
            }
            return added ? new(this) : throw new ObjectDisposedException(owner);
        }
        catch
        {
            Monitor.Exit(this);
            throw;
        }
    }

    public void DisposeInTurn()
    {
        lock (this)
        {
            Dispose();
        }
    }

    protected override bool ReleaseHandle()
    {
        free(handle);
        return true;
    }

    public readonly struct Loan(Handle lender) : IDisposable
    {
        public nint Pointer => lender.handle;

        public void Dispose()
        {
            lender.DangerousRelease();
            Monitor.Exit(lender);
        }
    }
}

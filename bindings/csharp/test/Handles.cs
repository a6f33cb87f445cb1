using System.Collections.Concurrent;

namespace KillerSudoku.Tests;

internal static partial class Cases
{
    public static void TestClose()
    {
        var puzzle = Small();
        puzzle.Dispose();
        puzzle.Dispose();
        Thrown<ObjectDisposedException>(() => puzzle.Solve());
        Thrown<ObjectDisposedException>(() => puzzle.Clone());
    }

    public static void TestThreads()
    {
        for (int round = 0; round < 20; round++)
        {
            var puzzle = Small();
            var solved = new ConcurrentDictionary<int, bool>();
            void SolveForEver()
            {
                while (true)
                {
                    Equal(Digits(puzzle.Solve().Value), Solution);
                    solved[Environment.CurrentManagedThreadId] = true;
                }
            }
            Task[] solvers = [.. Enumerable.Range(0, 4).Select(_ => Task.Factory.StartNew(
                () => Thrown<ObjectDisposedException>(SolveForEver), TaskCreationOptions.LongRunning))];
            SpinWait.SpinUntil(() => solved.Count == solvers.Length || solvers.Any(task => task.IsCompleted));
            puzzle.Dispose();
            Task.WaitAll(solvers);
            Equal(solved.Count, solvers.Length);
        }
    }

    public static void TestManyHandles()
    {
        for (int made = 0; made < 20_000; made++)
        {
            var puzzle = Small();
            if (made % 500 == 0)
            {
                _ = Task.Run(GC.Collect);
            }
            Equal(Digits(puzzle.Solve().Value), Solution);
            if (made % 2 == 0)
            {
                puzzle.Dispose();
            }
        }
    }

    public static void TestBusy()
    {
        using Puzzle puzzle = new(), copy = puzzle.Clone();
        using CancellationTokenSource source = new();
        using ManualResetEventSlim started = new();
        var count = Task.Run(() =>
        {
            started.Set();
            Thrown<OperationCanceledException>(() => copy.CountSolutions(cancellationToken: source.Token));
        });
        started.Wait();
        for (int reading = 0; reading < 10_000; reading++)
        {
            Equal(puzzle.GetCages().Count, 0);
        }
        Equal(count.IsCompleted, false);
        source.Cancel();
        count.Wait();
    }
}

global using static KillerSudoku.Tests.Assert;

namespace KillerSudoku.Tests;

/// <summary>In the place of a test framework, so that the cases build with nothing from NuGet.</summary>
internal static class Assert
{
    public static void Equal<T>(T got, T want)
    {
        if (!EqualityComparer<T>.Default.Equals(got, want))
        {
            throw new InvalidOperationException($"got {got}, want {want}");
        }
    }

    public static void Same<T>(IEnumerable<T>? got, IEnumerable<T> want) =>
        Equal(got is null ? null : $"[{string.Join(", ", got)}]", $"[{string.Join(", ", want)}]");

    // A record compares its lists by reference.
    public static void SameCages(IEnumerable<Cage> got, IEnumerable<Cage> want) =>
        Same(got.Select(Describe), want.Select(Describe));

    public static T Thrown<T>(Action body) where T : Exception
    {
        try
        {
            body();
        }
        catch (T failure)
        {
            return failure;
        }
        throw new InvalidOperationException("nothing was thrown");
    }

    public static KillerException Fails(Status status, Action body)
    {
        var failure = Thrown<KillerException>(body);
        Equal(failure.Status, status);
        return failure;
    }

    public static void Stops(Stop stop, Action body) => Equal(Fails(Status.Stopped, body).Stop, stop);

    private static string Describe(Cage cage) => $"{cage.Sum}: {string.Join(" ", cage.Cells)} ({cage.Options})";
}

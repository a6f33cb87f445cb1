namespace KillerSudoku;

/// <summary>A group of cells whose digits differ and make a sum.</summary>
/// <param name="Sum">The total, or <see cref="NoSum"/>.</param>
/// <param name="Cells">In reading order. The sum is printed in the first.</param>
/// <param name="Options">The exceptions to its rules.</param>
public sealed record Cage(int Sum, IReadOnlyList<int> Cells, CageOptions Options)
{
    /// <summary>The sum of a cage that has none.</summary>
    public const int NoSum = Native.NoSum;
}

/// <summary>A rule beyond cages, givens, boxes and diagonals.</summary>
/// <param name="Kind">What it says, and what cells and value it takes.</param>
/// <param name="Cells">Empty for a rule that holds all over the grid.</param>
/// <param name="Value">Its number, or <see cref="NoValue"/>.</param>
public sealed record Rule(RuleKind Kind, IReadOnlyList<int> Cells, int Value)
{
    /// <summary>The value of a rule that has none.</summary>
    public const int NoValue = Native.NoValue;
}

/// <summary>A group of cells that holds every digit once.</summary>
/// <param name="Kind">Its shape.</param>
/// <param name="Index">Its number among those of its kind, from 0.</param>
public readonly record struct House(HouseKind Kind, int Index)
{
    internal static House Of(int number)
    {
        // Every other kind starts at a multiple of 100.
        int index = number == (int)HouseKind.AntiDiagonal ? 0 : number % 100;
        return new((HouseKind)(number - index), index);
    }
}

/// <summary>A digit in a cell.</summary>
/// <param name="Cell">The cell.</param>
/// <param name="Digit">The digit.</param>
public readonly record struct CellDigit(int Cell, int Digit);

/// <summary>A point of a cage's outline, in cells from the top left of the grid.</summary>
/// <param name="X">The distance to the right.</param>
/// <param name="Y">The distance down.</param>
public readonly record struct Corner(double X, double Y);

/// <summary>How hard a puzzle is for a person.</summary>
/// <param name="Difficulty">Its level.</param>
/// <param name="Score">Below 100 if it needs no trial, and from 100 to 200 if it does.</param>
/// <param name="Steps">The number of steps of each technique that was used.</param>
public sealed record Grade(
    Difficulty Difficulty,
    double Score,
    IReadOnlyDictionary<Technique, int> Steps);

/// <summary>A rough number of solutions.</summary>
/// <param name="Count">The estimate.</param>
/// <param name="StandardError">0 if they were counted; infinite if the count is a lower bound.</param>
public readonly record struct Estimate(double Count, double StandardError);

/// <summary>What a search took.</summary>
/// <param name="Guesses">The guesses made.</param>
/// <param name="Time">The time taken.</param>
public readonly record struct Cost(ulong Guesses, TimeSpan Time);

namespace KillerSudoku;

/// <summary>A set of digits.</summary>
/// <param name="Mask">Has bit d - 1 for each digit d.</param>
public readonly record struct DigitSet(uint Mask)
{
    private const int Bits = 32;

    /// <summary>The digits in rising order.</summary>
    public IEnumerable<int> Digits => Enumerable.Range(1, Bits).Where(Contains);

    /// <summary>The set of these digits, which must be from 1 to 32.</summary>
    public static DigitSet Of(params int[] digits) => Of(digits.AsSpan());

    /// <inheritdoc cref="Of(int[])"/>
    public static DigitSet Of(ReadOnlySpan<int> digits)
    {
        DigitSet set = default;
        foreach (int digit in digits)
        {
            set = set.With(digit);
        }
        return set;
    }

    /// <summary>This set with a digit added.</summary>
    public DigitSet With(int digit) => new(Mask | Bit(digit));

    /// <summary>This set with a digit removed.</summary>
    public DigitSet Without(int digit) => new(Mask & ~Bit(digit));

    /// <summary>This set with a digit removed if it is there, and otherwise added.</summary>
    public DigitSet Toggle(int digit) => new(Mask ^ Bit(digit));

    /// <summary>Whether the digit is in the set.</summary>
    public bool Contains(int digit) => digit is >= 1 and <= Bits && (Mask >> (digit - 1) & 1) == 1;

    /// <inheritdoc/>
    public override string ToString() => $"{{{string.Join(", ", Digits)}}}";

    internal static DigitSet[] FromMasks(uint[] masks) => Array.ConvertAll(masks, mask => new DigitSet(mask));

    internal static uint[]? ToMasks(DigitSet[]? sets) => sets?.Select(set => set.Mask).ToArray();

    private static uint Bit(int digit) => digit is >= 1 and <= Bits
        ? 1u << (digit - 1)
        : throw new KillerException(Status.BadArgument, $"{digit} is not a digit");
}

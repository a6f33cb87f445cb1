//! A set of digits, as one bit per digit.

use std::fmt;

/// A set of digits. `|`, `&` and `-` give the union, intersection and difference. It displays as
/// a character per digit, such as `139`, with `A` to `G` for 10 to 16.
///
/// ```
/// let mut marks = killer::DigitSet::from_iter([1, 3]);
/// marks.insert(9);
/// marks.toggle(1);
/// assert_eq!(marks.into_iter().collect::<Vec<_>>(), [3, 9]);
/// assert_eq!(marks.to_bits(), 0b1_0000_0100);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DigitSet(pub(crate) u16);

impl DigitSet {
    /// No digits.
    pub const EMPTY: Self = Self(0);

    /// Every digit of the largest grid.
    pub(crate) const EVERY: Self = Self(!0);

    /// The digits from 1 to `side`, as far as the largest grid has them.
    #[inline]
    pub fn all(side: usize) -> Self {
        Self(!u16::MAX.unbounded_shl(side.min(16) as u32))
    }

    /// One digit. A number that is no digit of the largest grid gives the empty set.
    #[inline]
    pub fn only(digit: u8) -> Self {
        Self(1_u16.unbounded_shl(u32::from(digit).wrapping_sub(1)))
    }

    /// Whether the set has `digit`.
    #[inline]
    pub fn contains(self, digit: u8) -> bool {
        !(self & Self::only(digit)).is_empty()
    }

    /// How many digits the set has.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no digit.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits in rising order.
    #[inline]
    pub fn iter(self) -> Digits {
        Digits(self)
    }

    /// Adds a digit. A number that is no digit of the largest grid is ignored.
    #[inline]
    pub fn insert(&mut self, digit: u8) {
        *self |= Self::only(digit);
    }

    /// Takes a digit out, if it is there.
    #[inline]
    pub fn remove(&mut self, digit: u8) {
        *self -= Self::only(digit);
    }

    /// Takes a digit out if it is there, and otherwise adds it, as a tap on a pencil mark does.
    #[inline]
    pub fn toggle(&mut self, digit: u8) {
        self.0 ^= Self::only(digit).0;
    }

    /// The set in which digit `d` is the bit `1 << (d - 1)`, as in the C interface.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The inverse of [`from_bits`](Self::from_bits).
    #[inline]
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    #[inline(always)]
    pub(crate) fn lowest(self) -> Option<u8> {
        (self.0 != 0).then_some(self.0.trailing_zeros() as u8 + 1)
    }

    #[inline(always)]
    pub(crate) const fn sum(self) -> u32 {
        let [low, high] = self.0.to_le_bytes();
        (BYTE_SUMS[0][low as usize] + BYTE_SUMS[1][high as usize]) as u32
    }

    /// Calls `found` with each set of `count` of these digits that totals `sum`, lowest digits
    /// first.
    #[inline]
    pub(crate) fn for_each_subset(self, count: usize, sum: u32, mut found: impl FnMut(Self)) {
        self.extend_subset(Self::EMPTY, count as u32, sum, &mut found);
    }

    /// Takes each digit in turn as the lowest of the `count` still to choose, and gives up on it
    /// if even the highest digits would fall short. For three of 1 to 9 that total 9:
    ///
    /// ```text
    /// 1, then two that make 8:   2 and 6;  3 and 5;  4 + 5 is too much
    /// 2, then two that make 7:   3 and 4;  4 + 5 is too much
    /// 3 + 4 + 5 is too much, and so is all that follows
    /// ```
    fn extend_subset(mut self, chosen: Self, count: u32, sum: u32, found: &mut impl FnMut(Self)) {
        if count <= 1 {
            let last = self & Self::only(sum.min(255) as u8);
            if last.len() as u32 == count && last.sum() == sum {
                found(chosen | last);
            }
            return;
        }
        let (rest, highest) = (count - 1, 16 - self.0.leading_zeros());
        while let Some(digit) = self.lowest().map(u32::from) {
            let least_total = digit * count + count * rest / 2;
            if least_total > sum {
                return;
            }
            let with_digit = chosen | Self::only(digit as u8);
            self -= with_digit;
            // The others total at most `highest` each, less what it takes to make them differ.
            if digit + highest * rest >= sum + rest * (rest - 1) / 2 {
                self.extend_subset(with_digit, rest, sum - digit, found);
            }
        }
    }

    #[inline(always)]
    fn combine(self, other: Self, op: impl Fn(u16, u16) -> u16) -> Self {
        Self(op(self.0, other.0))
    }
}

/// The sum of the digits in the low byte of a set, and in the high byte.
static BYTE_SUMS: [[u8; 256]; 2] = {
    let mut sums = [[0; 256]; 2];
    let mut byte: usize = 1;
    while byte < 256 {
        let (digit, rest) = (byte.trailing_zeros() as u8 + 1, byte & (byte - 1));
        sums[0][byte] = sums[0][rest] + digit;
        sums[1][byte] = sums[1][rest] + digit + 8;
        byte += 1;
    }
    sums
};

/// The digits of a [`DigitSet`], in rising order.
#[derive(Debug, Clone)]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let Self(rest) = self;
        let digit = rest.lowest()?;
        rest.0 &= rest.0 - 1;
        Some(digit)
    }
}

impl IntoIterator for DigitSet {
    type Item = u8;
    type IntoIter = Digits;

    #[inline]
    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        (digits.into_iter()).fold(Self::EMPTY, |set, digit| set | Self::only(digit))
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(super::wording::digit_char).collect::<String>())
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

set_operators!(DigitSet);

//! A set of cells, as one bit per cell.

/// A set of cells of any grid. It fills one vector register.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct CellSet(pub [u64; 4]);

impl CellSet {
    pub const EMPTY: Self = Self([0; 4]);

    /// The cells below `count`.
    #[inline(always)]
    pub fn all(count: usize) -> Self {
        Self(std::array::from_fn(|word| {
            let bits = count.saturating_sub(64 * word) as u32;
            !u64::MAX.unbounded_shl(bits)
        }))
    }

    #[inline(always)]
    pub fn only(cell: usize) -> Self {
        let word = |word| u64::from(cell / 64 == word) << (cell % 64);
        Self([word(0), word(1), word(2), word(3)])
    }

    /// These cells or none, without a branch, for a condition that the CPU cannot predict.
    #[inline(always)]
    pub fn only_if(self, condition: bool) -> Self {
        self & Self([u64::from(condition).wrapping_neg(); 4])
    }

    #[inline(always)]
    pub const fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 != 0
    }

    #[inline(always)]
    pub const fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, cell: usize) {
        self.0[cell / 64] &= !(1 << (cell % 64));
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    /// The cells in reading order.
    #[inline(always)]
    pub fn iter(self) -> Cells {
        let [a, b, c, d] = self.0.map(u128::from);
        Cells { current: a | b << 64, later: c | d << 64, base: 0 }
    }

    #[inline(always)]
    fn combine(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let (a, b) = (self.0, other.0);
        Self([op(a[0], b[0]), op(a[1], b[1]), op(a[2], b[2]), op(a[3], b[3])])
    }
}

/// Walks 128 cells at a time, so that a 9x9 never branches between words.
#[derive(Debug, Clone)]
pub(crate) struct Cells {
    current: u128,
    later: u128,
    base: usize,
}

impl Iterator for Cells {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.current == 0 {
            if self.later == 0 {
                return None;
            }
            (self.current, self.later, self.base) = (self.later, 0, 128);
        }
        let cell = self.base + self.current.trailing_zeros() as usize;
        self.current &= self.current - 1;
        Some(cell)
    }
}

impl IntoIterator for CellSet {
    type Item = usize;
    type IntoIter = Cells;

    #[inline(always)]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl FromIterator<usize> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

set_operators!(CellSet);

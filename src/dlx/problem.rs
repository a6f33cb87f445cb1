//! The public interface to the dancing links, for any exact-cover problem.

use super::{Links, NoPruner, Search};
use crate::limits::{Limits, Meter, Stats};
use crate::{Error, Result};

/// An exact-cover problem: choose options so that each primary item is in exactly one of them and
/// each secondary item in at most one. Items and options are numbered from 0, primary items first.
///
/// ```
/// let mut problem = killer::ExactCover::new(3, 0)?;
/// for option in [&[0, 1][..], &[1, 2], &[2]] {
///     problem.add_option(option)?;
/// }
/// assert_eq!(problem.solve()?, [0, 2]);
/// # Ok::<(), killer::Error>(())
/// ```
#[derive(Debug)]
pub struct ExactCover {
    search: Search<NoPruner>,
    items: usize,
    entries: usize,
    /// The search of `next_solution`, apart from the others so that they do not disturb it.
    cursor: Option<Search<NoPruner>>,
    limits: Limits,
    stats: Stats,
}

impl ExactCover {
    /// The most items in a problem.
    pub const MAX_ITEMS: usize = 1 << 20;
    /// The most entries in a problem, counting each item of each option.
    pub const MAX_ENTRIES: usize = 1 << 24;

    /// A problem with these many items and no options.
    pub fn new(primary: usize, secondary: usize) -> Result<Self> {
        let items = primary.saturating_add(secondary);
        if items > Self::MAX_ITEMS {
            let most = Self::MAX_ITEMS;
            return Err(Error::BadArgument(format!(
                "{items} items are too many; the most is {most}"
            )));
        }
        let mut search = Search::default();
        search.links.reset(primary as u32, secondary as u32)?;
        let (limits, stats) = Default::default();
        Ok(Self { search, items, entries: 0, cursor: None, limits, stats })
    }

    /// Adds the next option, and rewinds. Its items must differ, and one at least be primary.
    pub fn add_option(&mut self, items: &[usize]) -> Result<()> {
        self.add_numbers(items.iter().map(|&item| item.try_into().unwrap_or(i64::MAX)))
    }

    /// As `add_option`, for numbers that may be negative.
    pub(crate) fn add_numbers(
        &mut self,
        items: impl ExactSizeIterator<Item = i64> + Clone,
    ) -> Result<()> {
        self.check_option(items.clone())?;
        let links = &mut self.search.links;
        links.undo(0);
        links.reserve(1, items.len())?;
        self.entries += items.len();
        links.add_option(items.map(|item| item as u32));
        self.rewind();
        Ok(())
    }

    /// The bounds on each call.
    pub fn limits_mut(&mut self) -> &mut Limits {
        &mut self.limits
    }

    /// What the last call cost.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The options of the first cover found, in rising order.
    pub fn solve(&mut self) -> Result<Vec<usize>> {
        Meter::measure(&self.limits, &mut self.stats, |meter| {
            start_again(&mut self.search)?;
            if !self.search.next_cover(meter)? {
                return Err(Error::NoSolution("no set of options covers the items".into()));
            }
            Ok(cover(&self.search.links))
        })
    }

    /// The number of covers, counting no further than `limit`.
    pub fn count_solutions(&mut self, limit: u64) -> Result<u64> {
        Meter::measure(&self.limits, &mut self.stats, |meter| {
            start_again(&mut self.search)?;
            let mut count = 0;
            while count < limit && self.search.next_cover(meter)? {
                count += 1;
            }
            Ok(count)
        })
    }

    /// Steps to the next cover, in constant memory. After a stop, calling again carries on.
    pub fn next_solution(&mut self) -> Result<Option<Vec<usize>>> {
        Meter::measure(&self.limits, &mut self.stats, |meter| {
            let cursor = match &mut self.cursor {
                Some(cursor) => cursor,
                None => {
                    let mut cursor = Search::default();
                    cursor.links = self.search.links.try_clone()?;
                    start_again(&mut cursor)?;
                    self.cursor.insert(cursor)
                }
            };
            Ok(cursor.next_cover(meter)?.then(|| cover(&cursor.links)))
        })
    }

    /// Makes [`next_solution`](Self::next_solution) start again from the first cover.
    pub fn rewind(&mut self) {
        self.cursor = None;
    }

    fn check_option(&self, items: impl ExactSizeIterator<Item = i64>) -> Result<()> {
        let links = &self.search.links;
        let refuse =
            |cause| Err(Error::BadArgument(format!("option {}: {cause}", links.option_count())));
        if items.len() > Self::MAX_ENTRIES - self.entries {
            return refuse(format!("the options may hold {} items in all", Self::MAX_ENTRIES));
        }
        let mut sorted = Vec::new();
        sorted.try_reserve(items.len())?;
        sorted.extend(items);
        sorted.sort_unstable();
        if let Some(item) = sorted.iter().find(|&item| !(0..self.items as i64).contains(item)) {
            refuse(format!("there is no item {item}; the problem has {}, from 0", self.items))
        } else if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            refuse(format!("item {} is listed twice", pair[0]))
        } else if sorted.first().is_none_or(|&item| item >= links.primary_count() as i64) {
            refuse("it has no primary item".into())
        } else {
            Ok(())
        }
    }
}

fn start_again(search: &mut Search<NoPruner>) -> Result<()> {
    search.links.undo(0);
    Ok(search.begin()?)
}

fn cover(links: &Links) -> Vec<usize> {
    let mut options: Vec<usize> = links.taken().map(|option| option as usize).collect();
    options.sort_unstable();
    options
}

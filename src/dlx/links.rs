//! The sparse matrix, as circular lists in index arrays.
//!
//! ```text
//! root <-> item 0 <-> item 1 <-> item 2      the primary items still to cover
//!            |          |          |
//!          [node 3] - - - - - - [node 4]     option 0
//!            |          |          |
//!          [node 5] - [node 6]     |         option 1
//! ```
//!
//! Node `i` heads the column of item `i`. An option's nodes lie side by side, so rows need no
//! links. An unlinked node keeps its own pointers, which is all that putting it back needs.

use super::DeadEnd;
use crate::memory::Table;
use std::collections::TryReserveError;

pub type ItemId = u32;
pub type OptionId = u32;

/// Added to the option count of an item that needs no cover, so that it never seems forced.
const RELAXED: u32 = 1 << 30;

#[derive(Debug, Clone, Copy)]
struct Node {
    up: u32,
    down: u32,
    item: ItemId,
    option: OptionId,
}

#[derive(Debug, Clone, Copy)]
struct Item {
    previous: ItemId,
    next: ItemId,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Live,
    Taken,
    Dropped,
}

#[derive(Debug, Clone, Copy)]
struct Row {
    start: u32,
    end: u32,
    status: Status,
}

impl Row {
    fn nodes(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Debug, Default)]
pub struct Links {
    nodes: Table<Node>,
    /// The primary items, then the root of their list.
    items: Table<Item>,
    /// Live options per item, secondary ones too.
    counts: Table<u32>,
    rows: Table<Row>,
    /// The options taken or dropped, in order.
    trail: Table<OptionId>,
    /// A stack of items that came down to one option. Its full size is allocated, so that a push
    /// needs no branch.
    forced: Table<ItemId>,
    forced_len: usize,
}

impl Links {
    /// Empties the matrix and keeps its memory. Primary items come first, from 0.
    pub fn reset(&mut self, primary: u32, secondary: u32) -> Result<(), TryReserveError> {
        let all = primary + secondary;
        let head = |item| Node { up: item, down: item, item, option: OptionId::MAX };
        let ring = |item| Item {
            previous: if item == 0 { primary } else { item - 1 },
            next: if item == primary { 0 } else { item + 1 },
        };
        self.nodes.refill((0..all).map(head))?;
        self.items.refill((0..primary + 1).map(ring))?;
        self.counts.refill((0..all).map(|item| if item < primary { 0 } else { RELAXED }))?;
        self.forced.refill(0..primary + 1)?;
        self.rows.clear();
        self.trail.clear();
        Ok(())
    }

    /// Makes room for more options, with `nodes` items among them in all.
    pub fn reserve(&mut self, options: usize, nodes: usize) -> Result<(), TryReserveError> {
        self.nodes.make_room(nodes)?;
        self.rows.make_room(options)?;
        self.trail.make_room(self.rows.len() + options)
    }

    /// Adds the next option, before any move. Its items differ, and one at least is primary.
    #[inline]
    pub fn add_option(&mut self, items: impl IntoIterator<Item = ItemId>) {
        let (option, start) = (self.rows.len() as OptionId, self.nodes.len() as u32);
        items.into_iter().for_each(|item| {
            let node = self.nodes.len() as u32;
            let up = std::mem::replace(&mut self.nodes[item as usize].up, node);
            self.nodes[up as usize].down = node;
            self.nodes.push(Node { up, down: item, item, option });
            self.counts[item as usize] += 1;
        });
        self.rows.push(Row { start, end: self.nodes.len() as u32, status: Status::Live });
    }

    /// A copy, unless its memory is refused.
    pub fn try_clone(&self) -> Result<Self, TryReserveError> {
        Ok(Self {
            nodes: self.nodes.try_clone()?,
            items: self.items.try_clone()?,
            counts: self.counts.try_clone()?,
            rows: self.rows.try_clone()?,
            trail: self.trail.try_clone()?,
            forced: self.forced.try_clone()?,
            forced_len: self.forced_len,
        })
    }

    pub fn option_count(&self) -> usize {
        self.rows.len()
    }

    pub fn primary_count(&self) -> usize {
        self.items.len().saturating_sub(1)
    }

    /// Notes the items that have one option from the start, and fails if one has none.
    pub fn begin(&mut self) -> Result<(), DeadEnd> {
        self.forced_len = 0;
        for (item, &count) in self.counts[..self.primary_count()].iter().enumerate() {
            if count == 0 {
                return Err(DeadEnd);
            }
            self.forced[self.forced_len] = item as ItemId;
            self.forced_len += usize::from(count == 1);
        }
        Ok(())
    }

    #[inline]
    pub fn status(&self, option: OptionId) -> Status {
        self.rows[option as usize].status
    }

    /// The primary items still to cover, in rising order, each with its number of live options.
    #[inline]
    pub fn open_items(&self) -> impl Iterator<Item = (ItemId, u32)> {
        let root = self.primary_count() as ItemId;
        let mut item = root;
        std::iter::from_fn(move || {
            item = self.items[item as usize].next;
            (item != root).then(|| (item, self.counts[item as usize]))
        })
    }

    /// The first open item with the fewest options, once all forced moves are made.
    #[inline]
    pub fn tightest_item(&self) -> Option<ItemId> {
        let (mut tightest, mut fewest) = (None, u32::MAX);
        for (item, count) in self.open_items() {
            if count < fewest {
                (tightest, fewest) = (Some(item), count);
                if count <= 2 {
                    break;
                }
            }
        }
        tightest
    }

    /// The live options of an item.
    #[inline]
    pub fn options(&self, item: ItemId) -> impl Iterator<Item = OptionId> {
        let mut node = item;
        std::iter::from_fn(move || {
            node = self.nodes[node as usize].down;
            (node != item).then(|| self.nodes[node as usize].option)
        })
    }

    /// The options taken so far.
    pub fn taken(&self) -> impl Iterator<Item = OptionId> {
        self.trail.iter().copied().filter(|&option| self.status(option) == Status::Taken)
    }

    /// An option that is the last one left for some primary item.
    #[inline]
    pub fn forced_option(&mut self) -> Option<OptionId> {
        while self.forced_len > 0 {
            self.forced_len -= 1;
            let item = self.forced[self.forced_len];
            if self.counts[item as usize] == 1 {
                return self.options(item).next();
            }
        }
        None
    }

    /// Puts a live option in the cover and drops those that share an item with it. It stops at the
    /// first sign of a dead end, which saves most of the work of a wrong guess.
    #[inline]
    pub fn take(&mut self, option: OptionId) -> Result<(), DeadEnd> {
        let row = self.rows[option as usize];
        row.nodes().for_each(|node| self.close(self.nodes[node].item));
        self.unlink(option, Status::Taken)?;
        for node in row.nodes() {
            let item = self.nodes[node].item;
            let mut other = self.nodes[item as usize].down;
            while other != item {
                let Node { down, option, .. } = self.nodes[other as usize];
                self.unlink(option, Status::Dropped)?;
                other = down;
            }
        }
        Ok(())
    }

    /// Rules out a live option.
    #[inline]
    pub fn drop(&mut self, option: OptionId) -> Result<(), DeadEnd> {
        self.unlink(option, Status::Dropped)
    }

    /// A point that [`undo`](Self::undo) can return to. Take it when no move is forced.
    #[inline]
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    #[inline]
    pub fn undo(&mut self, mark: usize) {
        for index in (mark..self.trail.len()).rev() {
            let row = &mut self.rows[self.trail[index] as usize];
            let (nodes, status) = (row.nodes(), std::mem::replace(&mut row.status, Status::Live));
            self.relink(nodes.clone());
            if status == Status::Taken {
                nodes.rev().for_each(|node| self.reopen(self.nodes[node].item));
            }
        }
        self.trail.truncate(mark);
        self.forced_len = 0;
    }

    #[inline(always)]
    fn unlink(&mut self, option: OptionId, status: Status) -> Result<(), DeadEnd> {
        let row = &mut self.rows[option as usize];
        debug_assert_eq!(row.status, Status::Live);
        row.status = status;
        self.trail.push(option);
        let (nodes, counts, forced) =
            (&mut self.nodes[..], &mut self.counts[..], &mut self.forced[..]);
        let (mut forced_len, mut has_empty_item) = (self.forced_len, false);
        for node in row.nodes() {
            let Node { up, down, item, .. } = nodes[node];
            nodes[up as usize].down = down;
            nodes[down as usize].up = up;
            let count = counts[item as usize] - 1;
            counts[item as usize] = count;
            forced[forced_len] = item;
            forced_len += usize::from(count == 1);
            has_empty_item |= count == 0;
        }
        self.forced_len = forced_len;
        if has_empty_item { Err(DeadEnd) } else { Ok(()) }
    }

    #[inline(always)]
    fn relink(&mut self, row: std::ops::Range<usize>) {
        let (nodes, counts) = (&mut self.nodes[..], &mut self.counts[..]);
        for node in row {
            let Node { up, down, item, .. } = nodes[node];
            nodes[up as usize].down = node as u32;
            nodes[down as usize].up = node as u32;
            counts[item as usize] += 1;
        }
    }

    #[inline(always)]
    fn close(&mut self, item: ItemId) {
        if (item as usize) < self.primary_count() {
            self.counts[item as usize] += RELAXED;
            let Item { previous, next } = self.items[item as usize];
            self.items[previous as usize].next = next;
            self.items[next as usize].previous = previous;
        }
    }

    #[inline(always)]
    fn reopen(&mut self, item: ItemId) {
        if (item as usize) < self.primary_count() {
            self.counts[item as usize] -= RELAXED;
            let Item { previous, next } = self.items[item as usize];
            self.items[previous as usize].next = item;
            self.items[next as usize].previous = item;
        }
    }
}

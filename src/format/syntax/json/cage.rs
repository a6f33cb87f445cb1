//! A cage as it is read.

use super::cells::{Cells, Origin};
use crate::format::grid;
use crate::format::json_text::Whole;
use crate::{Cage, Puzzle};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::fmt;

#[derive(Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
#[serde(expecting = "a cage, as an object with \"sum\" and \"cells\"")]
pub struct IncomingCage {
    sum: Option<Whole>,
    pub cells: Cells<{ Puzzle::MAX_CELLS + 1 }>,
    #[serde(default)]
    repeats: bool,
    #[serde(default)]
    overlaps: bool,
    /// It was written without keys, as `[15, [2, 3, 4]]`.
    #[serde(skip)]
    pub is_list: bool,
}

/// The derived reading takes an object or a list, and does not say which it found.
impl<'de> Deserialize<'de> for IncomingCage {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_struct("IncomingCage", &[], CageVisitor)
    }
}

struct CageVisitor;

impl<'de> Visitor<'de> for CageVisitor {
    type Value = IncomingCage;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a cage, as an object with \"sum\" and \"cells\"")
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<IncomingCage, A::Error> {
        IncomingCage::deserialize(MapAccessDeserializer::new(object))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<IncomingCage, A::Error> {
        let cage = IncomingCage::deserialize(SeqAccessDeserializer::new(list))?;
        Ok(IncomingCage { is_list: true, ..cage })
    }
}

impl IncomingCage {
    pub fn build(&self, side: usize, origin: Origin) -> crate::Result<Cage> {
        let plain = grid::cage(self.cells.build(side, origin)?, self.sum.map(|sum| sum.0 as u32));
        Ok(plain.with_repeats(self.repeats).with_overlaps(self.overlaps))
    }
}

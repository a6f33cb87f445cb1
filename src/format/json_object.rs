//! Other programs' JSON, in which each key is understood, known to be harmless, empty, or refused.

use super::error::Result;
use super::json_text::{self, decode};
use super::limits::MAX_ITEMS;
use super::source::{self, Source, quote};
use super::{grid, names};
use crate::puzzle::wording;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use smallvec::SmallVec;
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

/// An object whose keys are taken as they are understood, so that the rest can be refused.
pub struct Object<'a> {
    pub source: Source<'a>,
    pub json: &'a str,
    /// Each value is still a slice of the text.
    pub members: BTreeMap<String, &'a str>,
}

impl<'a> Object<'a> {
    pub fn new(source: Source<'a>, json: &'a str) -> Result<Self> {
        let mut members = BTreeMap::new();
        let keep = |key, value| {
            if members.len() <= MAX_ITEMS {
                members.insert(key, value);
            }
        };
        for_each_member(json, keep).map_err(|error| json_text::explain(source, json, &error))?;
        if members.len() > MAX_ITEMS {
            return Err(source.too_many(json));
        }
        Ok(Self { source, json, members })
    }

    /// A value that is neither missing nor null.
    pub fn take_raw(&mut self, key: &str) -> Option<&'a str> {
        self.members.remove(key).filter(|&json| json != "null")
    }

    pub fn take<T: Deserialize<'a>>(&mut self, key: &str) -> Result<Option<T>> {
        self.take_raw(key).map(|json| decode(self.source, json)).transpose()
    }

    pub fn take_number(&mut self, key: &str) -> Result<Option<usize>> {
        self.take_raw(key).map(|json| number(self.source, json)).transpose()
    }

    pub fn take_list(&mut self, key: &str) -> Result<Vec<&'a str>> {
        self.take_raw(key).map_or(Ok(Vec::new()), |json| list(self.source, json))
    }

    /// The members whose key and value pass `test`.
    pub fn take_where(&mut self, test: impl Fn(&str, &str) -> bool) -> Vec<(String, &'a str)> {
        let members = std::mem::take(&mut self.members).into_iter();
        let (taken, rest): (Vec<_>, _) = members.partition(|(key, json)| test(key, json));
        self.members.extend(rest);
        taken
    }

    /// Those of `keys` that have something in them.
    pub fn take_present<'k>(&mut self, keys: &[&'k str]) -> Vec<&'k str> {
        let is_present = |key: &&str| self.take_raw(key).is_some_and(|json| !is_empty(json));
        keys.iter().copied().filter(is_present).collect()
    }

    /// Refuses every key that is left, unless it is empty or among `harmless`.
    pub fn finish(mut self, harmless: &[&str]) -> Result<()> {
        self.members.retain(|key, json| !harmless.contains(&key.as_str()) && !is_empty(json));
        let Some((name, json)) = self.members.first_key_value() else {
            return Ok(());
        };
        if self.members.len() == 1 {
            return Err(self.source.unknown_rule(json, name));
        }
        let names = wording::join(self.members.keys().take(12).map(|key| quote(key)), "and");
        Err(self.source.unsupported(json, format!("the rules {names} are not supported")))
    }
}

/// The value of one key, if `json` is an object that has it before any fault.
pub fn member<'a>(json: &'a str, wanted: &str) -> Option<&'a str> {
    // Most texts lack the word, and that is seen far more quickly.
    if !json.contains(wanted) {
        return None;
    }
    let mut found = None;
    for_each_member(json, |key, value| found = found.or((key == wanted).then_some(value))).ok();
    found
}

/// Whether text opens with an object that is one cage, and no puzzle.
pub fn is_cage(json: &str) -> bool {
    let mut has_sum = false;
    if !json.contains("\"cages\"") {
        for_each_member(json, |key, _| has_sum |= names::is_sum(&key)).ok();
    }
    has_sum
}

/// Calls `each` with every key and value of an object, and keeps none.
pub fn for_each_member<'a>(
    json: &'a str,
    each: impl FnMut(String, &'a str),
) -> serde_json::Result<()> {
    struct Members<F>(F);

    impl<'de, F: FnMut(String, &'de str)> Visitor<'de> for Members<F> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> std::result::Result<(), A::Error> {
            while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
                self.0(key, value.get());
            }
            Ok(())
        }
    }

    let mut deserializer = serde_json::Deserializer::from_str(json);
    deserializer.deserialize_map(Members(each))?;
    deserializer.end()
}

/// The first `N` items of a list. With `N` above the most that is valid, the rest change nothing.
pub struct First<T, const N: usize>(pub ShortList<T>);

/// A list that allocates nothing for the cells of a usual cage.
pub type ShortList<T> = SmallVec<[T; 6]>;

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for First<T, N> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        struct Items<T, const N: usize>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>, const N: usize> Visitor<'de> for Items<T, N> {
            type Value = First<T, N>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a list")
            }

            fn visit_seq<A: SeqAccess<'de>>(
                self,
                mut list: A,
            ) -> std::result::Result<Self::Value, A::Error> {
                let mut items = ShortList::new();
                while items.len() < N {
                    let Some(item) = list.next_element()? else {
                        // A long list must not hold twice the room that it needs.
                        if items.len() > 16 {
                            items.shrink_to_fit();
                        }
                        return Ok(First(items));
                    };
                    items.push(item);
                }
                while list.next_element::<IgnoredAny>()?.is_some() {}
                items.shrink_to_fit();
                Ok(First(items))
            }
        }

        from.deserialize_seq(Items(PhantomData))
    }
}

pub fn list<'a>(source: Source, json: &'a str) -> Result<Vec<&'a str>> {
    let First::<&RawValue, { MAX_ITEMS + 1 }>(items) = decode(source, json)?;
    source.gather(items.into_iter().map(RawValue::get))
}

/// The items of a list, or none if it is something else.
pub fn items(json: &str) -> Vec<&str> {
    let items = serde_json::from_str::<First<&RawValue, MAX_ITEMS>>(json);
    items.map(|First(items)| items.into_iter().map(RawValue::get).collect()).unwrap_or_default()
}

/// The items of a list of rows, each of which is a list too.
pub fn square<'a>(source: Source, rows: &[&'a str], side: usize) -> Result<Vec<&'a str>> {
    if rows.len() != side {
        let at = rows.first().copied().unwrap_or(source.text);
        return Err(source.fault(at, format!("expected {side} rows, found {}", rows.len())));
    }
    let row = |json: &&'a str| match list(source, json)? {
        cells if cells.len() == side => Ok(cells),
        cells => Err(source.fault(json, format!("expected {side} cells, found {}", cells.len()))),
    };
    Ok(rows.iter().map(row).collect::<Result<Vec<_>>>()?.concat())
}

pub fn is_empty(json: &str) -> bool {
    let bare: String = json.chars().filter(|symbol| !symbol.is_whitespace()).take(6).collect();
    ["null", "false", "[]", "{}", "\"\""].contains(&bare.as_str())
}

/// A number or string without its quotes, since programs differ on which to write.
pub fn unquoted(json: &str) -> &str {
    let word = json.trim_matches('"').trim();
    word.strip_suffix(".0").unwrap_or(word)
}

/// What a string spells, or else the value as it is written.
pub fn text(json: &str) -> String {
    serde_json::from_str(json).unwrap_or_else(|_| json.into())
}

pub fn number(source: Source, json: &str) -> Result<usize> {
    let number = source::number::<u32>(unquoted(json)).map(|number| number as usize);
    number.ok_or_else(|| source.expected(json, "a whole number"))
}

/// A cell's digit, or 0 for any of the ways to write none.
pub fn digit(source: Source, json: &str, side: usize) -> Result<u8> {
    match unquoted(json) {
        "" | "null" | "?" => Ok(0),
        word => grid::digit(source, word, side),
    }
}

/// A cage's sum, where editors allow any text. Nothing, 0 and `?` all mean none.
pub fn cage_sum(source: Source, json: Option<&str>) -> Result<Option<u32>> {
    match json.map_or("", unquoted) {
        "" | "0" | "?" => Ok(None),
        clue => source::number(clue).map(Some).ok_or_else(|| {
            source.unsupported(
                clue,
                format!("the cage clue {} is not supported; it is no sum", quote(clue)),
            )
        }),
    }
}

//! The `board_base64` of dailykillersudoku.com. Its bytes are the kind of puzzle, one that plays no
//! part, a given and a cage's number for each cell, and then the cages' sums.

use crate::format::error::Result;
use crate::format::notes::Notes;
use crate::format::source::{self, Source};
use crate::format::spec::{self, Code, Spec};
use crate::format::{grid, json_object};
use crate::{Cage, Puzzle};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

pub static SPEC: Spec =
    Spec { name: "dailykiller", claims, read, code: Some(Code { starts, continues }) };

const KEY: &str = "board_base64";
const KILLER: u8 = 1;
const HEAD: usize = 2;
const CELLS: usize = 81;
/// Enough characters to tell this from other text, and fewer than any line is wrapped at.
const OPENING: usize = 40;
const SHORTEST: usize = (HEAD + 2 * CELLS) * 4 / 3;

fn starts(line: &str) -> bool {
    let Some(Ok(bytes)) = line.get(..OPENING).map(|opening| STANDARD_NO_PAD.decode(opening)) else {
        return false;
    };
    // A later line of a wrapped board has small numbers in these places too.
    let is_first_line = bytes[0] == KILLER && bytes[1] > 9 || line.len() >= SHORTEST;
    let is_cell = |pair: &[u8]| pair[0] <= 9 && usize::from(pair[1]) < CELLS;
    is_first_line && (1..=9).contains(&bytes[0]) && bytes[HEAD..].chunks(2).all(is_cell)
}

fn continues(taken: &str, line: &str) -> bool {
    let is_symbol = |symbol: char| symbol.is_ascii_alphanumeric() || "+/=".contains(symbol);
    !taken.ends_with('=') && spec::continues_unmarked(taken, line, is_symbol)
}

fn claims(text: &str) -> bool {
    starts(text) || json_object::member(text, KEY).is_some()
}

fn read(source: Source, _: &mut Notes) -> Result<Puzzle> {
    let at = json_object::member(source.text, KEY).unwrap_or(source.text);
    let text: String = source::symbols(&json_object::text(at)).collect();
    let bytes = STANDARD_NO_PAD.decode(text.trim_end_matches('='));
    let bytes = bytes.map_err(|_| source.fault(at, "the board is not whole Base64"))?;
    let Some((head, sums)) = bytes.split_at_checked(HEAD + 2 * CELLS) else {
        return Err(source.fault(at, "the board is cut short"));
    };
    if head[0] != KILLER {
        let cause = format!("a board of kind {} is not supported; a Killer's is {KILLER}", head[0]);
        return Err(source.unsupported(at, cause));
    }
    let (givens, labels): (Vec<u8>, Vec<u8>) =
        head[HEAD..].chunks(2).map(|pair| (pair[0], pair[1])).unzip();
    let (mut puzzle, cages) = (Puzzle::new(), grid::groups(&labels).len());
    if cages != sums.len() {
        return Err(
            source.fault(at, format!("the board has {cages} cages and {} sums", sums.len()))
        );
    }
    source.check(at, grid::add_givens(&mut puzzle, &givens))?;
    for (label, &sum) in sums.iter().enumerate() {
        let cells = (0..CELLS).filter(|&cell| usize::from(labels[cell]) == label);
        source.add_cage(at, &mut puzzle, Ok(Cage::new(cells, sum.into())))?;
    }
    Ok(puzzle)
}

//! Unpacks the Base64 and URI modes of lz-string, a kind of LZW, up to a limit.
//!
//! The `lz-str` crate packs for us, but it cannot stop unpacking: the output grows with the square
//! of the input, so a link of 100 kB would take gigabytes. Here a phrase is a range of the output,
//! so memory is in proportion to the limit.

use std::ops::Range;

const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Codes 0 and 1 introduce a character of 8 or 16 bits, and 2 ends the stream.
const FIRST_PHRASE: usize = 3;
/// Packers fill the last group of four characters.
const MOST_PADDING: usize = 4 * 6;

pub enum Fault {
    CutShort,
    Damaged,
    TooLong,
}

/// The text in `payload`, if it has no more than `limit` UTF-16 units.
pub fn unpack(payload: &str, limit: usize) -> Result<String, Fault> {
    // The two modes differ in their last character alone.
    let value = |byte| BASE64.iter().position(|&known| known == byte).map(|value| value as u8);
    let sextet = |byte| value(if byte == b'-' { b'/' } else { byte });
    let sextets = payload.bytes().map(sextet).collect::<Option<_>>().ok_or(Fault::Damaged)?;
    let mut bits = Bits { sextets, used: 0 };
    let mut text: Vec<u16> = Vec::new();
    let mut phrases: Vec<Range<u32>> = Vec::new();
    let mut previous = None;
    loop {
        // A code is just wide enough for the phrase that the next step will define.
        let width = (FIRST_PHRASE + phrases.len()).ilog2() + 1;
        let (code, start) = (bits.read(width)?, text.len());
        match code.checked_sub(FIRST_PHRASE) {
            None if code == 2 => break,
            None => {
                text.push(bits.read(8 << code)? as u16);
                phrases.push(start as u32..start as u32 + 1);
            }
            Some(index) if index < phrases.len() => {
                let Range { start, end } = phrases[index];
                text.extend_from_within(start as usize..end as usize);
            }
            Some(index) => {
                let previous = previous.filter(|_| index == phrases.len()).ok_or(Fault::Damaged)?;
                text.extend_from_within(previous..start);
                text.push(text[previous]);
            }
        }
        if text.len() > limit {
            return Err(Fault::TooLong);
        }
        phrases.extend(previous.replace(start).map(|previous| previous as u32..start as u32 + 1));
    }
    if bits.sextets.len() * 6 - bits.used > MOST_PADDING {
        return Err(Fault::Damaged);
    }
    Ok(String::from_utf16_lossy(&text))
}

struct Bits {
    sextets: Vec<u8>,
    used: usize,
}

impl Bits {
    /// A number, lowest bit first, from sextets that are used highest bit first.
    fn read(&mut self, width: u32) -> Result<usize, Fault> {
        let mut value = 0;
        for bit in 0..width {
            let sextet = self.sextets.get(self.used / 6).ok_or(Fault::CutShort)?;
            value |= usize::from(sextet >> (5 - self.used % 6) & 1) << bit;
            self.used += 1;
        }
        Ok(value)
    }
}

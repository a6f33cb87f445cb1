//! Which font sets each character, and so how wide a text is and where its lines break.

use super::font::Font;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// Scripts that run from right to left, or whose letters join or change places. Set a glyph at a
/// time they would come out wrong, even from a font that has them.
const SHAPED_SCRIPTS: [RangeInclusive<char>; 4] = [
    '\u{590}'..='\u{109F}',
    '\u{1780}'..='\u{18AF}',
    '\u{FB1D}'..='\u{FDFF}',
    '\u{FE70}'..='\u{FEFE}',
];
/// An error names no more characters than this.
const MOST_NAMED: usize = 8;
const PUBLISHERS_FONT: usize = 2;

#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub is_bold: bool,
    /// A drawing leaves room for the built-in font, so it never takes the publisher's.
    pub is_in_grid: bool,
}

impl Type {
    pub fn plain(size: f32) -> Self {
        Self { size, is_bold: false, is_in_grid: false }
    }

    pub fn bold(size: f32) -> Self {
        Self { is_bold: true, ..Self::plain(size) }
    }
}

pub struct Typeface<'a> {
    /// Regular, bold, and perhaps the publisher's.
    pub fonts: Vec<Font<'a>>,
}

impl<'a> Typeface<'a> {
    pub fn new(publishers_font: Option<&'a [u8]>) -> Result<Self, String> {
        // Its digits are as wide as those of Helvetica, for which a drawing leaves room.
        let own = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()];
        let fonts = own.into_iter().chain(publishers_font).map(Font::new);
        Ok(Self { fonts: fonts.collect::<Result<_, _>>()? })
    }

    /// The index of the best font that has a character, or else of the regular one.
    pub fn font_for(&self, character: char, style: Type) -> usize {
        let has = |index: usize| self.fonts.get(index).is_some_and(|font| font.has(character));
        if !style.is_in_grid && has(PUBLISHERS_FONT) {
            PUBLISHERS_FONT
        } else {
            usize::from(style.is_bold && has(1))
        }
    }

    /// Refuses a text that cannot be set. `name` says which text it is.
    pub fn check(&self, text: &str, name: &str) -> Result<(), String> {
        let is_shaped = |it: &char| SHAPED_SCRIPTS.iter().any(|script| script.contains(it));
        let is_lacking = |it: &char| !self.fonts[self.font_for(*it, Type::plain(1.0))].has(*it);
        let refuse = |is_bad: &dyn Fn(&char) -> bool, cause: &str| {
            let bad = BTreeSet::from_iter(text.chars().filter(is_bad));
            let spell = |&it: &char| format!("{it:?} (U+{:04X}), ", u32::from(it));
            let named: String = bad.iter().take(MOST_NAMED).map(spell).collect();
            let more = if bad.len() > MOST_NAMED { "and more, " } else { "" };
            match bad.len() {
                0 => Ok(()),
                1 => Err(format!("{name} has the character {named}{cause}")),
                _ => Err(format!("{name} has the characters {named}{more}{cause}")),
            }
        };
        refuse(&is_shaped, "from a script that this program cannot typeset")?;
        refuse(&is_lacking, "which the font lacks; name another with --font FILE")
    }

    fn advance(&self, character: char, style: Type) -> f32 {
        self.fonts[self.font_for(character, style)].width(character) * style.size
    }

    pub fn width(&self, text: &str, style: Type) -> f32 {
        text.chars().map(|character| self.advance(character, style)).sum()
    }

    /// Lines no wider than `width`, broken at spaces where they can be.
    pub fn wrap<'b>(&self, mut text: &'b str, style: Type, width: f32) -> Vec<&'b str> {
        let mut lines = Vec::new();
        loop {
            let mut used = 0.0;
            let overflow = text.char_indices().find(|&(at, character)| {
                used += self.advance(character, style);
                at > 0 && used > width
            });
            let Some((limit, next)) = overflow else { break };
            let end = text[..limit + next.len_utf8()].rfind(' ').unwrap_or(limit);
            lines.push(&text[..end]);
            text = text[end..].trim_start();
        }
        lines.push(text);
        lines
    }

    /// As [`wrap`](Self::wrap), but with an ellipsis in the place of any lines after the `most`.
    pub fn abridge(&self, text: &str, style: Type, width: f32, most: usize) -> Vec<String> {
        let mut lines = self.wrap(text, style, width);
        if lines.len() <= most {
            return lines.into_iter().map(String::from).collect();
        }
        lines.truncate(most);
        let last = self.wrap(lines.pop().unwrap_or_default(), style, width - style.size)[0];
        lines.into_iter().map(String::from).chain([format!("{last}…")]).collect()
    }

    /// The style, made smaller if that keeps a text on one line.
    pub fn shrink(&self, text: &str, style: Type, width: f32) -> Type {
        Type { size: style.size * (width / self.width(text, style)).min(1.0), ..style }
    }
}

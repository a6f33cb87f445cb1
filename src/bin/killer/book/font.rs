//! A font that measures text, and embeds the glyphs that were used.

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Pdf, Rect, Ref, Str};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId, name_id};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// PDF measures glyphs in thousandths of the font's size.
const EM: f32 = 1000.0;
/// The thickness of a stem, which PDF requires and no font file states.
const STEM: f32 = 80.0;

pub struct Font<'a> {
    data: &'a [u8],
    face: Face<'a>,
    subset: GlyphRemapper,
    /// By glyph in the subset, so that a reader can search and copy the text.
    characters: BTreeMap<u16, char>,
}

impl<'a> Font<'a> {
    pub fn new(data: &'a [u8]) -> Result<Self, String> {
        let face = Face::parse(data, 0)
            .map_err(|error| format!("the font is no TrueType or OpenType file: {error}"))?;
        Ok(Self { data, face, subset: GlyphRemapper::new(), characters: BTreeMap::new() })
    }

    pub fn is_used(&self) -> bool {
        !self.characters.is_empty()
    }

    pub fn has(&self, character: char) -> bool {
        self.face.glyph_index(character).is_some()
    }

    fn glyph(&self, character: char) -> GlyphId {
        self.face.glyph_index(character).unwrap_or_default()
    }

    fn scaled(&self, units: impl Into<f32>) -> f32 {
        units.into() * EM / f32::from(self.face.units_per_em())
    }

    fn advance(&self, glyph: GlyphId) -> f32 {
        self.scaled(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }

    /// As a part of the font's size.
    pub fn width(&self, character: char) -> f32 {
        self.advance(self.glyph(character)) / EM
    }

    /// The string that shows `text` on a page.
    pub fn encode(&mut self, text: &[char]) -> Vec<u8> {
        let code = |character| {
            let glyph = self.subset.remap(self.glyph(character).0);
            self.characters.insert(glyph, character);
            glyph.to_be_bytes()
        };
        text.iter().copied().flat_map(code).collect()
    }

    /// A subset's name starts with six capitals that tell it from others.
    fn name(&self) -> String {
        let mut hasher = DefaultHasher::new();
        self.characters.hash(&mut hasher);
        let tag = hasher.finish().to_be_bytes().map(|byte| char::from(b'A' + byte % 26));
        let mut names =
            self.face.names().into_iter().filter(|it| it.name_id == name_id::POST_SCRIPT_NAME);
        let name = names.find_map(|name| name.to_string()).unwrap_or_else(|| "Font".into());
        format!("{}+{name}", String::from_iter(&tag[..6]))
    }

    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, String> {
        let [font, glyphs, descriptor, characters] = [(); 4].map(|()| next.bump());
        let (name, is_truetype) = (self.name(), self.face.tables().glyf.is_some());
        let name = Name(name.as_bytes());
        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(characters);

        let mut cid = pdf.cid_font(glyphs);
        cid.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        cid.widths()
            .consecutive(0, self.subset.remapped_gids().map(|it| self.advance(GlyphId(it))));
        match is_truetype {
            true => cid.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
            false => cid.subtype(CidFontType::Type0),
        };
        drop(cid);

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().for_each(|(&glyph, &character)| map.pair(glyph, character));
        pdf.cmap(characters, &map.finish());
        self.embed_outlines(pdf, [descriptor, next.bump()], name, is_truetype)?;
        Ok(font)
    }

    fn embed_outlines(
        &self,
        pdf: &mut Pdf,
        [descriptor, file]: [Ref; 2],
        name: Name,
        is_truetype: bool,
    ) -> Result<(), String> {
        let (face, bounds) = (&self.face, self.face.global_bounding_box());
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|it| self.scaled(it));
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(face.italic_angle())
            .ascent(self.scaled(face.ascender()))
            .descent(self.scaled(face.descender()))
            .cap_height(self.scaled(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(STEM)
            .pair(Name(if is_truetype { b"FontFile2" } else { b"FontFile3" }), file);
        let outlines = subsetter::subset(self.data, 0, &self.subset)
            .map_err(|error| format!("the font cannot be embedded: {error}"))?;
        let mut stream = pdf.stream(file, &outlines);
        match is_truetype {
            true => stream.pair(Name(b"Length1"), outlines.len() as i32),
            false => stream.pair(Name(b"Subtype"), Name(b"OpenType")),
        };
        Ok(())
    }
}

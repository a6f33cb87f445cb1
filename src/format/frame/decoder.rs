//! Bytes to text, a piece at a time. `decode` is given no bytes at the end of the stream.

/// Stands for bytes that are not text. No format has a use for it, and it is also what UTF-16
/// without a byte order mark is full of.
pub const NOT_TEXT: char = '\0';

/// UTF-8, or UTF-16 with a byte order mark.
#[cfg(not(target_os = "unknown"))]
pub struct Decoder(encoding_rs::Decoder);

#[cfg(not(target_os = "unknown"))]
impl Decoder {
    pub fn new() -> Self {
        Self(encoding_rs::UTF_8.new_decoder())
    }

    pub fn decode(&mut self, mut bytes: &[u8]) -> String {
        use encoding_rs::DecoderResult;
        let is_last = bytes.is_empty();
        // Room for a mark, or for half as much again as UTF-16, and for what the decoder holds back.
        let mut text = String::with_capacity(2 * bytes.len() + 16);
        loop {
            let (result, used) =
                self.0.decode_to_string_without_replacement(bytes, &mut text, is_last);
            bytes = &bytes[used..];
            match result {
                DecoderResult::InputEmpty => return text,
                DecoderResult::Malformed(..) => text.push(NOT_TEXT),
                DecoderResult::OutputFull => text.reserve(text.capacity()),
            }
        }
    }
}

/// UTF-8 alone. A WebAssembly host has decoded its text already, and `encoding_rs` would add the
/// tables of every other encoding to the download.
#[cfg(target_os = "unknown")]
pub struct Decoder {
    /// What may be the start of a character.
    held: Vec<u8>,
    has_started: bool,
}

#[cfg(target_os = "unknown")]
impl Decoder {
    pub fn new() -> Self {
        Self { held: Vec::new(), has_started: false }
    }

    pub fn decode(&mut self, bytes: &[u8]) -> String {
        let (all, mut text) = ([&self.held, bytes].concat(), String::new());
        self.held.clear();
        for chunk in all.utf8_chunks() {
            text.extend((!self.held.is_empty()).then_some(NOT_TEXT));
            text += chunk.valid();
            self.held = chunk.invalid().to_vec();
        }
        text.extend((bytes.is_empty() && !self.held.is_empty()).then_some(NOT_TEXT));
        if !self.has_started && !text.is_empty() {
            self.has_started = true;
            return text.strip_prefix('\u{feff}').unwrap_or(&text).to_owned();
        }
        text
    }
}

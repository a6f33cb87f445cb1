//! Keeps users' text from being obeyed by whatever shows it. The `killer` program shares this file.

/// Whether a character is one that a terminal obeys, or one that reorders the text around it.
pub fn is_control(symbol: char) -> bool {
    let is_mark = matches!(symbol, '\u{61C}' | '\u{200E}' | '\u{200F}');
    let is_span = matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    symbol.is_control() || is_mark || is_span
}

/// The same one line of JSON, with escapes for the controls that JSON allows in a string.
pub fn json(line: String) -> String {
    // A fold over bytes runs on vectors, and nearly every line is plain ASCII.
    if line.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~')) {
        return line;
    }
    let mut escaped = String::with_capacity(line.len());
    for symbol in line.chars() {
        match is_control(symbol) {
            true => escaped += &format!("\\u{:04x}", u32::from(symbol)),
            false => escaped.push(symbol),
        }
    }
    escaped
}

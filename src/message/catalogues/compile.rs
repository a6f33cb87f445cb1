//! Part of the build script: turns the gettext catalogues into Rust.

use polib::catalog::Catalog;
use polib::message::MessageView;
use std::error::Error;
use std::path::Path;

pub const FOLDER: &str = "src/message/catalogues";
/// The catalogue of each `Language` after English, in order.
const TRANSLATIONS: [&str; 1] = ["zh_Hans.po"];
/// Keys that start so get no constant, which would count as dead code.
const FOUND_BY_NAME: [&str; 2] = ["about_", "command_"];

/// A constant of `Key` for each key, and the list `ALL`. With no table between a key and its words,
/// the linker leaves out the words that a program cannot reach.
pub fn compile() -> Result<String, Box<dyn Error>> {
    let read = |name| polib::po_file::parse(&Path::new(FOLDER).join(name));
    let translations = TRANSLATIONS.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let (mut code, mut all) = (String::new(), String::new());
    for (index, source) in read("killer.pot")?.messages().enumerate() {
        let key = source.msgctxt().ok_or("a message has no key")?;
        let arguments: Vec<_> = source.extracted_comments().split_terminator(", ").collect();
        let english = [source.msgid()].into_iter().chain(source.msgid_plural().ok()).collect();
        let mut languages = vec![english];
        for (catalogue, file) in translations.iter().zip(TRANSLATIONS) {
            let forms = translation(catalogue, source, &arguments);
            languages.push(forms.map_err(|fault| format!("{file}: {key} {fault}"))?);
        }
        let fields = [vec![key], arguments].into_iter().chain(languages);
        let lines = fields.map(|items| items.join("\t")).collect::<Vec<_>>().join("\n");
        code +=
            &format!("const K{index}: Key = Key(&Entry {{ index: {index}, lines: {lines:?} }});\n");
        if !FOUND_BY_NAME.iter().any(|prefix| key.starts_with(prefix)) {
            code += &format!("impl Key {{ pub const {}: Self = K{index}; }}\n", camel_case(key));
        }
        all += &format!("K{index}, ");
    }
    Ok(format!("{code}static ALL: &[Key] = &[{all}];\n"))
}

fn translation<'a>(
    catalogue: &'a Catalog,
    source: &dyn MessageView,
    arguments: &[&str],
) -> Result<Vec<&'a str>, &'static str> {
    let found =
        catalogue.find_message(source.msgctxt(), source.msgid(), source.msgid_plural().ok());
    let found =
        found.filter(|it| it.is_translated() && !it.is_fuzzy()).ok_or("is not translated")?;
    let plurals = found.msgstr_plural().into_iter().flatten().map(String::as_str);
    let forms: Vec<&str> = found.msgstr().into_iter().chain(plurals).collect();
    let mut slots = forms.iter().flat_map(|form| form.split('{').skip(1));
    let is_known =
        |slot: &str| slot.split([':', '}']).next().is_some_and(|it| arguments.contains(&it));
    if slots.all(is_known) { Ok(forms) } else { Err("names an argument that it does not have") }
}

fn camel_case(key: &str) -> String {
    key.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

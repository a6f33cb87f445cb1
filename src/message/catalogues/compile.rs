//! Part of the build script: turns the gettext catalogues into Rust.

use polib::catalog::Catalog;
use polib::message::MessageView;
use std::error::Error;
use std::path::Path;

pub const FOLDER: &str = "src/message/catalogues";
/// The catalogue of each `Language` after English, in order.
const TRANSLATIONS: [&str; 1] = ["zh_Hans.po"];

/// An enum `Key`, and a table `ENTRIES` with a text for each key. Its lines are the key's name, its
/// arguments, and its forms in each language, with tabs between the items of a line. Nested slices
/// would take three times the room, since the loader must patch every pointer.
pub fn compile() -> Result<String, Box<dyn Error>> {
    let read = |name| polib::po_file::parse(&Path::new(FOLDER).join(name));
    let translations = TRANSLATIONS.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let (mut variants, mut entries) = (String::new(), String::new());
    for source in read("killer.pot")?.messages() {
        let key = source.msgctxt().ok_or("a message has no key")?;
        let arguments: Vec<_> = source.extracted_comments().split_terminator(", ").collect();
        let english = [source.msgid()].into_iter().chain(source.msgid_plural().ok()).collect();
        let mut languages = vec![english];
        for (catalogue, file) in translations.iter().zip(TRANSLATIONS) {
            let forms = translation(catalogue, source, &arguments);
            languages.push(forms.map_err(|fault| format!("{file}: {key} {fault}"))?);
        }
        let fields = [vec![key], arguments].into_iter().chain(languages);
        let entry = fields.map(|items| items.join("\t")).collect::<Vec<_>>().join("\n");
        variants += &format!("{},\n", camel_case(key));
        entries += &format!("{entry:?},\n");
    }
    Ok(format!(
        "#[derive(Debug, Clone, Copy, PartialEq, Eq)]\npub enum Key {{\n{variants}}}\n\
         static ENTRIES: &[&str] = &[\n{entries}];\n"
    ))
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

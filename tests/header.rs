//! The committed header, the source and the shared library all agree.

use std::collections::BTreeSet;

const HEADER: &str = include_str!("../include/killer.h");

#[test]
fn the_committed_header_is_current() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/killer.h"));
    assert!(HEADER.lines().eq(generated.lines()), "include/killer.h is stale; run `make header`");
}

/// The names of the functions and constants that C text declares or defines.
fn names(text: &str) -> BTreeSet<&str> {
    let code = text.lines().filter(|line| !line.starts_with(" *") && !line.starts_with("/*"));
    let words =
        code.flat_map(|line| line.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_'));
    let declared = words.filter(|word| {
        word.starts_with("KILLER_") || word.starts_with("killer_") && word.ends_with('(')
    });
    let names = declared.map(|word| word.trim_end_matches([' ', '(', ',', ')']));
    names.filter(|name| *name != "KILLER_H" && !name.starts_with("KILLER_VERSION")).collect()
}

#[cfg(target_os = "linux")]
#[test]
fn the_library_has_its_soname_and_exports_the_header_alone() {
    let library = std::env::current_exe().unwrap().with_file_name("libkiller.so");
    let read = |flag: &str| {
        let output =
            std::process::Command::new("readelf").args(["--wide", flag]).arg(&library).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert!(read("--dynamic").contains("[libkiller.so.0]"));
    let symbols = read("--dyn-syms");
    let defined =
        symbols.lines().filter(|line| line.contains(" GLOBAL ") && !line.contains(" UND "));
    let exported: BTreeSet<&str> = defined.filter_map(|line| line.split(' ').next_back()).collect();
    assert_eq!(
        exported,
        names(HEADER).into_iter().filter(|name| name.starts_with("killer_")).collect()
    );
}

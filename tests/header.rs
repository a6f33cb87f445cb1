//! The committed header, the source and the shared library all agree.

const HEADER: &str = include_str!("../include/killer.h");

#[test]
fn the_committed_header_is_current() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/killer.h"));
    assert!(HEADER.lines().eq(generated.lines()), "include/killer.h is stale; run `make header`");
}

#[cfg(target_os = "linux")]
#[test]
fn the_library_has_its_soname_and_exports_the_header_alone() {
    use std::collections::BTreeSet;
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
    let code = HEADER.lines().filter(|line| !line.starts_with(" *") && !line.starts_with("/*"));
    let declared = code.filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next());
    assert_eq!(exported, declared.filter(|name| name.starts_with("killer_")).collect());
}

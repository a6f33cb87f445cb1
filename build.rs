//! Generates `killer.h` and the table of messages, and names the shared library for the dynamic
//! linker.

#[path = "src/message/catalogues/compile.rs"]
mod catalogues;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// Changes only if the C interface breaks, which the project promises it will not.
const ABI_VERSION: u32 = 0;

/// The files of `src/ffi` that become the header's sections, in reading order.
const SECTIONS: &[&str] = &[
    "status",
    "basics",
    "rules",
    "rule_kinds",
    "solving",
    "limits",
    "report",
    "messages",
    "questions",
    "text",
    "reading",
    "pictures",
    "hints",
    "games",
    "settings",
    "generating",
    "drafts",
    "cover",
    "version",
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/ffi");
    println!("cargo::rerun-if-changed={}", catalogues::FOLDER);
    println!("cargo::rerun-if-env-changed=KILLER_UPDATE_HEADER");
    name_shared_library(&env::var("CARGO_CFG_TARGET_OS")?);

    let (out, header) = (PathBuf::from(env::var("OUT_DIR")?), header()?);
    fs::write(out.join("messages.rs"), catalogues::compile()?)?;
    fs::write(out.join("killer.h"), &header)?;
    // Only on request, since `cargo package` refuses a build that writes to the source tree.
    if env::var_os("KILLER_UPDATE_HEADER").is_some() {
        fs::write("include/killer.h", &header)?;
    }
    Ok(())
}

/// `rustc-link-arg-cdylib` would also rename the libraries of crates that depend on this one.
fn name_shared_library(target_os: &str) {
    match target_os {
        "linux" | "freebsd" | "netbsd" | "openbsd" | "dragonfly" => {
            println!("cargo::rustc-link-arg=-Wl,-soname,libkiller.so.{ABI_VERSION}");
            // Starting a thread leaves destructors with the C library, which `dlclose` would unmap.
            println!("cargo::rustc-link-arg=-Wl,-z,nodelete");
        }
        "android" => {
            // An app's package holds only files named `lib*.so`, so the name has no version.
            println!("cargo::rustc-link-arg=-Wl,-soname,libkiller.so");
            println!("cargo::rustc-link-arg=-Wl,-z,nodelete");
            // Some devices have 16 KB pages, and NDKs before r28 align to 4 KB.
            println!("cargo::rustc-link-arg=-Wl,-z,max-page-size=16384");
        }
        "macos" => {
            println!("cargo::rustc-link-arg=-Wl,-install_name,@rpath/libkiller.{ABI_VERSION}.dylib")
        }
        _ => {}
    }
}

fn header() -> Result<String, Box<dyn Error>> {
    let mut sections = String::new();
    for name in SECTIONS {
        sections += &section(&format!("src/ffi/{name}.rs"))?;
    }
    let mut header = fs::read_to_string("src/ffi/killer.h.in")?.replace("@SECTIONS@", &sections);
    for part in ["MAJOR", "MINOR", "PATCH"] {
        let number = env::var(format!("CARGO_PKG_VERSION_{part}"))?;
        header = header.replace(&format!("@{part}@"), &number);
    }
    Ok(header)
}

/// One file at a time, so that constants stand beside the functions that use them.
fn section(path: &str) -> Result<String, Box<dyn Error>> {
    let config = cbindgen::Config {
        language: cbindgen::Language::C,
        style: cbindgen::Style::Type,
        no_includes: true,
        header: Some(banner(&fs::read_to_string(path)?)),
        ..Default::default()
    };
    let mut text = b"\n".to_vec();
    let builder = cbindgen::Builder::new().with_config(config).with_src(path);
    builder.generate()?.write(&mut text);
    Ok(String::from_utf8(text)?)
}

/// A module's own documentation, as a C comment.
fn banner(source: &str) -> String {
    let rule = "=".repeat(96);
    let lines = source.lines().map_while(|line| line.strip_prefix("//!"));
    let body: String = lines.map(|line| format!(" *{line}\n")).collect();
    format!("/* {rule}\n{body} * {rule} */")
}

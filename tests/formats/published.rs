//! Samples from the wild, each beside its expected reading.

use crate::support::published;
use crate::{rules, unsupported};
use killer::format::{self, Reader};
use serde_json::Value;
use std::fs;

#[test]
fn every_sample_reads_as_expected() {
    let Some(root) = published::path("") else { return };
    let folders =
        ["formats", "cases/links"].iter().flat_map(|name| fs::read_dir(root.join(name)).unwrap());
    let folders = folders.map(|folder| folder.unwrap().path());
    let files = folders.flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths = files.map(|file| file.unwrap().path());
    let mut count = 0;
    for path in paths.filter(|path| !path.to_string_lossy().ends_with(".expected.json")) {
        let sample = fs::read_to_string(&path).unwrap();
        let expected = fs::read_to_string(path.with_extension("expected.json")).unwrap();
        if let Value::Array(names) = &serde_json::from_str::<Value>(&expected).unwrap()["refuse"] {
            let message = unsupported(&sample);
            assert!(names.iter().all(|name| message.contains(name.as_str().unwrap())), "{message}");
        } else {
            let puzzle = format::parse(&sample).unwrap_or_else(|error| panic!("{path:?}: {error}"));
            let expected = format::parse(expected).unwrap();
            assert_eq!(rules(&puzzle), rules(&expected), "{path:?}");
            if path.starts_with(root.join("cases")) {
                let names = |it: &killer::Description| (it.title.clone(), it.author.clone());
                assert_eq!(names(puzzle.description()), names(expected.description()), "{path:?}");
            }
        }
        count += 1;
    }
    assert!(count >= 37, "only {count} samples");
}

#[test]
fn the_published_sets_read_as_they_do_without_this_module() {
    for name in published::SETS {
        let Some(path) = published::path(&format!("puzzles/{name}.jsonl")) else { return };
        let file = fs::read(path).unwrap();
        let read = Reader::new(&file[..]).map(|entry| rules(&entry.unwrap().parse().unwrap()));
        assert!(read.eq(published::set(name).iter().map(rules)), "{name}");
    }
}

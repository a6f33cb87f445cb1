//! Text past a limit is refused.

use super::{on_a_small_stack, read_all, rules, samples};
use crate::support::random;
use killer::{Error, format};

const MIB: usize = 1 << 20;

#[track_caller]
fn refused(text: &str, cause: &str) {
    let result = format::parse(text);
    assert!(matches!(&result, Err(Error::BadText(m)) if m.contains(cause)), "{result:?}");
}

/// An lz-string payload of `{"` and then ever longer runs, which total about `codes`² / 2.
fn bomb(codes: usize) -> String {
    const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut fields = vec![(0, 2), (usize::from(b'{'), 8), (0, 3), (usize::from(b'"'), 8)];
    fields.extend((6..6 + codes).map(|next: usize| (next, next.ilog2() + 1)));
    let bits =
        fields.iter().flat_map(|&(value, width)| (0..width).map(move |bit| value >> bit & 1));
    let bits: Vec<usize> = bits.collect();
    let symbol = |six: &[usize]| char::from(BASE64[six.iter().fold(0, |sum, bit| 2 * sum + bit)]);
    bits.chunks_exact(6).map(symbol).collect()
}

#[test]
fn a_payload_that_would_unpack_to_gigabytes() {
    refused(&bomb(200_000), "once unpacked, the text is too long");
}

#[test]
fn a_long_puzzle_is_one_failing_entry_and_no_part_of_it_passes() {
    let next = "{\"cages\":[]}";
    for long in [
        format!("size: 9\n{}", "?: r1c1 overlaps\n".repeat(MIB / 8)),
        format!("size: 9\ntitle: {}\n1: r1c1", "x".repeat(2 * MIB)),
        ".Cage~1~R1C1\n".repeat(MIB / 8),
        format!("{{\"cages\":[],\n{}}}", " \n".repeat(MIB)),
        format!("[{{\"title\":\"{}\"}}]", "é".repeat(MIB)),
    ] {
        refused(&long, "at most 1 MiB");
        let results: Vec<bool> =
            read_all(format!("{long}\n{next}")).iter().map(|e| e.1.is_ok()).collect();
        assert_eq!(results, [false, true], "{long:.40}");
    }
    refused(&format!("{next}{}", "\n".repeat(4 * MIB)), "too long");
}

#[test]
fn comments_between_puzzles_do_not_count() {
    let comments = "# a note\n".repeat(MIB / 4);
    let read = read_all(format!("size: 4\n1: r1c1\n{comments}size: 6"));
    let sides: Vec<_> =
        read.into_iter().map(|(line, result)| (line, result.unwrap().side())).collect();
    assert_eq!(sides, [(1, 4), (MIB / 4 + 3, 6)]);
}

#[test]
fn deep_nesting_on_a_small_stack() {
    let nested = |depth: usize| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
    on_a_small_stack(move || {
        let with_meta = |depth| format!("{{\"cages\":[],\"meta\":{{\"a\":{}}}}}", nested(depth));
        assert!(format::parse(with_meta(31)).is_ok());
        refused(&with_meta(32), "nested more than 32 deep");
        refused(&with_meta(100_000), "nested more than 32 deep");
        let rows = ["[{},{},{},{}]"; 4].join(",");
        refused(
            &format!("{{\"grid\":[{rows}],\"line\":{}}}", nested(100_000)),
            "nested more than 32",
        );
        refused(&format!("{{\"cages\":{}}}", nested(100_000)), "expected");
        refused(&"[".repeat(100_000), "expected");
    });
}

#[test]
fn every_reader_and_writer_on_a_small_stack() {
    on_a_small_stack(|| {
        for sample in samples::all(&mut random::rng(1)) {
            assert_eq!(rules(&format::parse(sample.text).unwrap()), rules(&sample.puzzle));
        }
    });
}

//! Sorting for lists that are short or nearly in order. The standard sort would add several kilobytes
//! to every program for each type that it sorts.

/// Sorts by insertion, and keeps equal values in their order.
#[inline]
pub fn sort_by_key<T, K: PartialOrd>(values: &mut [T], key: impl Fn(&T) -> K) {
    for mut at in 1..values.len() {
        while at > 0 && key(&values[at - 1]) > key(&values[at]) {
            values.swap(at - 1, at);
            at -= 1;
        }
    }
}

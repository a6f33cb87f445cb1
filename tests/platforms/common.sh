# shellcheck shell=sh disable=SC2034
# What the tests of other platforms share. Make runs them from the top of the checkout, on Linux.
. tests/install/common.sh
quick=$root/tests/platforms/quick.toml
# Building the standard library takes this. Build dependencies are compiled again when it changes.
export RUSTC_BOOTSTRAP=1

# Usage: llvm TOOL ARGUMENT...
# Rust's own copy, since an older one cannot read the bitcode in Rust's standard library.
llvm() {
    tool=$(rustc --print target-libdir)/../bin/llvm-$1
    shift
    "$tool" "$@"
}

# Usage: are_the_headers_functions <NAMES
are_the_headers_functions() {
    declared_functions "$root/include/killer.h" >"$work/declared"
    grep -x killer_solve "$work/declared"
    sort | diff "$work/declared" -
}

# shellcheck shell=sh
# What the tests of installed trees share. Make runs them from the top of the checkout, on Linux.
set -eu
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R "$root/tests/install/consumer" "$work"
cd "$work"

# Usage: check WHAT COMMAND...
# The subshell is not part of a condition, where `set -e` would have no effect on it.
check() {
    what=$1
    shift
    set +e
    (set -ex; "$@") >"$work/log" 2>&1
    status=$?
    set -e
    if [ $status -ne 0 ]; then
        cat "$work/log"
        echo "FAILED $what"
        exit 1
    fi
    echo "ok $what"
}

refuses() { if "$@"; then return 1; fi; }
in_checkout() { make -C "$root" --no-print-directory "$@"; }
needs_shared_library() { readelf -d "$1" | grep -qF 'Shared library: [libkiller.so.0]'; }
declared_functions() { cc -E -P "$1" | grep -o 'killer_[a-z_0-9]*(' | tr -d '(' | sort; }
counts() { [ "$("$@")" = "$VERSION 288" ]; }
solves() { "$1" solve --json "$root/examples/puzzle.txt" | grep -q '"status":"unique"'; }

# Usage: cmake_builds DIRECTORY OPTION...
cmake_builds() {
    cmake -S consumer -B "$@"
    cmake --build "$1"
    counts "$1/shared"
    counts "$1/static"
    needs_shared_library "$1/shared"
    refuses needs_shared_library "$1/static"
}

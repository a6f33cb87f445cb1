# shellcheck shell=sh disable=SC2154
# Takes programs out of the docs. The script that sources this sets `root`.

# The tree whose docs and examples are run: the checkout, or for the guard the last release.
documented=${RELEASE_SOURCE:-$root}

# Usage: block PAGE LANGUAGE
# Prints the page's first block of code in the language, which is a whole program.
block() {
    awk -v fence="\`\`\`$2" '$0 == fence { on = 1; next } on && /^```/ { exit } on' "$documented/docs/$1.md"
}

# Usage: fragments LANGUAGE
# Prints a program of the other blocks on the language's page, each in a scope of its own. They go
# at the marked line of a file in `fragments`, which declares the names that they take for granted.
fragments() {
    awk -v fence="\`\`\`$1" '
        $0 == fence && seen++ { on = 1; print "{"; next }
        on && /^```/ { on = 0; print "} // End of a fragment." }
        on' "$documented/docs/$1.md" >blocks
    sed '/The fragments go here/r blocks' "$root/bindings/tasks/fragments/$1.in"
}

# Usage: blocks PAGE LANGUAGE
# Prints all the page's blocks of code in the language, for one in which each may follow the last.
blocks() {
    awk -v fence="\`\`\`$2" '/^```/ { on = $0 == fence; next } on' "$documented/docs/$1.md"
}

# Usage: check_start PAGE COMMAND...
# The command must print what the page says that it does.
check_start() {
    block "$1" text >expected
    shift
    "$@" >printed
    diff expected printed
}

# shellcheck shell=sh disable=SC2154
# The tasks of bindings/build for Go, which sets the variables used here.

export PKG_CONFIG_PATH="$prefix/lib/pkgconfig" GOTOOLCHAIN=local GOPROXY=off
# The module cache is the task's own, and writable so that it can be removed.
export GOMODCACHE="$work/modules" GOFLAGS='-buildvcs=false -modcacherw'
# conda-forge's Go has cgo off, and names a compiler that comes with another package.
export CGO_ENABLED=1 CC="${CC:-cc}"

module=libkiller.invalid/killer

# Makes the project `user`, with a command for the docs' start and for each example.
new_go_project() {
    mkdir -p user/start
    block go go >user/start/main.go
    for example in "$documented"/examples/*.go; do
        folder=user/$(basename "$example" .go)
        mkdir "$folder"
        cp "$example" "$folder"
    done
    go -C user mod init user 2>/dev/null
}

# This is the route that the docs give. The folder is a copy, since Go's cache would not notice a
# changed header for one that it has seen.
use_go_folder() {
    cp -R "$root/bindings/go" killer
    go -C user mod edit -require "$module@v0.0.0" -replace "$module=../killer"
}

# Lays the module out in the folder `proxy`, as a module proxy would serve it.
publish_go_module() {
    served=proxy/$module/@v/v$version
    mkdir -p "${served%/*}" "${module%/*}"
    cp -R "$root/bindings/go" "$module@v$version"
    python3 -c 'import shutil, sys; shutil.make_archive(sys.argv[1], "zip", ".", sys.argv[2])' \
        "$served" "$module@v$version"
    cp "$root/bindings/go/go.mod" "$served.mod"
    echo "{\"Version\": \"v$version\"}" >"$served.info"
}

# Go refuses a variable that is never used, so each fragment ends by using those that it declared.
go_fragments() {
    fragments go | awk '
        /^[a-z]+(, [a-z]+)* := / { names = names substr($0, 1, index($0, " :=") - 1) ", " }
        /End of a fragment/ { print "use(" names ")"; names = "" }
        { print }'
}

run_go_programs() {
    mkdir user/fragments
    go_fragments >user/fragments/main.go
    go -C user build -o "$work/bin/" ./...
    check_start go bin/start
    bin/fragments >/dev/null
    check_example bin/solve
    bin/play >played
    tail -n 1 played | grep -x Solved.
}

test_go() {
    use_runtime_package
    publish_go_module
    new_go_project
    GOPROXY=file://$work/proxy GOSUMDB=off go -C user get "$module@v$version"
    run_go_programs
    go -C user test -vet=off -timeout 120s "$module"
    CGO_ENABLED=0 go -C user build "$module" 2>&1 | sed -n 2p | grep -q 'libkiller needs cgo'
}

guard_go() {
    use_runtime_package
    new_go_project
    use_go_folder
    run_go_programs
}

lint_go() {
    new_go_project
    use_go_folder
    gofmt -d killer user >unformatted || true
    diff /dev/null unformatted
    go -C user vet ./... "$module"
}

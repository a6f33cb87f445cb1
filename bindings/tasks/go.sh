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
    for example in "$root"/examples/*.go; do
        folder=user/$(basename "$example" .go)
        mkdir "$folder"
        cp "$example" "$folder"
    done
    go -C user mod init user 2>/dev/null
}

# Usage: use_go_folder FOLDER. This is the route that the docs give.
use_go_folder() {
    go -C user mod edit -require "$module@v0.0.0" -replace "$module=$1"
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

run_go_programs() {
    go -C user build -o "$work/bin/" ./...
    check_start go bin/start
    check_example bin/solve
}

test_go() {
    use_runtime_package
    publish_go_module
    new_go_project
    GOPROXY=file://$work/proxy GOSUMDB=off go -C user get "$module@v$version"
    run_go_programs
    bin/play >played
    tail -n 1 played | grep -x Solved.
    go -C user test -vet=off -timeout 120s "$module"
}

# The release's programs run on its own wrapper, and then on today's.
guard_go() {
    # A copy, since Go's cache would not notice a changed header for a folder that it has seen.
    today=$work/today
    cp -R "$root/bindings/go" "$today"
    root=$RELEASE_SOURCE
    (cd "$today" && apidiff -w "$work/today.api" .)
    (cd "$root/bindings/go" && apidiff -w "$work/released.api" .)
    # It exits with 0 whatever it finds.
    apidiff -incompatible released.api today.api >breaks
    diff /dev/null breaks
    use_runtime_package
    new_go_project
    for wrapper in "$root/bindings/go" "$today"; do
        use_go_folder "$wrapper"
        run_go_programs
    done
}

lint_go() {
    cp -R "$root/bindings/go" killer
    new_go_project
    use_go_folder ../killer
    gofmt -d killer user >unformatted || true
    diff /dev/null unformatted
    go -C user vet ./... "$module"
}

# shellcheck shell=sh disable=SC2154
# The tasks of bindings/build for Go, which sets the variables used here.

export PKG_CONFIG_PATH="$prefix/lib/pkgconfig" GOTOOLCHAIN=local GOPROXY=off GOFLAGS=-buildvcs=false
# conda-forge's Go has cgo off, and names a compiler that comes with another package.
export CGO_ENABLED=1 CC="${CC:-cc}"

go_module() {
    cp -R "$root/bindings/go" killer
    mkdir -p user/start user/example
    block go go >user/start/main.go
    cp "$root/examples/solve.go" user/example
    go -C user mod init user 2>/dev/null
    go -C user mod edit -require libkiller.invalid/killer@v0.0.0 -replace libkiller.invalid/killer=../killer
}

run_go_programs() {
    use_runtime_package
    go -C user build -o "$work/bin/" ./...
    check_start go bin/start
    check_example bin/example
}

test_go() {
    go_module
    run_go_programs
    go -C killer test -vet=off -timeout 120s
}

guard_go() {
    (cd "$root/bindings/go" && apidiff -w "$work/today.api" .)
    root=$RELEASE_SOURCE
    go_module
    (cd killer && apidiff -w "$work/released.api" .)
    # It exits with 0 whatever it finds.
    apidiff -incompatible released.api today.api >breaks
    diff /dev/null breaks
    run_go_programs
}

lint_go() {
    go_module
    gofmt -d killer user >unformatted || true
    diff /dev/null unformatted
    go -C killer vet
    go -C user vet ./...
}

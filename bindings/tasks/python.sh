# shellcheck shell=sh disable=SC2154
# The tasks of bindings/build for Python, which sets the variables used here. KILLER_PYTHONS lists
# the interpreters to test, oldest first, with colons between them.

export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_QUIET=1 PYTHONDONTWRITEBYTECODE=1
pythons=${KILLER_PYTHONS:-python3}
oldest=${pythons%%:*}
requirements=$root/bindings/python/test/requirements.txt

# Usage: build_wheel FOLDER
build_wheel() { KILLER_PREFIX=$prefix python3 -m pip wheel --no-deps --wheel-dir "$1" "$root"; }

pack_python() {
    build_wheel wheel
    mkdir -p "$output"
    rm -f "$output"/killer_sudoku-*.whl
    cp wheel/*.whl "$output"
}

# Usage: new_environment PYTHON PIP_ARGUMENT...
new_environment() {
    "$1" -m venv --clear environment
    shift
    environment/bin/pip install "$@"
}

plays() {
    environment/bin/python "$documented/examples/play.py" >played
    tail -n 1 played | grep -x 'Solved by hints.'
    environment/bin/killer --version | grep -qF "$version"
}

run_documented_programs() {
    block python python >start.py
    check_start python environment/bin/python start.py
    blocks python python >page.py
    cp "$root/benches/puzzles/ordinary.jsonl" puzzles.jsonl
    environment/bin/python page.py >/dev/null
    plays
}

# It needs the library alone, and not the package.
run_ctypes_program() (
    use_runtime_package
    block other-languages python >start.py
    check_start other-languages python3 start.py
)

# Usage: test_wheel PYTHON
test_wheel() {
    new_environment "$1" --no-index wheel/*.whl
    run_documented_programs
    check_example environment/bin/python "$root/examples/solve.py"
    environment/bin/pip install --constraint "$requirements" pytest pandas
    environment/bin/python -X dev -m pytest -q test
}

# This builds the last commit. To save minutes, it takes the other crates from a copy of any release
# build, and does not optimise its own. Cargo finds these settings above pip's temporary folder.
test_git_url() (
    mkdir .cargo tmp target
    [ ! -d "$output/../release" ] || cp -Rp "$output/../release" target
    "$root/packaging/path-remapping" >.cargo/config.toml
    echo 'profile.release.package.killer-sudoku = { opt-level = 0, codegen-units = 16 }' >>.cargo/config.toml
    export TMPDIR="$work/tmp" CARGO_TARGET_DIR="$work/target"
    new_environment "$oldest" "git+file://$root@$(git -C "$root" rev-parse HEAD)"
    plays
)

test_python() {
    run_ctypes_program
    build_wheel wheel
    cp -R "$root/bindings/python/test" .
    cp "$root/examples/dataset.py" test
    rest=$pythons:
    while [ -n "$rest" ]; do
        test_wheel "${rest%%:*}"
        rest=${rest#*:}
    done
    test_git_url
}

guard_python() {
    run_ctypes_program
    build_wheel wheel
    new_environment "$oldest" --no-index wheel/*.whl
    [ ! -f "$documented/docs/python.md" ] || run_documented_programs
    use_runtime_package
    check_example environment/bin/python "$documented/examples/solve.py"
}

lint_python() {
    ruff check --no-cache --quiet "$root"
    ruff format --no-cache --quiet --diff --exclude '*.md' "$root"
    mypy --strict --no-error-summary "$root"/bindings/generate/*.py
    new_environment "$oldest" --requirement "$requirements"
    blocks python python >page.py
    mypy --strict --no-error-summary --python-executable environment/bin/python \
        --python-version "$("$oldest" -c 'import sys; print(*sys.version_info[:2], sep=".")')" \
        "$root/bindings/python" "$root"/examples/*.py "$root"/benches/*.py page.py
}

# shellcheck shell=sh disable=SC2154
# The tasks of bindings/build for Python, which sets the variables used here.

test_python() {
    use_runtime_package
    block other-languages python >start.py
    check_start other-languages python3 start.py
    check_example python3 "$documented/examples/solve.py"
    echo "Python: the start and the example passed"
}

guard_python() { test_python; }

lint_python() {
    ruff check --no-cache --quiet "$root"
    ruff format --no-cache --quiet --diff --exclude '*.md' "$root"
    mypy --strict --no-error-summary "$root/examples/solve.py"
    mypy --strict --no-error-summary "$root"/bindings/generate/*.py
}

# shellcheck shell=sh disable=SC2154
# The tasks of bindings/build for TypeScript and the web page. It sets the variables used here, and
# Make sets MODULES.

export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false
export npm_config_loglevel=error
tarball=killer-sudoku-wasm-$version.tgz

install_tools() {
    mkdir package
    (cd "$root/bindings/js" && cp -R ./*.json .npmrc embed.js src test "$work/package")
    npm --prefix package ci --ignore-scripts --prefer-offline >/dev/null
    PATH=$work/package/node_modules/.bin:$PATH
}

# Usage: build_tarball FOLDER
build_tarball() (
    cd package || exit
    tsc
    tsc --project tsconfig.solve.json
    cp "$MODULES/whole.wasm" dist/killer.wasm
    cp "$MODULES/solving.wasm" dist/solve/killer.wasm
    node embed.js
    cp "$root/LICENSE" "$root/THIRD-PARTY-NOTICES" .
    cp "$root/docs/javascript.md" README.md
    # The tools are no business of those who install it.
    npm pkg delete devDependencies
    npm pkg set version="$version"
    mkdir -p "$1"
    npm pack --pack-destination "$1"
)

pack_js() {
    install_tools
    build_tarball "$output"
}

# As a user would. It lies inside the package's folder so that the tests can import the tools.
new_js_project() {
    mkdir package/user
    cd package/user || exit
    echo '{ "type": "module", "private": true }' >package.json
    npm install --offline "$work/$tarball" >/dev/null
    cp -R ../test .
    cp "$documented/examples/play.mjs" .
    block javascript js >start.mjs
    "$root/examples/web/assemble" "$work/$tarball" web
}

guard_js() {
    install_tools
    build_tarball "$work"
    new_js_project
    check_start javascript node start.mjs
    node play.mjs >played
    tail -n 1 played | grep -x 'Solved by hints.'
}

test_js() {
    guard_js
    KILLER=$prefix/bin/killer KILLER_ROOT=$root KILLER_TARBALL=$work/$tarball VERSION=$version \
        node --expose-gc --test --test-concurrency=1 --test-reporter=spec test/*.test.js
}

# The page and the example are checked against the declarations that the package ships.
lint_js() {
    install_tools
    cd package || exit
    cp -R "$root/examples/web" "$root/examples/play.mjs" "$root/benches/wasm.mjs" .
    biome ci --error-on-warnings --vcs-enabled=false .
    tsc
    tsc --ignoreConfig --noEmit --allowJs --checkJs --strict --target es2023 --module nodenext \
        --types node web/*.js ./*.mjs
}

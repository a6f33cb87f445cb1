# shellcheck shell=sh disable=SC2154
# The tasks of bindings/build for C#, which sets the variables used here.

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 MSBUILDDISABLENODEREUSE=1
# A package cache of our own, or a package of the same version from an earlier run would be used.
export NUGET_PACKAGES="$work/packages"

# Where restoring a project leaves today's package.
package=$NUGET_PACKAGES/killersudoku/$version

quietly() { "$@" >"$work/log" 2>&1 || { cat "$work/log"; return 1; }; }

# The compiler ends too soon to gain from being optimised as it runs.
msbuild() {
    quietly env DOTNET_TC_CallCounting=0 dotnet "$@" -c Release -m:1 --disable-build-servers -v:q
}

# Prints .NET's name for the platform of a Rust target triple, or fails if it has none.
runtime_identifier() {
    case $1 in
    *-android*) system=android ;;
    *-linux-musl*) system=linux-musl ;;
    *-linux-gnu*) system=linux ;;
    *-windows-*) system=win ;;
    *-apple-darwin) system=osx ;;
    *-apple-ios-macabi) system=maccatalyst ;;
    *-apple-ios-sim | x86_64-apple-ios) system=iossimulator ;;
    *-apple-ios) system=ios ;;
    *) return 1 ;;
    esac
    case $1 in
    x86_64-*) echo "$system-x64" ;;
    i?86-*) echo "$system-x86" ;;
    aarch64-*) echo "$system-arm64" ;;
    arm-* | armv7-* | thumbv7neon-*) echo "$system-arm" ;;
    *) return 1 ;;
    esac
}

# The host's library loses its version, since only the plain name is one that every runtime tries.
gather_libraries() {
    copy_library src/native
    [ "$library" = killer.dll ] || mv "src/native/$library" "src/native/$(echo "$library" | sed 's/\.0//')"
    [ -n "${NATIVE_LIBRARIES:-}" ] || return 0
    for file in "$NATIVE_LIBRARIES"/*/libkiller.* "$NATIVE_LIBRARIES"/*/killer.dll; do
        [ -f "$file" ] || continue
        if runtime=$(runtime_identifier "$(basename "$(dirname "$file")")"); then
            mkdir -p "src/runtimes/$runtime/native"
            cp "$file" "src/runtimes/$runtime/native"
        else
            echo "$file is left out: its platform has no known name in .NET" >&2
        fi
    done
}

# NuGet gives these, in the place of those in lib, to every app for iOS or its simulator.
build_ios_assemblies() {
    msbuild build src -p:Version="$version" -p:StaticLibrary=true -p:RunAnalyzers=false \
        --artifacts-path static
    for built in static/bin/KillerSudoku/release_*; do
        mkdir -p "src/runtimes/ios/lib/${built##*_}"
        cp "$built/KillerSudoku.dll" "src/runtimes/ios/lib/${built##*_}"
    done
}

# Usage: build_nuget FOLDER
build_nuget() (
    cp -R "$root/bindings/csharp" wrapper
    cd wrapper || exit
    mkdir src/notices
    find "$prefix" -name THIRD-PARTY-NOTICES -exec cp {} src/notices \;
    gather_libraries
    [ -z "$(find src -name libkiller.a)" ] || build_ios_assemblies
    msbuild pack src -p:Version="$version" -o "$1"
)

# The tests need no package but ours.
use_only_feed() {
    mkdir feed
    echo '<configuration><packageSources><clear /><add key="feed" value="feed" /></packageSources>
        </configuration>' >nuget.config
}

# As a user would, with the newest SDK.
build_fresh_game() (
    quietly dotnet new console --output Game --no-restore --no-update-check
    cd Game || exit
    cp "$root/examples/Play.cs" Program.cs
    quietly dotnet add package KillerSudoku --source "$work/feed"
    msbuild build --no-restore -p:RunAnalyzers=false
)

# Usage: build_for_unity SOURCE
build_for_unity() (
    name=$(basename "$1" .cs)
    cp -R wrapper/example "wrapper/$name"
    cp "$1" "wrapper/$name"
    cd "wrapper/$name" || exit
    msbuild build -p:AssemblyName="$name" -o "$work/programs"
)

# Usage: deploy FOLDER
# Puts the programs in app, with the assembly in this folder of the package, and the host's library.
deploy() {
    mkdir -p app
    cp programs/*.dll "$package/$1/KillerSudoku.dll" wrapper/src/native/* app
}

# Usage: on_dotnet MAJOR_VERSION PROGRAM ARGUMENT...
on_dotnet() {
    printf '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "%s.0.0"}}}' \
        "$1" >runtime.json
    shift
    dotnet exec --runtimeconfig runtime.json "$@"
}

plays() {
    "$@" >printed
    tail -n 1 printed | grep -qx 'Solved by hints.'
}

# Each line has a Rust target, and where the package must hold its library.
platforms='aarch64-linux-android android-arm64/native/libkiller.so
armv7-linux-androideabi android-arm/native/libkiller.so
aarch64-apple-ios ios-arm64/native/libkiller.a
x86_64-apple-ios iossimulator-x64/native/libkiller.a
aarch64-apple-darwin osx-arm64/native/libkiller.dylib
x86_64-unknown-linux-musl linux-musl-x64/native/libkiller.so
i686-pc-windows-msvc win-x86/native/killer.dll'

make_stand_in_libraries() {
    NATIVE_LIBRARIES=$work/native
    echo "$platforms" | while read -r triple path; do
        mkdir -p "native/$triple"
        echo "$triple" >"native/$triple/${path##*/}"
    done
}

check_stand_in_libraries() {
    echo "$platforms" | while read -r triple path; do
        echo "$triple" | cmp - "$package/runtimes/$path"
    done
}

build_documented_programs() {
    block csharp csharp >Start.cs
    fragments csharp >Fragments.cs
    for source in Start.cs Fragments.cs "$documented"/examples/*.cs; do build_for_unity "$source"; done
}

# Usage: run_documented_programs RUNTIME...
run_documented_programs() {
    check_start csharp "$@" app/Start.dll
    "$@" app/Fragments.dll
    check_example "$@" app/Solve.dll
    plays "$@" app/Play.dll
}

# Usage: refuses_an_older_library RUNTIME...
refuses_an_older_library() {
    echo 'const char *killer_version(void) { return "0.1.0"; }' >older.c
    cc -shared -fPIC older.c -o app/libkiller.so
    if "$@" app/Start.dll >printed 2>&1; then return 1; fi
    grep -q 'DllNotFoundException: libkiller 0.1.0 is too old' printed
}

test_on_mono() {
    deploy lib/netstandard2.1
    mono app/Cases.dll "$version"
    run_documented_programs mono
    refuses_an_older_library mono
    # Preloading puts the library's symbols in the program itself, as linking does on iOS.
    deploy runtimes/ios/lib/netstandard2.1
    rm app/libkiller.*
    plays env LD_PRELOAD="$prefix/lib/$library" mono app/Play.dll
}

test_on_dotnet() {
    deploy lib/net8.0
    on_dotnet 8 app/Cases.dll "$version"
    on_dotnet 10 app/Cases.dll "$version"
    run_documented_programs on_dotnet 10
    # On a platform that the package has no library for, the system's is used.
    rm app/libkiller.*
    (use_runtime_package && check_example on_dotnet 8 app/Solve.dll)
}

test_csharp() {
    use_only_feed
    make_stand_in_libraries
    build_nuget "$work/feed"
    build_fresh_game
    plays dotnet Game/bin/Release/*/Game.dll
    check_stand_in_libraries
    build_documented_programs
    (cd wrapper/test && msbuild build -o "$work/programs")
    test_on_mono
    test_on_dotnet
}

# The analysers run in the builds of test_csharp.
lint_csharp() {
    cp -R "$root/bindings/csharp/." "$root"/examples/*.cs .
    dotnet format whitespace --folder --verify-no-changes
}

guard_csharp() {
    export RunAnalyzers=false
    use_only_feed
    build_nuget "$work/feed"
    build_documented_programs
    deploy lib/net8.0
    run_documented_programs on_dotnet 8
}

pack_csharp() { build_nuget "$output"; }

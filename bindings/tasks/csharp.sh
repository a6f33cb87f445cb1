# shellcheck shell=sh disable=SC2154
# The tasks of bindings/build for C#, which sets the variables used here.

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 MSBUILDDISABLENODEREUSE=1
# A package cache of our own, or a package of the same version from an earlier run would be used.
export NUGET_PACKAGES="$work/packages"

built=bin/Release/net10.0

msbuild() { dotnet "$@" -c Release -m:1 --disable-build-servers -v:q >log 2>&1 || { cat log; return 1; }; }

# Usage: build_nuget FOLDER OPTION...
build_nuget() {
    cp -R "$root/bindings/csharp/." .
    mkdir -p feed src/notices
    copy_library src/native
    find "$prefix" -name THIRD-PARTY-NOTICES -exec cp {} src/notices \;
    msbuild pack src --source "$work/feed" -p:Version="$version" -o "$@"
}

# Builds the tests, the example and the docs' start, each a project that uses the package.
build_csharp_users() {
    build_nuget feed
    mkdir start example
    cp test/Consumer.csproj start/Start.csproj
    cp test/Consumer.csproj example/Solve.csproj
    block csharp csharp >start/Start.cs
    cp "$root/examples/Solve.cs" example
    printf '<Project Path="%s" />' test/Consumer.csproj start/Start.csproj example/Solve.csproj |
        sed 's|.*|<Solution>&</Solution>|' >users.slnx
    msbuild build users.slnx --source "$work/feed"
}

run_csharp_programs() {
    check_start csharp dotnet start/$built/Start.dll
    # On a platform that the package has no library for, the system's is used.
    rm -r example/$built/runtimes
    use_runtime_package
    check_example dotnet example/$built/Solve.dll
}

test_csharp() {
    build_csharp_users
    dotnet test/$built/Consumer.dll "$prefix/include/killer.h"
    run_csharp_programs
}

guard_csharp() {
    (root=$RELEASE_SOURCE; build_csharp_users; run_csharp_programs)
    mkdir today
    cd today
    build_nuget feed -p:EnablePackageValidation=true -p:ApiCompatEnableRuleCannotChangeParameterName=true \
        -p:PackageValidationBaselinePath="$work/feed/KillerSudoku.$version.nupkg"
}

lint_csharp() {
    build_csharp_users
    rm -r ./*/bin ./*/obj
    dotnet format whitespace --folder --verify-no-changes --exclude packages
}

pack_csharp() { build_nuget "$output"; }

# shellcheck shell=sh disable=SC2154
# The tasks of bindings/build for Java, which sets the variables used here.

compile_java() { javac --release 22 -Xlint:all -Werror "$@"; }

# A class path that names the jar of an earlier release gets today's.
link_released_jars() {
    while read -r released _; do
        [ "$released" = "$version" ] || ln -sf "${jar##*/}" "$output/libkiller-$released.jar"
    done <"$root/tests/release/commits"
}

build_jar() {
    compile_java -Xdoclint:all,-missing --module-version "$version" -d classes \
        "$root"/bindings/java/src/*.java "$root"/bindings/java/src/libkiller/*.java
    mkdir -p "$1" classes/META-INF
    cp "$root/LICENSE" classes/META-INF
    jar="$1/libkiller-$version.jar"
    jar --create --file "$jar" -C classes .
}

lint_java() {
    build_jar .
    block java java >Start.java
    compile_java -cp "$jar" -d user Start.java "$root/examples/Solve.java" \
        "$root"/bindings/java/test/libkiller/*.java
}

run_java() { java --enable-native-access=ALL-UNNAMED -cp "$jar:user" "$@"; }

run_java_programs() {
    use_runtime_package
    check_start java run_java Start
    check_example java --enable-native-access=libkiller -p "$jar" --add-modules libkiller -cp user Solve
}

test_java() {
    lint_java
    run_java -Dlibkiller.path="$prefix/lib/$library" Start >/dev/null
    run_java_programs
    run_java libkiller.Cases "$prefix/include/killer.h"
}

guard_java() {
    build_jar today
    today=$jar root=$RELEASE_SOURCE
    rm -r classes
    lint_java
    java -cp "$JAPICMP/*" japicmp.JApiCmp --old "$jar" --new "$today" --only-incompatible \
        --error-on-binary-incompatibility --error-on-source-incompatibility
    run_java_programs
}

pack_java() { build_jar "$output" && link_released_jars; }

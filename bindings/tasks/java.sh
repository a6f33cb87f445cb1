# shellcheck shell=sh disable=SC2154
# The tasks of bindings/build for Java, which sets the variables used here.

# No run here is long enough to repay the optimising compiler.
quick_start='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC'
jar=$work/project/target/libkiller-$version.jar

maven() {
    MAVEN_OPTS="$quick_start ${MAVEN_OPTS:-}" mvn --batch-mode "$@" >"$work/log" 2>&1 ||
        { cat "$work/log"; return 1; }
}

# Usage: build_jar MAVEN_ARGUMENT...
build_jar() {
    mkdir project
    (cd "$root/bindings/java" && cp -R pom.xml collect-natives src "$work/project")
    maven --file project -Dlibkiller.prefix="$prefix" "$@"
    grep '^collect-natives:' log >&2 || true
    [ -f "$jar" ] || { echo "bindings/java/pom.xml must have the version $version" >&2; return 1; }
}

# Usage: deliver_jar FOLDER
# The sources are kept apart, or javac would compile them into a program whose class path is the
# whole folder.
deliver_jar() {
    mkdir -p "$1/reference"
    cp "$jar" "$1"
    cp project/target/*-sources.jar project/target/*-javadoc.jar "$1/reference"
    cp project/pom.xml "$1/libkiller-$version.pom"
}

pack_java() {
    build_jar -Dmaven.test.skip package
    deliver_jar "$output"
}

# Usage: compile_programs JAVAC_ARGUMENT...
compile_programs() {
    block java java >Start.java
    fragments java >Fragments.java
    javac -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror --release 17 -d user "$@" \
        Start.java Fragments.java "$documented"/examples/*.java
}

# The Maven build, which `test` runs, also checks the tests, the Javadoc and the Android API.
lint_java() {
    compile_programs -Xdoclint:all,-missing "$root"/bindings/java/src/main/java/libkiller/*.java
}

# Usage: run_programs JAVA
# They are run in both ways that the docs give: on the class path, and on the module path.
run_programs() {
    check_start java "$1" --enable-native-access=ALL-UNNAMED -cp "$jar:user" Start
    check_example "$1" --enable-native-access=libkiller -p "$jar" --add-modules libkiller -cp user Solve
}

# The checks print their warnings among a program's output.
run_with_jni_checks() {
    for program in Play Fragments; do
        java -Xcheck:jni --enable-native-access=ALL-UNNAMED -cp "$jar:user" $program >printed
        if grep -i warning printed; then return 1; fi
    done
}

# The repository is the user's but for our artifact, so that no plugin is fetched twice.
play_in_fresh_project() {
    mkdir -p repository fresh/src/main/java
    for group in "$HOME"/.m2/repository/*; do
        case $group in */libkiller | */\*) ;; *) ln -s "$group" repository ;; esac
    done
    cp "$root/bindings/java/example/pom.xml" fresh
    cp "$root/examples/Play.java" fresh/src/main/java
    maven -Dmaven.repo.local="$work/repository" install:install-file \
        -Dfile="package/libkiller-$version.jar" -DpomFile="package/libkiller-$version.pom"
    maven -Dmaven.repo.local="$work/repository" --file fresh compile exec:java
    grep -q 'Solved by hints' log
}

# A stand-in for a platform with its own glue, and for one that a jar cannot serve.
add_stand_in_libraries() {
    export NATIVE_LIBRARIES="$work/native"
    mkdir -p native/aarch64-apple-darwin native/aarch64-linux-android
    touch native/aarch64-apple-darwin/libkiller.dylib native/aarch64-apple-darwin/libkiller_jni.dylib \
        native/aarch64-linux-android/libkiller.so
}

check_jar_contents() {
    jar --list --file "$jar" >listed
    for file in META-INF/LICENSE META-INF/THIRD-PARTY-NOTICES META-INF/proguard/libkiller.pro \
        libkiller/native/macos-aarch64/libkiller.0.dylib libkiller/native/macos-aarch64/libkiller_jni.dylib; do
        grep -qx $file listed || { echo "the jar lacks $file" >&2; return 1; }
    done
    ! grep android listed
}

test_java() {
    unset LD_LIBRARY_PATH DYLD_LIBRARY_PATH
    add_stand_in_libraries
    build_jar verify
    check_jar_contents
    deliver_jar package
    play_in_fresh_project
    compile_programs -cp "$jar"
    run_with_jni_checks
    IFS=:
    for java in ${KILLER_JAVAS:-java}; do run_programs "$java"; done
}

guard_java() {
    build_jar -Dmaven.test.skip process-classes jar:jar
    compile_programs -cp "$jar"
    run_with_jni_checks
    run_programs java
}

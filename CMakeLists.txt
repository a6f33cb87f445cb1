# For FetchContent and add_subdirectory. Cargo does the building; this defines the same targets as
# the installed package: killer::killer, the shared library, and killer::static.
cmake_minimum_required(VERSION 3.20)

file(STRINGS Cargo.toml version_line REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(killer VERSION ${version} LANGUAGES C)

find_program(KILLER_CARGO cargo PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" REQUIRED)
find_program(KILLER_RUSTC rustc PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" REQUIRED)
set(KILLER_RUST_TARGET "" CACHE STRING "Rust's name for the target, if it is not the host")
set(KILLER_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")

set(target "${KILLER_RUST_TARGET}")
if(NOT target)
  if(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "To cross-compile libkiller, set KILLER_RUST_TARGET")
  endif()
  execute_process(COMMAND "${KILLER_RUSTC}" --print host-tuple
    OUTPUT_VARIABLE target OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endif()

# The static library needs whatever Rust's standard library does, which an empty crate reveals.
file(WRITE "${PROJECT_BINARY_DIR}/empty.rs" "")
execute_process(
  COMMAND "${KILLER_RUSTC}" --target ${target} --crate-type staticlib --print native-static-libs
          -o empty.a empty.rs
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" ERROR_VARIABLE notes)
file(REMOVE "${PROJECT_BINARY_DIR}/empty.a")
if(NOT notes MATCHES "native-static-libs: ([^\r\n]*)")
  message(FATAL_ERROR "rustc cannot build for ${target}:\n${notes}")
endif()
string(REPLACE " " ";" system_libraries "${CMAKE_MATCH_1}")
list(FILTER system_libraries EXCLUDE REGEX "^(-lgcc_s|-lc|-lSystem|/defaultlib:.*)$")

# Cargo's names are the platform's usual ones, except on Windows.
set(built "${KILLER_CARGO_TARGET_DIR}/${target}/release")
set(static "${built}/libkiller.a")
set(import "")
set(link_soname "")
if(WIN32)
  set(shared "${built}/killer.dll")
  if(MSVC)
    set(static "${built}/killer.lib")
    set(import "${built}/killer.dll.lib")
  else()
    set(import "${built}/libkiller.dll.a")
  endif()
else()
  if(APPLE)
    set(shared "${built}/libkiller.0.dylib")
    set(soname "@rpath/libkiller.0.dylib")
  else()
    set(shared "${built}/libkiller.so.0")
    set(soname "libkiller.so.0")
  endif()
  # Cargo does not make the name by which a program finds the library when it starts.
  set(link_soname COMMAND "${CMAKE_COMMAND}" -E copy_if_different
    "${built}/libkiller${CMAKE_SHARED_LIBRARY_SUFFIX}" "${shared}")
endif()

add_custom_target(killer_cargo
  COMMAND "${KILLER_CARGO}" rustc --locked --release --lib --no-default-features --features c-all
          --crate-type cdylib,staticlib --target ${target} --target-dir "${KILLER_CARGO_TARGET_DIR}"
  ${link_soname}
  BYPRODUCTS "${shared}" "${static}" ${import}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)
if(PROJECT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  set_target_properties(killer_cargo PROPERTIES EXCLUDE_FROM_ALL FALSE)
endif()

add_library(killer::killer SHARED IMPORTED GLOBAL)
set_target_properties(killer::killer PROPERTIES
  IMPORTED_LOCATION "${shared}" IMPORTED_IMPLIB "${import}" IMPORTED_SONAME "${soname}")

add_library(killer::static STATIC IMPORTED GLOBAL)
set_target_properties(killer::static PROPERTIES
  IMPORTED_LOCATION "${static}" INTERFACE_LINK_LIBRARIES "${system_libraries}")

# The linker then keeps only the code that a program calls, as MSVC's does unasked.
if(APPLE)
  target_link_options(killer::static INTERFACE LINKER:-dead_strip)
elseif(NOT MSVC)
  target_link_options(killer::static INTERFACE LINKER:--gc-sections)
endif()

foreach(library killer::killer killer::static)
  target_include_directories(${library} INTERFACE "${PROJECT_SOURCE_DIR}/include")
  add_dependencies(${library} killer_cargo)
endforeach()

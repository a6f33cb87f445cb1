# make run    build the solver, and solve a puzzle from C
# make        build the whole library, the command and the examples
# make test   run the tests; they need only Rust and a C compiler
#
# docs/contributing.md lists the other targets.

CARGO ?= cargo
TARGET_DIR := $(abspath $(or $(CARGO_TARGET_DIR),target))
RELEASE := $(TARGET_DIR)/release
DEBUG := $(TARGET_DIR)/debug
WARNINGS := -pedantic -Wall -Wextra -Werror
CFLAGS ?= -O2 -g

ifeq ($(shell uname),Darwin)
LIBRARY := libkiller.dylib
SONAME := libkiller.0.dylib
else
LIBRARY := libkiller.so
SONAME := libkiller.so.0
endif

EXAMPLES := $(basename $(wildcard examples/*.c))
C_TESTS := $(basename $(wildcard tests/c/*.c))
C_PROGRAMS := $(addprefix $(DEBUG)/c/,$(EXAMPLES) $(C_TESTS))

.PHONY: all examples release debug run
.PHONY: test test-rust test-c test-asan lint header bench clean

all: examples

examples: $(addprefix $(RELEASE)/c/,$(EXAMPLES))

# The example only solves, so it need not wait for the rest of the library or for the command.
SOLVING := $(TARGET_DIR)/solving

run:
	$(CARGO) rustc --locked --profile solving --lib --no-default-features --crate-type cdylib
	@ln -sf $(LIBRARY) $(SOLVING)/$(SONAME)
	$(CC) -std=c99 $(WARNINGS) $(CFLAGS) -Iinclude examples/minimal.c -o $(SOLVING)/minimal \
		$(call link_shared,$(SOLVING))
	$(SOLVING)/minimal

# Cargo does not make the link by which a program finds the library when it starts.
release:
	$(CARGO) build --locked --release
	ln -sf $(LIBRARY) $(RELEASE)/$(SONAME)

# With a test among its targets Cargo gives crates the features of `cargo test`, and reuses that build.
AS_TESTED := --lib --bins --test header

debug:
	$(CARGO) build $(AS_TESTED)
	ln -sf $(LIBRARY) $(DEBUG)/$(SONAME)

compile = mkdir -p $(@D) && $(CC) -std=c99 $(WARNINGS) $(CFLAGS) -Iinclude -pthread $< -o $@
link_shared = -L$(1) -lkiller -Wl,-rpath,$(1) -ldl -lm
load_by_hand = -DLIBRARY='"$(1)/$(LIBRARY)"' -ldl

$(RELEASE)/c/%: %.c include/killer.h | release
	@$(compile) $(call link_shared,$(RELEASE))

$(DEBUG)/c/%: %.c include/killer.h $(wildcard tests/c/*.h) | debug
	@$(compile) $(call link_shared,$(DEBUG))

# This one loads the library by hand, so it must not be linked to it.
$(DEBUG)/c/tests/c/dlopen: tests/c/dlopen.c include/killer.h | debug
	@$(compile) $(call load_by_hand,$(DEBUG))

test: test-rust test-c

test-rust:
	$(CARGO) test

test-c: $(C_PROGRAMS)
	@tests/c/run $^

# AddressSanitizer on the C side alone would miss an overrun made by the library.
HOST = $(shell rustc --print host-tuple 2>/dev/null)
ASAN = $(TARGET_DIR)/$(HOST)/asan
ASAN_PROGRAMS = $(addprefix $(ASAN)/c/,$(filter-out %/dlopen %/embedding,$(C_TESTS)))

test-asan:
	RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=address $(CARGO) rustc --lib --no-default-features --features c-all \
		--crate-type cdylib --target $(HOST) --profile asan
	nm $(ASAN)/$(LIBRARY) | grep -q __asan_report
	ln -sf $(LIBRARY) $(ASAN)/$(SONAME)
	@$(MAKE) --no-print-directory $(ASAN_PROGRAMS)
	@KILLER_QUICK=1 tests/c/run $(ASAN_PROGRAMS)

$(ASAN)/c/%: %.c $(ASAN)/$(LIBRARY)
	@$(compile) -fsanitize=address,undefined -fno-sanitize-recover $(call link_shared,$(ASAN))

# Nothing is linked, so libFuzzer's C++ need not be compiled.
lint: export CUSTOM_LIBFUZZER_PATH := $(CURDIR)/fuzz/Cargo.toml
lint:
	$(CARGO) fmt --check
	$(CARGO) clippy --all-targets -- -D warnings
	$(CARGO) fmt --check --manifest-path fuzz/Cargo.toml
	$(CARGO) clippy --manifest-path fuzz/Cargo.toml --target-dir $(TARGET_DIR) -- -D warnings

header:
	KILLER_UPDATE_HEADER=1 $(CARGO) check --lib

bench:
	$(CARGO) bench

clean:
	$(CARGO) clean

-include packaging/packaging.mk bindings/bindings.mk tests/release/guard.mk

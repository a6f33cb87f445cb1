# Installing and packaging; docs/install.md describes the targets.

PREFIX ?= /usr/local
LIBDIR ?= lib
RUSTC ?= rustc
# `dev` installs the build that `make test` uses, which saves building a second time.
PROFILE ?= release
# Rust's name for the platform of `make native`.
TARGET = $(HOST)

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SOURCES := Cargo.toml Cargo.lock build.rs $(shell find src -type f)
HEADERS := $(wildcard include/*)

# Everything that takes Rust to make. Make, not Cargo, decides whether it is current, so that
# `sudo make install` after `make` only copies.
DIST := $(TARGET_DIR)/dist/$(PROFILE)
export STAGE := $(TARGET_DIR)/stage

.PHONY: dist install uninstall stage deb native notices
.PHONY: test-shipped memcheck test-install test-cpp test-deb test-package test-aarch64
.PHONY: test-cross test-wine

all: dist
dist: $(DIST)/built.stamp

BUILT := $(TARGET_DIR)/$(PROFILE:dev=debug)

# Every release build has the same flags, or each would undo the last.
REPRODUCIBLY := --config "$$(RUSTC=$(RUSTC) packaging/path-remapping)"
release: CARGO += $(REPRODUCIBLY)

$(DIST)/built.stamp: $(SOURCES) $(wildcard packaging/collect-*) packaging/platform.sh \
		packaging/path-remapping
	$(CARGO) build $(if $(filter dev,$(PROFILE)),$(AS_TESTED),$(REPRODUCIBLY)) --locked \
		--profile $(PROFILE)
	RUSTC=$(RUSTC) packaging/collect-libraries $(BUILT) $(DIST)/lib
	packaging/collect-program $(BUILT) $(DIST)/program killer
	@touch $@

# The file is committed, so that only someone who changes a dependency needs cargo-about.
notices:
	$(CARGO) about generate --locked --fail --config packaging/notices.toml \
		--output-file THIRD-PARTY-NOTICES packaging/notices.hbs

# Through the environment, so that a path may hold any character.
install uninstall: export PREFIX := $(PREFIX)
install uninstall: export LIBDIR := $(LIBDIR)
install uninstall: export DESTDIR := $(DESTDIR)

install: $(DIST)/built.stamp
	@packaging/install add $(VERSION) $(DIST)

uninstall:
	@packaging/install remove $(VERSION)

stage: $(STAGE)/.$(PROFILE).stamp

$(STAGE)/.$(PROFILE).stamp: $(DIST)/built.stamp $(HEADERS) packaging/install $(wildcard packaging/*.in)
	rm -rf $(STAGE)
	PREFIX=$(STAGE) LIBDIR=lib DESTDIR= packaging/install add $(VERSION) $(DIST)
	@touch $@

deb: $(DIST)/built.stamp
	packaging/build-deb $(VERSION) $(DIST) $(TARGET_DIR)/deb

native:
	CARGO=$(CARGO) packaging/build-native $(TARGET) $(PROFILE) $(TARGET_DIR) \
		$(TARGET_DIR)/native/$(TARGET)

# The C programs again, linked to each library as it is installed.
SHIPPED := $(TARGET_DIR)/shipped
SHIPPED_NEEDS := $(wildcard tests/c/*.h) $(STAGE)/.$(PROFILE).stamp
SHARED_PROGRAMS := $(addprefix $(SHIPPED)/c/shared/,$(EXAMPLES) $(C_TESTS))
STATIC_PROGRAMS := $(addprefix $(SHIPPED)/c/static/,$(EXAMPLES) $(filter-out %/dlopen,$(C_TESTS)))

# The programs do less of their long work when KILLER_QUICK is set.
test-shipped: $(SHARED_PROGRAMS) $(STATIC_PROGRAMS)
	@tests/c/run $(SHARED_PROGRAMS)
	@KILLER_QUICK=1 tests/c/run $(STATIC_PROGRAMS)

memcheck: $(SHARED_PROGRAMS)
	@KILLER_QUICK=1 RUNNER="valgrind -q --fair-sched=yes --error-exitcode=1 --leak-check=full" tests/c/run $^

$(SHIPPED)/c/shared/%: %.c $(SHIPPED_NEEDS)
	@$(compile) $(call link_shared,$(STAGE)/lib)

$(SHIPPED)/c/shared/tests/c/dlopen: tests/c/dlopen.c $(SHIPPED_NEEDS)
	@$(compile) $(call load_by_hand,$(STAGE)/lib)

$(SHIPPED)/c/static/%: %.c $(SHIPPED_NEEDS)
	@$(compile) $(STAGE)/lib/libkiller.a $$(cat $(DIST)/lib/static-flags)

test-install test-cpp test-deb test-package: export VERSION := $(VERSION)

test-install: export PROFILE := $(PROFILE)
test-install: $(DIST)/built.stamp
	+@tests/install/prefix

test-cpp: stage
	@tests/cpp/run

test-deb: deb
	@tests/install/deb $(TARGET_DIR)/deb $(DIST)

# Apart from the checkout's own build, since Cargo gives every copy of the library the same name.
test-package:
	@CARGO_TARGET_DIR=$(TARGET_DIR)/test-package tests/install/package

# A folder of their own, so that `native` never holds what they build.
test-cross test-wine: export CROSS_DIR := $(TARGET_DIR)/cross

test-cross:
	@tests/platforms/cross

test-wine:
	@tests/platforms/wine $(EXAMPLES) $(C_TESTS)

# `cargo test` leaves the libraries in `deps`.
AARCH64 := $(TARGET_DIR)/aarch64-unknown-linux-gnu/debug/deps
AARCH64_CC := aarch64-linux-gnu-gcc
QEMU := qemu-aarch64 -L /usr/aarch64-linux-gnu

test-aarch64: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER := $(AARCH64_CC)
test-aarch64: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER := $(QEMU)
test-aarch64: export CARGO_PROFILE_DEV_OPT_LEVEL := 1
test-aarch64: export CARGO_PROFILE_DEV_DEBUG_ASSERTIONS := false
test-aarch64: export KILLER_CASES ?= 200

# Emulation is slow, so these are the tests of what may differ by processor: the vector code, the
# seeds and the C interface. A test could not start the `killer` program from inside QEMU.
AARCH64_TEST := $(CARGO) test --locked --target aarch64-unknown-linux-gnu --no-default-features --features c-all

test-aarch64:
	$(AARCH64_TEST) --test all -- solving:: release:: generate::seed generate::a_puzzle_depends \
		generate::it_runs_on_a_small_stack --skip published
	ln -sf $(LIBRARY) $(AARCH64)/$(SONAME)
	@KILLER_QUICK=1 RUNNER="$(QEMU)" $(MAKE) --no-print-directory --assume-old=debug test-c \
		DEBUG=$(AARCH64) CC=$(AARCH64_CC) C_TESTS="$(filter-out %/published,$(C_TESTS))"

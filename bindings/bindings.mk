# The Go, Java, C# and TypeScript wrappers, the web page and the Python example.
# .ci/toolchains installs their tools.

# The installed library to build against. Unless one is named, it is made with `make stage`.
BINDINGS_PREFIX ?= $(STAGE)
BINDINGS_NEED := $(if $(filter $(STAGE),$(BINDINGS_PREFIX)),stage)
LANGUAGES := go java csharp js python
BINDINGS_TASKS := $(LANGUAGES:%=test-%) $(LANGUAGES:%=lint-%) pack-java pack-csharp

.PHONY: wrappers lint-wrappers jar nuget wasm npm web pack-js
.PHONY: test-bindings lint-bindings $(BINDINGS_TASKS)

wrappers:
	python3 -B bindings/generate

lint-wrappers:
	python3 -B bindings/generate --check

jar: pack-java
nuget: pack-csharp
npm: pack-js
test-bindings: test-cpp $(LANGUAGES:%=test-%)
lint-bindings: lint-wrappers $(LANGUAGES:%=lint-%)

# The packages also take the libraries that `make native` has left for other platforms.
$(BINDINGS_TASKS): export NATIVE_LIBRARIES := $(TARGET_DIR)/native
$(BINDINGS_TASKS): $(BINDINGS_NEED)
$(BINDINGS_TASKS) pack-js:
	@bindings/build $@ $(VERSION) "$(BINDINGS_PREFIX)" "$(TARGET_DIR)/bindings"

# WITH_WASM_RUST is a command that runs another with a Rust that has the target, if yours lacks it.
wasm:
	$(WITH_WASM_RUST) packaging/build-wasm $(TARGET_DIR)

pack-js test-js: wasm $(DIST)/THIRD-PARTY-NOTICES
pack-js test-js: export WASM := $(TARGET_DIR)/wasm32-unknown-unknown/wasm/killer.wasm
pack-js test-js: export NOTICES := $(DIST)/THIRD-PARTY-NOTICES

PORT ?= 8000

web: npm
	examples/web/assemble $(TARGET_DIR)/bindings/killer-sudoku-wasm-$(VERSION).tgz $(TARGET_DIR)/web
	python3 -m http.server --bind 127.0.0.1 --directory $(TARGET_DIR)/web $(PORT)

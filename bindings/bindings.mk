# The Go, Java, C#, TypeScript and Python wrappers, and the web page.
# .ci/toolchains installs their tools.

# The installed library to build against. Unless one is named, it is made with `make stage`.
BINDINGS_PREFIX ?= $(STAGE)
BINDINGS_NEED := $(if $(filter $(STAGE),$(BINDINGS_PREFIX)),stage)
LANGUAGES := go java csharp js python
BINDINGS_TASKS := $(LANGUAGES:%=test-%) $(LANGUAGES:%=lint-%) pack-java pack-csharp pack-python

.PHONY: wrappers lint-wrappers jar nuget wheel wasm npm web pack-js
.PHONY: test-bindings lint-bindings $(BINDINGS_TASKS)

wrappers:
	python3 -B bindings/generate

lint-wrappers:
	python3 -B bindings/generate --check

jar: pack-java
nuget: pack-csharp
wheel: pack-python
npm: pack-js
test-bindings: test-cpp $(LANGUAGES:%=test-%)
lint-bindings: lint-wrappers $(LANGUAGES:%=lint-%)

# The packages also take the libraries that `make native` has left for other platforms.
$(BINDINGS_TASKS): export NATIVE_LIBRARIES := $(TARGET_DIR)/native
$(BINDINGS_TASKS): $(BINDINGS_NEED)
$(BINDINGS_TASKS) pack-js:
	@bindings/build $@ $(VERSION) "$(BINDINGS_PREFIX)" "$(TARGET_DIR)/bindings"

# Cargo gives both modules one name, so it would build each again whenever it was asked.
MODULES := $(TARGET_DIR)/modules

wasm: $(MODULES)/solving.wasm $(MODULES)/whole.wasm

# WITH_WASM_RUST is a command that runs another with a Rust that has the target, if yours lacks it.
$(MODULES)/whole.wasm: FEATURES := --features c-all
$(MODULES)/%.wasm: $(SOURCES) packaging/build-wasm
	$(WITH_WASM_RUST) packaging/build-wasm $(TARGET_DIR) $(@F) $(FEATURES)

pack-js test-js guard-js: wasm
pack-js test-js guard-js: export MODULES := $(MODULES)

PORT ?= 8000

web: npm
	examples/web/assemble $(TARGET_DIR)/bindings/killer-sudoku-wasm-$(VERSION).tgz $(TARGET_DIR)/web
	python3 -m http.server --bind 127.0.0.1 --directory $(TARGET_DIR)/web $(PORT)

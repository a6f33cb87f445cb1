# The Go, Java and C# wrappers and the Python example. .ci/toolchains installs their tools.

# The installed library to build against. Unless one is named, it is made with `make stage`.
BINDINGS_PREFIX ?= $(STAGE)
BINDINGS_NEED := $(if $(filter $(STAGE),$(BINDINGS_PREFIX)),stage)
LANGUAGES := go java csharp python
BINDINGS_TASKS := $(LANGUAGES:%=test-%) $(LANGUAGES:%=lint-%) pack-java pack-csharp

.PHONY: wrappers lint-wrappers jar nuget test-bindings lint-bindings $(BINDINGS_TASKS)

wrappers:
	python3 -B bindings/generate

lint-wrappers:
	python3 -B bindings/generate --check

jar: pack-java
nuget: pack-csharp
test-bindings: test-cpp $(LANGUAGES:%=test-%)
lint-bindings: lint-wrappers $(LANGUAGES:%=lint-%)

# The packages also take the libraries that `make native` has left for other platforms.
$(BINDINGS_TASKS): export NATIVE_LIBRARIES := $(TARGET_DIR)/native
$(BINDINGS_TASKS): $(BINDINGS_NEED)
	@bindings/build $@ $(VERSION) "$(BINDINGS_PREFIX)" "$(TARGET_DIR)/bindings"

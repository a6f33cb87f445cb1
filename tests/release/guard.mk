# Programs written for a release must still work. .ci/checkers installs the tools.

GUARDS := $(addprefix guard-,c cpp go java csharp rust)

.PHONY: guard $(GUARDS)

guard: $(GUARDS)

$(filter-out guard-rust,$(GUARDS)): stage

$(GUARDS):
	@CARGO_TARGET_DIR=$(TARGET_DIR) VERSION=$(VERSION) tests/release/guard $(@:guard-%=%)

# Programs that follow the last release's docs must still work.

# To guard another wrapper, list it here and write guard_LANGUAGE in bindings/tasks/LANGUAGE.sh.
GUARDS := $(addprefix guard-,c cpp rust go java csharp js python)

.PHONY: guard $(GUARDS)

guard: $(GUARDS)

$(GUARDS): stage
	@BUILT=$(BUILT) VERSION=$(VERSION) tests/release/guard $(@:guard-%=%)

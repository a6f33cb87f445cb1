//go:build !cgo

package killer

// Without cgo the compiler skips every file that calls the library. This error says why.
const _ int = "libkiller needs cgo: set CGO_ENABLED=1 and install a C compiler"

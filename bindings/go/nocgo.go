//go:build !cgo

package killer

// Without cgo the compiler skips every file that calls the library. This error says why, and is in a
// type so that it comes before those that follow from it.
type _ ["libkiller needs cgo: set CGO_ENABLED=1 and install a C compiler"]int

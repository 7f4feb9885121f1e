// Package parser reads StableHLO programs, as MLIR text or bytecode, into glia's IR.
package parser

import (
	"errors"
	"unsafe"

	"glia/parser/internal/bytecode"
	"glia/parser/internal/text"
	"glia/stablehlo"
	"glia/stablehlo/diag"
)

// Version returns the newest version of StableHLO whose bytecode Parse accepts, as major, minor and patch.
func Version() [3]int64 { return bytecode.Version() }

// Parse reads a module in either format; name is what messages call it. The module shares no memory with data.
// It is well formed, in that every value is defined before its uses, but it has not been verified.
func Parse(name string, data []byte) (*stablehlo.Module, error) {
	if bytecode.Is(data) {
		return bytecode.Read(name, data)
	}
	return text.Read(name, inPlace(data))
}

// inPlace spares a copy of a text that may be huge. The text reader copies whatever it keeps.
func inPlace(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

// ParseLiteral reads one constant, such as "dense<[1, 2]> : tensor<2xi32>".
func ParseLiteral(name, source string) (*stablehlo.Literal, error) {
	return text.ReadLiteral(name, source)
}

// WithExcerpt returns err, having added the offending line if err is a *diag.Error about the text that Parse was given
// as name and data.
func WithExcerpt(err error, name string, data []byte) error {
	if e, ok := errors.AsType[*diag.Error](err); ok && e.Excerpt == "" && e.Loc.File == name && !bytecode.Is(data) {
		e.Excerpt = text.Excerpt(inPlace(data), e.Loc)
	}
	return err
}

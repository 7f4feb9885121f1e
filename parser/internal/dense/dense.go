// Package dense reads the raw bytes of a constant, which MLIR's text and bytecode store alike.
package dense

import (
	"glia/stablehlo"
	"glia/stablehlo/dtype"
)

// Elements returns the data of a literal of type t, for which it may reuse raw. It fails unless raw holds every element,
// one that stands for all, or truth values packed eight to a byte.
func Elements(t stablehlo.Type, raw []byte) (data []byte, ok bool) {
	size := int64(len(raw))
	if t.DType == dtype.Bool && size != t.Elements() && size == (t.Elements()+7)/8 {
		return unpack(raw, t.Elements()), true
	}
	if size != t.Bytes() && size != t.DType.Size() {
		return nil, false
	}
	data = raw[:min(size, t.Bytes())]
	if t.DType.Bits() < 8 {
		for i, b := range data {
			data[i] = byte(t.DType.Truncate(uint64(b)))
		}
	}
	return data, true
}

// unpack gives each of n bits a byte. A lone byte of all ones or all zeros is a splat.
func unpack(packed []byte, n int64) []byte {
	if len(packed) == 1 && (packed[0] == 0 || packed[0] == 0xff) {
		n = 1
	}
	data := make([]byte, n)
	for i := range data {
		data[i] = packed[i/8] >> (i % 8) & 1
	}
	return data
}

// Package dtype names the element types that the IR, the ISA and the runtime share.
package dtype

import "encoding/binary"

// DType is the type of one tensor element.
type DType uint8

// The element types of StableHLO.
const (
	Invalid DType = iota
	Bool
	I2
	I4
	I8
	I16
	I32
	I64
	U2
	U4
	U8
	U16
	U32
	U64
	F4E2M1FN
	F6E2M3FN
	F6E3M2FN
	F8E3M4
	F8E4M3
	F8E4M3FN
	F8E4M3FNUZ
	F8E4M3B11FNUZ
	F8E5M2
	F8E5M2FNUZ
	F8E8M0FNU
	BF16
	F16
	TF32
	F32
	F64
	C64
	C128
	count
)

type class uint8

const (
	boolean class = iota + 1
	signed
	unsigned
	float
	complexFloat
)

var table = [count]struct {
	name  string
	class class
	bits  int
}{
	Invalid:       {name: "invalid"},
	Bool:          {"i1", boolean, 1},
	I2:            {"i2", signed, 2},
	I4:            {"i4", signed, 4},
	I8:            {"i8", signed, 8},
	I16:           {"i16", signed, 16},
	I32:           {"i32", signed, 32},
	I64:           {"i64", signed, 64},
	U2:            {"ui2", unsigned, 2},
	U4:            {"ui4", unsigned, 4},
	U8:            {"ui8", unsigned, 8},
	U16:           {"ui16", unsigned, 16},
	U32:           {"ui32", unsigned, 32},
	U64:           {"ui64", unsigned, 64},
	F4E2M1FN:      {"f4E2M1FN", float, 4},
	F6E2M3FN:      {"f6E2M3FN", float, 6},
	F6E3M2FN:      {"f6E3M2FN", float, 6},
	F8E3M4:        {"f8E3M4", float, 8},
	F8E4M3:        {"f8E4M3", float, 8},
	F8E4M3FN:      {"f8E4M3FN", float, 8},
	F8E4M3FNUZ:    {"f8E4M3FNUZ", float, 8},
	F8E4M3B11FNUZ: {"f8E4M3B11FNUZ", float, 8},
	F8E5M2:        {"f8E5M2", float, 8},
	F8E5M2FNUZ:    {"f8E5M2FNUZ", float, 8},
	F8E8M0FNU:     {"f8E8M0FNU", float, 8},
	BF16:          {"bf16", float, 16},
	F16:           {"f16", float, 16},
	TF32:          {"tf32", float, 19},
	F32:           {"f32", float, 32},
	F64:           {"f64", float, 64},
	C64:           {"complex<f32>", complexFloat, 64},
	C128:          {"complex<f64>", complexFloat, 128},
}

// Lookup returns the type that MLIR spells as name.
func Lookup(name string) (DType, bool) {
	for t := Bool; t < count; t++ {
		if table[t].name == name {
			return t, true
		}
	}
	return Invalid, false
}

// Integer returns the integer type of the given width, or Invalid if there is none.
func Integer(bits int, isSigned bool) DType {
	for t := I2; t <= U64; t++ {
		if t.Bits() == bits && t.IsSigned() == isSigned {
			return t
		}
	}
	return Invalid
}

// String returns MLIR's spelling of t.
func (t DType) String() string { return table[t].name }

// Bits is the number of significant bits in an element.
func (t DType) Bits() int { return table[t].bits }

// Size is the number of bytes that an element takes in memory. Types narrower than a byte are not packed.
func (t DType) Size() int64 {
	size := int64(1)
	for size*8 < int64(t.Bits()) {
		size *= 2
	}
	return size
}

// IsSigned reports whether t is a signed integer type.
func (t DType) IsSigned() bool { return table[t].class == signed }

// IsUnsigned reports whether t is an unsigned integer type. Bool is not.
func (t DType) IsUnsigned() bool { return table[t].class == unsigned }

// IsInteger reports whether t is a signed or unsigned integer type. Bool is not.
func (t DType) IsInteger() bool { return t.IsSigned() || t.IsUnsigned() }

// IsShort reports whether t is an integer type of whole bytes that fits I16, in which hosts multiply fastest.
func (t DType) IsShort() bool { return t == I8 || t == U8 || t == I16 }

// IsFloat reports whether t is a real floating-point type.
func (t DType) IsFloat() bool { return table[t].class == float }

// IsComplex reports whether t is a complex type.
func (t DType) IsComplex() bool { return table[t].class == complexFloat }

// Part returns the type of a complex number's parts, and any other type as it is.
func (t DType) Part() DType {
	switch t {
	case C64:
		return F32
	case C128:
		return F64
	default:
		return t
	}
}

// IsNarrow reports whether t is an integer of under 8 bits, a float of under 16, or tf32.
func (t DType) IsNarrow() bool {
	return t.IsInteger() && t.Bits() < 8 || t.IsFloat() && t.Bits() < 16 || t == TF32
}

// Truncate clears the bits above t's width, which gives the form in which elements are stored.
func (t DType) Truncate(bits uint64) uint64 {
	if t.Bits() >= 64 {
		return bits
	}
	return bits & (1<<t.Bits() - 1)
}

// Append adds one element, in the form in which it is stored, to data. The type is not C128.
func (t DType) Append(data []byte, bits uint64) []byte {
	return binary.LittleEndian.AppendUint64(data, t.Truncate(bits))[:len(data)+int(t.Size())]
}

// Int returns the value of an integer or Bool element. A U64 above the range of int64 wraps.
func (t DType) Int(bits uint64) int64 {
	if t.IsSigned() {
		spare := 64 - t.Bits()
		return int64(bits<<spare) >> spare
	}
	return int64(t.Truncate(bits))
}

// Min is the least value of an integer or Bool type.
func (t DType) Min() int64 {
	if t.IsSigned() {
		return -1 << (t.Bits() - 1)
	}
	return 0
}

// Max is the greatest value of an integer or Bool type.
func (t DType) Max() uint64 {
	all := t.Truncate(^uint64(0))
	if t.IsSigned() {
		return all >> 1
	}
	return all
}

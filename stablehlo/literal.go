package stablehlo

import (
	"encoding/binary"
	"math"
	"strconv"
	"strings"

	"glia/stablehlo/dtype"
)

// Literal is a constant tensor.
type Literal struct {
	Type Type
	// Data holds the elements in row-major order, little-endian, DType.Size bytes each, with spare high bits clear.
	// A splat holds one element, which stands for all.
	Data []byte
}

// Splat returns the literal of type t whose every element has the given bits. The element type is not C128.
func Splat(t Type, bits uint64) *Literal {
	return &Literal{t, t.DType.Append(nil, bits)}
}

// Integers returns the literal of an integer or Bool type that holds the numbers in row-major order, wrapped to fit.
func Integers(t Type, numbers []int64) *Literal {
	data := make([]byte, 0, 8*len(numbers))
	for _, n := range numbers {
		data = t.DType.Append(data, uint64(n))
	}
	return &Literal{t, data}
}

// IsSplat reports whether one stored element stands for all.
func (l *Literal) IsSplat() bool { return int64(len(l.Data)) == l.Type.DType.Size() }

// Bits returns element i in row-major order. The element type is not C128.
func (l *Literal) Bits(i int64) uint64 {
	if l.IsSplat() {
		i = 0
	}
	size := l.Type.DType.Size()
	var word [8]byte
	copy(word[:], l.Data[i*size:(i+1)*size])
	return binary.LittleEndian.Uint64(word[:])
}

// Int returns element i of an integer or Bool literal.
func (l *Literal) Int(i int64) int64 { return l.Type.DType.Int(l.Bits(i)) }

// Parts returns the bits of the real and the imaginary part of element i, of any type. The latter are 0 if it is real.
func (l *Literal) Parts(i int64) [2]uint64 {
	if !l.Type.DType.IsComplex() {
		return [2]uint64{l.Bits(i)}
	}
	if l.IsSplat() {
		i = 0
	}
	parts := Literal{l.Type.Part(), l.Data}
	return [2]uint64{parts.Bits(2 * i), parts.Bits(2*i + 1)}
}

// Spell returns element i for people to read: a float has the fewest digits that tell it from its neighbours.
func (l *Literal) Spell(i int64) string {
	t, parts := l.Type.Part().DType, l.Parts(i)
	switch {
	case l.Type.DType.IsComplex():
		return "(" + shortestFloat(t, parts[0]) + ", " + shortestFloat(t, parts[1]) + ")"
	case t.IsFloat():
		return shortestFloat(t, parts[0])
	default:
		return l.elementString(i)
	}
}

func shortestFloat(t dtype.DType, bits uint64) string {
	x := t.Float(bits)
	if t.Bits() <= 8 { // so coarse that 448 would read 450
		t, bits = dtype.F32, dtype.F32.FromFloat(x)
	}
	for decimals := 0; !math.IsNaN(x); decimals++ {
		rounded, err := strconv.ParseFloat(strconv.FormatFloat(x, 'e', decimals, 64), 64)
		if err == nil && (rounded == x || t.FromFloat(rounded) == bits) {
			x = rounded
			break
		}
	}
	text := strconv.FormatFloat(x, 'g', -1, 64)
	if !strings.ContainsAny(text, ".eIN") {
		text += ".0"
	}
	return text
}

package verify

import (
	"math"
	"slices"

	"glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

const dynamic = stablehlo.Dynamic

// wellFormed checks a type by itself.
func (c *checker) wellFormed(t *stablehlo.Type) {
	for i := range t.Members {
		c.wellFormed(&t.Members[i])
	}
	if t.Kind == stablehlo.TensorKind && (t.DType == dtype.Invalid || len(t.Shape) > 0 && slices.Min(t.Shape) < dynamic) {
		c.failf("", "%s is not a type", t)
	}
	if !stablehlo.ShapeFits(t.Shape) {
		diag.Failf(diag.Exhausted, c.Loc, "%.100s is too large: a tensor has at most %d dimensions and %d elements",
			t, stablehlo.MaxRank, stablehlo.MaxElements)
	}
	if t.Extra != nil {
		c.bounds(t)
		c.quantization(t)
	}
}

func (c *checker) bounds(t *stablehlo.Type) {
	bounds := t.Bounds()
	if bounds != nil && len(bounds) != t.Rank() {
		c.failf("", "%s has %d bounds, want %d", t, len(bounds), t.Rank())
	}
	for d, bound := range bounds {
		if bound != dynamic && t.Shape[d] != dynamic {
			c.failf("", "%s bounds dimension %d, which is static", t, d)
		}
	}
}

func (c *checker) quantization(t *stablehlo.Type) {
	q := t.Quant()
	if q == nil {
		return
	}
	if q.Dimension != stablehlo.PerTensor && t.Kind == stablehlo.TensorKind {
		if q.Dimension < 0 || q.Dimension >= int64(t.Rank()) || !compatible(t.Shape[q.Dimension], int64(len(q.Scales))) {
			c.failf("", "%s has %d scales, want one for each index of dimension %d", t, len(q.Scales), q.Dimension)
		}
	}
	for i, scale := range q.Scales {
		if !(scale > 0) || math.IsInf(scale, 0) || q.ZeroPoints[i] < q.Min || q.ZeroPoints[i] > q.Max {
			c.failf("", "%s wants a positive, finite scale and a zero point in [%d, %d]", t, q.Min, q.Max)
		}
	}
}

func compatible(a, b int64) bool { return a == b || a == dynamic || b == dynamic }

// exceeds reports whether size is known to be more than limit.
func exceeds(size, limit int64) bool { return limit != dynamic && size > limit }

// expressed is the type of the numbers that t's elements stand for.
func expressed(t *stablehlo.Type) dtype.DType {
	if t.Extra != nil && t.Extra.Quant != nil {
		return t.Extra.Quant.Expressed
	}
	return t.DType
}

// sameElements reports whether t and u have one element type, scales and zero points aside.
func sameElements(t, u *stablehlo.Type) bool {
	return t.DType == u.DType && expressed(t) == expressed(u)
}

func compatibleTypes(t, u *stablehlo.Type) bool {
	switch {
	case t.Kind != u.Kind:
		return false
	case t.Kind == stablehlo.TensorKind:
		return sameElements(t, u) && slices.EqualFunc(t.Shape, u.Shape, compatible) && withinBounds(t, u) && withinBounds(u, t)
	case t.Kind == stablehlo.TupleKind, t.Kind == stablehlo.FutureKind:
		return slices.EqualFunc(t.Members, u.Members, func(t, u stablehlo.Type) bool { return compatibleTypes(&t, &u) })
	default:
		return t.Equal(*u)
	}
}

// withinBounds reports whether the sizes of t can meet the bounds of u, which has the same rank.
func withinBounds(t, u *stablehlo.Type) bool {
	return u.Extra == nil || u.Extra.Bounds == nil ||
		slices.EqualFunc(t.Shape, u.Extra.Bounds, func(size, bound int64) bool { return !exceeds(size, bound) })
}

func elementOf(t *stablehlo.Type) stablehlo.Type {
	return stablehlo.Type{Kind: stablehlo.ElementKind, DType: t.DType, Extra: t.Extra}
}

// class is a set of element types. A quantized type counts as the type that it expresses.
type class struct {
	name string
	has  func(dtype.DType) bool
}

var (
	anything = class{"any", func(dtype.DType) bool { return true }}
	integers = class{"integer", dtype.DType.IsInteger}
	bitwise  = class{"boolean or integer", func(t dtype.DType) bool { return t == dtype.Bool || t.IsInteger() }}
	floats   = class{"floating-point", dtype.DType.IsFloat}
	reals    = class{"boolean, integer or floating-point", func(t dtype.DType) bool { return !t.IsComplex() }}
	inexact  = class{"floating-point or complex", func(t dtype.DType) bool { return t.IsFloat() || t.IsComplex() }}
	numbers  = class{"integer, floating-point or complex", func(t dtype.DType) bool { return t != dtype.Bool }}
	signed   = class{"signed integer, floating-point or complex", func(t dtype.DType) bool {
		return t != dtype.Bool && !t.IsUnsigned()
	}}
)

// complexOf gives the complex type whose parts have each real type.
var complexOf = map[dtype.DType]dtype.DType{dtype.F32: dtype.C64, dtype.F64: dtype.C128}

// promotable reports whether u is of t's family and at least as wide.
func promotable(t, u *stablehlo.Type) bool {
	a, b := t.DType, u.DType
	if t.Quant() != nil || u.Quant() != nil {
		return expressed(t) == expressed(u) && a.IsInteger() == b.IsInteger() && a.Bits() <= b.Bits()
	}
	return a.IsInteger() == b.IsInteger() && a.IsFloat() == b.IsFloat() && a.IsComplex() == b.IsComplex() && a.Bits() <= b.Bits()
}

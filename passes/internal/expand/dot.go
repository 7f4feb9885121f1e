package expand

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// dotAlgorithm does what a dot's algorithm asks, or better, and drops it. An algorithm of several passes only
// approaches the precision of its operands, so those are left as they are. Precision needs no rule: all are HIGHEST.
func dotAlgorithm(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	element := func(name string) dtype.DType {
		attr, _ := op.Attrs.Get(name).(hlo.TypeAttr)
		return attr.Type.DType
	}
	if element("accumulation_type") == dtype.Invalid {
		return nil
	}
	rounded := func(x *hlo.Value, name string) *hlo.Value {
		if !x.Type.DType.IsFloat() || op.Attrs.Int("num_primitive_operations") > 1 {
			return x
		}
		return r.Convert(x, element(name))
	}
	t := op.Results[0].Type
	attrs := slices.DeleteFunc(slices.Clone(op.Attrs), func(attr hlo.NamedAttr) bool {
		spec := op.Code.Info().Attr(attr.Name)
		return spec != nil && spec.Kind != hlo.AttrInts
	})
	dot := r.Value(hlo.DotGeneral, t.WithDType(accumulator(element("accumulation_type"), t.DType)), attrs,
		rounded(op.Operands[0], "lhs_precision_type"), rounded(op.Operands[1], "rhs_precision_type"))
	return r.Convert(dot, t.DType)
}

// accumulatingDot gives a dot two operands of one type, and a result of the type in which their products are summed.
func accumulatingDot(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	lhs, rhs, t := op.Operands[0], op.Operands[1], op.Results[0].Type
	sum := accumulator(lhs.Type.DType, rhs.Type.DType, t.DType)
	factor := sum
	if half := halfHolding(lhs.Type.DType); sum == dtype.F32 && half != dtype.Invalid && half == halfHolding(rhs.Type.DType) {
		factor = half
	} else if sum == dtype.I32 && lhs.Type.DType.IsShort() && rhs.Type.DType.IsShort() {
		if factor = lhs.Type.DType; factor != rhs.Type.DType {
			factor = dtype.I16
		}
	}
	if t.DType == sum && lhs.Type.DType == factor && rhs.Type.DType == factor {
		return nil
	}
	dot := r.Value(hlo.DotGeneral, t.WithDType(sum), op.Attrs, r.Convert(lhs, factor), r.Convert(rhs, factor))
	return r.Convert(dot, t.DType)
}

// accumulator returns the type in which a dot sums, given its types with the result's last. Integers wrap alike in
// every type as wide as the result.
func accumulator(types ...dtype.DType) dtype.DType {
	isComplex := slices.ContainsFunc(types, dtype.DType.IsComplex)
	isDouble := slices.Contains(types, dtype.F64) || slices.Contains(types, dtype.C128)
	switch result := types[len(types)-1]; {
	case isComplex && isDouble:
		return dtype.C128
	case isComplex:
		return dtype.C64
	case isDouble:
		return dtype.F64
	case slices.ContainsFunc(types, dtype.DType.IsFloat):
		return dtype.F32
	case result.Bits() >= 32:
		return result
	default:
		return dtype.I32
	}
}

// halfHolding returns the 16-bit float in which factors of type t multiply exactly, or Invalid.
func halfHolding(t dtype.DType) dtype.DType {
	switch {
	case !t.IsFloat() || t.Bits() > 16 || t == dtype.F8E8M0FNU: // its least value is a subnormal, which a bf16 dot flushes
		return dtype.Invalid
	case t == dtype.F16:
		return t
	default:
		return dtype.BF16
	}
}

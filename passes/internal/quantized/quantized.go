// Package quantized replaces each quantized tensor with the integers that store it.
//
// An op that moves data moves those. One that computes dequantizes its operands and quantizes its results:
//
//	%y = reverse %x : uniform<i8:f32, 0.5:3>           %y = reverse %x : i8
//	%z = tanh %y : uniform<i8:f32, 0.25>        =>     %v = tanh (convert (%y - 3) * 0.5) : f32
//	                                                   %z = convert (round (clamp -128, %v / 0.25, 127)) : i8
package quantized

import (
	"slices"

	"glia/passes/internal/retype"
	"glia/passes/internal/rewrite"
	"glia/passes/internal/simplify"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// Run rewrites f in place. Its quantized parameters and results become their storage integers too.
func Run(f *hlo.Func) {
	if !rewrite.Defines(f.Body, isQuantized) {
		return
	}
	f.Body, f.ResultTypes = retype.Region(f.Body, stored, lower), rewrite.Map(f.ResultTypes, stored)
	rewrite.Sweep(f.Body, simplify.Rules)
}

func isQuantized(t hlo.Type) bool {
	return t.Quant() != nil || slices.ContainsFunc(t.Members, isQuantized)
}

func stored(t hlo.Type) hlo.Type {
	if t.Quant() != nil {
		return t.WithDType(t.DType)
	}
	if t.Kind == hlo.TupleKind {
		t.Members = rewrite.Map(t.Members, stored)
	}
	return t
}

func expressed(t hlo.Type) hlo.Type {
	if q := t.Quant(); q != nil {
		return t.WithDType(q.Expressed)
	}
	return t
}

// computing lists the ops, beside the elementwise ones, that work on real numbers.
var computing = []hlo.Opcode{
	hlo.Iota, hlo.DotGeneral, hlo.Convolution, hlo.Cholesky, hlo.TriangularSolve,
	hlo.BatchNormInference, hlo.BatchNormTraining, hlo.BatchNormGrad,
	hlo.DynamicIota, hlo.DynamicConv, hlo.Dot, hlo.Einsum, hlo.UnaryEinsum,
}

func lower(c *retype.Copier, op *hlo.Op, operands []*hlo.Value) []*hlo.Value {
	if !retype.Touches(op, isQuantized) {
		return nil
	}
	if retype.Touches(op, func(t hlo.Type) bool { return !t.IsStatic() }) {
		diag.Failf(diag.Unsupported, op.Loc, "%s: a quantized type with a dynamic shape is not supported, want static shapes", op.FullName())
	}
	s := scaler{&c.Builder}
	switch {
	case op.Code == hlo.UniformQuantize, op.Code == hlo.UniformDequantize, op.Code == hlo.Convert:
		return []*hlo.Value{s.convert(operands[0], op.Operands[0].Type, op.Results[0].Type)}
	case op.Code.Is(hlo.Elementwise), slices.Contains(computing, op.Code):
		return s.compute(op, operands)
	case op.Code == hlo.CollectivePermute, op.Code == hlo.CollectiveBroadcast:
		return aroundZeroPoints(c, op, operands)
	}
	for i, v := range op.Operands {
		if result := combinedInto(op, i); result != nil && !v.Type.Scalar().Equal(result.Type.Scalar()) {
			promoted := result.Type
			promoted.Shape = v.Type.Shape
			operands[i] = s.convert(operands[i], v.Type, promoted)
		}
	}
	return c.Copy(op, operands)
}

// aroundZeroPoints moves offsets from the zero points, so that a rank that receives nothing gets the real number 0.
func aroundZeroPoints(c *retype.Copier, op *hlo.Op, operands []*hlo.Value) []*hlo.Value {
	shift := func(code hlo.Opcode, values []*hlo.Value) []*hlo.Value {
		values = slices.Clone(values)
		for i, v := range op.Results {
			if q := v.Type.Quant(); q != nil {
				zeroPoints := scaler{&c.Builder}.spread(v.Type, v.Type.DType, func(k int) uint64 { return uint64(q.ZeroPoints[k]) })
				values[i] = c.Apply(code, values[i], zeroPoints)
			}
		}
		return values
	}
	return shift(hlo.Add, c.Copy(op, shift(hlo.Subtract, operands)))
}

// combinedInto returns the result that op's combiner makes from operand i, or nil. The two may differ in their types.
func combinedInto(op *hlo.Op, i int) *hlo.Value {
	switch n := len(op.Results); {
	case op.Code == hlo.Reduce, op.Code == hlo.ReduceWindow, op.Code == hlo.SelectAndScatter && i > 0:
		return op.Results[i%n]
	case op.Code == hlo.AllReduce, op.Code == hlo.ReduceScatter, op.Code == hlo.CollectiveReduce && i < n:
		return op.Results[i]
	case op.Code == hlo.Scatter && i != n: // its operands are n tables, the indices and n updates
		return op.Results[i%(n+1)]
	default:
		return nil
	}
}

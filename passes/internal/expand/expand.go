// Package expand writes ops in terms of the core ops, and gives core ops the forms that code generators accept.
//
//	%y = clamp %lo, %x, %hi  : bf16      =>    %y = minimum (maximum %x, broadcast %lo), broadcast %hi
//	%s = reduce(%y, 0) add   : bf16            %s = convert (reduce(convert %y : f32, 0) add) : bf16
package expand

import (
	"glia/passes/internal/expr"
	"glia/passes/internal/order"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// Rules holds the expansions.
var Rules = &rewrite.Rules{
	hlo.Clamp:            {rewrite.One(clamp)},
	hlo.Compare:          {rewrite.One(totalOrderCompare)},
	hlo.Conj:             {rewrite.One(ofReal)},
	hlo.DotGeneral:       {rewrite.One(dotAlgorithm), rewrite.One(accumulatingDot), rewrite.One(splitDot)},
	hlo.GetDimensionSize: {rewrite.One(dimensionSize)},
	hlo.If:               {ifAsCase},
	hlo.Imag:             {rewrite.One(ofReal)},
	hlo.IsFinite:         {rewrite.One(isFinite)},
	hlo.Real:             {rewrite.One(ofReal)},
	hlo.Reduce:           {promotedInputs, narrowAccumulator, sinkConstants, rewrite.One(splitReduce)},
	hlo.ReducePrecision:  {rewrite.One(reducePrecision)},
	hlo.ReduceWindow:     {promotedInputs, rewrite.One(cumulativeWindow)},
	hlo.Scan:             {narrowAccumulator, sinkConstants},
	hlo.Select:           {rewrite.One(scalarPredicate)},
	hlo.StoreRows:        {sinkConstants, splitScatter},
}

// spread gives v, which is a scalar or has the shape already, the shape.
func spread(r *rewrite.Rewriter, v *hlo.Value, shape []int64) *hlo.Value {
	if v.Type.Rank() == len(shape) {
		return v
	}
	return r.Broadcast(v, shape)
}

func clamp(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	low, x, high := op.Operands[0], op.Operands[1], op.Operands[2]
	return r.Apply(hlo.Minimum, r.Apply(hlo.Maximum, x, spread(r, low, x.Type.Shape)), spread(r, high, x.Type.Shape))
}

func scalarPredicate(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	pred := spread(r, op.Operands[0], op.Results[0].Type.Shape)
	if pred == op.Operands[0] {
		return nil
	}
	return r.Select(pred, op.Operands[1], op.Operands[2])
}

func totalOrderCompare(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	if !order.IsTotal(op) {
		return nil
	}
	return r.Compare(op.Attrs.Enum("comparison_direction"), order.Key(r, op.Operands[0]), order.Key(r, op.Operands[1]))
}

// ofReal serves the complex ops that also take a real number.
func ofReal(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	switch x := op.Operands[0]; {
	case x.Type.DType.IsComplex():
		return nil
	case op.Code == hlo.Imag:
		return r.Float(x.Type, 0)
	default:
		return x
	}
}

// isFinite widens a narrow float first, as it may have no infinity to compare with.
func isFinite(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	return expr.Of(&r.Builder, order.Widen(r, op.Operands[0])).IsFinite().Value
}

func dimensionSize(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	return r.Int(op.Results[0].Type, op.Operands[0].Type.Shape[op.Attrs.Int("dimension")])
}

func ifAsCase(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	index := r.Convert(op.Operands[0], dtype.I32)
	return r.Op(hlo.Case, []*hlo.Value{index}, nil, []*hlo.Region{op.Regions[1], op.Regions[0]}, hlo.Types(op.Results)...)
}

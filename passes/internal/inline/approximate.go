package inline

import (
	"slices"

	"glia/passes/internal/expr"
	"glia/passes/internal/order"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

// approxTopK answers with the exact top k, as the CPU backend does, which meets every recall target. The call's operands
// are keys, what goes with them, and an initial value for each. It is expanded here because its comparator is a function.
func (in inliner) approxTopK(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	if op.Attrs.Text("call_target_name") != "ApproxTopK" {
		return nil
	}
	dim := op.Attrs.Dict("mhlo.backend_config").Int("reduction_dim")
	if !keepsSomeAlong(op, dim) {
		diag.Failf(diag.Invalid, op.Loc, "@ApproxTopK has type %v -> %v, want floating-point keys, and results that are operands shortened in dimension %d",
			hlo.Types(op.Operands), hlo.Types(op.Results), dim)
	}
	keys, k := expr.Of(&r.Builder, op.Operands[0]), op.Results[0].Type.Shape[dim]
	if !in.prefersGreater(op) {
		keys = keys.Neg()
	}
	swap := rewrite.Span(0, keys.Type.Rank())
	last := len(swap) - 1
	swap[dim], swap[last] = swap[last], swap[dim]
	keys = keys.Transpose(swap...)
	top := keys.Type.WithShape(append(keys.Type.Shape[:last:last], k)...)
	found := r.Op(hlo.TopK, []*hlo.Value{keys.Value}, hlo.Attrs{{Name: "k", Value: hlo.I64(k)}}, nil, top, top.WithDType(dtype.I32))
	positions := expr.Of(&r.Builder, found[1]).Transpose(swap...).Value
	return rewrite.Map(op.Operands[:len(op.Results)], func(x *hlo.Value) *hlo.Value { return order.TakeAlong(&r.Builder, x, positions, dim) })
}

func keepsSomeAlong(op *hlo.Op, dim int64) bool {
	if len(op.Results) == 0 || len(op.Operands) != 2*len(op.Results) {
		return false
	}
	keys, kept := op.Operands[0].Type, op.Results[0].Type
	if !keys.DType.IsFloat() || keys.Extra != nil || !keys.IsStatic() || dim < 0 || dim >= int64(keys.Rank()) || kept.Rank() != keys.Rank() {
		return false
	}
	shape := slices.Clone(keys.Shape)
	shape[dim] = max(0, min(shape[dim], kept.Shape[dim]))
	return slices.EqualFunc(op.Operands[:len(op.Results)], op.Results, func(x, result *hlo.Value) bool {
		return slices.Equal(x.Type.Shape, keys.Shape) && result.Type.Equal(x.Type.WithShape(shape...))
	})
}

// prefersGreater tells the two comparators that JAX writes apart, and refuses any other.
func (in inliner) prefersGreater(op *hlo.Op) bool {
	if called, _ := op.Attrs.Get("called_computations").(hlo.ArrayAttr); len(called) == 1 {
		name, _ := called[0].(hlo.SymbolAttr)
		if f := in.funcs[string(name)]; f != nil && f.Body != nil && len(f.Body.Results) == 1 && len(f.Body.Args) >= 2 {
			test := rewrite.DefOf(f.Body.Results[0], hlo.Compare)
			if test != nil && slices.Equal(test.Operands, f.Body.Args[:2]) {
				if direction := test.Attrs.Enum("comparison_direction"); direction == "GT" || direction == "LT" {
					return direction == "GT"
				}
			}
		}
	}
	diag.Failf(diag.Unsupported, op.Loc, "@ApproxTopK: want one called computation that compares the keys by GT or LT")
	return false
}

package legacy

import (
	"slices"

	"glia/passes/internal/expr"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// raggedDot is a dense dot with one copy of the left operand for each group, which is zero outside that group.
func raggedDot(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	lhs, rhs, t := op.Operands[0], op.Operands[1], op.Results[0].Type
	if lhs.Type.Quant() != nil {
		return nil
	}
	attrs := op.Attrs.Only("lhs_batching_dimensions", "rhs_batching_dimensions", "lhs_contracting_dimensions", "rhs_contracting_dimensions")
	ragged, batch := op.Attrs.Ints("lhs_ragged_dimensions")[0], op.Attrs.Ints("lhs_batching_dimensions")
	if slices.Contains(batch, ragged) {
		return r.Value(hlo.DotGeneral, t, attrs, lhs, rhs)
	}
	rank, summed := lhs.Type.Rank(), op.Attrs.Ints("lhs_contracting_dimensions")
	member := membership(r, op, ragged)
	copies := r.Broadcast(lhs, member.Type.Shape, span(0, rank)...)
	copies = r.Select(member, copies, r.Zeros(copies.Type))
	if rhsGroup := op.Attrs.Ints("rhs_group_dimensions"); len(rhsGroup) > 0 {
		attrs = attrs.With("lhs_contracting_dimensions", append(span(rank, 1), summed...)).
			With("rhs_contracting_dimensions", hlo.IntsAttr(slices.Concat(rhsGroup, op.Attrs.Ints("rhs_contracting_dimensions"))))
		return r.Value(hlo.DotGeneral, t, attrs, copies, rhs)
	}
	at := rank - len(summed) // where the dot leaves the groups, which the result has first
	product := r.Value(hlo.DotGeneral, t.WithShape(slices.Concat(t.Shape[1:at+1], t.Shape[:1], t.Shape[at+1:])...), attrs, copies, rhs)
	return r.Transpose(product, slices.Concat(span(at, 1), span(0, at), span(at+1, t.Rank()-at-1)))
}

// membership tells, for each element of the left operand and then each group, whether the one is in the other.
func membership(r *rewrite.Rewriter, op *hlo.Op, ragged int64) *hlo.Value {
	b, lhs := &r.Builder, op.Operands[0].Type
	sizes := expr.Of(b, r.Convert(op.Operands[2], dtype.I64))
	last := sizes.Type.Rank() - 1
	groups := sizes.Size(last)
	square := hlo.Tensor(dtype.I64, groups, groups)
	earlier := r.Convert(expr.Iota(b, square, 0).Is("LT", expr.Iota(b, square, 1)).Value, dtype.I64)
	starts := expr.Dot(sizes, expr.Dims{Summed: span(last, 1)}, expr.Of(b, earlier), expr.Dims{Summed: span(0, 1)})

	t := hlo.Tensor(dtype.I64, slices.Concat(lhs.Shape, []int64{groups})...)
	dims := slices.Concat(hlo.RaggedOuterDims(op)[:last], span(lhs.Rank(), 1))
	spread := func(x expr.Expr) expr.Expr { return expr.Of(b, r.Broadcast(x.Value, t.Shape, dims...)) }
	offset := expr.Iota(b, t, int(ragged)).Sub(spread(starts))
	return r.Apply(hlo.And, offset.Is("GE", 0).Value, offset.Is("LT", spread(sizes)).Value)
}

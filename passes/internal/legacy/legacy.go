// Package legacy replaces the ops that StableHLO accepts although its specification omits them.
//
//	%y = dot %a, %b                  =>    %y = dot_general %a, %b, contracting_dims = [1] x [0]
package legacy

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// Run makes the replacements. It takes quantized types too.
func Run(f *hlo.Func) {
	if rules.Cover(f.Body) {
		rewrite.SweepAnyTypes(f.Body, rules)
	}
}

var rules = &rewrite.Rules{
	hlo.Broadcast:        {rewrite.One(broadcast)},
	hlo.Dot:              {rewrite.One(dot)},
	hlo.Einsum:           {rewrite.One(einsum)},
	hlo.UnaryEinsum:      {rewrite.One(einsum)},
	hlo.RaggedDot:        {rewrite.One(raggedDot)},
	hlo.TorchIndexSelect: {rewrite.One(indexSelect)},
	hlo.CrossReplicaSum:  {crossReplicaSum},
}

// span returns the n dimensions from first on.
func span(first, n int) hlo.IntsAttr { return rewrite.Span(first, first+n) }

func broadcast(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	dims := span(len(op.Attrs.Ints("broadcast_sizes")), op.Operands[0].Type.Rank())
	return r.Value(hlo.BroadcastInDim, op.Results[0].Type, hlo.Attrs{{Name: "broadcast_dimensions", Value: dims}}, op.Operands...)
}

func dot(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	attrs := op.Attrs.With("lhs_contracting_dimensions", span(op.Operands[0].Type.Rank()-1, 1)).
		With("rhs_contracting_dimensions", span(0, 1))
	return r.Value(hlo.DotGeneral, op.Results[0].Type, attrs, op.Operands...)
}

func indexSelect(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	x, index := op.Operands[0].Type, op.Operands[1].Type
	dim, batch := (int(op.Attrs.Int("dim"))+x.Rank())%x.Rank(), int(op.Attrs.Int("batch_dims"))
	if !slices.Equal(x.Shape[:batch], index.Shape[:batch]) {
		diag.Failf(diag.Invalid, op.Loc, "%s: the index has batch shape %v, want %v", op.Code, index.Shape[:batch], x.Shape[:batch])
	}
	sizes := slices.Clone(x.Shape)
	for _, d := range append(span(0, batch), int64(dim)) {
		sizes[d] = min(sizes[d], 1)
	}
	return r.Value(hlo.Gather, op.Results[0].Type, hlo.Attrs{
		{Name: "offset_dims", Value: append(span(batch, dim-batch), span(dim+index.Rank()-batch, x.Rank()-dim-1)...)},
		{Name: "collapsed_slice_dims", Value: span(dim, 1)},
		{Name: "operand_batching_dims", Value: span(0, batch)},
		{Name: "start_indices_batching_dims", Value: span(0, batch)},
		{Name: "start_index_map", Value: span(dim, 1)},
		{Name: "index_vector_dim", Value: hlo.I64(int64(index.Rank()))},
		{Name: "slice_sizes", Value: hlo.IntsAttr(sizes)},
	}, op.Operands...)
}

func crossReplicaSum(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	t := op.Results[0].Type
	return r.Op(hlo.AllReduce, op.Operands, op.Attrs, []*hlo.Region{r.Combiner(hlo.Add, t.Scalar())}, t)
}

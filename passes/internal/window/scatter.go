package window

import (
	"math"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// nowhere is the position of padding. A scatter drops it, as it is out of range.
const nowhere = -1

// selectAndScatter finds the row-major position of each window's choice, and scatters the source to those.
func selectAndScatter(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	x, source, t := op.Operands[0], r.Convert(op.Operands[1], op.Results[0].Type.DType), op.Results[0].Type
	blank := r.Broadcast(r.Convert(op.Operands[2], t.DType), []int64{t.Elements()})
	if rewrite.IsEmpty(source) {
		return r.Reshape(blank, t.Shape)
	}
	chosen := poolingWindow(op, source.Type.Shape).choose(r, x, op.Regions[0])
	scattered := r.Op(hlo.Scatter, []*hlo.Value{blank, chosen, source}, hlo.Attrs{
		{Name: "inserted_window_dims", Value: hlo.IntsAttr{0}},
		{Name: "scatter_dims_to_operand_dims", Value: hlo.IntsAttr{0}},
		{Name: "index_vector_dim", Value: hlo.I64(int64(t.Rank()))},
	}, op.Regions[1:], blank.Type)
	return r.Reshape(scattered[0], t.Shape)
}

// choose goes through each window in row-major order, skipping padding. An element becomes the choice if it is the
// first, or if prefer(the choice so far, it) is false.
func (w window) choose(r *rewrite.Rewriter, x *hlo.Value, prefer *hlo.Region) *hlo.Value {
	position := hlo.Tensor(dtype.I32)
	if x.Type.Elements() > math.MaxInt32 {
		position.DType = dtype.I64
	}
	scalar := x.Type.Scalar()
	combiner := r.Region([]hlo.Type{scalar, position, scalar, position}, func(args []*hlo.Value) []*hlo.Value {
		held, heldAt, next, nextAt := args[0], args[1], args[2], args[3]
		none := r.Int(position, nowhere)
		wins := r.Apply(hlo.And, r.Compare("NE", heldAt, none), r.Inline(prefer, held, next)[0])
		stays := r.Apply(hlo.Or, wins, r.Compare("EQ", nextAt, none))
		return []*hlo.Value{r.Select(stays, held, next), r.Select(stays, heldAt, nextAt)}
	})
	counter := r.Iota(position.WithShape(x.Type.Elements()), 0)
	inits := []*hlo.Value{r.Zeros(scalar), r.Int(position, nowhere)}
	windows := []*hlo.Value{w.slide(r, x, inits[0]), w.slide(r, r.Reshape(counter, x.Type.Shape), inits[1])}
	return w.reduce(r, windows, inits, combiner)[1]
}

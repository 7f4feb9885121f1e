package sharding

import (
	"slices"

	"glia/passes/internal/expand"
	"glia/passes/internal/expr"
	"glia/passes/internal/order"
	"glia/passes/internal/rewrite"
	"glia/passes/internal/sharding/factor"
	"glia/passes/internal/sharding/spmd"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// reduce leaves terms for a collective to join, or else applies the op again to the outcomes of all shards.
func (t *task) reduce() []*hlo.Value {
	terms, combiner := t.out[0].Partial, t.out[0].Combiner
	if len(terms) == 0 {
		return t.emit()
	}
	if combiner != hlo.Unknown {
		t.operands[1] = t.Once(t.operands[1], terms, combiner)
		return t.emit()
	}
	n := len(t.types)
	for i, v := range t.emit() {
		t.operands[i] = t.Concat(t.Reshape(v, slices.Concat([]int64{1}, v.Type.Shape)), 0, terms).Value
		t.operands[n+i], t.out[i].Partial = t.Convert(t.operands[n+i], v.Type.DType), nil
	}
	t.attrs = t.attrs.With("dimensions", hlo.IntsAttr{0})
	return t.emit()
}

// topK keeps the shards' candidates in order, so that the first among equals still wins.
func (t *task) topK() []*hlo.Value {
	terms, x := t.out[0].Partial, t.Expr(t.operands[0])
	if len(terms) == 0 {
		return t.emit()
	}
	last, shape := x.Type.Rank()-1, slices.Clone(x.Type.Shape)
	shape[last] = min(shape[last], t.attrs.Int("k"))
	best := t.Op(hlo.TopK, t.operands, t.attrs.With("k", hlo.I64(shape[last])), nil, x.Type.WithShape(shape...), hlo.Tensor(dtype.I32, shape...))
	positions := t.Offset(terms, x.Size(last)).To(dtype.I32).Spread(shape).Add(t.Expr(best[1]))
	t.operands[0], t.out[0].Partial, t.out[1].Partial = t.Concat(best[0], last, terms).Value, nil, nil
	winners := t.emit()
	return []*hlo.Value{winners[0], order.TakeAlong(&t.Builder, t.Concat(positions.Value, last, terms).Value, winners[1], int64(last))}
}

// reduceWindow runs a running reduction in each shard, and then brings in the totals of the shards that come earlier.
func (t *task) reduceWindow() []*hlo.Value {
	if !factor.IsRunning(t.op) {
		return t.slide(t.operands[len(t.types):]...)
	}
	long, backwards, _ := expand.Cumulative(t.op)
	if len(t.in[0].Dims[long]) == 0 {
		return t.emit()
	}
	dim, axes, shape := int(long), t.in[0].Dims[long], t.types[0].Shape
	combiner, init := rewrite.SoleOp(t.op.Regions[0]), t.operands[1]
	end, isEarlier := shape[dim]-1, "LT"
	if backwards {
		end, isEarlier = 0, "GT"
	}
	t.operands[1] = t.Neutral(init, combiner)
	t.attrs = runningWindow(shape, dim, backwards)
	local := t.Expr(t.emit()[0])
	totals := t.Concat(local.Cut(dim, end, end+1).Value, dim, axes)
	counts := expr.Iota(&t.Builder, totals.Type.WithDType(dtype.U32), dim).Is(isEarlier, t.Index(axes).Spread(totals.Type.Shape))
	earlier := t.Expr(t.operands[1]).Spread(totals.Type.Shape).Unless(counts, totals)
	others := slices.Delete(rewrite.Span(0, len(shape)), dim, dim+1)
	carry := t.Op(hlo.Reduce, []*hlo.Value{earlier.Value, init}, hlo.Attrs{{Name: "dimensions", Value: hlo.IntsAttr{long}}},
		[]*hlo.Region{t.wholeRegion(t.op.Regions[0])}, init.Type.WithShape(rewrite.Pick(shape, others)...))
	return []*hlo.Value{t.Expr(carry[0]).Spread(shape, others...).Apply(combiner, local).Value}
}

// runningWindow returns the attributes that expand.Cumulative recognises.
func runningWindow(shape []int64, dim int, backwards bool) hlo.Attrs {
	window, padding := slices.Repeat(hlo.IntsAttr{1}, len(shape)), make([]int64, 2*len(shape))
	edge := 2 * dim
	if backwards {
		edge++
	}
	window[dim], padding[edge] = shape[dim], shape[dim]-1
	return hlo.Attrs{{Name: "window_dimensions", Value: window}, {Name: "padding", Value: spmd.Table(padding, int64(len(shape)), 2)}}
}

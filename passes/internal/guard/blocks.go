package guard

import (
	"slices"

	"glia/passes/internal/access"
	"glia/passes/internal/expr"
	"glia/passes/internal/forecast"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// blocks is an access to a table that is divided along indexed axes. Each shard becomes a batch that sees every lane,
// and in which the lanes of the others are dead. So the partitioner has no offset to subtract:
//
//	scatter(%table : 8x4 [{"x"}, {}], [1, 6], %u)     =>     scatter(%table : 2x4x4 [{"x"}, {}, {}],
//	                                                                 [[1, 6], [-3, 2]], [%u, %u])
//
// That scatter is guarded in its turn. A gather sums what the batches find.
type blocks struct {
	lanes
	site    *forecast.Site
	cuts    []forecast.Cut
	blocked access.Geometry // the new lanes and data have a leading dimension for each cut
}

// inBlocks declines a table that is no larger than the data, and so cheaper for each device to have whole.
func inBlocks(r *rewrite.Rewriter, op *hlo.Op, site *forecast.Site) []*hlo.Value {
	b := blocks{lanes: lanesOf(r, op), site: site, cuts: site.Cuts()}
	if len(b.cuts) == 0 || hlo.Product(b.Table) <= hlo.Product(b.Data) {
		return nil
	}
	b.blocked = b.divided()
	if op.Code == hlo.Scatter {
		return b.store()
	}
	t, sum := op.Results[0].Type.WithShape(), hlo.Add
	if t.DType == dtype.Bool {
		sum = hlo.Or
	}
	if nothing := neutral(sum, t); nothing != nil {
		return []*hlo.Value{b.load(sum, nothing)}
	}
	return nil
}

// within returns where an axis of the table is once it is divided. If it is cut, the axis of its blocks precedes that.
func (b blocks) within(axis int64) int64 {
	if axis == access.NoAxis {
		return axis
	}
	return axis + int64(len(slices.DeleteFunc(slices.Clone(b.cuts), func(cut forecast.Cut) bool { return cut.Axis > axis })))
}

func (b blocks) divided() access.Geometry {
	g := access.Geometry{Table: slices.Clone(b.Table)}
	for i, cut := range b.cuts {
		parts, at := cut.Axes.Size(), int(b.within(cut.Axis))-1
		g.Table = slices.Replace(g.Table, at, at+1, parts, b.Table[cut.Axis]/parts)
		g.Data, g.LaneDims, g.Axes = append(g.Data, parts), append(g.LaneDims, int64(i)), append(g.Axes, int64(at))
	}
	g.Data, g.Axes = append(g.Data, b.Data...), append(g.Axes, rewrite.Map(b.Axes, b.within)...)
	g.LaneDims = append(g.LaneDims, rewrite.Map(b.LaneDims, func(d int64) int64 { return d + int64(len(b.cuts)) })...)
	g.Lanes = rewrite.Pick(g.Data, g.LaneDims)
	for _, start := range b.Starts {
		axis := b.within(start.Axis)
		g.Starts = append(g.Starts, access.Start{Axis: axis, Limit: g.Table[axis] - g.Extent(axis)})
	}
	return g
}

// localStarts returns the starts as each block sees them. With drops set, a dead lane is outside every block.
func (b blocks) localStarts(drops bool) []*hlo.Value {
	starts, live := b.clamped()
	for c, start := range b.Starts {
		local := expr.Of(&b.Builder, starts[c]).To(counterFor(slices.Max(b.Table)))
		i := slices.IndexFunc(b.cuts, func(cut forecast.Cut) bool { return cut.Axis == start.Axis })
		if i == 0 && drops && live != nil {
			local = expr.If(expr.Of(&b.Builder, live), local, -1)
		}
		if local = expr.Of(&b.Builder, b.forEachBlock(local.Value, b.blocked.Lanes, forecast.Demand{})); i >= 0 {
			local = local.Sub(expr.Iota(&b.Builder, local.Type, i).Mul(b.blocked.Table[b.within(start.Axis)]))
		}
		starts[c] = local.Value
	}
	return starts
}

func (b blocks) forEachBlock(x *hlo.Value, shape []int64, inBlock forecast.Demand) *hlo.Value {
	return b.byBlock(b.Broadcast(x, shape, access.Without(len(shape), nil)[len(b.cuts):]...), inBlock)
}

// byBlock gives each device its own blocks of lanes or data.
func (b blocks) byBlock(x *hlo.Value, inBlock forecast.Demand) *hlo.Value {
	demand := inBlock.Moved(func(d int64) int64 { return d + int64(len(b.cuts)) })
	for i, cut := range b.cuts {
		demand.Dims[int64(i)] = cut.Axes
	}
	return b.site.Constrain(&b.Builder, x, demand)
}

// tableByBlock gives each device its own blocks of one of the op's tensors that is a table.
func (b blocks) tableByBlock(table *hlo.Value, tensor int) *hlo.Value {
	demand := b.site.Demand(tensor).Moved(b.within)
	for _, cut := range b.cuts {
		demand.Dims[b.within(cut.Axis)-1], demand.Dims[b.within(cut.Axis)] = cut.Axes, nil
	}
	return b.site.Constrain(&b.Builder, b.Reshape(table, b.blocked.Table), demand)
}

// attrs returns the op's own attributes with other dimension numbers, and without its promises.
func (b blocks) attrs(numbers hlo.Attrs) hlo.Attrs {
	attrs := unsharded(b.op.Attrs).Without("indices_are_sorted", "unique_indices")
	for _, number := range numbers {
		attrs = attrs.With(number.Name, number.Value)
	}
	return attrs
}

func (b blocks) load(sum hlo.Opcode, nothing *hlo.Literal) *hlo.Value {
	g, table := b.blocked, b.op.Operands[0]
	starts, own := clampAll(b.Rewriter, b.localStarts(false), g.Starts)
	found := b.Value(hlo.Gather, table.Type.WithShape(g.Data...), b.attrs(g.GatherAttrs()),
		b.tableByBlock(table, 0), stack(b.Rewriter, starts, len(g.Lanes)))
	found = b.Select(b.Broadcast(own, g.Data, g.LaneDims...), b.byBlock(found, forecast.Demand{}), b.Respread(nothing, g.Data))
	return b.Reduce(sum, found, b.Constant(nothing), g.LaneDims[:len(b.cuts)]...)
}

func (b blocks) store() []*hlo.Value {
	g, n, operands := b.blocked, len(b.op.Results), slices.Clone(b.op.Operands)
	operands[n] = stack(b.Rewriter, b.localStarts(true), len(g.Lanes))
	for i := range n {
		operands[i] = b.tableByBlock(operands[i], i)
		operands[n+1+i] = b.forEachBlock(operands[n+1+i], g.Data, b.site.Demand(n+1+i))
	}
	types := rewrite.Map(b.op.Results, func(v *hlo.Value) hlo.Type { return v.Type.WithShape(g.Table...) })
	results := slices.Clone(b.Op(hlo.Scatter, operands, b.attrs(g.ScatterAttrs()), b.op.Regions, types...))
	for i, table := range results {
		results[i] = b.Reshape(b.tableByBlock(table, len(operands)+i), b.Table)
	}
	return results
}

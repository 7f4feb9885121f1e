package guard

import (
	"slices"

	"glia/passes/internal/access"
	"glia/passes/internal/expr"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// replaying serves a scatter that overwrites: each dead lane repeats the last live lane of its batch.
//
//	starts  [5, dead, 2, dead]     =>    [5, 2, 2, 2]
//	updates [a, b,    c, d]              [a, c, c, c]
//
// Nothing comes after that lane, so its window ends up holding its update however often and however early it is
// written, even where windows overlap. A batch with no live lane writes the table's first window back onto itself.
func (s store) replaying() []*hlo.Value {
	free := s.freeLanes()
	freeInData, batches := rewrite.Pick(s.LaneDims, free), access.Without(len(s.Lanes), free)
	anyLive, last := s.lastLive(free)

	starts := rewrite.Map(s.starts, func(start *hlo.Value) *hlo.Value {
		repeated := s.pick(start, last, free, batches)
		return s.Select(s.live, start, s.Broadcast(s.Select(anyLive, repeated, s.Zeros(repeated.Type)), s.Lanes, batches...))
	})
	kept, batchesInData := access.Without(len(s.Data), freeInData), rewrite.Pick(s.LaneDims, batches)
	updates := slices.Clone(s.updates)
	for i, update := range updates {
		repeated := s.pick(update, last, freeInData, batchesInData)
		exists := s.Broadcast(anyLive, repeated.Type.Shape, access.PositionsIn(kept, batchesInData)...)
		repeated = s.Select(exists, repeated, s.firstWindow(s.tables[i], kept))
		updates[i] = s.liveOr(update, s.Broadcast(repeated, s.Data, kept...))
	}
	return s.emitInAnyOrder(starts, updates)
}

// lastLive returns, for each batch, whether it has a live lane, and the last one's coordinates along the free
// dimensions of the lanes.
func (s store) lastLive(free []int64) (anyLive *hlo.Value, coordinates []*hlo.Value) {
	if len(free) == 0 {
		return s.live, nil
	}
	sizes := rewrite.Pick(s.Lanes, free)
	count := hlo.Product(sizes)
	t := hlo.Tensor(counterFor(count))
	positions := expr.Iota(&s.Builder, t.WithShape(count), 0).Reshape(sizes...).Spread(s.Lanes, free...)
	last := s.Reduce(hlo.Maximum, s.Select(s.live, positions.Value, s.Int(positions.Type, -1)), s.Int(t, -1), free...)
	return s.Compare("GE", last, s.Zeros(last.Type)), unravel(s.Rewriter, last, sizes)
}

// pick returns x at one lane of each batch, without its free dimensions. The gather is guarded in its turn.
func (s store) pick(x *hlo.Value, lane []*hlo.Value, free, batches []int64) *hlo.Value {
	if len(free) == 0 {
		return x
	}
	sizes, kept := slices.Clone(x.Type.Shape), access.Without(x.Type.Rank(), free)
	for _, d := range slices.Concat(free, batches) {
		sizes[d] = 1
	}
	return s.Value(hlo.Gather, x.Type.WithShape(rewrite.Pick(x.Type.Shape, kept)...), hlo.Attrs{
		{Name: "offset_dims", Value: hlo.IntsAttr(access.Without(len(kept), access.PositionsIn(kept, batches)))},
		{Name: "collapsed_slice_dims", Value: hlo.IntsAttr(free)},
		{Name: "operand_batching_dims", Value: hlo.IntsAttr(batches)},
		{Name: "start_indices_batching_dims", Value: hlo.IntsAttr(access.Without(len(batches), nil))},
		{Name: "start_index_map", Value: hlo.IntsAttr(free)},
		{Name: "index_vector_dim", Value: hlo.I64(int64(len(batches)))},
		{Name: "slice_sizes", Value: hlo.IntsAttr(sizes)},
	}, x, stack(s.Rewriter, lane, len(batches)))
}

// firstWindow returns the window of each batch whose starts are 0, laid out as the given dimensions of the data are.
func (s store) firstWindow(table *hlo.Value, dims []int64) *hlo.Value {
	axes := rewrite.Pick(s.Axes, dims)
	ascending := slices.Sorted(slices.Values(axes))
	box := s.Slice(table, make([]int64, len(s.Table)), rewrite.Map(access.Without(len(s.Table), nil), s.Extent))
	window := expr.Of(&s.Builder, box).Reshape(rewrite.Map(ascending, s.Extent)...)
	if !slices.IsSorted(axes) {
		window = window.Transpose(access.PositionsIn(ascending, axes)...)
	}
	return window.Value
}

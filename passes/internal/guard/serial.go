package guard

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// serially serves any combiner, by a loop that takes one lane of every batch at a time and updates the tables in place.
// A scatter cannot: its combiner would learn that a lane is dead only from one more operand, which needs one more table.
func (s store) serially() []*hlo.Value {
	free := s.freeLanes()
	sizes, freeInData := rewrite.Pick(s.Lanes, free), rewrite.Pick(s.LaneDims, free)
	return s.For(hlo.Product(sizes), s.tables, func(i *hlo.Value, tables []*hlo.Value) []*hlo.Value {
		lane, step := unravel(s.Rewriter, i, sizes), s.Geometry
		updates := rewrite.Map(s.updates, func(update *hlo.Value) *hlo.Value { return s.at(update, freeInData, lane) })
		live := s.at(s.live, free, lane)
		step.Data, step.Lanes = updates[0].Type.Shape, live.Type.Shape
		indices := stack(s.Rewriter, rewrite.Map(s.starts, func(start *hlo.Value) *hlo.Value { return s.at(start, free, lane) }), len(s.Lanes))
		olds := rewrite.Map(tables, func(table *hlo.Value) *hlo.Value {
			return s.Value(hlo.Gather, table.Type.WithShape(step.Data...), step.GatherAttrs(), table, indices)
		})
		for k, combined := range s.Lift(s.op.Regions[0], slices.Concat(olds, updates)...) {
			combined = s.Select(s.Broadcast(live, step.Data, s.LaneDims...), combined, olds[k])
			tables[k] = s.overwrite(step, tables[k], indices, combined)
		}
		return tables
	})
}

// at returns x at one position along some dimensions, which it keeps.
func (s store) at(x *hlo.Value, dims []int64, position []*hlo.Value) *hlo.Value {
	if len(dims) == 0 {
		return x
	}
	corner, shape := slices.Repeat([]*hlo.Value{s.Zeros(position[0].Type)}, x.Type.Rank()), slices.Clone(x.Type.Shape)
	for k, d := range dims {
		corner[d], shape[d] = position[k], 1
	}
	return s.DynamicSlice(x, corner, shape)
}

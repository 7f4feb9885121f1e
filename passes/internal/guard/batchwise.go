package guard

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// batchwise is serially with one lane of every batch in each trip. That is slower on one device, but a partitioner can
// divide its accesses, where it would gather the whole table for each dynamic slice.
func (s store) batchwise() []*hlo.Value {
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

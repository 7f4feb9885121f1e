package access

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// GatherAttrs returns the attributes of the gather that g describes. Its indices have their vectors last.
func (g Geometry) GatherAttrs() hlo.Attrs {
	attrs, sizes := g.numbers(GatherNames), rewrite.Map(Without(len(g.Table), nil), g.Extent)
	for _, axis := range attrs.Ints(GatherNames.TableBatching) {
		sizes[axis] = 1
	}
	return attrs.With("slice_sizes", hlo.IntsAttr(sizes))
}

// ScatterAttrs is GatherAttrs for a scatter.
func (g Geometry) ScatterAttrs() hlo.Attrs { return g.numbers(ScatterNames) }

func (g Geometry) numbers(names Names) hlo.Attrs {
	laneAxes := rewrite.Pick(g.Axes, g.LaneDims)
	batching := rewrite.Where(len(g.Table), func(axis int64) bool { return slices.Contains(laneAxes, axis) })
	return hlo.Attrs{
		{Name: names.Window, Value: hlo.IntsAttr(Without(len(g.Data), g.LaneDims))},
		{Name: names.Collapsed, Value: hlo.IntsAttr(Without(len(g.Table), g.Axes))},
		{Name: names.TableBatching, Value: hlo.IntsAttr(batching)},
		{Name: names.IndexBatching, Value: hlo.IntsAttr(PositionsIn(laneAxes, batching))},
		{Name: names.IndexedAxes, Value: hlo.IntsAttr(rewrite.Map(g.Starts, func(s Start) int64 { return s.Axis }))},
		{Name: "index_vector_dim", Value: hlo.I64(int64(len(g.Lanes)))},
	}
}

// PositionsIn returns where list holds each of items.
func PositionsIn(list, items []int64) []int64 {
	return rewrite.Map(items, func(item int64) int64 { return int64(slices.Index(list, item)) })
}

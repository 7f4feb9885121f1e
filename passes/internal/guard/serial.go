package guard

import (
	"slices"

	"glia/passes/internal/access"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// serially serves any combiner, by a loop over the lanes that updates the tables in place. A scatter cannot: its
// combiner would learn that a lane is dead only from one more operand, which needs one more table.
func (s store) serially() []*hlo.Value {
	return s.For(hlo.Product(s.Lanes), s.tables, func(i *hlo.Value, tables []*hlo.Value) []*hlo.Value {
		lane := unravel(s.Rewriter, i, s.Lanes)
		corner, shape := s.windowOf(lane)
		olds := rewrite.Map(tables, func(table *hlo.Value) *hlo.Value { return s.DynamicSlice(table, corner, shape) })
		updates := rewrite.Map(s.updates, func(update *hlo.Value) *hlo.Value { return s.Reshape(s.at(update, s.LaneDims, lane), shape) })
		live := s.Broadcast(s.elementOf(s.live, lane), shape)
		for k, combined := range s.Lift(s.op.Regions[0], slices.Concat(olds, updates)...) {
			operands := append([]*hlo.Value{tables[k], s.Select(live, combined, olds[k])}, corner...)
			tables[k] = s.Apply(hlo.DynamicUpdateSlice, operands...)
		}
		return tables
	})
}

// windowOf returns the box of the table that one lane updates.
func (s store) windowOf(lane []*hlo.Value) (corner []*hlo.Value, shape []int64) {
	t := hlo.Tensor(counterFor(slices.Max(s.Table)))
	corner, shape = slices.Repeat([]*hlo.Value{s.Zeros(t)}, len(s.Table)), rewrite.Map(access.Without(len(s.Table), nil), s.Extent)
	for k, d := range s.LaneDims {
		if axis := s.Axes[d]; axis != access.NoAxis {
			corner[axis], shape[axis] = s.Convert(lane[k], t.DType), 1
		}
	}
	for c, start := range s.Starts {
		corner[start.Axis] = s.Convert(s.elementOf(s.starts[c], lane), t.DType)
	}
	return corner, shape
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

// elementOf returns one lane's scalar from a tensor of the lanes' shape.
func (s store) elementOf(x *hlo.Value, lane []*hlo.Value) *hlo.Value {
	return s.Reshape(s.at(x, access.Without(len(lane), nil), lane), nil)
}

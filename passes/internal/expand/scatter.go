package expand

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// Cores cannot share a scatter of single elements, so one with many for a small table is made into a batch of them.
const (
	minSplitLanes = 1 << 16
	maxCopies     = 8
	lanesPerEntry = 4 // at least, in each copy of the table
)

// splitScatter gives equal pieces of the lanes a table each, and then combines those. The order of the updates must make
// no difference.
func splitScatter(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	table, access := op.Operands[0], hlo.RowAccessOf(op)
	code, t, lanes := rewrite.SoleOp(op.Regions[0]), table.Type, op.Operands[len(op.Operands)-1].Type
	if len(op.Results) > 1 || len(access.RowDims) != lanes.Rank() || len(access.DisjointDims) > 0 || lanes.Elements() < minSplitLanes {
		return nil
	}
	copies := min(maxCopies, lanes.Elements()/(lanesPerEntry*t.Elements())) &^ 1
	var start *hlo.Value
	switch {
	case copies == 0 || t.DType.IsComplex() || slices.ContainsFunc(access.Strides, func(stride int64) bool { return stride != 0 }):
		return nil
	case code == hlo.Maximum || code == hlo.Minimum || code == hlo.And || code == hlo.Or:
		start = table
	case code == hlo.Add && t.DType.IsInteger():
		start = r.Zeros(t)
	default:
		return nil
	}
	each := lanes.Elements() / copies
	part := func(first int64, shape ...int64) []*hlo.Value {
		return rewrite.Map(op.Operands[1:], func(x *hlo.Value) *hlo.Value {
			return r.Reshape(r.Slice(r.Reshape(x, []int64{lanes.Elements()}), []int64{first}, []int64{hlo.Product(shape)}), shape)
		})
	}
	store := func(table *hlo.Value, operands []*hlo.Value) *hlo.Value {
		combiner := r.Combiner(code, t.Scalar())
		return r.Op(hlo.StoreRows, slices.Insert(operands, 0, table), access.Attrs(), []*hlo.Region{combiner}, table.Type)[0]
	}
	flat := []int64{t.Elements()}
	access.RowDims, access.Strides, access.DisjointDims = []int64{0, 1}, []int64{t.Elements(), 0}, []int64{0}
	tables := store(r.Broadcast(r.Reshape(start, flat), []int64{copies, t.Elements()}, 1), part(0, copies, each))
	sum := r.Reshape(table, flat)
	for i := range copies {
		sum = r.Apply(code, sum, r.Reshape(r.Slice(tables, []int64{i, 0}, []int64{1, t.Elements()}), flat))
	}
	if rest := lanes.Elements() - copies*each; rest > 0 {
		access.RowDims, access.Strides, access.DisjointDims = []int64{0}, []int64{0}, nil
		sum = store(sum, part(copies*each, rest))
	}
	return []*hlo.Value{r.Reshape(sum, t.Shape)}
}

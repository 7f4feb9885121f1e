package guard

import (
	"slices"

	"glia/passes/internal/access"
	"glia/passes/internal/expr"
	"glia/passes/internal/ranges"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// Here dead lanes go, with their own updates, to a spare window whose contents are then discarded.

// wideWindow is the number of elements in a window from which a pass over the updates costs more than finding a row.
const wideWindow = 32

func (s store) hasWideWindows() bool { return hlo.Product(s.Data)/hlo.Product(s.Lanes) >= wideWindow }

// isCheapToPad reports whether the copies, to pad the table and to cut it back, are no larger than the updates.
func (s store) isCheapToPad() bool {
	copies := int64(2)
	if s.tablesAreNew() {
		copies = 1
	}
	return hlo.Product(s.Table) <= hlo.Product(s.Data)/copies
}

// lender returns a start along whose axis new tables have more rows than there are lanes, or else -1. A row of any other
// table would have to be saved first, and compilers keep that read ahead of the scatter by copying the table.
func (s store) lender() int {
	return slices.IndexFunc(s.Starts, func(start access.Start) bool {
		return s.tablesAreNew() && s.Extent(start.Axis) == 1 && s.Table[start.Axis] > hlo.Product(s.Lanes)
	})
}

func (s store) tablesAreNew() bool { return !slices.Contains(rewrite.Map(s.tables, fillOf), nil) }

// fillOf returns the scalar that a new table repeats, as the table of a gather's gradient does, or else nil.
func fillOf(table *hlo.Value) *hlo.Value {
	for table.Type.Rank() > 0 {
		broadcast := rewrite.DefOf(ranges.Unconstrained(table), hlo.BroadcastInDim)
		if broadcast == nil {
			return nil
		}
		table = broadcast.Operands[0]
	}
	return table
}

// borrowing lends the dead lanes a row, along the axis of start c, that no lane uses, and fills it again afterwards.
func (s store) borrowing(c int) []*hlo.Value {
	s.starts = s.countingTo(slices.Max(s.Table))
	axis, row := s.Starts[c].Axis, clamp(s.Rewriter, s.unusedRow(s.starts[c]), s.Starts[c])
	s.starts[c] = s.Select(s.live, s.starts[c], s.Broadcast(row, s.Lanes))
	results := slices.Clone(s.emitInAnyOrder(s.starts, s.updates))
	for i, table := range results {
		results[i] = s.setRows(table, axis, row, fillOf(s.tables[i]))
	}
	return results
}

// unusedRow returns a number that rows lacks. Of the numbers from 0 to n, n lanes cannot use all; those that they do
// use are struck out, and the greatest that remains is the answer even if it is 0.
func (s store) unusedRow(rows *hlo.Value) *hlo.Value {
	n, zero := rows.Type.Elements(), s.Zeros(rows.Type.WithShape())
	numbers := expr.Iota(&s.Builder, rows.Type.WithShape(n+1), 0).Value
	return s.Reduce(hlo.Maximum, s.setRows(numbers, 0, s.ApplyInt(hlo.Minimum, rows, n), zero), zero, 0)
}

// setRows emits table with a scalar in every element whose position along axis is among rows.
func (s store) setRows(table *hlo.Value, axis int64, rows, scalar *hlo.Value) *hlo.Value {
	lanes, others := rows.Type.Rank(), access.Without(table.Type.Rank(), []int64{axis})
	g := access.Geometry{
		Table: table.Type.Shape, Data: slices.Concat(rows.Type.Shape, rewrite.Pick(table.Type.Shape, others)),
		Lanes: rows.Type.Shape, LaneDims: access.Without(lanes, nil),
		Axes: append(slices.Repeat([]int64{access.NoAxis}, lanes), others...), Starts: []access.Start{{Axis: axis}},
	}
	return s.overwrite(g, table, stack(s.Rewriter, []*hlo.Value{rows}, lanes), s.Broadcast(scalar, g.Data))
}

// padding gives the dead lanes a window past the end of a table that is smaller than the updates.
func (s store) padding() []*hlo.Value {
	axis := s.Starts[0].Axis
	end, padded := s.Table[axis], s.Table[axis]+s.Extent(axis)
	s.starts = s.countingTo(2 * slices.Max(s.Table))
	s.starts[0] = s.Select(s.live, s.starts[0], s.Int(s.starts[0].Type, end))
	s.tables = rewrite.Map(s.tables, func(table *hlo.Value) *hlo.Value {
		return expr.Of(&s.Builder, table).Extend(int(axis), padded).Value
	})
	return rewrite.Map(s.emitInAnyOrder(s.starts, s.updates), func(table *hlo.Value) *hlo.Value {
		return s.Slice(table, make([]int64, len(s.Table)), s.Table)
	})
}

// countingTo returns the starts in a type that can count to n, which their own may not.
func (s store) countingTo(n int64) []*hlo.Value {
	return rewrite.Map(s.starts, func(start *hlo.Value) *hlo.Value { return s.Convert(start, counterFor(n)) })
}

// counterFor returns the narrower of i32 and i64 that can count to n.
func counterFor(n int64) dtype.DType {
	if uint64(n) > dtype.I32.Max() {
		return dtype.I64
	}
	return dtype.I32
}

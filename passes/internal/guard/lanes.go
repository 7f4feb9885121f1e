package guard

import (
	"slices"

	"glia/passes/internal/access"
	"glia/passes/internal/expr"
	"glia/passes/internal/ranges"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// lanes is the index operand of a gather or scatter, which holds a vector of starts for each lane.
type lanes struct {
	*rewrite.Rewriter
	access.Geometry
	op        *hlo.Op
	indices   *hlo.Value
	vectorDim int64
}

func lanesOf(r *rewrite.Rewriter, op *hlo.Op) lanes {
	return lanes{r, geometryOf(op), op, op.Operands[len(op.Results)], op.Attrs.Int("index_vector_dim")}
}

// source returns the tensor that component c comes from, and its position there. Ranges know one interval for a whole
// tensor, so a piece of a concatenation says more than the whole does.
func (l lanes) source(c int64) (*hlo.Value, int64) {
	if def := rewrite.DefOf(ranges.Unconstrained(l.indices), hlo.Concatenate); def != nil && def.Attrs.Int("dimension") == l.vectorDim {
		for _, piece := range def.Operands {
			if c < piece.Type.Shape[l.vectorDim] {
				return piece, c
			}
			c -= piece.Type.Shape[l.vectorDim]
		}
	}
	return l.indices, c
}

func (l lanes) areLegal() bool {
	for c, s := range l.Starts {
		piece, _ := l.source(int64(c))
		if bounds := l.Ranges.Of(piece); bounds.Lo < 0 || bounds.Hi > s.Limit {
			return false
		}
	}
	return true
}

// clamped returns each start moved into range, and the lanes in which none had to move. All have the lanes' shape.
func (l lanes) clamped() (starts []*hlo.Value, live *hlo.Value) {
	return clampAll(l.Rewriter, rewrite.Map(access.Without(len(l.Starts), nil), func(c int64) *hlo.Value {
		piece, position := l.source(c)
		return l.Reshape(access.SliceAt(l.Rewriter, piece, l.vectorDim, position), l.Lanes)
	}), l.Starts)
}

// freeLanes returns the dimensions of the lanes that are not batches.
func (l lanes) freeLanes() []int64 {
	return rewrite.Where(len(l.Lanes), func(d int64) bool { return l.Axes[l.LaneDims[d]] == access.NoAxis })
}

// clampAll returns nil for live if no index can be out of range.
func clampAll(r *rewrite.Rewriter, indices []*hlo.Value, limits []access.Start) (starts []*hlo.Value, live *hlo.Value) {
	for c, index := range indices {
		start := clamp(r, index, limits[c])
		if starts = append(starts, start); start == index {
			continue
		}
		if stayed := r.Compare("EQ", start, index); live == nil {
			live = stayed
		} else {
			live = r.Apply(hlo.And, live, stayed)
		}
	}
	return starts, live
}

// clamp emits only the halves of a clamp that can act. So it works in the index's own type, which the limit may exceed.
func clamp(r *rewrite.Rewriter, index *hlo.Value, s access.Start) *hlo.Value {
	if index.Type.DType.IsSigned() && r.Ranges.Of(index).Lo < 0 {
		index = r.ApplyInt(hlo.Maximum, index, 0)
	}
	if !r.Ranges.Of(index).Within(ranges.Interval{Hi: s.Limit}) {
		index = r.ApplyInt(hlo.Minimum, index, s.Limit)
	}
	return index
}

// join returns the index operand that holds the given starts.
func (l lanes) join(starts []*hlo.Value) *hlo.Value {
	if l.vectorDim == int64(l.indices.Type.Rank()) {
		return starts[0]
	}
	return stack(l.Rewriter, starts, int(l.vectorDim))
}

// stack joins values of one shape along a new dimension.
func stack(r *rewrite.Rewriter, values []*hlo.Value, dim int) *hlo.Value {
	shape := slices.Insert(slices.Clone(values[0].Type.Shape), dim, 1)
	pieces := rewrite.Map(values, func(v *hlo.Value) expr.Expr { return expr.Of(&r.Builder, v).Reshape(shape...) })
	if len(pieces) == 1 {
		return pieces[0].Value
	}
	return expr.Concat(dim, pieces...).Value
}

// attrsOnceClamped drops the promise of order from vectors: clamping keeps only the order of single numbers.
func (l lanes) attrsOnceClamped() hlo.Attrs {
	if len(l.Starts) > 1 {
		return l.op.Attrs.Without("indices_are_sorted")
	}
	return l.op.Attrs
}

// unravel returns the coordinates, within shape, of a position in row-major order.
func unravel(r *rewrite.Rewriter, position *hlo.Value, shape []int64) []*hlo.Value {
	coordinates := make([]*hlo.Value, len(shape))
	for d, size := range slices.Backward(shape) {
		if coordinates[d] = position; d > 0 {
			coordinates[d], position = r.ApplyInt(hlo.Remainder, position, size), r.ApplyInt(hlo.Divide, position, size)
		}
	}
	return coordinates
}

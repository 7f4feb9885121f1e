package ranges

import (
	"slices"

	hlo "glia/stablehlo"
)

// maxComponentDepth is how many ops Component looks back through.
const maxComponentDepth = 6

// Component returns the interval of the elements of v at position c along dim, such as one column of a table of
// indices. A dimension past the last has size 1.
func (a *Analysis) Component(v *hlo.Value, dim int, c int64) Interval {
	return a.component(v, dim, c, maxComponentDepth)
}

func (a *Analysis) component(v *hlo.Value, dim int, c int64, depth int) Interval {
	whole, def, shape := a.Of(v), Unconstrained(v).Def, v.Type.Shape
	if def == nil || depth == 0 || dim < 0 || dim >= len(shape) || shape[dim] <= 1 || whole.IsPoint() || !Tracks(v.Type) {
		return whole
	}
	switch {
	case def.Code == hlo.Constant:
		l, stride := def.Attrs.Literal("value"), hlo.Strides(shape)[dim]
		bounds := Point(l.Int(c * stride))
		for i := c * stride; i < l.Type.Elements(); i++ {
			if i/stride%shape[dim] == c {
				bounds = bounds.join(Point(l.Int(i)))
			}
		}
		return bounds
	case def.Code == hlo.Concatenate && def.Attrs.Int("dimension") == int64(dim):
		for _, piece := range def.Operands {
			if c < piece.Type.Shape[dim] {
				return a.component(piece, dim, c, depth-1)
			}
			c -= piece.Type.Shape[dim]
		}
	case def.Code == hlo.BroadcastInDim:
		return a.component(def.Operands[0], slices.Index(def.Attrs.Ints("broadcast_dimensions"), int64(dim)), c, depth-1)
	case def.Code == hlo.Reshape && dim == len(shape)-1:
		if from := def.Operands[0].Type.Shape; from[len(from)-1] == shape[dim] {
			return a.component(def.Operands[0], len(from)-1, c, depth-1)
		}
	case def.Code.Is(hlo.Elementwise):
		column := New()
		for _, x := range def.Operands {
			column.known[x] = a.component(x, dim, c, depth-1)
		}
		return whole.meet(column.Predict(def))
	}
	return whole
}

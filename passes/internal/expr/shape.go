package expr

import (
	"slices"

	hlo "glia/stablehlo"
)

// Size is the length of one of x's dimensions.
func (x Expr) Size(dim int) int64 { return x.Type.Shape[dim] }

// resized returns x's type with another length in one dimension.
func (x Expr) resized(dim int, size int64) hlo.Type {
	shape := slices.Clone(x.Type.Shape)
	shape[dim] = size
	return x.Type.WithShape(shape...)
}

// only returns a list with an entry for each of x's dimensions, all zero but one.
func (x Expr) only(dim int, n int64) hlo.IntsAttr {
	list := make(hlo.IntsAttr, x.Type.Rank())
	list[dim] = n
	return list
}

// Reshape returns x's elements in another shape.
func (x Expr) Reshape(shape ...int64) Expr { return Of(x.b, x.b.Reshape(x.Value, shape)) }

// Reverse returns x backwards along one dimension.
func (x Expr) Reverse(dim int) Expr { return Of(x.b, x.b.Reverse(x.Value, int64(dim))) }

// Transpose returns the tensor whose dimension d is x's dimension order[d].
func (x Expr) Transpose(order ...int64) Expr { return Of(x.b, x.b.Transpose(x.Value, order)) }

// Cut returns the positions of x from start up to end along one dimension.
func (x Expr) Cut(dim int, start, end int64) Expr {
	return Of(x.b, x.b.Slice(x.Value, x.only(dim, start), x.resized(dim, end-start).Shape))
}

// Extend returns x followed by zeros, up to a size along one dimension.
func (x Expr) Extend(dim int, size int64) Expr {
	return Of(x.b, x.b.Value(hlo.Pad, x.resized(dim, size), hlo.Attrs{
		{Name: "edge_padding_low", Value: x.only(dim, 0)},
		{Name: "edge_padding_high", Value: x.only(dim, size-x.Size(dim))},
		{Name: "interior_padding", Value: x.only(dim, 0)},
	}, x.Value, x.b.Zeros(x.Type.WithShape())))
}

// Concat joins pieces along one dimension.
func Concat(dim int, pieces ...Expr) Expr {
	values := make([]*hlo.Value, len(pieces))
	for i, piece := range pieces {
		values[i] = piece.Value
	}
	return Of(pieces[0].b, pieces[0].b.Concatenate(dim, values...))
}

// Window is Cut at a start that is an integer scalar.
func (x Expr) Window(dim int, start Expr, size int64) Expr {
	return Of(x.b, x.b.DynamicSlice(x.Value, x.corner(dim, start), x.resized(dim, size).Shape))
}

// Write returns x with a Window replaced by update.
func (x Expr) Write(dim int, start, update Expr) Expr {
	return Of(x.b, x.b.Apply(hlo.DynamicUpdateSlice, append([]*hlo.Value{x.Value, update.Value}, x.corner(dim, start)...)...))
}

func (x Expr) corner(dim int, start Expr) []*hlo.Value {
	corner := slices.Repeat([]*hlo.Value{start.Like(0).Value}, x.Type.Rank())
	corner[dim] = start.Value
	return corner
}

// Dims names the dimensions of one operand of a Dot.
type Dims struct{ Batch, Summed []int64 }

// Dot returns the general product of x and y, whose dimensions are the batch, then the rest of x's, then the rest of y's.
func Dot(x Expr, ofX Dims, y Expr, ofY Dims) Expr {
	var shape []int64
	for _, d := range ofX.Batch {
		shape = append(shape, x.Type.Shape[d])
	}
	shape = slices.Concat(shape, ofX.rest(x), ofY.rest(y))
	return Of(x.b, x.b.Value(hlo.DotGeneral, x.Type.WithShape(shape...), hlo.Attrs{
		{Name: "lhs_batching_dimensions", Value: hlo.IntsAttr(ofX.Batch)},
		{Name: "rhs_batching_dimensions", Value: hlo.IntsAttr(ofY.Batch)},
		{Name: "lhs_contracting_dimensions", Value: hlo.IntsAttr(ofX.Summed)},
		{Name: "rhs_contracting_dimensions", Value: hlo.IntsAttr(ofY.Summed)},
	}, x.Value, y.Value))
}

func (dims Dims) rest(x Expr) (sizes []int64) {
	for d, size := range x.Type.Shape {
		if !slices.Contains(dims.Batch, int64(d)) && !slices.Contains(dims.Summed, int64(d)) {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

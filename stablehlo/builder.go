package stablehlo

import (
	"slices"

	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

// Builder emits ops and infers their result types. It trusts its caller to meet each op's constraints.
type Builder struct {
	Loc diag.Loc // given to every op
	// Insert places a new op and returns the values that stand for its results, which may be those of other ops.
	Insert func(*Op) []*Value
}

// Builder returns a Builder that emits at the end of r.
func (r *Region) Builder() Builder {
	return Builder{Loc: r.ReturnLoc, Insert: func(op *Op) []*Value {
		op.Operands = slices.Clone(op.Operands) // passes substitute operands in place
		r.Ops = append(r.Ops, op)
		return op.Results
	}}
}

// Op emits an op with any regions and results.
func (b *Builder) Op(code Opcode, operands []*Value, attrs Attrs, regions []*Region, types ...Type) []*Value {
	op := NewOp(code, b.Loc, operands, attrs, types...)
	op.Regions = regions
	return b.Insert(op)
}

// Value emits an op with no regions and one result, of type t.
func (b *Builder) Value(code Opcode, t Type, attrs Attrs, operands ...*Value) *Value {
	return b.Op(code, operands, attrs, nil, t)[0]
}

// Apply emits an op with no attributes whose result has the type of its first operand.
func (b *Builder) Apply(code Opcode, operands ...*Value) *Value {
	return b.Value(code, operands[0].Type, nil, operands...)
}

// Constant emits a literal.
func (b *Builder) Constant(l *Literal) *Value { return b.Value(Constant, l.Type, Attrs{{"value", l}}) }

// Zeros emits the tensor of type t whose every bit is clear.
func (b *Builder) Zeros(t Type) *Value { return b.Constant(&Literal{t, make([]byte, t.DType.Size())}) }

// Int emits the integer or Bool tensor of type t whose every element is n, wrapped to fit.
func (b *Builder) Int(t Type, n int64) *Value { return b.Constant(Splat(t, uint64(n))) }

// Float emits the floating-point tensor of type t whose every element is x, rounded.
func (b *Builder) Float(t Type, x float64) *Value { return b.Constant(Splat(t, t.DType.FromFloat(x))) }

// ApplyInt emits a binary op on the integer tensor x and the number n.
func (b *Builder) ApplyInt(code Opcode, x *Value, n int64) *Value {
	return b.Apply(code, x, b.Int(x.Type, n))
}

// Convert emits x's values in another element type.
func (b *Builder) Convert(x *Value, element dtype.DType) *Value {
	if x.Type.DType == element {
		return x
	}
	return b.Value(Convert, x.Type.WithDType(element), nil, x)
}

// Bitcast emits x's bits as another element type of the same width.
func (b *Builder) Bitcast(x *Value, element dtype.DType) *Value {
	return b.Value(BitcastConvert, x.Type.WithDType(element), nil, x)
}

// Compare emits a comparison, such as "LT", in the natural order of the operands' type.
func (b *Builder) Compare(direction string, x, y *Value) *Value {
	attrs := Attrs{{"comparison_direction", EnumAttr{"comparison_direction", direction}}}
	return b.Value(Compare, x.Type.WithDType(dtype.Bool), attrs, x, y)
}

// Select emits onTrue where pred holds and onFalse elsewhere.
func (b *Builder) Select(pred, onTrue, onFalse *Value) *Value {
	return b.Value(Select, onTrue.Type, nil, pred, onTrue, onFalse)
}

// Reshape emits x's elements in another shape.
func (b *Builder) Reshape(x *Value, shape []int64) *Value {
	if slices.Equal(x.Type.Shape, shape) {
		return x
	}
	return b.Value(Reshape, x.Type.WithShape(shape...), nil, x)
}

// Broadcast emits x repeated to fill shape, in which x's dimension d is dims[d].
func (b *Builder) Broadcast(x *Value, shape []int64, dims ...int64) *Value {
	return b.Value(BroadcastInDim, x.Type.WithShape(shape...), Attrs{{"broadcast_dimensions", IntsAttr(dims)}}, x)
}

// Transpose emits the tensor whose dimension d is x's dimension order[d].
func (b *Builder) Transpose(x *Value, order []int64) *Value {
	shape := make([]int64, len(order))
	for d, from := range order {
		shape[d] = x.Type.Shape[from]
	}
	return b.Value(Transpose, x.Type.WithShape(shape...), Attrs{{"permutation", IntsAttr(order)}}, x)
}

// Concatenate emits pieces joined along one dimension.
func (b *Builder) Concatenate(dim int, pieces ...*Value) *Value {
	shape := slices.Clone(pieces[0].Type.Shape)
	for _, piece := range pieces[1:] {
		shape[dim] += piece.Type.Shape[dim]
	}
	return b.Value(Concatenate, pieces[0].Type.WithShape(shape...), Attrs{{"dimension", I64(int64(dim))}}, pieces...)
}

// Iota emits each position's coordinate along one dimension of t.
func (b *Builder) Iota(t Type, dim int) *Value {
	return b.Value(Iota, t, Attrs{{"iota_dimension", I64(int64(dim))}})
}

// View emits a glia.view of type t. It reads x from memory, where x must therefore be.
func (b *Builder) View(x *Value, t Type, offset int64, strides []int64) *Value {
	return b.Value(View, t, Attrs{{"offset", I64(offset)}, {"strides", IntsAttr(strides)}}, x)
}

// DenseView emits the view that has x's bytes, in the same order, as a tensor of type t.
func (b *Builder) DenseView(x *Value, t Type) *Value { return b.View(x, t, 0, Strides(t.Shape)) }

// Reverse emits x backwards along one dimension.
func (b *Builder) Reverse(x *Value, dim int64) *Value {
	return b.Value(Reverse, x.Type, Attrs{{"dimensions", IntsAttr{dim}}}, x)
}

// Slice emits the box of x that has the given start and shape.
func (b *Builder) Slice(x *Value, start, shape []int64) *Value {
	limit := make(IntsAttr, len(start))
	for d := range limit {
		limit[d] = start[d] + shape[d]
	}
	strides := slices.Repeat(IntsAttr{1}, len(start))
	attrs := Attrs{{"start_indices", IntsAttr(start)}, {"limit_indices", limit}, {"strides", strides}}
	return b.Value(Slice, x.Type.WithShape(shape...), attrs, x)
}

// DynamicSlice emits the box of x that has the given shape, at a start that is computed.
func (b *Builder) DynamicSlice(x *Value, start []*Value, shape []int64) *Value {
	return b.Value(DynamicSlice, x.Type.WithShape(shape...), Attrs{{"slice_sizes", IntsAttr(shape)}}, append([]*Value{x}, start...)...)
}

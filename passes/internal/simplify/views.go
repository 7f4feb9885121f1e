package simplify

import (
	"bytes"
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// maxSearchedPieces keeps many slices of one long concatenation from taking quadratic time.
const maxSearchedPieces = 32

// maxStacked is the most pieces that a kernel interleaves as fast as it writes them apart.
const maxStacked = 4

func uniformConstant(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	l := op.Attrs.Literal("value")
	size := int(l.Type.DType.Size())
	if len(l.Data) <= size || !bytes.Equal(l.Data[size:], l.Data[:len(l.Data)-size]) {
		return nil
	}
	return r.Constant(&hlo.Literal{Type: l.Type, Data: bytes.Clone(l.Data[:size])})
}

func viewOfSplat(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	if l := rewrite.SplatOf(op.Operands[0]); l != nil {
		return r.Respread(l, op.Results[0].Type.Shape)
	}
	return nil
}

// squeezeBroadcast leaves every broadcast with an operand that has no dimension of size 1, which the rules below use.
func squeezeBroadcast(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	x := op.Operands[0]
	if !slices.Contains(x.Type.Shape, 1) {
		return nil
	}
	long := rewrite.LongDims(x.Type.Shape)
	squeezed := r.Reshape(x, rewrite.Pick(x.Type.Shape, long))
	return r.Broadcast(squeezed, op.Results[0].Type.Shape, rewrite.Pick(broadcastDims(op), long)...)
}

func broadcastDims(op *hlo.Op) []int64 { return op.Attrs.Ints("broadcast_dimensions") }

func broadcastAsReshape(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	x, t := op.Operands[0], op.Results[0].Type
	if x.Type.Elements() != t.Elements() || !slices.IsSorted(broadcastDims(op)) {
		return nil
	}
	return r.Reshape(x, t.Shape)
}

func broadcastOfBroadcast(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	inner := rewrite.DefOf(op.Operands[0], hlo.BroadcastInDim)
	if inner == nil {
		return nil
	}
	dims := rewrite.Pick(broadcastDims(op), broadcastDims(inner))
	return r.Broadcast(inner.Operands[0], op.Results[0].Type.Shape, dims...)
}

func reshapeOfReshape(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	if inner := rewrite.DefOf(op.Operands[0], hlo.Reshape); inner != nil {
		return r.Reshape(inner.Operands[0], op.Results[0].Type.Shape)
	}
	return nil
}

// reshapeOfBroadcast applies where the reshape only adds and removes dimensions of size 1.
func reshapeOfBroadcast(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	inner := rewrite.DefOf(op.Operands[0], hlo.BroadcastInDim)
	if inner == nil || !inner.Operands[0].Type.IsStatic() {
		return nil
	}
	from, to := op.Operands[0].Type.Shape, op.Results[0].Type.Shape
	longFrom, longTo := rewrite.LongDims(from), rewrite.LongDims(to)
	if !slices.Equal(rewrite.Pick(from, longFrom), rewrite.Pick(to, longTo)) {
		return nil
	}
	dims := rewrite.Map(broadcastDims(inner), func(d int64) int64 { return longTo[slices.Index(longFrom, d)] })
	return r.Broadcast(inner.Operands[0], to, dims...)
}

// transposeAsReshape applies where only dimensions of size 1 move.
func transposeAsReshape(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	shape := op.Results[0].Type.Shape
	if !slices.IsSorted(rewrite.Pick(op.Attrs.Ints("permutation"), rewrite.LongDims(shape))) {
		return nil
	}
	return r.Reshape(op.Operands[0], shape)
}

func transposeOfTranspose(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	inner := rewrite.DefOf(op.Operands[0], hlo.Transpose)
	if inner == nil {
		return nil
	}
	both := hlo.IntsAttr(rewrite.Pick(inner.Attrs.Ints("permutation"), op.Attrs.Ints("permutation")))
	return r.Value(hlo.Transpose, op.Results[0].Type, op.Attrs.With("permutation", both), inner.Operands[0])
}

// transposeOfStack applies where a few single positions are joined along a dimension that then becomes the last.
func transposeOfStack(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	inner, order := rewrite.DefOf(op.Operands[0], hlo.Concatenate), op.Attrs.Ints("permutation")
	last := len(order) - 1
	if inner == nil || inner.Attrs.Int("dimension") != order[last] || !slices.IsSorted(order[:last]) {
		return nil
	}
	if count := len(inner.Operands); count > maxStacked || op.Results[0].Type.Shape[last] != int64(count) {
		return nil
	}
	return r.Concatenate(last, rewrite.Map(inner.Operands, func(piece *hlo.Value) *hlo.Value { return r.Transpose(piece, order) })...)
}

// idleStrides resets the strides that are never taken, which may be long enough to overflow an address.
func idleStrides(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	t, start := op.Results[0].Type, op.Attrs.Ints("start_indices")
	for d, stride := range op.Attrs.Ints("strides") {
		if stride > 1 && t.Shape[d] == 1 {
			limit, strides := slices.Clone(op.Attrs.Ints("limit_indices")), slices.Clone(op.Attrs.Ints("strides"))
			limit[d], strides[d] = start[d]+1, 1
			attrs := op.Attrs.With("limit_indices", hlo.IntsAttr(limit)).With("strides", hlo.IntsAttr(strides))
			return r.Value(hlo.Slice, t, attrs, op.Operands...)
		}
	}
	return nil
}

// sliceOfConcatenate applies where the slice is exactly one of the pieces.
func sliceOfConcatenate(_ *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	inner := rewrite.DefOf(op.Operands[0], hlo.Concatenate)
	if inner == nil || len(inner.Operands) > maxSearchedPieces {
		return nil
	}
	dim := inner.Attrs.Int("dimension")
	start, stride := op.Attrs.Ints("start_indices")[dim], op.Attrs.Ints("strides")[dim]
	for _, piece := range inner.Operands {
		if start == 0 && stride == 1 && piece.Type.Equal(op.Results[0].Type) {
			return piece
		}
		start -= piece.Type.Shape[dim]
	}
	return nil
}

func idleReverse(_ *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	x := op.Operands[0]
	if hlo.Product(rewrite.Pick(x.Type.Shape, op.Attrs.Ints("dimensions"))) == 1 {
		return x
	}
	return nil
}

func dropEmptyPieces(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	switch {
	case len(op.Operands) == 1:
		return op.Operands[0]
	case slices.ContainsFunc(op.Operands, rewrite.IsEmpty):
		pieces := slices.DeleteFunc(slices.Clone(op.Operands), rewrite.IsEmpty)
		return r.Value(hlo.Concatenate, op.Results[0].Type, op.Attrs, pieces...)
	default:
		return nil
	}
}

func padOfEmpty(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	if rewrite.IsEmpty(op.Operands[0]) {
		return r.Broadcast(op.Operands[1], op.Results[0].Type.Shape)
	}
	return nil
}

func idlePad(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	for _, name := range []string{"edge_padding_low", "interior_padding"} {
		if slices.ContainsFunc(op.Attrs.Ints(name), func(n int64) bool { return n != 0 }) {
			return nil
		}
	}
	return sameType(r, op)
}

// negativePad slices out the elements that survive, and pads those.
func negativePad(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	ints := func(name string) hlo.IntsAttr { return slices.Clone(op.Attrs.Ints(name)) }
	low, high, interior := ints("edge_padding_low"), ints("edge_padding_high"), ints("interior_padding")
	if !slices.ContainsFunc(slices.Concat(low, high), func(n int64) bool { return n < 0 }) {
		return nil
	}
	x, t := op.Operands[0], op.Results[0].Type
	first, count := make([]int64, t.Rank()), slices.Clone(x.Type.Shape)
	for d, size := range t.Shape {
		step := min(count[d]-1, 1)*interior[d] + 1
		if low[d] < 0 {
			first[d] = min(-(low[d]+1)/step, count[d]-1) + 1
		}
		if low[d] += first[d] * step; first[d] == count[d] || low[d] >= size {
			return r.Broadcast(op.Operands[1], t.Shape)
		}
		count[d] = min(count[d]-first[d], (size-1-low[d])/step+1)
		high[d] = size - low[d] - (count[d]-1)*step - 1
	}
	attrs := op.Attrs.With("edge_padding_low", low).With("edge_padding_high", high)
	return r.Value(hlo.Pad, t, attrs, r.Slice(x, first, count), op.Operands[1])
}

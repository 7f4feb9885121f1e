package expand

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// Cores share a reduction by its results, so a large one with few is first made into one with many.
const (
	minSplitInput = 1 << 17
	fewResults    = 16
	fewColumns    = 256 // results that are neighbours in the input, which cores would share badly
	minPieces     = 16
	maxPieces     = 256 // a dimension with no divisor up to this is cut into single positions
	minPiece      = 64
	fewSums       = 128 * 128 // of a dot
	minDotPiece   = 1024      // products in each sum
)

// splitReduce reduces equal pieces of the outermost reduced dimension apart, and then their results.
func splitReduce(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	x, init, t := op.Operands[0], op.Operands[1], op.Results[0].Type
	code := rewrite.SoleOp(op.Regions[0])
	dims, few := slices.Sorted(slices.Values(op.Attrs.Ints("dimensions"))), int64(fewResults)
	if !slices.Contains(dims, int64(x.Type.Rank()-1)) {
		few = fewColumns
	}
	if t.Elements() >= few || x.Type.Elements() < minSplitInput || !repeatable(code, init) {
		return nil
	}
	d, size := dims[0], x.Type.Shape[dims[0]]
	pieces := piecesOf(size)
	if pieces == 1 || x.Type.Elements()/pieces < minPiece*t.Elements() {
		return nil
	}
	return r.Reduce(code, r.Reduce(code, cut(r, x, d, pieces), init, rewrite.Map(dims, func(d int64) int64 { return d + 1 })...), init, d)
}

func piecesOf(size int64) int64 {
	for pieces := int64(minPieces); pieces <= maxPieces; pieces++ {
		if size%pieces == 0 {
			return pieces
		}
	}
	return size
}

// cut makes dimension d into two, the first of which counts the pieces.
func cut(r *rewrite.Rewriter, x *hlo.Value, d, pieces int64) *hlo.Value {
	return r.Reshape(x, slices.Replace(slices.Clone(x.Type.Shape), int(d), int(d)+1, pieces, x.Type.Shape[d]/pieces))
}

// splitDot makes pieces of the first contracted dimension into a batch, and then sums over that.
func splitDot(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	t, summed := op.Results[0].Type, op.Attrs.Ints("lhs_contracting_dimensions")
	hasPieces := len(op.Attrs.Ints("lhs_batching_dimensions")) > 0 && t.Shape[0] >= minPieces // as this rule's own result does
	if t.Elements() > fewSums || len(summed) == 0 || hasPieces || t.DType.IsComplex() {
		return nil
	}
	sizes := rewrite.Pick(op.Operands[0].Type.Shape, summed)
	pieces := piecesOf(sizes[0])
	if pieces < 2 || pieces > maxPieces || hlo.Product(sizes)/pieces < minDotPiece {
		return nil
	}
	var operands []*hlo.Value
	attrs := op.Attrs
	for i, side := range []string{"lhs", "rhs"} {
		batch, summed := side+"_batching_dimensions", side+"_contracting_dimensions"
		d := op.Attrs.Ints(summed)[0]
		moved := func(name string) hlo.IntsAttr {
			return rewrite.Map(op.Attrs.Ints(name), func(dim int64) int64 { return dim + min(1, max(0, dim-d+1)) })
		}
		operands = append(operands, cut(r, op.Operands[i], d, pieces))
		attrs = attrs.With(batch, slices.Insert(moved(batch), 0, d)).With(summed, moved(summed))
	}
	partial := r.Value(hlo.DotGeneral, t.WithShape(slices.Concat([]int64{pieces}, t.Shape)...), attrs, operands...)
	return r.Reduce(hlo.Add, partial, r.Zeros(t.Scalar()), 0)
}

// repeatable reports whether a reduction by code may start from init more than once.
func repeatable(code hlo.Opcode, init *hlo.Value) bool {
	switch l := rewrite.SplatOf(init); code {
	case hlo.Maximum, hlo.Minimum, hlo.And, hlo.Or:
		return true
	case hlo.Add, hlo.Xor:
		return l != nil && !slices.ContainsFunc(l.Data, func(b byte) bool { return b != 0 })
	default:
		return false
	}
}

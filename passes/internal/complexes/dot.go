package complexes

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// Up to maxSmallTerms, a dot is one elementwise kernel, since four matrix products would be all overhead.
const maxSmallTerms = 4

// dot takes four real products. Gauss's three would lose the accuracy of the smaller part.
func dot(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	lhs, rhs, t := op.Operands[0], op.Operands[1], op.Results[0].Type.Part()
	contracted := rewrite.Pick(lhs.Type.Shape, op.Attrs.Ints("lhs_contracting_dimensions"))
	if hlo.Product(contracted) <= maxSmallTerms {
		return sumOfProducts(r, op, contracted)
	}
	product := func(left, right side) *hlo.Value {
		return r.Value(hlo.DotGeneral, t, op.Attrs, left.of(&r.Builder, lhs), right.of(&r.Builder, rhs))
	}
	return join(r,
		r.Apply(hlo.Subtract, product(realSide, realSide), product(imagSide, imagSide)),
		r.Apply(hlo.Add, product(realSide, imagSide), product(imagSide, realSide)))
}

// sumOfProducts computes a small dot as the specification writes it: each complex product is rounded, and then added.
func sumOfProducts(r *rewrite.Rewriter, op *hlo.Op, contracted []int64) *hlo.Value {
	t, n := op.Results[0].Type, hlo.Product(contracted)
	batch := len(op.Attrs.Ints("lhs_batching_dimensions"))
	nextFree := batch
	// factors returns, for each term of the sum, an operand's factor in the shape of the result.
	factors := func(x *hlo.Value, name string) (terms []*hlo.Value) {
		leading := slices.Concat(op.Attrs.Ints(name+"_contracting_dimensions"), op.Attrs.Ints(name+"_batching_dimensions"))
		free := rewrite.Except(x.Type.Rank(), leading)
		dims := rewrite.Where(nextFree+len(free), func(d int64) bool { return d < int64(batch) || d >= int64(nextFree) })
		nextFree += len(free)
		shape := rewrite.Pick(t.Shape, dims)
		x = r.Reshape(r.Transpose(x, slices.Concat(leading, free)), slices.Concat([]int64{n}, shape))
		for k := range n {
			term := r.Slice(x, append([]int64{k}, make([]int64, len(shape))...), slices.Concat([]int64{1}, shape))
			terms = append(terms, r.Broadcast(r.Reshape(term, shape), t.Shape, dims...))
		}
		return terms
	}
	lhs, rhs := factors(op.Operands[0], "lhs"), factors(op.Operands[1], "rhs")
	sum := r.Zeros(t)
	for k := range n {
		sum = r.Apply(hlo.Add, sum, r.Apply(hlo.Multiply, lhs[k], rhs[k]))
	}
	return sum
}

package window

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// sliceAlong emits x[first:limit:stride] along one dimension.
func sliceAlong(r *rewrite.Rewriter, x *hlo.Value, dim int, first, limit, stride int64) *hlo.Value {
	shape, limits := slices.Clone(x.Type.Shape), slices.Clone(x.Type.Shape)
	starts, strides := make([]int64, len(shape)), slices.Repeat([]int64{1}, len(shape))
	shape[dim], starts[dim], limits[dim], strides[dim] = ceilDiv(limit-first, stride), first, limit, stride
	return r.Value(hlo.Slice, x.Type.WithShape(shape...), hlo.Attrs{
		{Name: "start_indices", Value: hlo.IntsAttr(starts)},
		{Name: "limit_indices", Value: hlo.IntsAttr(limits)},
		{Name: "strides", Value: hlo.IntsAttr(strides)},
	}, x)
}

// repeat emits each slice of x along dimension d counts[d] times in a row.
func repeat(r *rewrite.Rewriter, x *hlo.Value, counts []int64) *hlo.Value {
	var apart, dims, joined []int64
	for d, size := range x.Type.Shape {
		apart, dims, joined = append(apart, size, counts[d]), append(dims, 2*int64(d)), append(joined, size*counts[d])
	}
	return r.Reshape(r.Broadcast(x, apart, dims...), joined)
}

// moveDim returns the permutation that moves one dimension and keeps the order of the others.
func moveDim(rank, from, to int) []int64 {
	return slices.Insert(slices.Delete(rewrite.Span(0, rank), from, from+1), to, int64(from))
}

func inverse(permutation []int64) []int64 {
	inverse := make([]int64, len(permutation))
	for from, to := range permutation {
		inverse[to] = int64(from)
	}
	return inverse
}

// ceilDiv needs n > -m.
func ceilDiv(n, m int64) int64 { return (n + m - 1) / m }

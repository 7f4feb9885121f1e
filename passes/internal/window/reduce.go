package window

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

func reduceWindow(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	n, combiner := len(op.Results), op.Regions[0]
	w := poolingWindow(op, op.Results[0].Type.Shape)
	dim, cumulative := w.cumulativeDim(op.Operands[0].Type.Shape)
	if cumulative && fitsScan(op) {
		return nil // a later pass makes it a glia.scan
	}
	operands := r.ConvertLike(op.Operands, op.Results)
	inputs, inits := operands[:n], operands[n:]
	if cumulative {
		return w.accumulate(r, inputs, inits, dim, combiner)
	}
	repeats := w.removeRepeats(inputs[0].Type.Shape)
	windows := make([]*hlo.Value, n)
	for i, x := range inputs {
		windows[i] = w.slide(r, x, filler(r, combiner, i, inits[i]))
	}
	return rewrite.Map(w.reduce(r, windows, inits, combiner), func(v *hlo.Value) *hlo.Value { return repeat(r, v, repeats) })
}

// fitsScan reports whether glia.scan, which has one real input, can do the work. Complex numbers add part by part.
func fitsScan(op *hlo.Op) bool {
	combiner, isComplex := op.Regions[0], op.Results[0].Type.DType.IsComplex()
	return len(op.Results) == 1 && rewrite.IsPlain(combiner) && (!isComplex || rewrite.SoleOp(combiner) == hlo.Add)
}

// removeRepeats stills each axis along which the window holds one element at a time, at several places in a row, as in
// the gradient of average pooling. It returns the number of those places for each axis.
func (w window) removeRepeats(shape []int64) []int64 {
	repeats := slices.Repeat([]int64{1}, len(w))
	for d, a := range w {
		if n := a.size; a == (axis{places: n * shape[d], stride: 1, size: n, dilation: 1, low: n - 1, baseDilation: n}) {
			w[d], repeats[d] = still(shape[d]), n
		}
	}
	return repeats
}

// filler returns the value of one input's padding. The specification pads with init, which it wants to be an identity.
// XLA skips the padding instead, so where init could count again and again, the true identity stands in.
func filler(r *rewrite.Rewriter, combiner *hlo.Region, input int, init *hlo.Value) *hlo.Value {
	op, x, y := combiner.Results[input].Def, combiner.Args[input], combiner.Args[len(combiner.Results)+input]
	if op == nil || !slices.Contains(op.Operands, x) || !slices.Contains(op.Operands, y) {
		return init
	}
	switch op.Code {
	case hlo.Add, hlo.Xor:
		return r.Convert(r.Int(hlo.Tensor(dtype.I32), 0), init.Type.DType)
	case hlo.Multiply:
		return r.Convert(r.Int(hlo.Tensor(dtype.I32), 1), init.Type.DType)
	default:
		return init
	}
}

// cumulativeDim recognises a running reduction: a window as long as one dimension, that ends at each element in turn or
// begins there.
func (w window) cumulativeDim(shape []int64) (dim int, ok bool) {
	moving := rewrite.Where(len(w), func(d int64) bool { return w[d] != still(shape[d]) })
	if len(moving) != 1 {
		return 0, false
	}
	dim = int(moving[0])
	suffixes := still(shape[dim])
	suffixes.size = shape[dim]
	prefixes := suffixes
	prefixes.low = shape[dim] - 1
	return dim, w[dim] == prefixes || w[dim] == suffixes
}

// accumulate computes a running reduction by doubling: after the step of distance d, each element stands for 2d inputs.
func (w window) accumulate(r *rewrite.Rewriter, values, inits []*hlo.Value, dim int, combiner *hlo.Region) []*hlo.Value {
	shape, n := values[0].Type.Shape, w[dim].size
	part := func(first, limit int64) []*hlo.Value {
		return rewrite.Map(values, func(v *hlo.Value) *hlo.Value { return sliceAlong(r, v, dim, first, limit, 1) })
	}
	for d := int64(1); d < n; d *= 2 {
		joined := r.Lift(combiner, slices.Concat(part(0, n-d), part(d, n))...)
		front, back := part(0, d), joined
		if w[dim].low == 0 {
			front, back = joined, part(n-d, n)
		}
		for i := range values {
			values[i] = r.Concatenate(dim, front[i], back[i])
		}
	}
	starts := rewrite.Map(inits, func(init *hlo.Value) *hlo.Value { return r.Broadcast(init, shape) })
	return r.Lift(combiner, slices.Concat(starts, values)...)
}

package window

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// maxPhases limits the number of convolutions that one becomes, since each is compiled apart.
const maxPhases = 16

// byPhases is convolve without the products of the zeros between the elements of a dilated input, which the gradient of
// a strided convolution has. With a dilation of 2, the even places meet elements under every other tap and the odd
// places under the rest: two plain convolutions, whose results interleave.
func (c conv) byPhases(kernel *hlo.Value, w window, budget int64) *hlo.Value {
	d := slices.IndexFunc(w, func(a axis) bool {
		return a.baseDilation > 1 && a.baseDilation <= min(budget, a.places) && a.stride == 1 && a.dilation == 1
	})
	if d < 0 {
		return c.convolve(kernel, w)
	}
	a, w := w[d], slices.Clone(w)
	phases := make([]*hlo.Value, a.baseDilation)
	for p := range a.baseDilation {
		var firstTap int64
		w[d], firstTap = a.phase(p)
		phases[p] = c.byPhases(sliceAlong(c.Rewriter, kernel, d, firstTap, a.size, a.baseDilation), w, budget/a.baseDilation)
	}
	return sliceAlong(c.Rewriter, interleave(c.Rewriter, phases, d+1), d+1, 0, a.places, 1)
}

// phase returns the axis over the undilated input for place p and every baseDilation'th after it, and the first tap
// that meets an element there. All phases have as many places, so the last of them may be spare.
func (a axis) phase(p int64) (phase axis, firstTap int64) {
	period := a.baseDilation
	firstTap = ((a.low-p)%period + period) % period
	phase = still(ceilDiv(a.places, period))
	phase.size, phase.low = ceilDiv(a.size-firstTap, period), (a.low-p-firstTap)/period
	return phase, min(firstTap, a.size)
}

// interleave takes one slice along dim from each value in turn.
func interleave(r *rewrite.Rewriter, values []*hlo.Value, dim int) *hlo.Value {
	shape := slices.Clone(values[0].Type.Shape)
	apart := slices.Insert(slices.Clone(shape), dim+1, 1)
	shape[dim] *= int64(len(values))
	pieces := rewrite.Map(values, func(v *hlo.Value) *hlo.Value { return r.Reshape(v, apart) })
	return r.Reshape(r.Concatenate(dim+1, pieces...), shape)
}

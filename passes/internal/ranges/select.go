package ranges

import hlo "glia/stablehlo"

// ofSelect goes element by element where the predicate is a constant, as it is when JAX wraps a NumPy array of indices
// that has negative ones.
func (a *Analysis) ofSelect(op *hlo.Op) Interval {
	pred, t := op.Operands[0], op.Results[0].Type
	if truth := a.Of(pred); truth.IsPoint() {
		return a.Of(op.Operands[2-truth.Lo])
	}
	bounds := a.Given(op.Operands[1], pred, true).join(a.Given(op.Operands[2], pred, false))
	truths := tableOf(pred)
	if truths == nil || !t.DType.IsInteger() || !a.scans(pred.Type.Elements()) {
		return bounds
	}
	chosen := func(i int64) Interval { return a.element(op.Operands[2-truths.Int(i)], i) }
	each := chosen(0)
	for i := range pred.Type.Elements() {
		each = each.join(chosen(i))
	}
	return bounds.meet(each)
}

// element bounds the element of v at position i in row-major order.
func (a *Analysis) element(v *hlo.Value, i int64) Interval {
	if l := tableOf(v); l != nil {
		return Point(l.Int(i))
	}
	if sum := v.Def; sum != nil && sum.Code == hlo.Add && tableOf(sum.Operands[0]) != nil {
		return corners(a.element(sum.Operands[0], i), a.Of(sum.Operands[1]), add).wrap(v.Type.DType)
	}
	return a.Of(v)
}

// tableOf returns v's literal if v is a constant other than a splat, or else nil.
func tableOf(v *hlo.Value) *hlo.Literal {
	if l := v.Literal(); l != nil && !l.IsSplat() {
		return l
	}
	return nil
}

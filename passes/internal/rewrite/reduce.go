package rewrite

import hlo "glia/stablehlo"

// Combiner returns the region that applies one binary op to two scalars of type t. SoleOp is its inverse.
func (r *Rewriter) Combiner(code hlo.Opcode, t hlo.Type) *hlo.Region {
	return r.Region([]hlo.Type{t, t}, func(args []*hlo.Value) []*hlo.Value { return []*hlo.Value{r.Apply(code, args...)} })
}

// Reduce emits the reduction of x along dims by one binary op, from the scalar init.
func (r *Rewriter) Reduce(code hlo.Opcode, x, init *hlo.Value, dims ...int64) *hlo.Value {
	t := x.Type.WithShape(Pick(x.Type.Shape, Except(x.Type.Rank(), dims))...)
	attrs := hlo.Attrs{{Name: "dimensions", Value: hlo.IntsAttr(dims)}}
	return r.Op(hlo.Reduce, []*hlo.Value{x, init}, attrs, []*hlo.Region{r.Combiner(code, init.Type)}, t)[0]
}

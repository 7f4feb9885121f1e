package complexes

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// parameters are a function's arguments. The complex ones lie in memory as interleaved pairs.
type parameters []*hlo.Value

func (p parameters) hold(z *hlo.Value) bool {
	return isComplex(z) && z.Index < len(p) && p[z.Index] == z
}

// part is the rule for real and imag. It declines the arguments of inner regions, which stay whole until the rule for
// the region's own op binds them.
func (p parameters) part(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	switch z, s := op.Operands[0], side(slices.Index(sideOps[:], op.Code)); {
	case rewrite.DefOf(z, hlo.Complex) != nil:
		return z.Def.Operands[s]
	case p.hold(z):
		return s.read(r, z, z.Type.Part())
	default:
		return nil
	}
}

// loadRows loads whole pairs from a parameter, since to split it first would copy the table.
func (p parameters) loadRows(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	z, t := op.Operands[0], op.Results[0].Type.Part()
	if !p.hold(z) {
		return nil
	}
	table := r.DenseView(z, pairs(z.Type))
	access := hlo.RowAccessOf(op)
	access.RowStride *= 2
	access.Strides = append(rewrite.Map(access.Strides, func(stride int64) int64 { return 2 * stride }), 1)
	return joinSides(r, func(s side) *hlo.Value {
		attrs := s.ofAttrs(access.Attrs().With("fill", op.Attrs.Get("fill")))
		loaded := r.Value(hlo.LoadRows, pairs(t), attrs, table, op.Operands[1], op.Operands[2])
		start := append(make([]int64, t.Rank()), int64(s))
		return r.Reshape(r.Slice(loaded, start, append(slices.Clip(t.Shape), 1)), t.Shape)
	})
}

// read emits one part of the interleaved pairs that the bytes of memory hold.
func (s side) read(r *rewrite.Rewriter, memory *hlo.Value, t hlo.Type) *hlo.Value {
	strides := hlo.Strides(pairs(t).Shape)[:t.Rank()]
	return r.View(memory, t, int64(s), strides)
}

// pairs returns the real type that has t's shape and one more dimension, for the two parts.
func pairs(t hlo.Type) hlo.Type { return t.Part().WithShape(append(slices.Clip(t.Shape), 2)...) }

// interleave emits the real tensor that has the bytes of z.
func interleave(b *hlo.Builder, z *hlo.Value) *hlo.Value {
	column := func(s side) *hlo.Value { return b.Reshape(s.of(b, z), append(slices.Clip(z.Type.Shape), 1)) }
	return b.Concatenate(z.Type.Rank(), column(realSide), column(imagSide))
}

// interleaveResults makes each computed complex result a view of its interleaved parts.
func interleaveResults(body *hlo.Region) {
	b := body.Builder()
	for i, z := range body.Results {
		if isComplex(z) && z.Def != nil {
			body.Results[i] = b.DenseView(interleave(&b, z), z.Type)
		}
	}
}

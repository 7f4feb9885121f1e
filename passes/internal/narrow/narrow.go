// Package narrow removes the element types that the core lacks: integers of 2 and 4 bits, floats of 4, 6 and 8, and tf32.
//
// A value of such a type becomes the unsigned integer that stores it, so ops that move data keep every bit. An op that
// computes decodes its operands to 32 bits, exactly, and encodes its result:
//
//	%y = reverse %x : i4                     %y = reverse %x : ui8
//	%z = multiply %y, %y : i4        =>      %v = ((convert %y : i32) << 28) >> 28
//	                                         %z = convert (multiply %v, %v) & 15 : ui8
//
// Encoding clears an element's spare bits and decoding ignores them, so a parameter needs no cleaning.
package narrow

import (
	"glia/passes/internal/retype"
	"glia/passes/internal/rewrite"
	"glia/passes/internal/simplify"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// Run rewrites f, whose ops are those of the core, in place. Its signature is unchanged.
func Run(f *hlo.Func) {
	needed := rewrite.Defines(f.Body, isNarrow)
	f.Body.Walk(func(op *hlo.Op) { needed = needed || packsBools(op) })
	if !needed {
		return
	}
	body := &hlo.Region{ReturnLoc: f.Body.ReturnLoc}
	c := retype.New(body, stored, lower)
	c.Loc = f.Loc
	args := rewrite.Map(f.Body.Args, func(arg *hlo.Value) *hlo.Value { return viewAs(c, body.AddArg(arg.Type), stored(arg.Type)) })
	for i, v := range c.Inline(f.Body, args) {
		body.Results = append(body.Results, viewAs(c, v, f.Body.Results[i].Type))
	}
	rewrite.Sweep(body, simplify.Rules)
	f.Body = body
}

// viewAs costs nothing at run time.
func viewAs(c *retype.Copier, x *hlo.Value, t hlo.Type) *hlo.Value {
	if x.Type.DType == t.DType {
		return x
	}
	return c.DenseView(x, t)
}

// isForeign reports whether the core lacks op, for its types.
func isForeign(op *hlo.Op) bool { return retype.Touches(op, isNarrow) || packsBools(op) }

func isNarrow(t hlo.Type) bool { return t.DType.IsNarrow() }

// word is the unsigned integer type that takes as many bytes as t.
func word(t dtype.DType) dtype.DType { return dtype.Integer(8*int(t.Size()), false) }

// stored is the type in which values of type t are kept.
func stored(t hlo.Type) hlo.Type {
	if isNarrow(t) {
		t.DType = word(t.DType)
	}
	return t
}

// decoded is the type in which values of type t are computed with.
func decoded(t hlo.Type) hlo.Type {
	switch {
	case !isNarrow(t):
	case t.DType.IsFloat():
		t.DType = dtype.F32
	default:
		t.DType = dtype.Integer(32, t.DType.IsSigned())
	}
	return t
}

// Package complexes removes complex types, by splitting each value into its real and imaginary parts.
//
//	%z = multiply %a, %b          %x = subtract (multiply %ar, %br), (multiply %ai, %bi)
//	%w = transpose %z       =>    %y = add (multiply %ar, %bi), (multiply %ai, %br)
//	%r = real %w                  %r = transpose %x
//
// Every rule answers with complex(re, im), from which later rules take the parts, so those ops end up dead. The
// function keeps its signature: glia.view reads the parts of a parameter, and gives a result its type.
package complexes

import (
	"slices"

	"glia/passes/internal/rewrite"
	"glia/passes/internal/simplify"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// Run rewrites f in place.
func Run(f *hlo.Func) {
	if !rewrite.Defines(f.Body, func(t hlo.Type) bool { return t.DType.IsComplex() }) {
		return
	}
	interleaveResults(f.Body)
	rewrite.Sweep(f.Body, simplify.Rules, rules(f.Body.Args))
}

func isComplex(v *hlo.Value) bool { return v.Type.DType.IsComplex() }

var splits = map[hlo.Opcode]rewrite.Rule{
	hlo.Add: partwise, hlo.Subtract: partwise, hlo.Negate: partwise, hlo.Select: partwise,
	hlo.BroadcastInDim: partwise, hlo.Reshape: partwise, hlo.Transpose: partwise, hlo.Slice: partwise,
	hlo.Reverse: partwise, hlo.Concatenate: partwise, hlo.Pad: partwise, hlo.LoadRows: partwise,
	hlo.Gather: partwise, hlo.DynamicSlice: partwise, hlo.DynamicUpdateSlice: partwise,

	hlo.Constant:       constant,
	hlo.View:           view,
	hlo.Exchange:       exchange,
	hlo.Iota:           rewrite.One(iotaOfReals),
	hlo.Convert:        rewrite.One(convert),
	hlo.BitcastConvert: rewrite.One(bitcast),
	hlo.DotGeneral:     rewrite.One(dot),
	hlo.Compare:        rewrite.One(compare),
	hlo.Abs:            rewrite.One(abs),

	hlo.While: flattened, hlo.Case: flattened, hlo.Combine: flattened,
	hlo.Reduce: combining, hlo.StoreRows: combining, hlo.Scan: combining, hlo.Scatter: combining,
}

var functions = map[hlo.Opcode]func(number) number{
	hlo.Conj: number.conj, hlo.Sign: sign, hlo.Square: square,
	hlo.Sqrt: sqrt, hlo.Rsqrt: rsqrt, hlo.Cbrt: cbrt,
	hlo.Exponential: exp, hlo.ExponentialMinusOne: expm1, hlo.Logistic: logistic, hlo.Log: log, hlo.LogPlusOne: log1p,
	hlo.Exp2: exp2, hlo.Log2: log2,
	hlo.Sinh: sinh, hlo.Cosh: cosh, hlo.Tanh: tanh,
	hlo.Sine: rotated(sinh), hlo.Cosine: cos, hlo.Tan: rotated(tanh), hlo.ChloTan: rotated(tanh),
	hlo.Asin: asin, hlo.Acos: acos, hlo.Atan: rotated(atanh),
	hlo.Asinh: rotated(asin), hlo.Acosh: acosh, hlo.Atanh: atanh,
}

var operators = map[hlo.Opcode]func(z, w number) number{
	hlo.Multiply: number.mul, hlo.Divide: divide, hlo.Power: power, hlo.Atan2: atan2,
	hlo.Maximum: extremum("GE"), hlo.Minimum: extremum("LE"),
}

func rules(p parameters) *rewrite.Rules {
	all := &rewrite.Rules{
		hlo.Complex:  {},
		hlo.Real:     {rewrite.One(p.part)},
		hlo.Imag:     {rewrite.One(p.part)},
		hlo.LoadRows: {rewrite.One(p.loadRows), split},
	}
	for code := range all {
		if all[code] == nil {
			all[code] = []rewrite.Rule{split}
		}
	}
	return all
}

func split(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	if !slices.ContainsFunc(op.Operands, isComplex) && !slices.ContainsFunc(op.Results, isComplex) {
		return nil
	}
	if f := functions[op.Code]; f != nil {
		return []*hlo.Value{f(numberOf(r, op.Operands[0])).value(r)}
	}
	if f := operators[op.Code]; f != nil {
		return []*hlo.Value{f(numberOf(r, op.Operands[0]), numberOf(r, op.Operands[1])).value(r)}
	}
	rule := splits[op.Code]
	if rule == nil {
		diag.Failf(diag.Unsupported, op.Loc, "%s is not supported on complex numbers", op.FullName())
	}
	return rule(r, op)
}

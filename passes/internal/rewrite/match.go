package rewrite

import (
	"slices"

	hlo "glia/stablehlo"
)

// DefOf returns the op that defines v if it has the given opcode, or else nil.
func DefOf(v *hlo.Value, code hlo.Opcode) *hlo.Op {
	if v.Def != nil && v.Def.Code == code {
		return v.Def
	}
	return nil
}

// SplatOf returns v's literal if v is a splat constant, or else nil.
func SplatOf(v *hlo.Value) *hlo.Literal {
	if l := v.Literal(); l != nil && l.IsSplat() {
		return l
	}
	return nil
}

// IsEmpty reports whether v is a tensor with no elements.
func IsEmpty(v *hlo.Value) bool { return v.Type.Kind == hlo.TensorKind && v.Type.Elements() == 0 }

// SoleOp returns the opcode of a combiner that applies one op to its two arguments, or else Unknown.
func SoleOp(combiner *hlo.Region) hlo.Opcode {
	def := combiner.Results[0].Def
	if len(combiner.Args) != 2 || def == nil || len(def.Operands) != 2 || !def.Code.Is(hlo.Commutative) {
		return hlo.Unknown
	}
	x, y := combiner.Args[0], combiner.Args[1]
	if operands := [2]*hlo.Value(def.Operands); operands != [2]*hlo.Value{x, y} && operands != [2]*hlo.Value{y, x} {
		return hlo.Unknown
	}
	return def.Code
}

// Captures returns the values that region uses and does not define, each once.
func Captures(region *hlo.Region) (captured []*hlo.Value) {
	seen := map[*hlo.Value]bool{}
	var visit func(*hlo.Region)
	define := func(values []*hlo.Value) {
		for _, v := range values {
			seen[v] = true
		}
	}
	use := func(values []*hlo.Value) {
		for _, v := range values {
			if !seen[v] {
				seen[v], captured = true, append(captured, v)
			}
		}
	}
	visit = func(region *hlo.Region) {
		define(region.Args)
		for _, op := range region.Ops {
			use(op.Operands)
			for _, inner := range op.Regions {
				visit(inner)
			}
			define(op.Results)
		}
		use(region.Results)
	}
	visit(region)
	return captured
}

// ComputedCaptures is Captures without the splat constants.
func ComputedCaptures(region *hlo.Region) []*hlo.Value {
	return slices.DeleteFunc(Captures(region), func(v *hlo.Value) bool { return SplatOf(v) != nil })
}

// Defines reports whether a function's body has an argument, or an op with a result, of a type that matches.
func Defines(body *hlo.Region, matches func(hlo.Type) bool) bool {
	matching := func(v *hlo.Value) bool { return matches(v.Type) }
	found := slices.ContainsFunc(body.Args, matching)
	body.Walk(func(op *hlo.Op) { found = found || slices.ContainsFunc(op.Results, matching) })
	return found
}

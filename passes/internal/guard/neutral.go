package guard

import (
	"math"
	"slices"

	"glia/passes/internal/ranges"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// withNeutrals gives each dead lane the update that its combiner ignores.
func (s store) withNeutrals(neutrals []*hlo.Literal) []*hlo.Value {
	updates := slices.Clone(s.updates)
	for i, neutral := range neutrals {
		updates[i] = s.liveOr(updates[i], s.Respread(neutral, s.Data))
		if constraint := rewrite.DefOf(s.updates[i], hlo.ShardingConstraint); constraint != nil { // they may be unreduced
			updates[i] = s.Value(constraint.Code, updates[i].Type, constraint.Attrs, updates[i])
		}
	}
	return s.emit(s.starts, updates, s.attrsOnceClamped())
}

// neutralsOf returns, for each table, the update that leaves every element as it is, or nil unless all have one.
func neutralsOf(combiner *hlo.Region) []*hlo.Literal {
	n := len(combiner.Results)
	neutrals := make([]*hlo.Literal, n)
	for i, result := range combiner.Results {
		def, old, update := ranges.Unconstrained(result).Def, combiner.Args[i], combiner.Args[n+i]
		if def == nil {
			return nil
		}
		if operands := rewrite.Map(def.Operands, ranges.Unconstrained); !slices.Equal(operands, []*hlo.Value{old, update}) &&
			(!def.Code.Is(hlo.Commutative) || !slices.Equal(operands, []*hlo.Value{update, old})) {
			return nil
		}
		if neutrals[i] = neutral(def.Code, result.Type); neutrals[i] == nil {
			return nil
		}
	}
	return neutrals
}

// floatNeutrals has -0 for a sum, because adding +0 would turn a -0 into +0.
var floatNeutrals = map[hlo.Opcode]float64{
	hlo.Add: math.Copysign(0, -1), hlo.Subtract: 0, hlo.Multiply: 1, hlo.Divide: 1,
	hlo.Minimum: math.Inf(1), hlo.Maximum: math.Inf(-1),
}

func neutral(code hlo.Opcode, t hlo.Type) *hlo.Literal {
	part := t.Part().DType
	if !part.IsFloat() {
		if bits, ok := integerNeutral(code, part); ok {
			return hlo.Splat(t, bits)
		}
		return nil
	}
	x, ok := floatNeutrals[code]
	isComplex := part != t.DType
	// Some 8-bit floats lack infinities or zero, and a complex product with 1 turns an infinity into a NaN.
	if !ok || part.Float(part.FromFloat(x)) != x || isComplex && x != 0 {
		return nil
	}
	element := hlo.Splat(t.Part(), part.FromFloat(x)).Data
	return &hlo.Literal{Type: t, Data: slices.Repeat(element, int(t.DType.Size()/part.Size()))}
}

func integerNeutral(code hlo.Opcode, t dtype.DType) (bits uint64, ok bool) {
	switch code {
	case hlo.Add, hlo.Subtract, hlo.Or, hlo.Xor:
		return 0, true
	case hlo.Multiply, hlo.Divide:
		return 1, true
	case hlo.And:
		return t.Truncate(math.MaxUint64), true
	case hlo.Minimum:
		return t.Max(), true
	case hlo.Maximum:
		return uint64(t.Min()), true
	default:
		return 0, false
	}
}

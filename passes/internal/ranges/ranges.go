// Package ranges bounds every integer tensor by one interval that holds all of its elements.
//
//	%i = iota : tensor<8xi32>          [0, 7]
//	%j = multiply %i, 3                [0, 21]
//	%k = add %j, 2147483640            anything: some sums wrap and others do not
//	%p = compare LT, %j, 22            [1, 1], so a guard that asks this is idle
//
// Values are visited once, in program order. What is not known is the whole of its type.
package ranges

import (
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// maxScanned is the size of the largest constant whose elements are read; larger ones are seldom indices.
const maxScanned = 1 << 16

// Analysis holds the intervals of the values visited so far.
type Analysis struct {
	// ForReport reads every constant, however large, and bounds floats as if each op rounded once. A compiler that fuses
	// float ops need not keep to such bounds, so no guard may be dropped on their word.
	ForReport bool

	known map[*hlo.Value]Interval
}

// New returns an analysis that has visited nothing.
func New() *Analysis { return &Analysis{known: map[*hlo.Value]Interval{}} }

// Tracks reports whether values of type t have intervals.
func Tracks(t hlo.Type) bool { return t.Extra == nil && (t.DType == dtype.Bool || t.DType.IsInteger()) }

// Of returns the interval of an integer or Bool tensor.
func (a *Analysis) Of(v *hlo.Value) Interval {
	if v.Def != nil && v.Def.Code == hlo.Constant {
		if l := v.Def.Attrs.Literal("value"); l.IsSplat() {
			return Point(l.Int(0))
		}
	}
	if interval, ok := a.known[v]; ok {
		return interval
	}
	return Full(v.Type.DType)
}

// Visit records the intervals of op's results, once its operands and its regions have been visited.
func (a *Analysis) Visit(op *hlo.Op) {
	for i, v := range op.Results {
		if !Tracks(v.Type) || op.Code == hlo.Constant && a.Of(v).IsPoint() {
			continue
		}
		if bounds := a.ofResult(op, i); bounds != Full(v.Type.DType) {
			a.known[v] = bounds
		}
	}
}

// Predict returns the interval of op's only result, an integer or Bool tensor, without recording it.
func (a *Analysis) Predict(op *hlo.Op) Interval { return a.ofResult(op, 0) }

func (a *Analysis) ofResult(op *hlo.Op, i int) Interval {
	if isConstraint(op) {
		return a.Of(op.Operands[0])
	}
	t := op.Results[i].Type
	switch op.Code {
	case hlo.Constant:
		return a.ofLiteral(op.Attrs.Literal("value"))
	case hlo.Iota:
		return positions(t, op.Attrs.Int("iota_dimension")).wrap(t.DType)
	case hlo.ArgSort:
		return positions(op.Operands[0].Type, op.Attrs.Int("dimension"))
	case hlo.BroadcastInDim, hlo.Reshape, hlo.Transpose, hlo.Slice, hlo.Reverse, hlo.DynamicSlice, hlo.Gather:
		return a.Of(op.Operands[0])
	case hlo.Sort:
		return a.Of(op.Operands[i])
	case hlo.TopK:
		if x := op.Operands[0]; i == 1 {
			return positions(x.Type, int64(x.Type.Rank()-1))
		}
		return a.Of(op.Operands[0])
	case hlo.While:
		return a.Of(op.Regions[0].Args[i])
	case hlo.Case, hlo.If:
		return a.ofBranches(op, i)
	case hlo.Reduce, hlo.ReduceWindow, hlo.Scatter:
		return a.ofCombined(op, i)
	case hlo.DynamicUpdateSlice:
		return a.join(op.Operands[:2])
	case hlo.Concatenate, hlo.Pad:
		return a.join(op.Operands)
	case hlo.LoadRows:
		return a.ofLoad(op)
	case hlo.Select:
		return a.ofSelect(op)
	case hlo.Compare:
		return a.ofCompare(op)
	case hlo.Convert, hlo.BitcastConvert:
		return a.ofConvert(op)
	default:
		return a.ofArithmetic(op, t.DType)
	}
}

func positions(t hlo.Type, dim int64) Interval {
	if t.Shape[dim] <= 0 {
		return Full(dtype.I32)
	}
	return Interval{0, t.Shape[dim] - 1}
}

func (a *Analysis) scans(elements int64) bool {
	return elements > 0 && (elements <= maxScanned || a.ForReport)
}

func (a *Analysis) ofLiteral(l *hlo.Literal) Interval {
	stored := int64(len(l.Data)) / l.Type.DType.Size()
	if !a.scans(stored) {
		return Full(l.Type.DType)
	}
	bounds := Point(l.Int(0))
	for i := range stored {
		bounds = bounds.join(Point(l.Int(i)))
	}
	return bounds
}

func (a *Analysis) join(values []*hlo.Value) Interval {
	bounds := a.Of(values[0])
	for _, v := range values[1:] {
		bounds = bounds.join(a.Of(v))
	}
	return bounds
}

func (a *Analysis) ofLoad(op *hlo.Op) Interval {
	table, live, fill := a.Of(op.Operands[0]), a.Of(op.Operands[2]), op.Attrs.Literal("fill")
	switch {
	case live == Point(1):
		return table
	case fill == nil:
		return table.join(Point(0))
	default:
		return table.join(a.ofLiteral(fill))
	}
}

func (a *Analysis) ofConvert(op *hlo.Op) Interval {
	x, to := op.Operands[0], op.Results[0].Type.DType
	if a.ForReport && op.Code == hlo.Convert && x.Type.DType.IsFloat() && to != dtype.Bool {
		return a.ofTruncated(x, to)
	}
	if !Tracks(x.Type) || to == dtype.Bool || op.Code == hlo.BitcastConvert && x.Type.DType.Bits() != to.Bits() {
		return Full(to)
	}
	return a.Of(x).wrap(to)
}

package refine

import (
	"cmp"
	"slices"

	"glia/passes/internal/ranges"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// maxEvaluated is the most elements that a tensor may have to be evaluated: a padding for each of many dimensions.
const maxEvaluated = 128

// values holds the elements, in row-major order, of the integer and Bool tensors that follow from constants.
type values map[*hlo.Value][]int64

func (known values) copy(to, from *hlo.Value) {
	if elements, ok := known[from]; ok {
		known[to] = elements
	}
}

// materialize returns a constant in place of v if v is known.
func (known values) materialize(b *hlo.Builder, v *hlo.Value) *hlo.Value {
	elements, ok := known[v]
	if !ok {
		return v
	}
	constant := b.Constant(hlo.Integers(v.Type, elements))
	known[constant] = elements
	return constant
}

// evaluate records the result of op, which is valid and static, if it can.
func (known values) evaluate(op *hlo.Op) {
	if len(op.Results) != 1 || !ranges.Tracks(op.Results[0].Type) || op.Results[0].Type.Elements() > maxEvaluated {
		return
	}
	in := make([][]int64, len(op.Operands))
	for i, v := range op.Operands {
		if in[i] = known[v]; in[i] == nil && op.Code != hlo.GetDimensionSize {
			return
		}
	}
	element := formula(op, in)
	if element == nil {
		return
	}
	t := op.Results[0].Type
	out := make([]int64, t.Elements())
	for i := range out {
		n := element(int64(i))
		if t.DType == dtype.Bool {
			n = truth(n != 0)
		}
		if out[i] = t.DType.Int(uint64(n)); t.DType == dtype.U64 && n < 0 {
			return // no size is so large, and the arithmetic below is signed
		}
	}
	known[op.Results[0]] = out
}

// formula returns the function that gives each element of op's result, or nil.
func formula(op *hlo.Op, in [][]int64) func(i int64) int64 {
	shape := op.Results[0].Type.Shape
	coordinate := func(i, d int64) int64 { return i / hlo.Product(shape[d+1:]) % shape[d] }
	switch op.Code {
	case hlo.Constant:
		return op.Attrs.Literal("value").Int
	case hlo.GetDimensionSize:
		return func(int64) int64 { return op.Operands[0].Type.Shape[op.Attrs.Int("dimension")] }
	case hlo.Iota:
		return func(i int64) int64 { return coordinate(i, op.Attrs.Int("iota_dimension")) }
	case hlo.Concatenate:
		joined := concatenate(in, hlo.Product(shape[:op.Attrs.Int("dimension")]))
		return func(i int64) int64 { return joined[i] }
	case hlo.Slice, hlo.BroadcastInDim, hlo.Transpose:
		return func(i int64) (n int64) {
			for d, size := range op.Operands[0].Type.Shape {
				n = n*size + source(op, d, func(d int64) int64 { return coordinate(i, d) })%size
			}
			return in[0][n]
		}
	}
	apply := arithmetic(op)
	if apply == nil {
		return nil
	}
	return func(i int64) int64 {
		var args [3]int64
		for k, elements := range in {
			args[k] = elements[i%int64(len(elements))] // select and clamp may take scalars
		}
		return apply(args[0], args[1], args[2])
	}
}

// source returns the coordinate along the operand's dimension d from which a view reads.
func source(op *hlo.Op, d int, coordinate func(d int64) int64) int64 {
	switch op.Code {
	case hlo.Slice:
		return op.Attrs.Ints("start_indices")[d] + coordinate(int64(d))*op.Attrs.Ints("strides")[d]
	case hlo.Transpose:
		return coordinate(int64(slices.Index(op.Attrs.Ints("permutation"), int64(d))))
	default:
		return coordinate(op.Attrs.Ints("broadcast_dimensions")[d])
	}
}

// concatenate joins tensors that each consist of the same number of rows.
func concatenate(pieces [][]int64, rows int64) (joined []int64) {
	for row := range rows {
		for _, piece := range pieces {
			width := int64(len(piece)) / rows
			joined = append(joined, piece[row*width:][:width]...)
		}
	}
	return joined
}

func arithmetic(op *hlo.Op) func(x, y, z int64) int64 {
	if op.Code == hlo.Compare {
		holds := outcomes[op.Attrs.Enum("comparison_direction")]
		return func(x, y, _ int64) int64 { return holds[cmp.Compare(x, y)+1] }
	}
	if op.Code == hlo.Not && op.Results[0].Type.DType == dtype.Bool {
		return func(x, _, _ int64) int64 { return 1 - x }
	}
	return operators[op.Code]
}

// outcomes holds the result of each comparison for less, equal and greater.
var outcomes = map[string][3]int64{
	"LT": {1, 0, 0}, "LE": {1, 1, 0}, "EQ": {0, 1, 0}, "NE": {1, 0, 1}, "GE": {0, 1, 1}, "GT": {0, 0, 1},
}

var operators = [hlo.NumOpcodes]func(x, y, z int64) int64{
	hlo.Reshape:   func(x, _, _ int64) int64 { return x },
	hlo.Convert:   func(x, _, _ int64) int64 { return x },
	hlo.Negate:    func(x, _, _ int64) int64 { return -x },
	hlo.Not:       func(x, _, _ int64) int64 { return ^x },
	hlo.Abs:       func(x, _, _ int64) int64 { return max(x, -x) },
	hlo.Sign:      func(x, _, _ int64) int64 { return int64(cmp.Compare(x, 0)) },
	hlo.Add:       func(x, y, _ int64) int64 { return x + y },
	hlo.Subtract:  func(x, y, _ int64) int64 { return x - y },
	hlo.Multiply:  func(x, y, _ int64) int64 { return x * y },
	hlo.Maximum:   func(x, y, _ int64) int64 { return max(x, y) },
	hlo.Minimum:   func(x, y, _ int64) int64 { return min(x, y) },
	hlo.And:       func(x, y, _ int64) int64 { return x & y },
	hlo.Or:        func(x, y, _ int64) int64 { return x | y },
	hlo.Xor:       func(x, y, _ int64) int64 { return x ^ y },
	hlo.Clamp:     func(low, x, high int64) int64 { return min(max(x, low), high) },
	hlo.Select:    func(pred, x, y int64) int64 { return pred*x + (1-pred)*y },
	hlo.Divide:    func(x, y, _ int64) int64 { return quotient(x, y) },
	hlo.Remainder: func(x, y, _ int64) int64 { return x - quotient(x, y)*y },
}

func quotient(x, y int64) int64 {
	if y == 0 {
		return -1 // as on the device
	}
	return x / y
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// Package mergesort sorts by any comparator, with one loop over the stages of a sorting network.
//
// The loop permutes positions p, by which the operands x are gathered. A stage pairs places that are a fixed distance d
// apart, so it is elementwise work on shifted slices:
//
//	swap[i] = i leads a pair && x[p[i+d]] belongs before x[p[i]]
//	p[i]    = swap[i] ? p[i+d] : swap[i-d] ? p[i-d] : p[i]
//
// The comparator decides only whether to swap, so even one that is no order gives a permutation.
package mergesort

import (
	"encoding/binary"
	"math"
	"slices"

	"glia/passes/internal/order"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

// Rules holds the expansion of sort.
var Rules = &rewrite.Rules{hlo.Sort: {sort}}

// maxLength keeps every position, margins included, within an i32.
const maxLength = math.MaxInt32 / 4

var index = hlo.Tensor(dtype.I32)

// sorter sorts along the first dimension, so that a shifted slice is one run of memory.
type sorter struct {
	*rewrite.Rewriter
	comparator *hlo.Region
	operands   []*hlo.Value
	shape      []int64
	margin     int64 // the rows before and after the data, which shifted slices read and nothing selects
}

func sort(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	shape, dim := op.Operands[0].Type.Shape, int64(-1)
	if op.Attrs.Get("dimension") != nil {
		dim = op.Attrs.Int("dimension")
	}
	dim = (dim + int64(len(shape))) % int64(len(shape))
	if shape[dim] == 1 {
		return op.Operands
	}
	if shape[dim] > maxLength {
		diag.Failf(diag.Unsupported, op.Loc, "%s: dimension %d has size %d, want at most %d", op.Code, dim, shape[dim], maxLength)
	}
	dims := rewrite.Span(0, len(shape))
	dims[0], dims[dim] = dim, 0
	exchangeDims := func(x *hlo.Value) *hlo.Value { return r.Transpose(x, dims) }
	stages := network(shape[dim])
	s := sorter{r, op.Regions[0], rewrite.Map(op.Operands, exchangeDims), rewrite.Pick(shape, dims), stages[0].distance}
	sources := exchangeDims(s.run(stages))
	return rewrite.Map(op.Operands, func(x *hlo.Value) *hlo.Value { return order.TakeAlong(&r.Builder, x, sources, dim) })
}

// run emits the loop, and returns the original position of each element of the result.
func (s sorter) run(stages []stage) *hlo.Value {
	state := []*hlo.Value{s.addMargins(s.positions())}
	return s.middle(s.For(int64(len(stages)), state, func(i *hlo.Value, state []*hlo.Value) []*hlo.Value {
		fields := s.Rows([]*hlo.Value{
			s.table(stages, func(s stage) int64 { return s.distance }),
			s.table(stages, func(s stage) int64 { return s.mask }),
			s.table(stages, func(s stage) int64 { return s.match }),
		}, i)
		return []*hlo.Value{s.exchange(state[0], s.leaders(fields[0], fields[1], fields[2]), fields[0])}
	})[0])
}

// table emits one field of every stage.
func (s sorter) table(stages []stage, field func(stage) int64) *hlo.Value {
	l := &hlo.Literal{Type: index.WithShape(int64(len(stages)))}
	for _, st := range stages {
		l.Data = binary.LittleEndian.AppendUint32(l.Data, uint32(field(st)))
	}
	return s.Constant(l)
}

// leaders tells which elements are the first of a pair.
func (s sorter) leaders(distance, mask, match *hlo.Value) *hlo.Value {
	i := s.positions()
	matches := s.Compare("EQ", s.Apply(hlo.And, i, s.Broadcast(mask, s.shape)), s.Broadcast(match, s.shape))
	limit := s.Apply(hlo.Subtract, s.Int(index, s.shape[0]), distance)
	return s.Apply(hlo.And, matches, s.Compare("LT", i, s.Broadcast(limit, s.shape)))
}

// exchange emits one stage on sources, which has margins.
func (s sorter) exchange(sources, leads, distance *hlo.Value) *hlo.Value {
	margin := s.Int(index, s.margin)
	behind := func(x *hlo.Value) *hlo.Value { return s.rows(x, s.Apply(hlo.Subtract, margin, distance)) }
	here, ahead := s.middle(sources), s.rows(sources, s.Apply(hlo.Add, margin, distance))
	swaps := s.Apply(hlo.And, leads, s.precedes(ahead, here))
	moved := s.Select(swaps, ahead, s.Select(behind(s.addMargins(swaps)), behind(sources), here))
	return s.Apply(hlo.DynamicUpdateSlice, append([]*hlo.Value{sources, moved}, s.start(margin)...)...)
}

// precedes tells where the elements from positions a belong before those from b. If the comparator says the same of
// both orders, as LT and LE each do of equal elements, the positions decide.
func (s sorter) precedes(a, b *hlo.Value) *hlo.Value {
	forward, backward := s.compare(a, b), s.compare(b, a)
	return s.Select(s.Apply(hlo.Xor, forward, backward), forward, s.Compare("LT", a, b))
}

func (s sorter) compare(a, b *hlo.Value) *hlo.Value {
	var args []*hlo.Value
	for _, x := range s.operands {
		args = append(args, order.TakeAlong(&s.Builder, x, a, 0), order.TakeAlong(&s.Builder, x, b, 0))
	}
	return s.Lift(s.comparator, args...)[0]
}

func (s sorter) positions() *hlo.Value {
	return s.Iota(index.WithShape(s.shape...), 0)
}

func (s sorter) addMargins(x *hlo.Value) *hlo.Value {
	margin := s.Zeros(x.Type.WithShape(s.withRows(s.margin)...))
	return s.Concatenate(0, margin, x, margin)
}

func (s sorter) withRows(n int64) []int64 { return append([]int64{n}, s.shape[1:]...) }

// middle undoes addMargins.
func (s sorter) middle(x *hlo.Value) *hlo.Value {
	start := make([]int64, len(s.shape))
	start[0] = s.margin
	return s.Slice(x, start, s.shape)
}

// rows returns as many rows of x as are being sorted.
func (s sorter) rows(x, first *hlo.Value) *hlo.Value {
	return s.DynamicSlice(x, s.start(first), s.shape)
}

func (s sorter) start(row *hlo.Value) []*hlo.Value {
	return append([]*hlo.Value{row}, slices.Repeat([]*hlo.Value{s.Zeros(index)}, len(s.shape)-1)...)
}

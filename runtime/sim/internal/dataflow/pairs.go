package dataflow

import (
	"slices"

	"glia/codegen/isa"
	"glia/runtime/sim/internal/alu"
	"glia/runtime/sim/internal/vec"
	"glia/stablehlo/dtype"
)

// A matmul of bf16 or of short integers runs twice as fast with vec.DotPairs or vec.MulPairs. K then counts pairs on the
// host, and both operands are packed as words that hold one pair each, the earlier element on top, which keeps the ISA's
// order of sums.

const (
	minPairedDepth = 16
	halfBits       = 16
)

// pairsUp reports whether a matmul gains by packing pairs: each operand is loaded, is contiguous along K or along its
// own side, and the one across the lanes would be packed anyway.
func (p *plan) pairsUp(in *isa.Instr) bool {
	t, sum := in.Src[0].DType, in.Dst[0].DType
	multiplies := t == dtype.BF16 && sum == dtype.F32 && p.hasDotPairs || t.IsShort() && sum == dtype.I32
	if !multiplies || p.wide || p.kernel.Axes[in.K].Size < minPairedDepth {
		return false
	}
	contiguous, transposed := 0, false
	for i, side := range []isa.Axis{in.M, in.N} {
		if load := p.loadOf(in.Src[i].Tile); load != nil && (load.Strides[in.K] == 1 || load.Strides[side] == 1) {
			contiguous, transposed = contiguous+1, transposed || side == p.micro.across && load.Strides[side] != 1
		}
	}
	return contiguous == 2 && (transposed || p.kernel.Axes[p.micro.down].Size > p.micro.rows)
}

// layOutPairs chooses the lanes of a stage that packs pairs, and the place of its result.
func (p *plan) layOutPairs(s *stage) {
	n, m := s.root, p.micro
	switch alongK := n.args[0].view.stride(m.depth) == 1; {
	case n.axes.Has(m.across) && alongK:
		s.vector, n.view = m.across, p.newScratch(n, padding{m.depth, p.lanes}, padding{m.across, p.lanes})
		return
	case n.axes.Has(m.across):
		s.vector = m.across
	case alongK:
		s.vector = m.depth
	default:
		s.vector = m.down
	}
	n.view = p.newScratch(n, padding{s.vector, p.lanes})
}

func (e *emitter) packPairs(n *node) {
	from, depth := *n.args[0].view, e.micro.depth
	next := from.stride(depth)
	from.strides = slices.Clone(from.strides)
	from.strides[depth] *= 2
	elem, half, size := alu.Elem(from.dtype), e.Const(vec.V32, halfBits), e.kernel.Axes[depth].Size
	load := func(at vec.Address) vec.Value {
		pair := e.Do(vec.IAdd, e.start[depth], e.at[depth])
		positions := e.Splat(vec.V32, pair)
		var first, second vec.Value
		if next == 1 {
			positions = e.Do(vec.Add, positions, e.Iota(vec.V32))
		}
		switch {
		case next == 1 && elem.Size() == 2:
			first = e.Load(vec.E32, at)
			second = e.Do(vec.Shr, first, half)
		case next == 1:
			first, second = e.loadStrided(elem, at, 2), e.loadStrided(elem, at.Plus(1), 2)
		default:
			first = e.Load(elem, at)
			step := e.Int(next * from.dtype.Size())
			if size%2 != 0 {
				step = e.Do(vec.ISelect, e.Do(vec.ISub, pair, e.Int(size/2)), step, e.Int(0))
			}
			at.Base = e.Do(vec.IAdd, at.Base, step)
			second = e.Load(elem, at)
		}
		if from.dtype.IsSigned() {
			second = e.Do(vec.And, second, e.Const(vec.V32, 1<<halfBits-1))
		}
		if size%2 != 0 {
			// The last pair of an odd K is half zero.
			second = e.Do(vec.Select, e.Do(vec.LtU, positions, e.Const(vec.V32, uint64(size/2))), second, e.Const(vec.V32, 0))
		}
		return e.Do(vec.Or, e.Do(vec.Shl, first, half), second)
	}
	if next == 1 && e.stage.vector != depth {
		e.transposeInto(n, &from, depth, load)
		return
	}
	order := e.loopOrder(n.axes)
	e.each(order[:len(order)-1], func() {
		e.stride(e.stage.vector, e.lanes, func() { e.Store(vec.E32, e.address(n.view), load(e.address(&from))) })
	})
}

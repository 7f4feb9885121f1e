package dataflow

import (
	"glia/codegen/isa"
	"glia/runtime/sim/internal/vec"
	"glia/stablehlo/dtype"
)

type kind uint8

const (
	// These cost so little that every stage makes its own.
	constant kind = iota
	load
	position

	// These run in the stage of their first user if it spans the same axes.
	compute
	checkedRows // the rows of an indirect DMA, in range, with -1 for a dead lane
	gather

	// These end a stage.
	store
	scatter
	fold // a Reduce, a Scan or a batch of tiny Matmuls; its last arguments are the initial values
	matmul
	transpose
	pairs // packs an operand of a matmul for vec.DotPairs

	accumulator // a result of a fold or a matmul
)

// node is a value or an effect of the kernel.
type node struct {
	kind    kind
	instr   *isa.Instr
	alu     isa.ALU
	bits    uint64
	dtype   dtype.DType
	axes    isa.AxisSet
	args    []*node
	results []*node
	nest    *nest

	stage  *stage
	shared bool  // another stage reads it
	view   *view // where it lies in memory, if it does
	// fillLine is, for a gather of runs, where in scratch its fill value is.
	fillLine int64

	// Its value at the position being emitted, and the same as an Int.
	value, scalar vec.Value
	// For checkedRows that have a value, the rows as they came and the mask of the live ones.
	rows, live vec.Value
}

// nest is a loop over tiles. Each item is a *node or a *nest.
type nest struct {
	axes  isa.AxisSet
	items []any
}

// view is an array in HBM, addressed by position in the kernel, or in scratch, addressed by position in the tile.
type view struct {
	buffer  *isa.Buffer // nil for scratch
	offset  int64       // in bytes
	strides []int64     // in elements
	dtype   dtype.DType
}

func viewOf(m isa.Access) *view {
	return &view{m.Buffer, m.Offset * m.DType.Size(), m.Strides, m.DType}
}

func (v *view) stride(a isa.Axis) int64 {
	if a == isa.NoAxis {
		return 0
	}
	return v.strides[a]
}

// denseAxis returns the axis along which v is contiguous, or NoAxis.
func (v *view) denseAxis() isa.Axis {
	for a, stride := range v.strides {
		if stride == 1 {
			return isa.Axis(a)
		}
	}
	return isa.NoAxis
}

// runAxis returns the axis along which v's elements are nearest, if they form a run or are reversed, or NoAxis.
func (v *view) runAxis() isa.Axis {
	best := isa.NoAxis
	for a, stride := range v.strides {
		if (isRun(stride) || stride == -1) && (best == isa.NoAxis || abs(stride) < abs(v.strides[best])) {
			best = isa.Axis(a)
		}
	}
	return best
}

func (p *plan) buildGraph() {
	p.root = p.buildNest(p.kernel.Body[0].(*isa.Loop), map[*isa.Tile]*node{})
}

func (p *plan) buildNest(loop *isa.Loop, tiles map[*isa.Tile]*node) *nest {
	here := &nest{axes: loop.Axes}
	for _, stmt := range loop.Body {
		switch stmt := stmt.(type) {
		case *isa.Loop:
			here.items = append(here.items, p.buildNest(stmt, tiles))
		case *isa.Instr:
			args := make([]*node, len(stmt.Src))
			for i, src := range stmt.Src {
				if args[i] = tiles[src.Tile]; src.Tile == nil {
					args[i] = &node{kind: constant, dtype: src.DType, bits: src.Bits}
				}
			}
			for i, result := range p.buildInstr(here, stmt, args) {
				tiles[stmt.Dst[i]] = result
			}
		}
	}
	return here
}

func (p *plan) add(here *nest, n *node) *node {
	n.nest = here
	p.nodes, here.items = append(p.nodes, n), append(here.items, n)
	return n
}

var kinds = [...]kind{
	isa.Load: load, isa.Store: store, isa.Gather: gather, isa.Scatter: scatter, isa.Iota: position,
	isa.Compute: compute, isa.Reduce: fold, isa.Scan: fold, isa.Matmul: matmul,
}

// buildInstr adds the nodes for an instruction, and returns those of its results.
func (p *plan) buildInstr(here *nest, in *isa.Instr, args []*node) []*node {
	if in.Op == isa.Memset || in.Op == isa.Compute && in.ALU == isa.Convert && in.Dst[0].DType == args[0].dtype {
		return args
	}
	n := &node{kind: kinds[in.Op], instr: in, alu: in.ALU, axes: in.Axes, args: args}
	switch n.kind {
	case load:
		n.view = viewOf(in.Mem[0])
	case gather, scatter:
		rows := p.add(here, &node{kind: checkedRows, instr: in, dtype: dtype.I32, axes: in.Lanes(), args: args[:2]})
		n.args = append([]*node{rows}, args[2:]...)
	case matmul:
		if p.isBatchOfTiny(in) {
			n.kind, n.args = fold, append(n.args, &node{kind: constant, dtype: in.Dst[0].DType})[:3]
		} else {
			p.packOperands(here, n)
		}
	}
	p.add(here, n)
	if n.kind == fold || n.kind == matmul {
		for _, t := range in.Dst {
			n.results = append(n.results, &node{kind: accumulator, dtype: t.DType, axes: t.Axes})
		}
		return n.results
	}
	if len(in.Dst) == 0 {
		return nil
	}
	n.dtype = in.Dst[0].DType
	return []*node{n}
}

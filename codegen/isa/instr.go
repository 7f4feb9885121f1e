package isa

import (
	"slices"

	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

// Op is the kind of an instruction.
type Op uint8

// The instructions.
const (
	// Load copies Mem[0] to Dst[0].
	Load Op = iota
	// Store copies Src[0] to Mem[0].
	Store
	// Gather is an indirect Load. Src holds the rows, the mask of live lanes, and the immediate that dead lanes get.
	Gather
	// Scatter is an indirect Store to each of Mem. Src holds the rows, the mask, and one update for each table.
	// Lanes apply in row-major order, as table = Combiner(table..., update...).
	Scatter
	// Memset fills Dst[0] with the immediate Src[0].
	Memset
	// Iota fills Dst[0] with the offsets of Mem[0], which has no buffer.
	Iota
	// Compute applies ALU to Src, element by element.
	Compute
	// Reduce folds its inputs along Over into Dst. Src holds the inputs, then their initial values, with which Dst
	// opens at the first tile of Over. Ways fixes the order.
	Reduce
	// Scan is a Reduce in row-major order that keeps every step: Dst spans Over too.
	Scan
	// Matmul adds the products of Src[0] and Src[1] to Dst[0] in row-major order of Over, each with one rounding.
	// Dst[0] opens as zero at the first tile of Over. Tiles larger than the array take several passes.
	Matmul
	// Sort writes to Mem[1], as i32, the first Keep positions that put the unsigned keys Mem[0] in stable ascending
	// order along Over. It streams both through GpSimd's own DMA, since a row need not fit a partition.
	Sort
	// Collective exchanges data with the same instruction on other ranks, and ends when its own outputs are complete.
	// Its operands are the whole buffers of Mem, or for a small AllReduce the tiles Src and Dst.
	Collective
)

func (op Op) String() string {
	return [...]string{"load", "store", "gather", "scatter", "memset", "iota", "compute", "reduce", "scan", "matmul", "sort", "collective"}[op]
}

// Instr is one instruction.
type Instr struct {
	Op     Op
	ALU    ALU
	Engine Engine
	Axes   AxisSet // all that it spans
	Over   AxisSet // those of Axes that it reduces, scans or sorts
	Dst    []*Tile
	Src    []Operand
	Mem    []Access

	Rows     Rows      // of Gather and Scatter
	Combiner *Combiner // of Scatter, Reduce, Scan and a Collective that folds
	Exchange *Exchange // of Collective
	M, N, K  Axis      // of Matmul; its other axes have tiles of one position
	Keep     int64     // of Sort

	// Ways is 0 for a Reduce in row-major order. Otherwise each run along the last axis of Over, within one tile, is
	// summed apart and then combined into Dst: element j goes to accumulator j mod Ways, accumulators start as Seeds,
	// and they fold by combining each of the first half with its partner in the second.
	Ways  int
	Seeds []uint64

	// Held lets a Load move nothing when its slots already hold the data: when the core's previous parallel trip had
	// the same position in all of Axes.
	Held bool

	// Accumulates keeps a Matmul from opening its sums: it adds to what an earlier one left.
	Accumulates bool

	Waits  []Wait // on the semaphores of other instructions, each of which counts its finished runs
	Loc    diag.Loc
	Listed *Quote // if it was read from a listing
}

// MaxWays is the most accumulators that a Reduce has.
const MaxWays = 32

// Operand is a tile, or an immediate if Tile is nil.
type Operand struct {
	Tile  *Tile
	DType dtype.DType
	Bits  uint64
}

// Operand returns t as a source.
func (t *Tile) Operand() Operand { return Operand{Tile: t, DType: t.DType} }

// Axes returns the axes along which o varies.
func (o Operand) Axes() AxisSet {
	if o.Tile == nil {
		return 0
	}
	return o.Tile.Axes
}

// Access is a pattern in HBM: position p of the kernel's axes stands for element Offset + sum(p[a]*Strides[a]).
type Access struct {
	Buffer  *Buffer
	DType   dtype.DType
	Offset  int64
	Strides []int64 // one for each axis of the kernel
}

// Axes returns the axes along which the address moves.
func (m Access) Axes() AxisSet {
	var axes AxisSet
	for a, stride := range m.Strides {
		if stride != 0 {
			axes |= Axis(a).Set()
		}
	}
	return axes
}

// Elements is the number of elements in the whole buffer.
func (m Access) Elements() int64 { return m.Buffer.Bytes / m.DType.Size() }

// SamePattern reports whether m and n stand for the same bytes of their buffers at every position.
func (m Access) SamePattern(n Access) bool {
	return m.DType.Size() == n.DType.Size() && m.Offset == n.Offset && slices.Equal(m.Strides, n.Strides)
}

// MinSharedRowBytes is the shortest row for which threads share a scatter: skipping another's lanes is then much cheaper
// than applying them.
const MinSharedRowBytes = 128

// Rows describes the indirection of a Gather or Scatter: a live lane adds row*Stride to the access pattern, and faults
// unless its i32 or ui32 row is in [0, Bound). A dead lane touches no memory.
type Rows struct {
	Stride, Bound int64
	// Unique and Sorted are what the program promises about the rows of the live lanes, in all tiles together, that have
	// one offset in the pattern.
	Unique, Sorted bool
}

// IsIndirect reports whether in is a Gather or a Scatter.
func (in *Instr) IsIndirect() bool { return in.Op == Gather || in.Op == Scatter }

// Lanes returns the axes along which the rows or the mask of an indirect DMA vary.
func (in *Instr) Lanes() AxisSet { return in.Src[0].Axes() | in.Src[1].Axes() }

// Reads reports whether what in does depends on the contents of Mem[i].
func (in *Instr) Reads(i int) bool {
	if in.Op == Scatter {
		return !in.Combiner.Overwrites()
	}
	return in.Op != Iota && !in.Writes(i)
}

// Writes reports whether in writes Mem[i].
func (in *Instr) Writes(i int) bool {
	return in.Op == Store || in.Op == Scatter || in.Op == Sort && i == 1 || in.Op == Collective && i >= in.Exchange.Inputs
}

// Package dataflow turns a verified kernel into one host function.
//
// The verifier has proved that tiles neither overlap nor race, so a tile is just a value. Instructions over the same
// axes become one stage: a loop nest that keeps its values in registers and reads HBM in place of staged copies.
// Only what crosses from one stage to another goes through scratch memory. For
//
//	t0[a0] = load; t1[a0] = lt t0, 8; t2[a0,a1] = gather t0, t1; store t2
//
// one stage checks a block of rows, a vector at a time, and a second copies each row straight to its destination.
//
// Tile sizes are chosen again for the host's caches wherever results cannot depend on them.
package dataflow

import (
	"slices"
	"unsafe"

	"glia/codegen/isa"
	"glia/runtime/sim/internal/vec"
)

// Routine is a kernel as a host function, which runs one tile of the kernel's parallel loop.
//
// Its arguments are the words named below, then the tile's first position in each of Parallel, then the address of
// each of Buffers.
type Routine struct {
	Func         *vec.Func
	Parallel     []isa.Extent
	Buffers      []*isa.Buffer
	Indirect     []*isa.Instr
	ScratchBytes int64
	// OwnedRows is, if not 0, the number of table rows that calls may divide among themselves: each runs the same tile
	// and applies only the lanes whose rows it owns.
	OwnedRows int64
}

// The first arguments of a Routine.
const (
	ArgScratch = iota // ScratchBytes of memory, which start with a FaultRecord
	ArgFirstRow
	ArgRowCount
	FixedArgs
)

// FaultRecord is where a Routine reports a live row out of range, before it returns early.
type FaultRecord struct {
	Rows  [16]uint32
	Lanes uint64 // a bit for each of Rows that is at fault; otherwise the record is left alone
	DMA   uint64 // an index into Routine.Indirect
}

const faultBytes = int64(unsafe.Sizeof(FaultRecord{}))

// Translate returns the function for a kernel without a Sort or a Collective, to run on the given number of threads.
func Translate(k *isa.Kernel, backend vec.Backend, threads int) *Routine {
	f := newFunction(backend, needsWideLanes(k))
	f.routine.Buffers, f.routine.Indirect, f.processor.aligned = k.Buffers(), k.Indirect(), true
	e := f.newEmitter(k, threads)
	for a := range e.root.axes.All() {
		if extent := e.host.Axes[a]; extent.Trips() > 1 {
			e.enterTile(a, e.Param(FixedArgs+len(f.routine.Parallel)))
			f.routine.Parallel = append(f.routine.Parallel, extent)
		}
	}
	e.items(e.root)
	f.routine.OwnedRows, f.routine.ScratchBytes = e.ownedRows, e.scratch
	return f.finish()
}

// processor is what the host offers to a function.
type processor struct {
	lanes, registers int64
	wide             bool // its vectors may have 64-bit lanes
	hasDotPairs      bool
	inLoop           bool // the function is a whole loop
	mustPair         bool // see TranslateWhole
	aligned          bool // every buffer starts on a cache line
}

// function is a Routine under construction.
type function struct {
	*vec.Builder
	routine   *Routine
	processor processor
	stored    map[cell]vec.Value // by the tiny kernels since the last other step
}

func newFunction(backend vec.Backend, wide bool) *function {
	p := processor{lanes: int64(backend.VectorBytes() / 4), registers: int64(backend.Registers()), wide: wide, hasDotPairs: backend.HasDotPairs()}
	if wide {
		p.lanes /= 2
	}
	return &function{vec.NewBuilder(int(p.lanes)), &Routine{ScratchBytes: faultBytes}, p, map[cell]vec.Value{}}
}

func (f *function) finish() *Routine {
	f.routine.Func = f.Finish()
	return f.routine
}

// base returns the address of a buffer.
func (f *function) base(b *isa.Buffer) vec.Value {
	return f.Param(FixedArgs + len(f.routine.Parallel) + enrol(&f.routine.Buffers, b))
}

// enrol returns the place of an item in a list, to which it is added if need be.
func enrol[T comparable](list *[]T, item T) int {
	if !slices.Contains(*list, item) {
		*list = append(*list, item)
	}
	return slices.Index(*list, item)
}

// plan is what is decided about a kernel before its code is written.
type plan struct {
	processor
	kernel    *isa.Kernel
	host      isa.Kernel // the same axes, with the host's tile sizes
	micro     microTile
	ownedRows int64

	root    *nest
	nodes   []*node // in program order
	scratch int64
}

func needsWideLanes(k *isa.Kernel) bool {
	for in := range isa.Instrs(k.Body) {
		reads := in.Op == isa.Load || in.Op == isa.Gather
		wide := reads && in.Mem[0].Elements() > maxGatherIndex
		for _, src := range in.Src {
			wide = wide || src.DType.Size() == 8
		}
		for _, dst := range in.Dst {
			wide = wide || dst.DType.Size() == 8
		}
		if in.Combiner != nil {
			for _, step := range in.Combiner.Steps {
				wide = wide || step.DType.Size() == 8
			}
		}
		if wide {
			return true
		}
	}
	return false
}

// block is the host's tile size along a.
func (p *plan) block(a isa.Axis) int64 { return p.host.TileSize(a.Set()) }

func (p *plan) shortestTile(a isa.Axis) int64 { return (p.host.Axes[a].Size-1)%p.block(a) + 1 }

func ceilDiv(n, m int64) int64 { return (n + m - 1) / m }

func roundUp(n, m int64) int64 { return ceilDiv(n, m) * m }

func abs(n int64) int64 { return max(n, -n) }

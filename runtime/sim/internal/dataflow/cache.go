package dataflow

import (
	"slices"

	"glia/codegen/isa"
	"glia/runtime/sim/internal/vec"
)

// The processor fetches ahead only along a long run of memory, so a stage that jumps between short ones says what is next.

const (
	minUncachedBytes = 1 << 19 // of a buffer
	maxShortRun      = 2048    // bytes
	bytesAhead       = 4096
)

// rowsAhead returns how many runs of v along an axis to fetch ahead, or 0 if that would not help.
func (e *emitter) rowsAhead(v *view, along isa.Axis) int64 {
	if e.stage.root.kind == fold || v.buffer == nil || v.buffer.Bytes < minUncachedBytes || v.stride(along) != 1 {
		return 0
	}
	if run := e.block(along) * v.dtype.Size(); cacheLine <= run && run <= maxShortRun {
		return ceilDiv(bytesAhead, run)
	}
	return 0
}

// prefetch asks for the element of v that the loop around the lanes' own will soon reach from the given one.
func (e *emitter) prefetch(v *view, at vec.Address) {
	along, last := e.stage.vector, len(e.open)-1
	if last >= 0 && e.open[last] == along {
		last--
	}
	if rows := e.rowsAhead(v, along); rows > 0 && last >= 0 && abs(v.stride(e.open[last])) > e.block(along) {
		e.Prefetch(at.Plus(rows * v.stride(e.open[last]) * v.dtype.Size()))
	}
}

// minStreamedBytes is the size of a result that would leave the last-level cache before anything read it.
const minStreamedBytes = 16 << 20

// bypassesCache reports whether the current lanes of v are best written straight to memory, which takes whole cache lines
// that the kernel does not read.
func (e *emitter) bypassesCache(v *view) bool {
	along, size := e.stage.vector, v.dtype.Size()
	if !e.aligned || v.buffer == nil || e.count != vec.None || v.stride(along) != 1 || e.kernel.Size(e.stage.root.axes)*size < minStreamedBytes {
		return false
	}
	lines := v.offset%cacheLine == 0 && e.block(along)*size%cacheLine == 0
	for a, stride := range v.strides {
		lines = lines && (isa.Axis(a) == along || stride*size%cacheLine == 0)
	}
	return lines && !slices.ContainsFunc(e.nodes, func(n *node) bool { return n.kind == load && n.view.buffer == v.buffer })
}

// prefetchRow asks for the current elements of a row that a gather of runs will soon reach. Past the end of the tile that
// is no row at all, which does no harm.
func (e *emitter) prefetchRow(n *node) {
	rows, table, last := n.args[0], viewOf(n.instr.Mem[0]), len(e.open)-2
	ahead := e.rowsAhead(table, e.stage.vector)
	if ahead == 0 || table.buffer.Bytes < minStreamedBytes || last < 0 || rows.view.stride(e.open[last]) != 1 {
		return
	}
	later := e.address(rows.view).Plus(min(ahead*vec.E32.Size(), vec.Slack))
	e.Prefetch(e.addressInRow(n, 0, e.LoadInt(vec.E32, later)))
}

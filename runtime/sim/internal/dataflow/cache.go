package dataflow

import (
	"glia/codegen/isa"
	"glia/runtime/sim/internal/vec"
)

// The processor fetches ahead only along a long run of memory, so a stage that jumps between short ones says what is next.

const (
	minUncachedBytes = 1 << 19 // of a buffer
	maxShortRun      = 2048    // bytes
	bytesAhead       = 1024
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

package dataflow

import (
	"slices"

	"glia/codegen/isa"
	"glia/runtime/sim/internal/vec"
)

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

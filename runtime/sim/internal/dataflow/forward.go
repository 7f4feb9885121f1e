package dataflow

import (
	"maps"

	"glia/codegen/isa"
	"glia/runtime/sim/internal/alu"
	"glia/runtime/sim/internal/vec"
)

// In a loop over a few numbers, a trip through memory takes longer than the arithmetic. So a kernel of a few positions
// has no loops, and takes from registers what such kernels before it have stored.

// cell is an element at a known place.
type cell struct {
	buffer *isa.Buffer
	offset int64
	elem   vec.Elem
}

// isTiny reports whether the kernel is part of a loop, and does elementwise work on one tile of a few positions.
func (p *plan) isTiny() bool {
	for in := range isa.Instrs(p.kernel.Body) {
		if !p.inLoop || p.kernel.Size(in.Axes) > maxUnrolled || p.host.Trips(in.Axes) > 1 || in.Over != 0 || in.IsIndirect() {
			return false
		}
	}
	return true
}

// cellOf returns the current element of v in a tiny kernel.
func (e *emitter) cellOf(v *view) cell {
	offset, _ := e.ConstOf(e.offset(e.Int(v.offset), v.strides, v.dtype.Size(), true, isa.NoAxis))
	return cell{v.buffer, offset, alu.Elem(v.dtype)}
}

// remember notes what a tiny kernel writes to v. A narrower element would need the extension that a load gives it.
func (e *emitter) remember(v *view, value vec.Value) {
	c := e.cellOf(v)
	maps.DeleteFunc(e.stored, func(other cell, _ vec.Value) bool {
		return other.buffer == c.buffer && other.offset < c.offset+c.elem.Size() && c.offset < other.offset+other.elem.Size()
	})
	if c.elem >= vec.E32 {
		e.stored[c] = alu.Pack(e.Builder, v.dtype, value)
	}
}

// recall returns the current element of v if it is still in a register, and otherwise None.
func (e *emitter) recall(v *view) vec.Value {
	if !e.tiny || e.stored[e.cellOf(v)] == vec.None {
		return vec.None
	}
	return alu.Unpack(e.Builder, v.dtype, e.stored[e.cellOf(v)])
}

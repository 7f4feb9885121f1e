package dataflow

import (
	"glia/codegen/isa"
	"glia/runtime/sim/internal/vec"
)

// A last axis of a few positions, such as the coordinates of points, would leave most lanes idle. So the lanes run along
// the points, the stage computes one coordinate after another, and it stores them together as the fields of records.

// fieldAxis returns the short axis whose positions are the fields of what s stores along a, or NoAxis.
func (p *plan) fieldAxis(s *stage, a isa.Axis) isa.Axis {
	if s.root.kind != store || a == isa.NoAxis {
		return isa.NoAxis
	}
	field := viewOf(s.root.instr.Mem[0]).denseAxis()
	if field == isa.NoAxis || field == a || p.block(field) != p.host.Axes[field].Size || 2*p.block(field) > p.lanes {
		return isa.NoAxis
	}
	for _, n := range s.stores {
		if to := viewOf(n.instr.Mem[0]); to.stride(field) != 1 || to.stride(a) != p.block(field) {
			return isa.NoAxis
		}
	}
	return field
}

// wholeRecords is members for every position of the field axis.
func (e *emitter) wholeRecords(field isa.Axis) {
	e.preload()
	values := make([][]vec.Value, len(e.stage.stores))
	e.unroll(field, func() {
		e.computeMembers()
		for i, n := range e.stage.stores {
			values[i] = append(values[i], e.value(n.args[0]))
		}
	})
	for i, n := range e.stage.stores {
		to := viewOf(n.instr.Mem[0])
		if e.count == vec.None {
			e.storeFields(to, values[i])
			continue
		}
		for position, value := range values[i] {
			e.writeAt(to, e.address(to).Plus(int64(position)*to.dtype.Size()), value)
		}
	}
}

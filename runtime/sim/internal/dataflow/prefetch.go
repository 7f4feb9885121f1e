package dataflow

import (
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

// prefetchOperands asks for one micro-tile's share of the next block along K of each operand that is packed from memory,
// so that packing need not wait for it.
func (e *emitter) prefetchOperands(n *node) {
	m := e.micro
	if e.host.Trips(m.depth.Set()) == 1 || e.host.TileSize(n.axes&^m.depth.Set()) != e.block(m.down)*e.block(m.across) {
		return
	}
	downs := ceilDiv(e.block(m.down), m.rows)
	calls := downs * ceilDiv(e.block(m.across), m.width)
	for i, side := range []isa.Axis{m.down, m.across} {
		packed := n.args[i]
		if packed.kind == load || packed.args[0].kind != load || packed.args[0].view.buffer.Bytes < minUncachedBytes || m.paired {
			continue
		}
		v, along, apart := packed.args[0].view, side, m.depth
		if v.stride(along) != 1 {
			along, apart = apart, along
		}
		size, runs := v.dtype.Size(), ceilDiv(e.block(apart), calls)
		if v.stride(along) != 1 || runs*e.block(along)*size > bytesAhead {
			continue
		}
		call := e.Do(vec.IAdd, e.Do(vec.IMul, e.quotient(e.at[m.across], m.width), e.Int(downs)), e.quotient(e.at[m.down], m.rows))
		first := e.Do(vec.IMul, call, e.Int(runs))
		e.If(e.Do(vec.ISelect, e.Do(vec.ISub, first, e.Int(e.block(apart))), e.Int(1), e.Int(0)), func() {
			defer func(open []isa.Axis) { e.open = open }(e.open)
			e.open = nil // which leaves the address of the tile
			at := e.address(v).Plus(e.block(m.depth) * v.stride(m.depth) * size)
			at.Base = e.Do(vec.IAdd, at.Base, e.Do(vec.IMul, first, e.Int(v.stride(apart)*size)))
			for run := range runs {
				for line := int64(0); line < e.block(along)*size; line += cacheLine {
					e.Prefetch(at.Plus(run*v.stride(apart)*size + line))
				}
			}
		})
	}
}

// quotient divides a position in a tile by one of its divisors.
func (e *emitter) quotient(position vec.Value, divisor int64) vec.Value {
	const shift = 20
	return e.Sar(e.Do(vec.IMul, position, e.Int(ceilDiv(1<<shift, divisor))), shift)
}

// prefetchTable asks for a share of the next table, in a batch of small ones from which a gather picks single elements.
func (e *emitter) prefetchTable(n *node) {
	table, along, last := viewOf(n.instr.Mem[0]), e.stage.vector, len(e.open)-2
	if table.buffer.Bytes < minUncachedBytes || last < 0 || e.open[last+1] != along || table.stride(along) != 0 {
		return
	}
	bytes := table.stride(e.open[last]) * table.dtype.Size()
	if perLane := ceilDiv(bytes, e.block(along)); bytes > 0 && bytes <= panelBytes && perLane*e.lanes <= 2*cacheLine {
		at := e.address(table).Plus(bytes)
		at.Base = e.Do(vec.IAdd, at.Base, e.Do(vec.IMul, e.at[along], e.Int(perLane)))
		for line := int64(0); line < perLane*e.lanes; line += cacheLine {
			e.Prefetch(at.Plus(line))
		}
	}
}

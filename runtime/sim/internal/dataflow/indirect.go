package dataflow

import (
	"slices"
	"unsafe"

	"glia/codegen/isa"
	"glia/runtime/sim/internal/alu"
	"glia/runtime/sim/internal/vec"
	"glia/stablehlo/dtype"
)

// deadRow marks a lane that touches no memory, once the live ones are known to be in range.
const deadRow = ^uint64(0)

// checkRows is the DMA's bounds check: it faults on a live lane out of range, as the chip does.
func (e *emitter) checkRows(n *node) vec.Value {
	rows, live := e.value(n.args[0]), e.Do(vec.And, e.value(n.args[1]), e.active())
	inRange := e.Do(vec.LtU, rows, e.Const(vec.V32, uint64(n.instr.Rows.Bound)))
	faulty := e.Do(vec.MaskBits, e.Do(vec.AndNot, live, inRange))
	e.If(faulty, func() {
		var record FaultRecord
		e.Store(vec.E32, e.inScratch(int64(unsafe.Offsetof(record.Rows))), rows)
		e.StoreInt(vec.E64, e.inScratch(int64(unsafe.Offsetof(record.Lanes))), faulty)
		e.StoreInt(vec.E64, e.inScratch(int64(unsafe.Offsetof(record.DMA))), e.Int(int64(enrol(&e.routine.Indirect, n.instr))))
		e.Return()
	})
	if n.instr.Op == isa.Scatter && e.ownedRows > 0 {
		first, count := e.Splat(vec.V32, e.Param(ArgFirstRow)), e.Splat(vec.V32, e.Param(ArgRowCount))
		live = e.Do(vec.And, live, e.Do(vec.LtU, e.Do(vec.Sub, rows, first), count))
	}
	n.rows, n.live = rows, live
	return e.Do(vec.Select, live, rows, e.Const(vec.V32, deadRow))
}

// row returns, as an Int, a checked row that is the same in all lanes.
func (e *emitter) row(rows *node) vec.Value {
	if rows.scalar == vec.None {
		rows.scalar, e.known = e.LoadInt(vec.E32, e.address(rows.view)), append(e.known, rows)
	}
	return rows.scalar
}

// rowAddress returns the current place in one of the tables of a gather or scatter.
func (e *emitter) rowAddress(n *node, table int) vec.Address {
	return e.addressInRow(n, table, e.row(n.args[0]))
}

func (e *emitter) addressInRow(n *node, table int, row vec.Value) vec.Address {
	m := n.instr.Mem[table]
	at := e.address(viewOf(m))
	at.Base = e.Do(vec.IAdd, at.Base, e.Do(vec.IMul, row, e.Int(n.instr.Rows.Stride*m.DType.Size())))
	return at
}

// gathersRun reports whether the lanes of a gather are consecutive elements of one row.
func (e *emitter) gathersRun(n *node) bool {
	return n.stage == e.stage && !n.args[0].axes.Has(e.stage.vector) && viewOf(n.instr.Mem[0]).stride(e.stage.vector) == 1
}

// fillLines gives each gather of runs a vector of its fill value in scratch, which its dead lanes read in place of
// the table, so that no row needs a branch.
func (e *emitter) fillLines() {
	for _, n := range e.stage.members {
		if n.kind == gather && e.gathersRun(n) {
			n.fillLine = e.newLine()
			e.Store(e.word(), e.inScratch(n.fillLine), e.repeated(n.args[1]))
		}
	}
}

func (e *emitter) runAddress(n *node) vec.Address {
	e.prefetchRow(n)
	row, at := e.row(n.args[0]), e.rowAddress(n, 0)
	index := at.Index
	at.Index = vec.None
	at = vec.Address{Base: e.Do(vec.ISelect, row, e.pointer(e.inScratch(n.fillLine)), e.pointer(at)), Scale: at.Scale}
	if index != vec.None {
		at.Index = e.Do(vec.IAnd, index, e.Do(vec.ISelect, row, e.Int(0), e.Int(-1)))
	}
	return at
}

func (e *emitter) gather(n *node) vec.Value {
	table, elem := viewOf(n.instr.Mem[0]), alu.Elem(n.dtype)
	if e.gathersRun(n) {
		return alu.Unpack(e.Builder, n.dtype, e.Load(elem, e.runAddress(n)))
	}
	e.prefetchTable(n)
	rows := e.value(n.args[0])
	live := e.Do(vec.And, e.Do(vec.LtS, e.Const(vec.V32, deadRow), rows), e.active())
	if check := n.args[0]; check.stage == e.stage {
		live, rows = check.live, check.rows
	}
	t := e.indexType()
	if t == vec.V64 {
		rows = e.Do(vec.ExtendU, rows)
	}
	offsets := e.Do(vec.Add, e.Do(vec.Mul, rows, e.Const(t, uint64(n.instr.Rows.Stride))), e.laneOffsets(t, table.stride(e.stage.vector)))
	loaded := e.Gather(elem, vec.Address{Base: e.pointer(e.address(table)), Index: offsets, Scale: uint8(elem.Size())}, live)
	value := alu.Unpack(e.Builder, n.dtype, loaded)
	if fill := n.args[1]; fill.bits != 0 {
		value = e.choose(live, n.dtype, value, e.value(fill))
	}
	return value
}

// scatter applies one lane after another.
func (e *emitter) scatter(n *node) {
	e.fillLines()
	rows, order := n.args[0], e.loopOrder(n.axes)
	window := slices.Index(order, rows.axes.Last()) + 1
	if window == len(order) {
		// A branch for each single element would mispredict, so dead lanes update a decoy in scratch instead.
		decoy := e.newScratch(&node{dtype: widest(n.instr.Mem), axes: rows.axes})
		e.each(order, func() {
			e.update(n, func(at vec.Address) vec.Address {
				return vec.Address{Base: e.Do(vec.ISelect, e.row(rows), e.pointer(e.address(decoy)), e.pointer(at))}
			})
		})
		return
	}
	e.each(order[:window], func() {
		e.If(e.Do(vec.IAdd, e.row(rows), e.Int(1)), func() {
			defer e.forget(len(e.known))
			e.each(order[window:], func() { e.update(n, func(at vec.Address) vec.Address { return at }) })
		})
	})
}

// update combines the current updates into the tables, at the addresses that redirect gives.
func (e *emitter) update(n *node, redirect func(vec.Address) vec.Address) {
	e.members()
	places, old := make([]vec.Address, len(n.instr.Mem)), make([]vec.Value, len(n.instr.Mem))
	for i, m := range n.instr.Mem {
		places[i] = redirect(e.rowAddress(n, i))
		old[i] = e.readAt(viewOf(m), places[i])
	}
	for i, value := range e.combine(n.instr.Combiner, old, e.values(n.args[1:])) {
		e.writeAt(viewOf(n.instr.Mem[i]), places[i], value)
	}
}

func widest(accesses []isa.Access) dtype.DType {
	return slices.MaxFunc(accesses, func(m, n isa.Access) int { return m.DType.Bits() - n.DType.Bits() }).DType
}

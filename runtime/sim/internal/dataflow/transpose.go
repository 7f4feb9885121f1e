package dataflow

import (
	"glia/codegen/isa"
	"glia/runtime/sim/internal/alu"
	"glia/runtime/sim/internal/vec"
)

func (e *emitter) transpose(n *node) {
	from := n.args[0].view
	along := from.runAxis()
	e.transposeInto(n, from, along, func(at vec.Address) vec.Value {
		return e.convert(e.loadStrided(alu.Elem(from.dtype), at, from.stride(along)), from.dtype, n.dtype)
	})
}

// transposeInto writes n to scratch a square of vectors at a time, so that the stage's vector axis becomes the
// contiguous one. Load reads a vector along another axis.
func (e *emitter) transposeInto(n *node, from *view, along isa.Axis, load func(vec.Address) vec.Value) {
	across, lanes := e.stage.vector, int(e.lanes)
	e.each(e.loopOrder(n.axes&^along.Set()&^across.Set()), func() {
		e.stride(across, e.lanes, func() {
			e.stride(along, e.lanes, func() {
				if from.stride(along) < 0 {
					// Nothing before a buffer may be read, so the last vector overlaps the one before.
					e.at[along] = e.Do(vec.IMin, e.at[along], e.Do(vec.ISub, e.length[along], e.Int(e.lanes)))
				}
				rows := make([]vec.Value, lanes)
				for i := range rows {
					at := e.addressAhead(from, across, int64(i), e.lanes)
					if rows[i] = load(at); e.rowsAhead(from, along) > 0 {
						e.Prefetch(at.Plus(e.lanes * from.stride(across) * from.dtype.Size()))
					}
				}
				for i, row := range e.transposed(rows) {
					e.Store(alu.Elem(n.dtype), e.address(n.view).Plus(int64(i)*n.view.stride(along)*n.dtype.Size()), row)
				}
			})
		})
	})
}

// transposed takes as many rows as there are lanes. It works within blocks of 16 bytes first and then moves whole
// blocks, since processors have cheap instructions for both.
func (e *emitter) transposed(rows []vec.Value) []vec.Value {
	lanes, block := len(rows), 4
	if e.Type(rows[0]) == vec.V64 {
		block = 2
	}
	for width := 1; width < lanes; width *= 2 {
		next := make([]vec.Value, lanes)
		for i := range next {
			if width < block { // interleaving the halves of a square log2(block) times transposes it
				first := i/block*block + i%block/2
				next[i] = e.Shuffle(rows[first], rows[first+block/2], func(lane int) int {
					return lane%2*lanes + lane/block*block + i%2*block/2 + lane%block/2
				})
			} else {
				next[i] = e.Shuffle(rows[i&^width], rows[i|width], func(lane int) int {
					return (lane&width)/width*lanes + (lane &^ width) + (i & width)
				})
			}
		}
		rows = next
	}
	return rows
}

// addressAhead returns the address some positions further along an axis whose loop takes group positions at a time.
// Past the end of the tile it repeats the last position, so that a partial group reads only valid memory.
func (e *emitter) addressAhead(v *view, a isa.Axis, ahead, group int64) vec.Address {
	if e.divides(a, group) || ahead == 0 {
		return e.address(v).Plus(ahead * v.stride(a) * v.dtype.Size())
	}
	here := e.at[a]
	defer func() { e.at[a] = here }()
	e.at[a] = e.Do(vec.IMin, e.Do(vec.IAdd, here, e.Int(ahead)), e.Do(vec.ISub, e.length[a], e.Int(1)))
	return e.address(v)
}

package dataflow

import (
	"glia/runtime/sim/internal/alu"
	"glia/runtime/sim/internal/vec"
	"glia/stablehlo/dtype"
)

// minLongSide is the tile of rows and of K from which longer code repays its compile time.
const minLongSide = 64

func (e *emitter) matmul(n *node) {
	m := e.micro
	e.stride(m.across, m.width, func() {
		e.each(e.loopOrder(n.axes&^n.instr.K.Set()&^m.down.Set()&^m.across.Set()), func() {
			e.stride(m.down, m.rows, func() {
				e.prefetchOperands(n)
				e.microKernel(n)
			})
		})
	})
}

// microKernel adds the current tile of K to one micro-tile of sums.
func (e *emitter) microKernel(n *node) {
	m, in, out := e.micro, n.instr, n.results[0].view
	scalars, vectors := n.args[0].view, n.args[1].view
	t, elem := out.dtype, alu.Elem(out.dtype)
	// The next micro-tile of a long matmul is fetched during this one.
	long := e.block(m.down) >= minLongSide && e.block(m.depth) >= minLongSide
	var rowStarts, columnStarts, places []vec.Address
	for row := range m.rows {
		rowStarts = append(rowStarts, e.flatten(e.addressAhead(scalars, m.down, row, m.rows)))
		if long {
			e.Prefetch(rowStarts[row].Plus(m.rows * scalars.stride(m.down) * scalars.dtype.Size()))
		}
	}
	for column := int64(0); column < m.width; column += e.lanes {
		if vectors.buffer == nil {
			columnStarts = append(columnStarts, e.flatten(e.address(vectors)).Plus(column*vectors.dtype.Size()))
		} else {
			columnStarts = append(columnStarts, e.flatten(e.addressAhead(vectors, m.across, column, m.width)))
		}
	}
	var init []vec.Value
	for row := range m.rows {
		for column := int64(0); column < m.width; column += e.lanes {
			at, sum := e.address(out).Plus((row*out.stride(m.down)+column)*t.Size()), alu.Const(e.Builder, t, 0)
			if len(n.args) > startingSums {
				sum = e.Load(elem, e.addressAhead(n.args[startingSums].view, m.down, row, m.rows).Plus(column*t.Size()))
			}
			if e.host.Trips(in.Over) > 1 {
				sum = e.choose(e.isFirstTile(in.Over), t, sum, e.Load(elem, at))
			}
			places, init = append(places, at), append(init, sum)
			if long && column*t.Size()%cacheLine == 0 {
				e.Prefetch(at.Plus(m.rows * out.stride(m.down) * t.Size()))
			}
		}
	}
	step := func(k vec.Value, ahead int64, sums []vec.Value) []vec.Value {
		along := func(v *view, at vec.Address) vec.Address {
			at.Index, at.Scale = e.Do(vec.IMul, k, e.Int(v.stride(in.K))), uint8(v.dtype.Size())
			return at.Plus(ahead * v.stride(in.K) * v.dtype.Size())
		}
		columns := make([]vec.Value, len(columnStarts))
		for j, at := range columnStarts {
			if columns[j] = e.Load(alu.Elem(vectors.dtype), along(vectors, at)); !m.paired {
				columns[j] = e.convert(columns[j], vectors.dtype, t)
			}
		}
		for line := int64(0); vectors.buffer != nil && line < m.width*vectors.dtype.Size(); line += cacheLine {
			e.Prefetch(along(vectors, columnStarts[0]).Plus(prefetchBytes + line))
		}
		for i, at := range rowStarts {
			x := e.Broadcast(elem, along(scalars, at))
			for j, y := range columns {
				sums[i*len(columns)+j] = e.multiplyAdd(t, x, y, sums[i*len(columns)+j])
			}
		}
		return sums
	}
	unrolled := int64(maxUnrolled)
	for unrolled > 1 && (!long || !e.divides(in.K, unrolled)) {
		unrolled /= 2
	}
	sums := e.Loop(e.Int(0), e.length[in.K], unrolled, init, func(k vec.Value, sums []vec.Value) []vec.Value {
		for ahead := range unrolled {
			sums = step(k, ahead, sums)
		}
		return sums
	})
	for i, sum := range sums {
		e.Store(elem, places[i], sum)
	}
}

func (e *emitter) multiplyAdd(t dtype.DType, x, y, sum vec.Value) vec.Value {
	switch {
	case e.micro.paired && t.IsFloat():
		return e.Do(vec.DotPairs, x, y, sum)
	case e.micro.paired:
		return e.Do(vec.Add, sum, e.Do(vec.MulPairs, x, y))
	case t.IsFloat():
		return e.Do(vec.FMA, x, y, sum)
	default:
		return e.Do(vec.Add, sum, e.Do(vec.Mul, x, y))
	}
}

// flatten frees an address's index for another loop.
func (e *emitter) flatten(at vec.Address) vec.Address {
	offset := at.Offset
	at.Offset = 0
	return vec.Address{Base: e.pointer(at), Offset: offset}
}

package portable

import (
	"unsafe"

	"glia/runtime/sim/internal/vec"
)

func (m *machine) access(v vec.Value, in *vec.Instr) {
	switch in.Elem {
	case vec.U8:
		access[uint8, int32](m, v, in)
	case vec.S8:
		access[int8, int32](m, v, in)
	case vec.U16:
		access[uint16, int32](m, v, in)
	case vec.S16:
		access[int16, int32](m, v, in)
	case vec.E32:
		access[int32, int32](m, v, in)
	case vec.E64:
		access[int64, int64](m, v, in)
	}
}

// element locates the element at the given index. Addresses are outside the Go heap, so they may travel as integers.
func element[E number](m *machine, in *vec.Instr, index int64) *E {
	return (*E)(unsafe.Add(nil, *m.word(in.Args[0])+index*int64(in.Scale)+in.Imm))
}

// access moves data between elements of type E and lanes of type L.
func access[E number, L signed](m *machine, v vec.Value, in *vec.Instr) {
	index, data := *m.word(in.Args[1]), in.Args[2]
	switch in.Op {
	case vec.Load:
		cast(lanes[L](m, v), unsafe.Slice(element[E](m, in, index), m.f.Lanes))
	case vec.Broadcast, vec.LoadInt:
		m.fill(v, int64(*element[E](m, in, index)))
	case vec.Gather:
		if m.isWide(in.Args[1]) {
			gather[E](m, in, lanes[L](m, v), lanes[int64](m, in.Args[1]))
		} else {
			gather[E](m, in, lanes[L](m, v), lanes[int32](m, in.Args[1]))
		}
	case vec.Store, vec.Stream:
		cast(unsafe.Slice(element[E](m, in, index), m.f.Lanes), lanes[L](m, data))
	case vec.StoreSome:
		cast(unsafe.Slice(element[E](m, in, index), *m.word(in.Args[3])), lanes[L](m, data))
	case vec.StoreInt:
		*element[E](m, in, index) = E(*m.word(data))
	default: // Prefetch is only a hint
	}
}

func gather[E number, L, I signed](m *machine, in *vec.Instr, d []L, indices []I) {
	mask := *m.word(in.Args[2])
	for i, index := range indices {
		d[i] = 0
		if mask>>i&1 != 0 {
			d[i] = L(*element[E](m, in, int64(index)))
		}
	}
}

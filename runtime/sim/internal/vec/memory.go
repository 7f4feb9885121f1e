package vec

import "math"

// Address is Base + Index*Scale + Offset, in bytes. Index may be None.
type Address struct {
	Base, Index Value
	Scale       uint8
	Offset      int64
}

// Plus returns the address that many bytes further on.
func (a Address) Plus(bytes int64) Address {
	a.Offset += bytes
	return a
}

// Lane is the type of vector that holds elements of form e.
func (e Elem) Lane() Type {
	if e == E64 {
		return V64
	}
	return V32
}

// access keeps Imm within 32 bits, so that back ends can use it as a displacement.
func (b *Builder) access(op Op, t Type, e Elem, at Address, data, count Value) Value {
	if n, ok := b.ConstOf(at.Index); ok && b.Type(at.Index) == Int {
		at.Index, at.Offset = None, at.Offset+n*int64(at.Scale)
	}
	if max(at.Offset, -at.Offset) > math.MaxInt32/2 {
		at.Base, at.Offset = b.Do(IAdd, at.Base, b.Int(at.Offset)), 0
	}
	return b.emit(Instr{Op: op, Type: t, Elem: e, Scale: max(at.Scale, 1), Args: [4]Value{at.Base, at.Index, data, count}, Imm: at.Offset})
}

// Load reads consecutive elements, one per lane.
func (b *Builder) Load(e Elem, at Address) Value { return b.access(Load, e.Lane(), e, at, None, None) }

// Broadcast reads one element into every lane.
func (b *Builder) Broadcast(e Elem, at Address) Value {
	return b.access(Broadcast, e.Lane(), e, at, None, None)
}

// LoadInt reads one element as an Int.
func (b *Builder) LoadInt(e Elem, at Address) Value { return b.access(LoadInt, Int, e, at, None, None) }

// Gather reads one element for each lane in mask. at.Index is a vector.
func (b *Builder) Gather(e Elem, at Address, mask Value) Value {
	return b.access(Gather, e.Lane(), e, at, mask, None)
}

// Store writes every lane of v to consecutive elements.
func (b *Builder) Store(e Elem, at Address, v Value) { b.access(Store, Void, e, at, v, None) }

// Stream is Store past the caches, which saves reading the lines first. It takes only E32 and E64, and aligned addresses.
func (b *Builder) Stream(e Elem, at Address, v Value) { b.access(Stream, Void, e, at, v, None) }

// StoreSome writes the first count lanes of v.
func (b *Builder) StoreSome(e Elem, at Address, v, count Value) {
	b.access(StoreSome, Void, e, at, v, count)
}

// StoreInt writes Int v to one element.
func (b *Builder) StoreInt(e Elem, at Address, v Value) { b.access(StoreInt, Void, e, at, v, None) }

// Prefetch asks for the cache line at an address that need not be valid.
func (b *Builder) Prefetch(at Address) { b.access(Prefetch, Void, U8, at, None, None) }

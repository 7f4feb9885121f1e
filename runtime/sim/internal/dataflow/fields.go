package dataflow

import (
	"cmp"
	"slices"

	"glia/codegen/isa"
	"glia/runtime/sim/internal/alu"
	"glia/runtime/sim/internal/vec"
)

// Lanes that lie a few elements apart are the fields of records, such as the colours of pixels. Whole vectors of records
// move to and from memory, and shuffles sort the fields out. With an odd number of fields no two elements of one field
// have the same place in their vectors, so one permutation and cheap blends suffice. An even number is halved first.

// loadStrided reads all the elements from the first lane's to the last one's, and picks the lanes from among them.
func (e *emitter) loadStrided(elem vec.Elem, at vec.Address, stride int64) vec.Value {
	lanes, step := int(e.lanes), int(stride)
	ahead := func(vectors int) vec.Address { return at.Plus(int64(vectors*lanes) * elem.Size()) }
	switch {
	case stride == 1:
		return e.Load(elem, at)
	case stride == -1:
		loaded := e.Load(elem, ahead(-1).Plus(elem.Size()))
		return e.Shuffle(loaded, loaded, func(lane int) int { return lanes - 1 - lane })
	case stride%2 == 0:
		return e.Shuffle(e.loadStrided(elem, at, stride/2), e.loadStrided(elem, ahead(step/2), stride/2), func(lane int) int { return 2 * lane })
	}
	holder, merged := e.holders(step, 0), e.Load(elem, at)
	for part := 1; part < step; part++ {
		if slices.Contains(holder, part) {
			merged = e.blend(merged, e.Load(elem, ahead(part)), func(place int) bool { return holder[place] == part })
		}
	}
	return e.Shuffle(merged, merged, func(lane int) int { return lane * step % lanes })
}

// holders returns, for each place in a vector, which vector of records has the given field there.
func (e *emitter) holders(fields, field int) []int {
	holder := make([]int, e.lanes)
	for lane := range holder {
		at := lane*fields + field
		holder[at%len(holder)] = at / len(holder)
	}
	return holder
}

func (e *emitter) blend(x, y vec.Value, fromY func(lane int) bool) vec.Value {
	return e.Shuffle(x, y, func(lane int) int {
		if fromY(lane) {
			return int(e.lanes) + lane
		}
		return lane
	})
}

// fields returns, if n is one of several stores of s that together fill records along a, all of them in memory order.
func (p *plan) fields(s *stage, n *node, a isa.Axis) []*node {
	if n.kind != store {
		return nil
	}
	m := n.instr.Mem[0]
	stride := viewOf(m).stride(a)
	if stride < 2 || stride > int64(len(s.stores)) {
		return nil
	}
	offset := func(n *node) int64 { return n.instr.Mem[0].Offset }
	fields := slices.DeleteFunc(slices.Clone(s.stores), func(other *node) bool {
		o := other.instr.Mem[0]
		return o.Buffer != m.Buffer || o.DType != m.DType || abs(o.Offset-m.Offset) >= stride || !slices.Equal(o.Strides, m.Strides)
	})
	slices.SortFunc(fields, func(x, y *node) int { return cmp.Compare(offset(x), offset(y)) })
	for i, field := range fields {
		if int64(len(fields)) != stride || offset(field) != offset(fields[0])+int64(i) {
			return nil
		}
	}
	return fields
}

// storeFields writes whole vectors of records, from the current element of to on.
func (e *emitter) storeFields(to *view, fields []vec.Value) {
	values := make([]vec.Value, len(fields))
	for i, field := range fields {
		values[i] = alu.Pack(e.Builder, to.dtype, field)
	}
	for part, records := range e.records(values) {
		e.Store(alu.Elem(to.dtype), e.address(to).Plus(int64(part)*e.lanes*to.dtype.Size()), records)
	}
}

// records returns the first lane of each field, then the second of each, and so on.
func (e *emitter) records(fields []vec.Value) []vec.Value {
	count, lanes := len(fields), int(e.lanes)
	if count == 1 {
		return fields
	}
	parts := make([]vec.Value, count)
	if count%2 == 0 {
		var alternate [2][]vec.Value
		for i, field := range fields {
			alternate[i%2] = append(alternate[i%2], field)
		}
		even, odd := e.records(alternate[0]), e.records(alternate[1])
		for i := range parts {
			parts[i] = e.Shuffle(even[i/2], odd[i/2], func(lane int) int { return lane%2*lanes + i%2*lanes/2 + lane/2 })
		}
		return parts
	}
	for i, field := range fields {
		holder := e.holders(count, i)
		placed := e.Shuffle(field, field, func(place int) int { return (holder[place]*lanes + place) / count })
		for part := range parts {
			if i == 0 {
				parts[part] = placed
			} else if slices.Contains(holder, part) {
				parts[part] = e.blend(parts[part], placed, func(place int) bool { return holder[place] == part })
			}
		}
	}
	return parts
}

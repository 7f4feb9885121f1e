package dataflow

import (
	"slices"

	"glia/codegen/isa"
	"glia/runtime/sim/internal/vec"
)

// stores writes the stage's results. It reads all before it writes any, since a result may overwrite an input.
func (e *emitter) stores() {
	s := e.stage
	groups := map[*node][]*node{}
	for _, n := range s.stores {
		e.value(n.args[0])
		groups[n] = e.fields(s, n, s.vector)
	}
	for _, n := range s.stores {
		fields := groups[n]
		overlaps := func(field *node) bool { return !slices.Equal(groups[field], fields) }
		switch {
		case fields == nil || e.count != vec.None || slices.ContainsFunc(fields, overlaps):
			e.write(viewOf(n.instr.Mem[0]), e.value(n.args[0]))
		case n == fields[0]:
			var values []vec.Value
			for _, field := range fields {
				values = append(values, e.value(field.args[0]))
			}
			e.storeFields(viewOf(n.instr.Mem[0]), values)
		}
	}
}

// word is the widest element: a vector of them fills a register.
func (e *emitter) word() vec.Elem {
	if e.wide {
		return vec.E64
	}
	return vec.E32
}

// repeated returns a register full of copies of a constant.
func (e *emitter) repeated(n *node) vec.Value {
	bits := n.bits
	for size := n.dtype.Size(); size < 8; size *= 2 {
		bits |= bits << (8 * size)
	}
	return e.Const(e.word().Lane(), bits)
}

// moveWords starts the innermost loop of a stage that only moves narrow elements, taking whole registers of them at a
// time. It returns the position that it reaches.
func (e *emitter) moveWords(a isa.Axis) vec.Value {
	root := e.stage.root
	if len(e.stage.stores) != 1 && (root.kind != scatter || !root.instr.Combiner.Overwrites() || len(root.args) > 2) {
		return e.Int(0)
	}
	to, from := viewOf(root.instr.Mem[0]), root.args[len(root.args)-1]
	step := e.lanes * e.word().Size() / to.dtype.Size()
	copied := from.kind == constant || from.stage != e.stage && from.view != nil && from.view.stride(a) == 1
	gathered := from.kind == gather && !from.shared && e.gathersRun(from)
	if step == e.lanes || e.block(a) < step || to.stride(a) != 1 || !copied && !gathered {
		return e.Int(0)
	}
	end := e.Do(vec.IAnd, e.length[a], e.Int(-step))
	e.loop(a, e.Int(0), end, step, nil, func([]vec.Value) []vec.Value {
		var words vec.Value
		switch {
		case from.kind == constant:
			words = e.repeated(from)
		case gathered:
			words = e.Load(e.word(), e.runAddress(from))
		default:
			words = e.Load(e.word(), e.address(from.view))
		}
		at := e.address(to)
		if root.kind == scatter {
			at = e.rowAddress(root, 0)
		}
		if root.kind == store && e.bypassesCache(to) {
			e.Stream(e.word(), at, words)
		} else {
			e.Store(e.word(), at, words)
		}
		return nil
	})
	if e.divides(a, step) {
		return e.length[a]
	}
	return end
}

package dataflow

import (
	"slices"

	"glia/codegen/isa"
	"glia/runtime/sim/internal/vec"
)

// emitter writes a plan's function. It tracks where in the loops the code being written is.
type emitter struct {
	*plan
	*function

	start, length []vec.Value // of each axis's current tile
	stage         *stage
	open          []isa.Axis  // the stage's loops so far, outermost first
	at            []vec.Value // their positions within the tile
	count         vec.Value   // of the lanes in use, or None if all are
	turns         turns       // of the fold being written
	tiny          bool        // see forward.go
	known         []*node     // those that have a value here
}

// newEmitter plans a kernel for so many threads, and stands at its first tile.
func (f *function) newEmitter(k *isa.Kernel, threads int) *emitter {
	p := &plan{processor: f.processor, kernel: k}
	p.chooseBlocks(threads)
	p.buildGraph()
	p.formStages()
	axes := len(k.Axes)
	e := &emitter{plan: p, function: f, start: make([]vec.Value, axes), length: make([]vec.Value, axes), at: make([]vec.Value, axes)}
	if e.tiny = p.isTiny(); !e.tiny {
		clear(f.stored)
	}
	for a := range k.Axes {
		e.enterTile(isa.Axis(a), e.Int(0))
	}
	return e
}

func (e *emitter) enterTile(a isa.Axis, start vec.Value) {
	extent := e.host.Axes[a]
	e.start[a], e.length[a] = start, e.Int(extent.Tile)
	if extent.Size%extent.Tile != 0 {
		e.length[a] = e.Do(vec.IMin, e.length[a], e.Do(vec.ISub, e.Int(extent.Size), start))
	}
}

// divides reports whether every tile of a is a multiple of n long.
func (e *emitter) divides(a isa.Axis, n int64) bool {
	return e.host.Axes[a].Size%n == 0 && e.block(a)%n == 0
}

func (e *emitter) items(n *nest) {
	for _, item := range n.items {
		switch item := item.(type) {
		case *nest:
			e.tiles(item.axes, func() { e.items(item) })
		case *node:
			if item.stage != nil && item.stage.root == item {
				e.run(item.stage)
			}
		}
	}
}

// tiles emits body for each tile of the axes.
func (e *emitter) tiles(axes isa.AxisSet, body func()) {
	a := axes.First()
	if a == isa.NoAxis {
		body()
		return
	}
	e.For(e.Int(0), e.Int(e.host.Axes[a].Size), e.block(a), func(start vec.Value) {
		e.enterTile(a, start)
		e.tiles(axes&^a.Set(), body)
	})
}

func (e *emitter) run(s *stage) {
	for _, before := range s.before {
		e.run(before)
	}
	e.stage = s
	defer e.forget(len(e.known))
	switch s.root.kind {
	case scatter:
		e.scatter(s.root)
	case fold:
		e.fold(s.root)
	case matmul:
		e.matmul(s.root)
	case transpose:
		e.transpose(s.root)
	case pairs:
		e.packPairs(s.root)
	default:
		e.fillLines()
		if field := e.fieldAxis(s, s.vector); field != isa.NoAxis {
			e.each(e.loopOrder(s.root.axes&^field.Set()), func() { e.wholeRecords(field) })
		} else {
			e.each(e.loopOrder(s.root.axes), e.members)
		}
	}
}

// loopOrder returns axes in ascending order, but for the stage's vector axis, which comes last.
func (e *emitter) loopOrder(axes isa.AxisSet) []isa.Axis {
	order := slices.Collect((axes &^ e.stage.vector.Set()).All())
	if axes.Has(e.stage.vector) {
		order = append(order, e.stage.vector)
	}
	return order
}

// step is the body of a loop: it maps the loop variables to their next values.
type step func(carried []vec.Value) []vec.Value

// plain returns the step of a loop without variables.
func plain(body func()) step {
	return func([]vec.Value) []vec.Value {
		body()
		return nil
	}
}

// each is sweep without loop variables.
func (e *emitter) each(axes []isa.Axis, body func()) { e.sweep(axes, nil, plain(body)) }

// sweep emits body for each position of the axes' current tiles, a vector at a time along the stage's vector axis.
func (e *emitter) sweep(axes []isa.Axis, carried []vec.Value, body step) []vec.Value {
	if len(axes) == 0 {
		return body(carried)
	}
	if e.tiny {
		e.unroll(axes[0], func() { carried = e.sweep(axes[1:], carried, body) })
		return carried
	}
	a, length, from := axes[0], e.length[axes[0]], e.Int(0)
	if len(axes) == 1 {
		e.preload()
		if a == e.stage.vector {
			from = e.moveWords(a)
		}
		from, carried = e.sweepAbreast(a, from, carried, body)
	}
	inner := func(carried []vec.Value) []vec.Value { return e.sweep(axes[1:], carried, body) }
	if a != e.stage.vector {
		return e.loop(a, from, length, 1, carried, inner)
	}
	if e.divides(a, e.lanes) || !e.needsTail() {
		return e.loop(a, from, length, e.lanes, carried, inner)
	}
	whole := e.Do(vec.IAnd, length, e.Int(-e.lanes))
	carried = e.loop(a, from, whole, e.lanes, carried, inner)
	e.count = e.Do(vec.ISub, length, whole)
	defer func() { e.count = vec.None }()
	return e.loop(a, whole, length, e.lanes, carried, inner)
}

// needsTail reports whether the stage must know which lanes lie past the end. Otherwise those read the slack behind
// their buffer and land in the padding of scratch.
func (e *emitter) needsTail() bool {
	for _, input := range e.stage.inputs {
		if stride := input.view.stride(e.stage.vector); stride != 0 && !isRun(stride) {
			return true
		}
	}
	return slices.ContainsFunc(e.stage.members, func(n *node) bool { return n.kind != compute })
}

func (e *emitter) loop(a isa.Axis, from, to vec.Value, stride int64, carried []vec.Value, body step) []vec.Value {
	e.open = append(e.open, a)
	defer func() { e.open = e.open[:len(e.open)-1] }()
	return e.Loop(from, to, stride, carried, func(index vec.Value, carried []vec.Value) []vec.Value {
		e.at[a] = index
		defer e.forget(len(e.known))
		return body(carried)
	})
}

// stride is loop without loop variables, over the whole tile.
func (e *emitter) stride(a isa.Axis, stride int64, body func()) {
	e.loop(a, e.Int(0), e.length[a], stride, nil, plain(body))
}

// unroll emits body at each position of a in turn.
func (e *emitter) unroll(a isa.Axis, body func()) {
	for position := range e.block(a) {
		e.loop(a, e.Int(position), e.Int(position+1), 1, nil, plain(body))
	}
}

// forget drops the values found since there were that many.
func (e *emitter) forget(count int) {
	for _, n := range e.known[count:] {
		n.value, n.scalar = vec.None, vec.None
	}
	e.known = e.known[:count]
}

// preload reads the inputs that the loops still to come do not affect.
func (e *emitter) preload() {
	var open isa.AxisSet
	for _, a := range e.open {
		open |= a.Set()
	}
	if e.turns.count > 0 {
		open &^= e.turns.axis.Set()
	}
	for _, input := range e.stage.inputs {
		if input.axes&^open == 0 && e.stage.root.kind < matmul {
			e.value(input)
			if input.kind == checkedRows && !input.axes.Has(e.stage.vector) {
				e.row(input)
			}
		}
	}
}

// isFirstTile returns a mask of all lanes in the first tile of the axes, and of none in the others.
func (e *emitter) isFirstTile(axes isa.AxisSet) vec.Value {
	later := e.Int(0)
	for a := range axes.All() {
		later = e.Do(vec.IAdd, later, e.start[a])
	}
	return e.Do(vec.Eq, e.Splat(vec.V32, e.Do(vec.IMin, later, e.Int(1))), e.Const(vec.V32, 0))
}

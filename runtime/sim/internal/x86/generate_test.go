package x86

import (
	"math/rand/v2"
	"slices"

	"glia/runtime/sim/internal/vec"
)

// generator writes random functions that read the arena's input and write its output.
type generator struct {
	*vec.Builder
	r       *rand.Rand
	vectors []vec.Type
	types   []vec.Type
	visible []vec.Value
	written int64
}

func newGenerator(r *rand.Rand, backend vec.Backend, lanes int) *generator {
	g := &generator{Builder: vec.NewBuilder(lanes), r: r, vectors: []vec.Type{vec.V32}}
	if lanes*8 == backend.VectorBytes() {
		g.vectors = append(g.vectors, vec.V64)
	}
	g.types = append([]vec.Type{vec.Int, vec.Mask}, g.vectors...)
	return g
}

// operand returns a visible value of type t, or now and then a new constant or load.
func (g *generator) operand(t vec.Type) vec.Value {
	for range min(12, len(g.visible)) {
		if v := pickOne(g.r, g.visible); g.Type(v) == t {
			return v
		}
	}
	switch choice := g.r.IntN(8); {
	case choice < 2 && t == vec.Mask:
		return g.Const(t, uint64(choice))
	case choice < 2:
		return g.Const(t, edge(g.r, t))
	case t == vec.Mask:
		return g.Do(vec.LtS, g.operand(vec.V32), g.operand(vec.V32))
	case t == vec.Int:
		return g.LoadInt(vec.E64, g.input(vec.E64))
	case choice == 2:
		return g.Broadcast(whole(t), g.input(whole(t)))
	default:
		return g.Load(whole(t), g.input(whole(t)))
	}
}

func whole(t vec.Type) vec.Elem {
	if t == vec.V32 {
		return vec.E32
	}
	return vec.E64
}

// small returns an Int from 0 to 3 that the builder cannot know.
func (g *generator) small() vec.Value {
	if len(g.visible) > 0 && g.r.IntN(2) == 0 {
		return g.Do(vec.IAnd, g.operand(vec.Int), g.Int(3))
	}
	return g.Param(2 + g.r.IntN(4))
}

// input returns an address with 1024 readable bytes on either side, in any of the addressing modes.
func (g *generator) input(e vec.Elem) vec.Address {
	at := vec.Address{Base: g.Param(0), Offset: 1024 + g.r.Int64N(200)*8 + int64(bit(e == vec.E64))*page}
	if g.r.IntN(2) == 0 {
		shift := at.Offset + g.r.Int64N(5)*32 - 64
		at.Base, at.Offset = g.Do(vec.IAdd, at.Base, g.Int(shift)), at.Offset-shift
	}
	if g.r.IntN(2) == 0 {
		at.Index, at.Scale = g.small(), 1<<g.r.IntN(4)
	}
	return at
}

// output returns the next place to write, with room for sentinels after it.
func (g *generator) output() vec.Address {
	g.written = (g.written + 96) % (outputBytes - 512)
	at := vec.Address{Base: g.Param(1), Offset: g.written}
	if g.r.IntN(2) == 0 {
		at.Index, at.Scale = g.small(), 1<<g.r.IntN(4)
	}
	return at
}

func (g *generator) show(v vec.Value) {
	switch t := g.Type(v); t {
	case vec.Mask:
		g.show(g.Do(vec.MaskBits, v))
	case vec.Int:
		g.StoreInt(vec.E64, g.output(), v)
	default:
		g.Store(whole(t), g.output(), v)
	}
}

func (g *generator) elem() vec.Elem { return vec.Elem(g.r.IntN(int(vec.E32) + len(g.vectors))) }

// numbers replaces each NaN, whose bits differ between processors.
func (g *generator) numbers(v vec.Value) vec.Value {
	return g.Do(vec.Select, g.Do(vec.FUnordered, v, v), g.Const(g.Type(v), 12345), v)
}

func (g *generator) apply(op vec.Op, types ...vec.Type) vec.Value {
	args := make([]vec.Value, len(types))
	for i, t := range types {
		args[i] = g.operand(t)
	}
	return g.Do(op, args...)
}

// instruction adds a use of op, which comes before vec.Loop, and returns its value if it has one.
func (g *generator) instruction(op vec.Op) vec.Value {
	t := pickOne(g.r, g.vectors)
	if slices.Contains([]vec.Op{vec.And, vec.Or, vec.Xor, vec.AndNot}, op) && g.r.IntN(3) == 0 {
		t = vec.Mask
	}
	switch {
	case op <= vec.MaskBits:
		return g.scalar(op, t)
	case op == vec.Iota:
		return g.Iota(t)
	case op == vec.Select:
		return g.apply(op, vec.Mask, t, t)
	case op == vec.FMA, op == vec.DotPairs: // the portable back end lacks DotPairs, so the loader tests it against FMAs
		op = vec.FMA
		return g.numbers(g.apply(op, t, t, t))
	case op == vec.MulPairs:
		return g.apply(op, vec.V32, vec.V32)
	case op == vec.FSqrt:
		return g.numbers(g.apply(op, t))
	case op == vec.FRound:
		return g.numbers(g.Round(g.operand(t), vec.Rounding(g.r.IntN(4))))
	case op >= vec.FAdd && op <= vec.FDiv:
		return g.numbers(g.apply(op, t, t))
	case op <= vec.FUnordered:
		return g.apply(op, t, t)
	case op <= vec.Shuffle:
		return g.conversion(op, t)
	default:
		return g.access(op)
	}
}

func (g *generator) scalar(op vec.Op, t vec.Type) vec.Value {
	switch op {
	case vec.Param:
		return g.small()
	case vec.Const:
		t = pickOne(g.r, g.types)
		return g.Const(t, edge(g.r, t))
	case vec.ISar:
		return g.Sar(g.operand(vec.Int), g.r.Int64N(64))
	case vec.ISelect:
		return g.apply(op, vec.Int, vec.Int, vec.Int)
	case vec.Splat:
		return g.Splat(t, g.operand(vec.Int))
	case vec.MaskBits:
		return g.apply(op, vec.Mask)
	default:
		return g.apply(op, vec.Int, vec.Int)
	}
}

func (g *generator) conversion(op vec.Op, t vec.Type) vec.Value {
	switch {
	case op <= vec.FNarrow && len(g.vectors) == 1:
		return g.operand(t)
	case op == vec.ExtendS || op == vec.ExtendU:
		return g.apply(op, vec.V32)
	case op == vec.Truncate:
		return g.apply(op, vec.V64)
	case op == vec.FWiden:
		return g.numbers(g.apply(op, vec.V32))
	case op == vec.FNarrow:
		return g.numbers(g.apply(op, vec.V64))
	case op == vec.IToF:
		return g.IToF(t, g.operand(vec.V32))
	case op == vec.FToI:
		return g.apply(op, t)
	case op == vec.FromHalf && g.r.IntN(2) == 0:
		return g.numbers(g.Do(op, g.Load(vec.U16, g.input(vec.U16))))
	case op == vec.FromHalf:
		return g.numbers(g.Do(op, g.Do(vec.And, g.operand(vec.V32), g.Const(vec.V32, 0xFFFF))))
	case op == vec.ViaHalf:
		return g.numbers(g.apply(op, vec.V32))
	case op == vec.ToHalf:
		return g.Do(op, g.numbers(g.operand(vec.V32)))
	case g.r.IntN(2) == 0:
		fixed, scrambled := fixedShuffles[g.r.IntN(len(fixedShuffles))], g.r.IntN(2)
		return g.Shuffle(g.operand(t), g.operand(t), func(lane int) int {
			pick := fixed.picks[((lane+scrambled*g.r.IntN(8))%g.Lanes()<<wide(t))%8]
			return pick/8*g.Lanes() + pick%8>>wide(t)%g.Lanes()
		})
	default:
		from, count := g.r.IntN(2)*g.Lanes(), (1+g.r.IntN(2))*g.Lanes()
		return g.Shuffle(g.operand(t), g.operand(t), func(int) int { return (from + g.r.IntN(count)) % (2 * g.Lanes()) })
	}
}

func (g *generator) access(op vec.Op) vec.Value {
	e, ofInt := g.elem(), vec.Elem(g.r.IntN(int(vec.E64)+1))
	switch op {
	case vec.Load:
		return g.Load(e, g.input(e))
	case vec.Broadcast:
		return g.Broadcast(e, g.input(e))
	case vec.LoadInt:
		return g.LoadInt(ofInt, g.input(ofInt))
	case vec.Gather:
		return g.gather(e)
	case vec.Store:
		g.Store(e, g.output(), g.operand(e.Lane()))
	case vec.Stream:
		e = max(e, vec.E32)
		g.Stream(e, vec.Address{Base: g.Param(1), Offset: g.output().Offset&^63 + 64 - misalignment}, g.operand(e.Lane()))
	case vec.StoreSome:
		g.StoreSome(e, g.output(), g.operand(e.Lane()), g.count())
	case vec.StoreInt:
		g.StoreInt(ofInt, g.output(), g.operand(vec.Int))
	default:
		g.Prefetch(vec.Address{Base: g.operand(vec.Int)})
	}
	return vec.None
}

// gather points the dead lanes at the page that faults.
func (g *generator) gather(e vec.Elem) vec.Value {
	t, mask := pickOne(g.r, g.vectors), g.operand(vec.Mask)
	at := vec.Address{Base: g.Param(0), Offset: page, Scale: 1 << g.r.IntN(4)}
	live := g.Do(vec.Sub, g.Do(vec.And, g.operand(t), g.Const(t, 255)), g.Const(t, 128))
	at.Index = g.Do(vec.Select, mask, live, g.Const(t, page/uint64(at.Scale)))
	return g.Gather(e, at, mask)
}

func (g *generator) count() vec.Value {
	if g.r.IntN(2) == 0 {
		return g.Int(pickOne(g.r, []int64{1, int64(g.Lanes()), 1 + g.r.Int64N(int64(g.Lanes()))}))
	}
	return g.Do(vec.IAdd, g.Do(vec.IAnd, g.operand(vec.Int), g.Int(int64(g.Lanes()-1))), g.Int(1))
}

// block adds about size instructions, with loops and branches nested up to depth, and shows some of their values.
func (g *generator) block(size, depth int) {
	first := len(g.visible)
	for range size {
		switch choice := g.r.IntN(size + 4); {
		case choice < 2 && depth > 0:
			g.loop(size/2+1, depth-1)
		case choice == 2 && depth > 0:
			g.branch(size/2+1, depth-1)
		default:
			if v := g.instruction(vec.Op(1 + g.r.IntN(int(vec.Loop)-1))); v != vec.None {
				g.visible = append(g.visible, v)
			}
		}
	}
	for _, v := range g.visible[first:] {
		if g.r.IntN(4) != 0 {
			g.show(v)
		}
	}
}

func (g *generator) branch(size, depth int) {
	outer, leaves, condition := len(g.visible), g.r.IntN(2) == 0, g.small()
	if leaves && g.r.IntN(20) != 0 {
		condition = g.Param(2)
	}
	g.If(condition, func() {
		if g.block(size, depth); leaves {
			g.Return()
		}
	})
	g.visible = g.visible[:outer]
}

func (g *generator) loop(size, depth int) {
	outer, usual := len(g.visible), pickOne(g.r, g.types)
	init := make([]vec.Value, g.r.IntN(pickOne(g.r, []int{2, 6, 48})))
	for i := range init {
		init[i] = g.operand(pickOne(g.r, []vec.Type{usual, usual, usual, pickOne(g.r, g.types)}))
	}
	from := pickOne(g.r, []vec.Value{g.Int(0), g.Int(-1), g.small()})
	to := pickOne(g.r, []vec.Value{g.Int(2), g.small()})
	results := g.Loop(from, to, 1+g.r.Int64N(2), init, func(index vec.Value, carried []vec.Value) []vec.Value {
		g.visible = append(append(g.visible, index), carried...)
		g.block(size, depth)
		next := slices.Clone(carried)
		for i := range next {
			if other := g.r.IntN(len(next)); g.r.IntN(2) == 0 {
				next[i] = g.operand(g.Type(next[i]))
			} else if g.Type(next[i]) == g.Type(next[other]) {
				next[i], next[other] = next[other], next[i]
			}
		}
		return next
	})
	g.visible = append(g.visible[:outer], results...)
}

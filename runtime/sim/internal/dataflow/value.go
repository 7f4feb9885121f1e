package dataflow

import (
	"slices"

	"glia/codegen/isa"
	"glia/runtime/sim/internal/alu"
	"glia/runtime/sim/internal/vec"
	"glia/stablehlo/dtype"
)

// members computes the stage's nodes at the current position, but for a root that has a loop of its own.
func (e *emitter) members() {
	e.computeMembers()
	e.stores()
}

func (e *emitter) computeMembers() {
	for _, n := range e.stage.members {
		if n.kind > gather {
			continue
		}
		if value := e.value(n); n.shared {
			e.write(n.view, value)
		}
	}
}

// value returns n in the current lanes.
func (e *emitter) value(n *node) vec.Value {
	if n.value != vec.None {
		return n.value
	}
	var v vec.Value
	switch {
	case n.kind == constant:
		return alu.Const(e.Builder, n.dtype, n.bits)
	case n.kind == position:
		m, t := n.instr.Mem[0], alu.Type(n.dtype)
		first := e.offset(e.Int(m.Offset), m.Strides, 1, false, isa.NoAxis)
		v = e.Do(vec.Add, e.Splat(t, first), e.laneOffsets(t, viewOf(m).stride(e.stage.vector)))
	case n.stage != e.stage:
		v = e.read(n.view)
	case n.kind == checkedRows:
		v = e.checkRows(n)
	case n.kind == gather:
		v = e.gather(n)
	case n.alu == isa.Convert:
		v = e.convert(e.value(n.args[0]), n.args[0].dtype, n.dtype)
	default:
		v = alu.Apply(e.Builder, n.alu, n.args[len(n.args)-1].dtype, n.dtype, e.values(n.args)...)
	}
	n.value, e.known = v, append(e.known, n)
	return v
}

func (e *emitter) values(nodes []*node) []vec.Value {
	values := make([]vec.Value, len(nodes))
	for i, n := range nodes {
		values[i] = e.value(n)
	}
	return values
}

// combine applies a combiner to old and new values.
func (e *emitter) combine(c *isa.Combiner, old, fresh []vec.Value) []vec.Value {
	return isa.Evaluate(c, slices.Concat(old, fresh), func(step isa.CombinerStep, args []vec.Value) vec.Value {
		if len(args) == 0 {
			return alu.Const(e.Builder, step.DType, step.Bits)
		}
		return alu.Apply(e.Builder, step.ALU, c.DType(step.Args[len(args)-1]), step.DType, args...)
	})
}

func (e *emitter) choose(mask vec.Value, t dtype.DType, ifSet, otherwise vec.Value) vec.Value {
	return alu.Apply(e.Builder, isa.Select, t, t, mask, ifSet, otherwise)
}

func (e *emitter) convert(v vec.Value, from, to dtype.DType) vec.Value {
	if from == to {
		return v
	}
	return alu.Apply(e.Builder, isa.Convert, from, to, v)
}

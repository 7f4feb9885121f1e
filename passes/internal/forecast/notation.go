package forecast

import (
	"glia/passes/internal/rewrite"
	"glia/passes/internal/sharding/gspmd"
	"glia/passes/internal/sharding/layout"
	"glia/passes/internal/sharding/sdy"
	hlo "glia/stablehlo"
)

// notation writes shardings as the module does at one place.
type notation struct {
	devices int64
	manual  layout.Axes
	speller sdy.Speller
	isGSPMD bool
}

// nameable returns as many of the leading axes as can be written.
func (n notation) nameable(axes layout.Axes) layout.Axes {
	if n.isGSPMD { // it would pass part of an axis on to a result, for which JAX has no name
		return n.speller.Whole(axes)
	}
	return axes.While(n.speller.Has)
}

// Demand holds the axes that must divide some dimensions of a tensor. The other dimensions are the partitioner's.
type Demand struct {
	Dims    map[int64]layout.Axes
	Partial layout.Axes // along which the tensor stays unreduced
}

// Moved returns the demand for a tensor in which each dimension is where to says.
func (d Demand) Moved(to func(dim int64) int64) Demand {
	moved := Demand{map[int64]layout.Axes{}, d.Partial}
	for dim, axes := range d.Dims {
		moved.Dims[to(dim)] = axes
	}
	return moved
}

// Constrain emits v with the sharding that the demand asks for.
func (n notation) Constrain(b *hlo.Builder, v *hlo.Value, demand Demand) *hlo.Value {
	if len(demand.Dims) == 0 {
		return v
	}
	l := layout.Layout{Dims: make([]layout.Axes, v.Type.Rank()), Partial: n.nameable(demand.Partial)}
	open := rewrite.Where(v.Type.Rank(), func(d int64) bool {
		axes, isClosed := demand.Dims[d]
		l.Dims[d] = n.nameable(axes).While(l.Used().Admit)
		return !isClosed
	})
	if n.isGSPMD {
		return b.Value(hlo.CustomCall, v.Type, gspmd.Constraint(l, open, n.manual, n.devices), v)
	}
	return b.Value(hlo.ShardingConstraint, v.Type, hlo.Attrs{{Name: "sharding", Value: n.speller.Spell(l, open)}}, v)
}

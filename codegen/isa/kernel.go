package isa

import (
	"iter"
	"slices"

	"glia/stablehlo/diag"
)

// Kernel is a nest of rolled loops over tiles. Its axes name every dimension of its work: a loop steps an axis one
// tile at a time, and an instruction covers the current tile of each axis it spans. The last tile is the remainder.
// An axis that no loop binds is a single tile.
type Kernel struct {
	Axes   []Extent
	Body   []Stmt
	Listed diag.Loc
}

// Extent is the length of an axis and of its tiles.
type Extent struct{ Size, Tile int64 }

// Trips is the number of tiles.
func (e Extent) Trips() int64 { return (e.Size + e.Tile - 1) / e.Tile }

// Size is the number of positions in the axes.
func (k *Kernel) Size(axes AxisSet) int64 {
	size := int64(1)
	for a := range axes.All() {
		size *= k.Axes[a].Size
	}
	return size
}

// TileSize is the number of positions in one full tile of the axes.
func (k *Kernel) TileSize(axes AxisSet) int64 {
	size := int64(1)
	for a := range axes.All() {
		size *= k.Axes[a].Tile
	}
	return size
}

// Trips is the number of tiles of the axes.
func (k *Kernel) Trips(axes AxisSet) int64 {
	trips := int64(1)
	for a := range axes.All() {
		trips *= k.Axes[a].Trips()
	}
	return trips
}

// Longest returns the axis with the most positions, the last among equals, or NoAxis.
func (k *Kernel) Longest(axes AxisSet) Axis {
	best := axes.Last()
	for a := range axes.Backward() {
		if k.Axes[a].Size > k.Axes[best].Size {
			best = a
		}
	}
	return best
}

// Stmt is an *Instr or a *Loop.
type Stmt interface{ isStmt() }

// Loop runs its body for each tile of its axes, in row-major order.
type Loop struct {
	Axes AxisSet
	// Parallel promises that no trip touches an HBM element that another writes, so cores and threads may share the
	// trips. The tiles of any other loop are whole in every axis after the first that is longer than one position,
	// so that its trips visit the positions themselves in row-major order.
	Parallel bool
	// Split gives each core of a logical device an equal run of the trips, in its own SBUF and PSUM. The second starts
	// when the first gets here, and they meet at a barrier afterwards, unless NoBarrier. Otherwise the first runs all.
	Split, NoBarrier bool
	Body             []Stmt
	Listed           diag.Loc
}

func (*Loop) isStmt()  {}
func (*Instr) isStmt() {}

// WalkLoops visits each loop in body before the loops inside it.
func WalkLoops(body []Stmt, visit func(*Loop)) {
	for _, stmt := range body {
		if loop, ok := stmt.(*Loop); ok {
			visit(loop)
			WalkLoops(loop.Body, visit)
		}
	}
}

// OrderTiles shrinks tiles until each sequential loop in body visits its positions in row-major order.
func (k *Kernel) OrderTiles(body []Stmt) {
	WalkLoops(body, func(loop *Loop) {
		cut := false
		for a := range loop.Axes.Backward() {
			if cut && !loop.Parallel {
				k.Axes[a].Tile = 1
			}
			cut = cut || k.Axes[a].Trips() > 1
		}
	})
}

// Instrs yields the instructions of body in program order.
func Instrs(body []Stmt) iter.Seq[*Instr] {
	return func(yield func(*Instr) bool) { yieldInstrs(body, yield) }
}

func yieldInstrs(body []Stmt, yield func(*Instr) bool) bool {
	for _, stmt := range body {
		switch stmt := stmt.(type) {
		case *Instr:
			if !yield(stmt) {
				return false
			}
		case *Loop:
			if !yieldInstrs(stmt.Body, yield) {
				return false
			}
		}
	}
	return true
}

// Buffers returns the buffers that k uses, in the order of first use.
func (k *Kernel) Buffers() []*Buffer {
	var buffers []*Buffer
	for in := range Instrs(k.Body) {
		for _, m := range in.Mem {
			if m.Buffer != nil && !slices.Contains(buffers, m.Buffer) {
				buffers = append(buffers, m.Buffer)
			}
		}
	}
	return buffers
}

// Find returns k's first instruction of a kind, or nil.
func (k *Kernel) Find(op Op) *Instr {
	for in := range Instrs(k.Body) {
		if in.Op == op {
			return in
		}
	}
	return nil
}

// Indirect returns k's indirect DMAs in program order.
func (k *Kernel) Indirect() []*Instr {
	return slices.DeleteFunc(slices.Collect(Instrs(k.Body)), func(in *Instr) bool { return !in.IsIndirect() })
}

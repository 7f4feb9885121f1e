// Package fusion groups the ops of a lowered function into kernels.
//
// It walks the ops once, from last to first. A value that must be in HBM starts a kernel, which demands its operands
// at some index. By the time the walk reaches an op it knows every demand on it, and either computes the op inside
// the kernels that ask, passing the demands on, or lets them load it and starts a new kernel. For
//
//	%b = broadcast_in_dim %bias, dims = [1]
//	%y = add %x, %b : tensor<4x8xf32>
//
// the kernel for %y has axes i and j; it demands %b at [i, j], which becomes a demand for %bias at [j].
package fusion

import (
	"slices"

	"glia/codegen/isa"
	"glia/stablehlo"
)

// Options tunes fusion.
type Options struct {
	// MaxRow is the most elements in a row that a kernel keeps on chip in order to reduce it and then use the result.
	MaxRow int64
}

// Fuse returns main as a program whose kernels have no tile sizes and whose Temp buffers have no offsets. Every update
// in place is written as a copy and then the update. Handover gives the buffers that each loop carries and that each
// branch returns.
func Fuse(main *stablehlo.Func, options Options) (p *isa.Program, handover map[isa.Step][]*isa.Buffer) {
	f := &fuser{
		Options:  options,
		program:  &isa.Program{},
		values:   make(map[*stablehlo.Value]*value, 2*len(main.Body.Ops)),
		handover: map[isa.Step][]*isa.Buffer{},
	}
	f.estimate(main.Body)
	f.program.Body = f.region(main.Body, f.bindPorts(main))
	for _, k := range f.kernels {
		k.emit()
	}
	return f.program, f.handover
}

type fuser struct {
	Options
	program    *isa.Program
	handover   map[isa.Step][]*isa.Buffer
	values     map[*stablehlo.Value]*value
	kernels    []*kernel
	steps      []isa.Step // of the current region, last first
	clock      int        // counts the ops visited
	lastEffect int        // the clock of the next op whose place among effects matters
	depth      int        // counts the enclosing loops and branches
}

// value is what the walk knows about an IR value.
type value struct {
	estimate
	users       int // ops
	demands     []demand
	buffer      *isa.Buffer // set if it must be in HBM
	overwritten int         // the clock of the next op that would like to update it in place, or 0
}

func (f *fuser) value(v *stablehlo.Value) *value {
	state := f.values[v]
	if state == nil {
		state = &value{}
		f.values[v] = state
	}
	return state
}

func (f *fuser) newBuffer(b isa.Buffer) *isa.Buffer {
	f.program.Buffers = append(f.program.Buffers, &b)
	return &b
}

// storage returns the value whose bytes v shares.
func storage(v *stablehlo.Value) *stablehlo.Value {
	for v.Def != nil && stablehlo.KeepsBytes(v.Def) {
		v = v.Def.Operands[0]
	}
	return v
}

// buffer requires v to be in HBM, and says where.
func (f *fuser) buffer(v *stablehlo.Value) *isa.Buffer {
	v = storage(v)
	state := f.value(v)
	if state.buffer == nil {
		state.buffer = f.newBuffer(isa.Buffer{Bytes: v.Type.Bytes()})
		if literal := v.Literal(); literal != nil && !literal.IsSplat() {
			state.buffer.Home, state.buffer.Data = isa.Constant, literal.Data
		} else if v.Def != nil && v.Def.Code == stablehlo.RankID {
			state.buffer.Home = isa.RankID
		}
	}
	return state.buffer
}

func isSplat(v *stablehlo.Value) bool {
	return v.Literal() != nil && v.Literal().IsSplat()
}

// demand returns a node that will hold the elements of v at an index.
func (f *fuser) demand(s *scope, v *stablehlo.Value, at index) *node {
	n := &node{}
	f.forward(demand{s, at, n}, v)
	return n
}

func (f *fuser) forward(d demand, v *stablehlo.Value) {
	if isSplat(v) && !d.direct {
		d.node.immediate = isa.Operand{DType: v.Type.DType, Bits: v.Literal().Bits(0)}
		return
	}
	state := f.value(v)
	state.demands = append(state.demands, d)
}

// region returns the steps that compute r and leave its results in the given buffers. Its arguments have buffers.
func (f *fuser) region(r *stablehlo.Region, results []*isa.Buffer) []isa.Step {
	outer := f.steps
	f.steps = nil
	f.move(results, r.Results, r.ReturnLoc)
	for _, op := range slices.Backward(r.Ops) {
		f.clock++
		f.visit(op)
	}
	for _, arg := range r.Args {
		f.load(arg, r.ReturnLoc)
	}
	steps := f.steps
	f.steps = outer
	slices.Reverse(steps)
	return steps
}

func (f *fuser) visit(op *stablehlo.Op) {
	wanted := false
	for _, v := range op.Results {
		state := f.value(v)
		state.demands = distinct(state.demands)
		wanted = wanted || state.buffer != nil || len(state.demands) > 0
	}
	if hasEffect(op) {
		defer func() { f.lastEffect = f.clock }()
		if !wanted && len(op.Results) > 0 {
			f.buffer(op.Results[0])
		}
		wanted = true
	}
	if !wanted || f.inline(op) || f.join(op) {
		return
	}
	for _, v := range op.Results {
		f.load(v, op.Loc)
	}
	f.materialize(op)
}

// hasEffect reports whether op runs even if no result is used. Passes leave no idle loop or branch.
func hasEffect(op *stablehlo.Op) bool {
	return op.Code.Is(stablehlo.Effectful) || op.Code == stablehlo.While || op.Code == stablehlo.Case
}

// distinct merges the demands that ask for the same elements in the same kernel.
func distinct(demands []demand) []demand {
	if len(demands) < 2 {
		return demands
	}
	var kept []demand
	var flats []affine
	inKernel := map[*kernel][]int{}
	for _, d := range demands {
		flat, peers := d.at.flat(), inKernel[d.kernel]
		found := slices.IndexFunc(peers, func(i int) bool { return d.shares(kept[i].scope) && flats[i].equal(flat) })
		if found < 0 {
			inKernel[d.kernel] = append(peers, len(kept))
			kept, flats = append(kept, d), append(flats, flat)
			continue
		}
		first := &kept[peers[found]]
		d.node.source = first.node
		if len(d.axes) > len(first.axes) {
			first.scope = d.scope
		}
	}
	return kept
}

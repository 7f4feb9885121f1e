package fusion

import (
	"slices"

	"glia/stablehlo"
)

// Limits on what one kernel takes in.
const (
	maxNodes        = 640
	maxAxes         = 40  // leaves room below isa.MaxAxes for the op that crosses it
	maxNesting      = 3   // of reductions
	maxOperandNodes = 24  // whose tiles are as large as a matmul's
	minParallel     = 256 // positions

	// A value with several users is computed in each if it takes no more work than this and reads one input.
	maxDuplicatedWork = 4
	// A value that a kernel needs again for each position of an outer axis is computed there up to this much work.
	maxRepeatedWork = 8
	// A kernel that cores cannot share computes a value itself up to this much work.
	maxSerialWork = 48
	// A search for what a value is computed from looks at this many ops.
	maxSearch = 64
	// Below this many positions, a launch costs more than any work that it saves.
	tinyKernel = 1024
	// A value this many times as large is not stored for the sake of a tiny kernel.
	minScrapRatio = 32
)

// estimate describes, per element, the elementwise ops that compute a value from values in HBM.
type estimate struct {
	work  int // roughly, instructions
	reads int // inputs as large as the value
}

func (f *fuser) estimate(r *stablehlo.Region) {
	for _, arg := range r.Args {
		f.value(arg).reads = 1
	}
	for _, op := range r.Ops {
		for _, operand := range op.Operands {
			f.value(operand).users++
		}
		var e estimate
		switch {
		case isElementwise(op):
			e.work = workOf(op.Code)
			for i, operand := range op.Operands {
				if from := f.value(operand); !slices.Contains(op.Operands[:i], operand) {
					e.work, e.reads = min(e.work+from.work, maxNodes), min(e.reads+from.reads, maxNodes)
				}
			}
		case op.Code == stablehlo.BroadcastInDim && op.Operands[0].Type.Elements() < op.Results[0].Type.Elements():
		case isView(op) || op.Code == stablehlo.Reshape:
			e = f.value(op.Operands[0]).estimate
		case op.Code == stablehlo.View:
			e.reads = 1
		case op.Code == stablehlo.Iota || op.Code == stablehlo.Constant:
		default:
			// Duplicating a user would keep this op out of that user's kernel.
			e.reads = 2
		}
		for _, v := range op.Results {
			f.value(v).estimate = e
		}
		if op.Code == stablehlo.While || op.Code == stablehlo.Case {
			for _, inner := range op.Regions {
				f.estimate(inner)
			}
		}
	}
}

func workOf(code stablehlo.Opcode) int {
	switch code {
	case stablehlo.Divide, stablehlo.Remainder, stablehlo.Sqrt, stablehlo.Rsqrt:
		return 5
	case stablehlo.Power, stablehlo.Cbrt, stablehlo.Exponential, stablehlo.ExponentialMinusOne, stablehlo.Log,
		stablehlo.LogPlusOne, stablehlo.Logistic, stablehlo.Tanh, stablehlo.Sine, stablehlo.Cosine, stablehlo.Tan, stablehlo.Atan2:
		return 16
	default:
		return 1
	}
}

func isView(op *stablehlo.Op) bool {
	return op.Code == stablehlo.BroadcastInDim || op.Code == stablehlo.Transpose || op.Code == stablehlo.Slice || op.Code == stablehlo.Reverse
}

func isElementwise(op *stablehlo.Op) bool {
	return op.Code.Is(stablehlo.Elementwise) && op.Code != stablehlo.BitcastConvert ||
		op.Code == stablehlo.BitcastConvert && op.Operands[0].Type.DType.Bits() == op.Results[0].Type.DType.Bits()
}

// inline computes op inside the kernels that demand it, if that is possible and pays, and reports whether it did.
func (f *fuser) inline(op *stablehlo.Op) bool {
	var demands []demand
	for _, v := range op.Results {
		state := f.value(v)
		if state.buffer != nil {
			return false
		}
		demands = append(demands, state.demands...)
	}
	if len(demands) == 0 {
		return false
	}
	if op.Code == stablehlo.Reduce || op.Code == stablehlo.Combine {
		demands = f.mergeResults(op)
	}
	count := len(demands)
	if isElementwise(op) && count == 2 && slices.ContainsFunc(demands, func(d demand) bool { return d.isScrap(op.Results[0]) }) {
		count = 1
	}
	for i, d := range demands {
		if !f.pays(op, d, count) || !f.resolve(op, &demands[i]) {
			return false
		}
	}
	for _, d := range demands {
		f.expand(op, d)
	}
	return true
}

// isScrap reports whether d needs so few elements of a large value that computing them twice costs nothing.
func (d demand) isScrap(v *stablehlo.Value) bool {
	return volume(d.axes) <= tinyKernel && v.Type.Elements() >= minScrapRatio*tinyKernel
}

// mergeResults returns one demand that stands for those on all results of op if they agree, and else all of them.
func (f *fuser) mergeResults(op *stablehlo.Op) []demand {
	var all []demand
	for _, v := range op.Results {
		all = append(all, f.value(v).demands...)
	}
	merged := all[0]
	for _, d := range all[1:] {
		if d.kernel != merged.kernel || d.operand != nil || !d.at.flat().equal(merged.at.flat()) {
			return all
		}
	}
	merged.node = &node{}
	for i, v := range op.Results {
		for _, d := range f.value(v).demands {
			d.node.source, d.node.result = merged.node, i
		}
	}
	return []demand{merged}
}

func (f *fuser) pays(op *stablehlo.Op, d demand, demands int) bool {
	k := d.kernel
	if op.Code == stablehlo.Slice || op.Code == stablehlo.LoadRows {
		// Reading a part before its whole is updated in place saves a copy of the whole.
		if next := f.value(storage(op.Operands[0])).overwritten; next > 0 && k.born <= next {
			return false
		}
	}
	switch {
	case op.Code == stablehlo.Transpose && f.isOnlyUseOfDot(op.Operands[0]):
		// If the dot needs a kernel of its own, it may as well write the layout that is read.
		return demands == 1 && k.isPlain() && d.operand == nil
	case isView(op) || op.Code == stablehlo.Reshape || op.Code == stablehlo.View:
		return true
	case d.operand != nil:
		fits := op.Results[0].Type.Elements() >= d.operand.Elements() && len(k.nodes) < maxOperandNodes && k.depth <= f.depth
		return d.thin && fits && demands == 1 && isElementwise(op)
	case op.Code == stablehlo.Iota:
		return true
	case k.depth > f.depth || len(k.nodes) >= maxNodes:
		return false
	}
	repeats, rest := d.coverage()
	tiny := volume(d.axes) <= tinyKernel
	if isElementwise(op) {
		e := f.value(op.Results[0]).estimate
		if k.serial && !tiny && e.work > maxSerialWork {
			return false
		}
		return (demands == 1 || e.work <= maxDuplicatedWork && e.reads <= 1) && (repeats == 1 || tiny || e.work <= maxRepeatedWork)
	}
	if demands > 1 || repeats > 1 || k.hasMatmul || k.hasCollective || k.axisCount >= maxAxes {
		return false
	}
	switch op.Code {
	case stablehlo.LoadRows:
		return true
	case stablehlo.Combine:
		return f.staysOnChip(op) && f.takesAllReduce(k)
	case stablehlo.Reduce:
		// Only the root's axes are parallel, so a reduction with many results needs a kernel with many.
		if root := volume(k.groups[0]); root < minParallel && op.Results[0].Type.Elements() > root || d.nesting >= maxNesting {
			return false
		}
		if k.serial && !tiny {
			return false
		}
		return len(rest) == 0 || volume(rest) <= f.MaxRow && !k.hasScatter && !slices.ContainsFunc(rest, func(a *axis) bool { return a.lanes })
	case stablehlo.DotGeneral:
		return len(rest) == 0 && k.isPlain()
	default:
		return false
	}
}

// isOnlyUseOfDot reports whether v has one user and is the result of a dot, or all that becomes of it in another type.
func (f *fuser) isOnlyUseOfDot(v *stablehlo.Value) bool {
	if v.Def == nil || f.value(v).users > 1 {
		return false
	}
	return v.Def.Code == stablehlo.DotGeneral || v.Def.Code == stablehlo.Convert && f.isOnlyUseOfDot(v.Def.Operands[0])
}

// isPlain reports whether k does nothing but elementwise work so far.
func (k *kernel) isPlain() bool { return !k.hasReduce && !k.hasGather && !k.hasScatter && !k.hasMatmul }

// resolve restates d in the coordinates of op's result if op needs them, and reports whether op can meet it.
func (f *fuser) resolve(op *stablehlo.Op, d *demand) (ok bool) {
	if isElementwise(op) || op.Code == stablehlo.Reshape || op.Code == stablehlo.Combine || isView(op) && op.Operands[0].Type.Elements() == 1 {
		return true
	}
	if d.at, ok = d.kernel.reshape(d.at, op.Results[0].Type.Shape); !ok {
		return false
	}
	return op.Code != stablehlo.LoadRows || !slices.ContainsFunc(laneAxes(op, d.at), func(a *axis) bool { return a.whole })
}

// laneAxes returns the axes along which the rows of an indexed op may vary.
func laneAxes(op *stablehlo.Op, at index) []*axis {
	var axes []*axis
	for _, t := range at.pick(stablehlo.RowAccessOf(op).RowDims).flat().terms {
		axes = append(axes, t.axis)
	}
	return axes
}

package refine

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

// dynamicOps holds the ops that take a shape, or something like one, as their operands from firstShape on. Each has a
// function that turns it, in place, into an op that does not.
var dynamicOps = [hlo.NumOpcodes]struct {
	firstShape int
	fix        func(site)
}{
	hlo.DynamicBroadcastInDim: {1, shaped(hlo.BroadcastInDim, "broadcast_dimensions")},
	hlo.DynamicIota:           {0, shaped(hlo.Iota, "iota_dimension")},
	hlo.DynamicReshape:        {1, shaped(hlo.Reshape)},
	hlo.DynamicGather:         {2, func(s site) { s.become(hlo.Gather, 2, s.Attrs.With("slice_sizes", s.ints(2))) }},
	hlo.DynamicPad:            {2, site.pad},
	hlo.DynamicConv:           {2, site.convolution},
	hlo.RealDynamicSlice:      {1, site.slice},
	hlo.SetDimensionSize:      {1, site.resize},
	hlo.RNG:                   {2, func(site) {}}, // it has no other form, and its result's type is enough
}

// site is an op, with a builder that emits before it.
type site struct {
	b *hlo.Builder
	*hlo.Op
	known values
}

// become makes the op another, which takes its first operands.
func (s site) become(code hlo.Opcode, operands int, attrs hlo.Attrs) {
	s.Code, s.Operands, s.Attrs = code, s.Operands[:operands], attrs
}

// shaped serves the ops whose last operand only restates the shape of their result.
func shaped(code hlo.Opcode, keptAttrs ...string) func(site) {
	return func(s site) {
		wantStatic(s.Op)
		s.become(code, len(s.Operands)-1, s.Attrs.Only(keptAttrs...))
	}
}

func (s site) ints(operand int) hlo.IntsAttr {
	ints, ok := s.known[s.Operands[operand]]
	if !ok {
		diag.Failf(diag.Unsupported, s.Loc, "%s: operand %d is not known until the program runs, want one that follows from constants",
			s.Code, operand)
	}
	return ints
}

func (s site) pad() { s.become(hlo.Pad, 2, padding(s.ints(2), s.ints(3), s.ints(4))) }

func padding(low, high, interior hlo.IntsAttr) hlo.Attrs {
	return hlo.Attrs{
		{Name: "edge_padding_low", Value: low}, {Name: "edge_padding_high", Value: high}, {Name: "interior_padding", Value: interior},
	}
}

func (s site) convolution() {
	attrs := s.Attrs.With("padding", hlo.Integers(s.Operands[2].Type.WithDType(dtype.I64), s.ints(2)))
	if strides, n := attrs.Ints("window_strides"), s.Operands[0].Type.Rank()-2; len(strides) > n {
		attrs = attrs.With("window_strides", hlo.IntsAttr(strides[:n]))
	}
	s.become(hlo.Convolution, 2, attrs)
}

// resize pads by a negative amount to shrink. What growth reveals is undefined.
func (s site) resize() {
	x, d := s.Operands[0].Type, s.Attrs.Int("dimension")
	none, high := make(hlo.IntsAttr, x.Rank()), make(hlo.IntsAttr, x.Rank())
	high[d] = s.ints(1)[0] - x.Shape[d]
	s.Operands[1] = s.b.Zeros(x.Scalar())
	s.Results[0].Type = s.Results[0].Type.Resized(slices.Repeat([]int64{hlo.Dynamic}, x.Rank()))
	s.become(hlo.Pad, 2, padding(none, high, none))
}

// slice needs to know how much is taken, but not from where.
func (s site) slice() {
	strides := s.ints(3)
	start, knowsStart := s.known[s.Operands[1]]
	limit, knowsLimit := s.known[s.Operands[2]]
	if !knowsStart || !knowsLimit {
		start, limit = make([]int64, len(strides)), s.extent(strides)
		s.Operands[0] = s.window(limit)
	}
	s.become(hlo.Slice, 1, hlo.Attrs{
		{Name: "start_indices", Value: hlo.IntsAttr(start)},
		{Name: "limit_indices", Value: hlo.IntsAttr(limit)},
		{Name: "strides", Value: strides},
	})
}

// extent returns limit - start, if the limit is written as start + extent or the result's type tells.
func (s site) extent(strides []int64) []int64 {
	if sum := rewrite.DefOf(s.Operands[2], hlo.Add); sum != nil {
		if i := slices.Index(sum.Operands, s.Operands[1]); i >= 0 && s.known[sum.Operands[1-i]] != nil {
			return s.known[sum.Operands[1-i]]
		}
	}
	wantStatic(s.Op)
	extent := make([]int64, len(strides))
	for d, size := range s.Results[0].Type.Shape {
		extent[d] = max((size-1)*strides[d]+1, 0)
	}
	return extent
}

func (s site) window(extent []int64) *hlo.Value {
	starts := make([]*hlo.Value, len(extent))
	for d := range starts {
		starts[d] = s.b.Reshape(s.b.Slice(s.Operands[1], []int64{int64(d)}, []int64{1}), nil)
	}
	window := s.b.DynamicSlice(s.Operands[0], starts, extent)
	window.Type = s.Operands[0].Type.Resized(extent)
	return window
}

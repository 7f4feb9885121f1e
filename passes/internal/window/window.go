// Package window expands the ops that slide a window, and batch normalization.
//
// Each of the former pads its input and then views it with one dimension for where the window is and another for where
// in the window an element is. The view overlaps itself, so nothing is copied:
//
//	%y = convolution(%x : 8x10x4, %k : 3x4x16) {pad = [1, 1]}
//
// becomes
//
//	%p = pad %x : 8x12x4
//	%w = glia.view(%p) {strides = [48, 4, 4, 1]} : 8x10x3x4
//	%y = dot_general %w, %k, contracting_dims = [2, 3] x [0, 1]
package window

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// Rules holds the expansions.
var Rules = &rewrite.Rules{
	hlo.Convolution:        {rewrite.One(convolution)},
	hlo.ReduceWindow:       {reduceWindow},
	hlo.SelectAndScatter:   {rewrite.One(selectAndScatter)},
	hlo.BatchNormInference: {rewrite.One(batchNormInference)},
	hlo.BatchNormTraining:  {batchNormTraining},
	hlo.BatchNormGrad:      {batchNormGrad},
}

// axis says how a window moves along one dimension.
type axis struct {
	places, stride    int64 // how many places the window takes, and the distance between them
	size, dilation    int64 // how many elements it holds, and the distance between them
	low, baseDilation int64 // where the input's first element lies, and the distance to the next
}

// still returns the axis of a dimension whose elements are taken one at a time.
func still(size int64) axis {
	return axis{places: size, stride: 1, size: 1, dilation: 1, baseDilation: 1}
}

// reach is the distance from the first element that the window ever holds to just past the last.
func (a axis) reach() int64 { return (a.places-1)*a.stride + (a.size-1)*a.dilation + 1 }

// window has an axis for each dimension of its input, with at least one place and one element.
type window []axis

// windowOf reads the attributes of a window of the given sizes that takes the given numbers of places.
func windowOf(attrs hlo.Attrs, sizes, places []int64, baseDilations, dilations string) window {
	w := make(window, len(sizes))
	for d := range w {
		step := func(name string) int64 {
			if steps := attrs.Ints(name); len(steps) > 0 {
				return steps[d]
			}
			return 1
		}
		w[d] = axis{places[d], step("window_strides"), sizes[d], step(dilations), 0, step(baseDilations)}
		if padding := attrs.Literal("padding"); padding != nil {
			w[d].low = padding.Int(2 * int64(d))
		}
	}
	return w
}

func (w window) places() []int64 { return rewrite.Map(w, func(a axis) int64 { return a.places }) }

// poolingWindow is windowOf for reduce_window and select_and_scatter.
func poolingWindow(op *hlo.Op, places []int64) window {
	return windowOf(op.Attrs, op.Attrs.Ints("window_dimensions"), places, "base_dilations", "window_dilations")
}

// slide emits what the window holds at each of its places: the dimensions of the places, then those of the window.
// Where the window is outside x or between its elements, it holds fill.
func (w window) slide(r *rewrite.Rewriter, x, fill *hlo.Value) *hlo.Value {
	padded := w.pad(r, x, fill)
	rank, offset := len(w), int64(0)
	shape, strides := make([]int64, 2*rank), make([]int64, 2*rank)
	for d, unit := range hlo.Strides(padded.Type.Shape) {
		a := w[d]
		offset += max(-a.low, 0) * unit
		// A step that is never taken may be of any length, and is cut short so that it cannot overflow.
		shape[d], strides[d] = a.places, min(a.stride, a.reach())*unit
		shape[rank+d], strides[rank+d] = a.size, min(a.dilation, a.reach())*unit
	}
	return r.View(padded, padded.Type.WithShape(checked(r, shape)...), offset, strides)
}

// checked returns a shape that attributes have made up, unless its size would overflow.
func checked(r *rewrite.Rewriter, shape []int64) []int64 {
	if !hlo.ShapeFits(shape) {
		diag.Failf(diag.Exhausted, r.Loc, "a sliding window spans the shape %v, want at most %d elements and %d dimensions",
			shape, int64(hlo.MaxElements), hlo.MaxRank)
	}
	return shape
}

// pad adds as much as the window reaches. It removes nothing, since a view can skip elements at no cost.
func (w window) pad(r *rewrite.Rewriter, x, fill *hlo.Value) *hlo.Value {
	var low, high, interior, shape hlo.IntsAttr
	for d, a := range w {
		size, before := x.Type.Shape[d], max(a.low, 0)
		gap := min(max(size-1, 0), 1) * (a.baseDilation - 1)
		size += (size - 1) * gap
		after := max(a.reach()-a.low-size, 0)
		low, high, interior = append(low, before), append(high, after), append(interior, gap)
		shape = append(shape, before+size+after)
	}
	return r.Value(hlo.Pad, x.Type.WithShape(checked(r, shape)...), hlo.Attrs{
		{Name: "edge_padding_low", Value: low},
		{Name: "edge_padding_high", Value: high},
		{Name: "interior_padding", Value: interior},
	}, x, fill)
}

// reduce combines the elements of each window that slide has given.
func (w window) reduce(r *rewrite.Rewriter, windows, inits []*hlo.Value, combiner *hlo.Region) []*hlo.Value {
	return reduce(r, windows, inits, rewrite.Span(len(w), 2*len(w)), combiner)
}

func reduce(r *rewrite.Rewriter, inputs, inits []*hlo.Value, dims []int64, combiner *hlo.Region) []*hlo.Value {
	kept := rewrite.Except(inputs[0].Type.Rank(), dims)
	shape := rewrite.Pick(inputs[0].Type.Shape, kept)
	types := rewrite.Map(inits, func(init *hlo.Value) hlo.Type { return init.Type.WithShape(shape...) })
	attrs := hlo.Attrs{{Name: "dimensions", Value: hlo.IntsAttr(dims)}}
	return r.Op(hlo.Reduce, slices.Concat(inputs, inits), attrs, []*hlo.Region{combiner}, types...)
}

func sum(r *rewrite.Rewriter, x *hlo.Value, dims []int64) *hlo.Value {
	return r.Reduce(hlo.Add, x, r.Zeros(x.Type.Scalar()), dims...)
}

package window

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// conv multiplies patches by a kernel. These are their dimensions, where a feature is one within its group:
//
//	patches: group, batch, place..., tap..., input feature
//	kernel:  group, tap..., input feature, output feature
//	product: group, batch, place..., output feature
type conv struct {
	*rewrite.Rewriter
	input     *hlo.Value
	inputDims []int64 // the batch, the spatial dimensions and the features
	spatial   int     // the number of spatial dimensions
	result    dtype.DType
	// At most one of these is above 1.
	batchGroups, featureGroups int64
	// thin says that the kernel is depthwise or has one output feature, which would leave the matrix unit all but idle.
	thin bool
}

func convolution(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	attrs, t := op.Attrs, op.Results[0].Type
	if rewrite.IsEmpty(op.Operands[0]) || rewrite.IsEmpty(op.Operands[1]) {
		return r.Zeros(t)
	}
	c := conv{
		Rewriter: r, input: op.Operands[0], inputDims: layout(attrs, "input"), spatial: t.Rank() - 2, result: t.DType,
		batchGroups: attrs.Int("batch_group_count"), featureGroups: attrs.Int("feature_group_count"),
	}
	kernel, outputDims := kernelOf(r, op), layout(attrs, "output")
	inputs, outputs := kernel.Type.Shape[c.spatial], kernel.Type.Shape[c.spatial+1]/c.groups()
	c.thin = outputs == 1 || inputs == 1 && c.featureGroups > 1
	if !c.thin {
		// A dot reads each element many times, which pays for copies that have their contracting dimensions together.
		c.input, c.inputDims = r.Transpose(c.input, c.inputDims), rewrite.Span(0, t.Rank())
		kernel = r.DenseView(kernel, kernel.Type)
	}
	w := windowOf(attrs, kernel.Type.Shape[:c.spatial], rewrite.Pick(t.Shape, outputDims[1:c.spatial+1]), "lhs_dilation", "rhs_dilation")
	return r.Transpose(c.byPhases(kernel, w, maxPhases), inverse(outputDims))
}

// layout returns the batch, spatial and feature dimensions of the "input" or the "output".
func layout(attrs hlo.Attrs, of string) []int64 {
	batch, feature := attrs.Int(of+"_batch_dimension"), attrs.Int(of+"_feature_dimension")
	return slices.Concat([]int64{batch}, attrs.Ints(of+"_spatial_dimensions"), []int64{feature})
}

// kernelOf returns op's kernel by tap, input feature and output feature.
func kernelOf(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	kernel, spatial := op.Operands[1], op.Attrs.Ints("kernel_spatial_dimensions")
	for i, reversed := range op.Attrs.Ints("window_reversal") {
		if reversed != 0 {
			kernel = r.Reverse(kernel, spatial[i])
		}
	}
	features := []int64{op.Attrs.Int("kernel_input_feature_dimension"), op.Attrs.Int("kernel_output_feature_dimension")}
	return r.Transpose(kernel, slices.Concat(spatial, features))
}

func (c conv) groups() int64 { return c.batchGroups * c.featureGroups }

// convolve returns the result by batch, place and feature, for a kernel as kernelOf gives it.
func (c conv) convolve(kernel *hlo.Value, w window) *hlo.Value {
	n, features := c.spatial, kernel.Type.Shape[c.spatial+1]
	shape := slices.Concat([]int64{c.input.Type.Shape[c.inputDims[0]] / c.batchGroups}, w.places(), []int64{features})
	if rewrite.IsEmpty(kernel) {
		return c.Zeros(hlo.Tensor(c.result, shape...))
	}
	kernel = c.Reshape(kernel, slices.Concat(kernel.Type.Shape[:n+1], []int64{c.groups(), features / c.groups()}))
	kernel = c.Transpose(kernel, moveDim(n+3, n+1, 0))
	multiply := c.dot
	if c.thin {
		multiply = c.multiplyAndSum
	}
	return c.Reshape(c.Transpose(multiply(c.patches(w), kernel), moveDim(n+3, 0, n+1)), shape)
}

func (c conv) patches(spatial window) *hlo.Value {
	rank := c.spatial + 2
	batch, features := c.input.Type.Shape[c.inputDims[0]], c.input.Type.Shape[c.inputDims[rank-1]]
	// Along the features, the window holds one group at a time.
	group := still(c.featureGroups)
	group.size, group.stride = features/c.featureGroups, features/c.featureGroups
	w := window(rewrite.Pick(slices.Concat(window{still(batch)}, spatial, window{group}), inverse(c.inputDims)))
	windows := w.slide(c.Rewriter, c.input, c.Zeros(c.input.Type.Scalar()))

	order := slices.Concat(c.inputDims, rewrite.Pick(rewrite.Span(rank, 2*rank), c.inputDims))
	windows = c.Transpose(windows, rewrite.Pick(order, moveDim(2*rank, rank-1, 0)))
	return c.Reshape(windows, slices.Concat([]int64{c.groups(), batch / c.batchGroups}, spatial.places(), windows.Type.Shape[rank+1:]))
}

func (c conv) dot(patches, kernel *hlo.Value) *hlo.Value {
	n := c.spatial
	return c.Value(hlo.DotGeneral, hlo.Tensor(c.result, slices.Concat(patches.Type.Shape[:n+2], kernel.Type.Shape[n+2:])...), hlo.Attrs{
		{Name: "lhs_batching_dimensions", Value: hlo.IntsAttr{0}},
		{Name: "rhs_batching_dimensions", Value: hlo.IntsAttr{0}},
		{Name: "lhs_contracting_dimensions", Value: hlo.IntsAttr(rewrite.Span(n+2, 2*n+3))},
		{Name: "rhs_contracting_dimensions", Value: hlo.IntsAttr(rewrite.Span(1, n+2))},
	}, patches, kernel)
}

// multiplyAndSum is dot on the vector units. Like a dot, it sums real floats in f32 at least.
func (c conv) multiplyAndSum(patches, kernel *hlo.Value) *hlo.Value {
	n, wide := c.spatial, c.result
	for _, t := range []dtype.DType{c.result, patches.Type.DType} {
		if t.IsFloat() && wide != dtype.F64 && !wide.IsComplex() {
			wide = atLeastF32(t)
		}
	}
	shape := slices.Concat(patches.Type.Shape, kernel.Type.Shape[n+2:])
	terms := c.Apply(hlo.Multiply,
		c.Broadcast(c.Convert(patches, wide), shape, rewrite.Span(0, 2*n+3)...),
		c.Broadcast(c.Convert(kernel, wide), shape, slices.Concat([]int64{0}, rewrite.Span(n+2, 2*n+4))...))
	if c.inputDims[n+1] < c.inputDims[1] {
		// The sum follows the input through memory.
		terms = c.Transpose(terms, moveDim(2*n+4, 2*n+2, n+2))
	}
	return c.Convert(sum(c.Rewriter, terms, rewrite.Span(n+2, 2*n+3)), c.result)
}

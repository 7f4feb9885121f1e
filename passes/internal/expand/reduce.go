package expand

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// promotedInputs converts the inputs and initial values to the combiner's types, where those are wider.
func promotedInputs(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	operands := r.ConvertLike(op.Operands, op.Results)
	if slices.Equal(operands, op.Operands) {
		return nil
	}
	return r.Op(op.Code, operands, op.Attrs, op.Regions, hlo.Types(op.Results)...)
}

// narrowAccumulator makes a sum or product of narrow floats accumulate in f32 and round once.
func narrowAccumulator(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	t, code := op.Results[0].Type, rewrite.SoleOp(op.Regions[0])
	if !t.DType.IsFloat() || t.DType.Bits() >= 32 || code != hlo.Add && code != hlo.Multiply {
		return nil
	}
	if op.Code == hlo.Scan && t.Shape[op.Attrs.Int("dimension")] <= maxStepwise {
		return nil
	}
	combiner := r.Combiner(code, hlo.Tensor(dtype.F32))
	operands := r.ConvertLike(op.Operands, combiner.Results)
	wide := r.Op(op.Code, operands, op.Attrs, []*hlo.Region{combiner}, t.WithDType(dtype.F32))
	return r.ConvertLike(wide, op.Results)
}

// sinkConstants gives a combiner its own copies of the constants that it captures.
func sinkConstants(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	combiner := op.Regions[0]
	isConstant := func(v *hlo.Value) bool { return rewrite.SplatOf(v) != nil }
	if !rewrite.CanLift(combiner) || !slices.ContainsFunc(rewrite.Captures(combiner), isConstant) {
		return nil
	}
	sunk := r.Region(hlo.Types(combiner.Args), func(args []*hlo.Value) []*hlo.Value { return r.Lift(combiner, args...) })
	return r.Op(op.Code, op.Operands, op.Attrs, []*hlo.Region{sunk}, hlo.Types(op.Results)...)
}

package legalize

import (
	"slices"

	"glia/passes/internal/complexes"
	"glia/passes/internal/narrow"
	"glia/passes/internal/ranges"
	"glia/passes/internal/refusals"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

// SplitTypes removes complex types from f, and narrow ones unless all are native. Parameters and results take the types
// in which their bytes are stored.
func (t Target) SplitTypes(f *hlo.Func) {
	needsNarrow := false
	f.Body.Walk(func(op *hlo.Op) {
		if op.Code == hlo.CustomCall || refusals.IsTransfer(op) || slices.ContainsFunc(slices.Concat(op.Operands, op.Results), isDouble) {
			t.verify(op) // while it is still the op that the user wrote
		}
		needsNarrow = needsNarrow || op.Code == hlo.BitcastConvert && slices.ContainsFunc(slices.Concat(op.Operands, op.Results), isBool)
	})
	complexes.Run(f)
	if needsNarrow || rewrite.Defines(f.Body, t.isForeignNarrow) {
		f.Body.Walk(refuseRetypedCall)
		narrow.Run(f)
	}
	for _, arg := range f.Body.Args {
		if arg.Type.DType.IsComplex() {
			arg.Type = arg.Type.Part().WithShape(append(slices.Clip(arg.Type.Shape), 2)...)
		}
	}
	removeBoundaryViews(f.Body)
	f.ResultTypes = hlo.Types(f.Body.Results)
}

func isBool(v *hlo.Value) bool   { return v.Type.DType == dtype.Bool }
func isDouble(v *hlo.Value) bool { return v.Type.Part().DType == dtype.F64 }

func isNarrow(t hlo.Type) bool { return t.DType.IsNarrow() }

func (t Target) isForeignNarrow(element hlo.Type) bool {
	return isNarrow(element) && len(refusals.Rows(t.Chip, ranges.New(), hlo.NewOp(hlo.Reshape, diag.Loc{}, nil, nil, element.Scalar()))) > 0
}

func refuseRetypedCall(op *hlo.Op) {
	if op.Code == hlo.CustomCall && slices.ContainsFunc(hlo.Types(slices.Concat(op.Operands, op.Results)), isNarrow) {
		diag.Failf(diag.Unsupported, op.Loc, "%s takes 8-bit floats in a program that has types the chip lacks, want one or the other", refusals.Describe(op))
	}
}

// removeBoundaryViews gives a parameter the element type that its views read, and returns what a result is a view of.
func removeBoundaryViews(body *hlo.Region) {
	for i, v := range body.Results {
		if def := rewrite.DefOf(v, hlo.View); def != nil && (v.Type.DType.IsComplex() || isNarrow(v.Type)) && hlo.KeepsBytes(def) {
			body.Results[i] = def.Operands[0]
		}
	}
	for _, op := range body.Ops {
		if op.Code == hlo.View && op.Operands[0].Def == nil && isNarrow(op.Operands[0].Type) {
			op.Operands[0].Type.DType = op.Results[0].Type.DType
		}
	}
}

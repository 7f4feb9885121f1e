// Package simplify holds the local rules that every sweep applies. Each keeps every bit of every result.
//
//	%p = compare GE, %i, 0                 %u = convert %i : ui32
//	%q = compare LE, %i, 99          =>    %r = compare LE, %u, 99
//	%a = and %p, %q                        %m = reshape %r : 8x1 -> 8
//	%m = reduce(%a, true) and [1]
//
// No rule evaluates ops in general: beyond what ranges decide, a program of constants still runs on the device.
package simplify

import (
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// Rules holds all the simplifications.
var Rules = withEmptyResults(&rewrite.Rules{
	hlo.Constant:       one(uniformConstant),
	hlo.BroadcastInDim: one(viewOfSplat, squeezeBroadcast, broadcastAsReshape, broadcastOfBroadcast),
	hlo.Reshape:        one(sameType, viewOfSplat, reshapeOfReshape, reshapeOfBroadcast),
	hlo.Transpose:      one(viewOfSplat, transposeAsReshape, transposeOfTranspose, transposeOfStack),
	hlo.Slice:          one(sameType, viewOfSplat, idleStrides, sliceOfConcatenate),
	hlo.Reverse:        one(viewOfSplat, idleReverse),
	hlo.Concatenate:    one(dropEmptyPieces),
	hlo.Pad:            one(padOfEmpty, idlePad, negativePad),

	hlo.Convert:              one(sameType, convertOfSplat, convertOfWidening, narrowedIndex),
	hlo.BitcastConvert:       one(sameType),
	hlo.Add:                  one(decidedInteger, neutralOperand),
	hlo.Subtract:             one(decidedInteger, neutralOperand),
	hlo.Multiply:             one(decidedInteger, neutralOperand),
	hlo.Divide:               one(decidedInteger, neutralOperand, divideByPowerOfTwo),
	hlo.Maximum:              one(neutralOperand, decidedExtremum),
	hlo.Minimum:              one(neutralOperand, decidedExtremum),
	hlo.And:                  one(decidedInteger, neutralOperand, absorbingOperand, twoSidedBound),
	hlo.Or:                   one(neutralOperand, absorbingOperand),
	hlo.Xor:                  one(neutralOperand),
	hlo.Not:                  one(doubleNot),
	hlo.Compare:              one(decidedInteger),
	hlo.Remainder:            one(decidedInteger),
	hlo.ShiftRightLogical:    one(decidedInteger),
	hlo.ShiftRightArithmetic: one(decidedInteger),
	hlo.Select:               one(decidedSelect),

	hlo.DotGeneral:       one(emptyContraction),
	hlo.Reduce:           {scalarRegions, trivialReduce},
	hlo.ReduceWindow:     {scalarRegions},
	hlo.SelectAndScatter: {scalarRegions},
	hlo.Scatter:          {scalarRegions},
	hlo.Sort:             {scalarRegions},
	hlo.Map:              {scalarRegions},
	hlo.Case:             {decidedCase, dropEmptyCaseResults},
	hlo.While:            {captureInvariants},
})

func one(rules ...func(*rewrite.Rewriter, *hlo.Op) *hlo.Value) []rewrite.Rule {
	return rewrite.Map(rules, rewrite.One)
}

// withEmptyResults puts emptyResults first for every op, so that no other rule meets an op that computes nothing.
func withEmptyResults(rules *rewrite.Rules) *rewrite.Rules {
	for code := range hlo.NumOpcodes {
		if code != hlo.Constant {
			rules[code] = append([]rewrite.Rule{emptyResults}, rules[code]...)
		}
	}
	return rules
}

func emptyResults(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	for _, v := range op.Results {
		if !rewrite.IsEmpty(v) {
			return nil
		}
	}
	if !rewrite.IsPure(op) {
		return nil
	}
	return rewrite.Map(hlo.Types(op.Results), r.Zeros)
}

// sameType serves the ops that do nothing unless they change the type.
func sameType(_ *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	if op.Operands[0].Type.Equal(op.Results[0].Type) {
		return op.Operands[0]
	}
	return nil
}

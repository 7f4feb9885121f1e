// Package core defines the subset of the IR that code generators accept, and refuses a program that is left outside it.
//
//	%y = stablehlo.custom_call @f(%x)     user.py:7: stablehlo.custom_call @f is not supported yet
package core

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

var ops = []hlo.Opcode{
	hlo.Constant, hlo.Iota, hlo.BroadcastInDim, hlo.Reshape, hlo.Transpose, hlo.Slice, hlo.Reverse, hlo.Concatenate,
	hlo.Pad, hlo.BitcastConvert,

	hlo.Convert, hlo.Select, hlo.Compare, hlo.Add, hlo.Subtract, hlo.Multiply, hlo.Divide, hlo.Remainder, hlo.Maximum,
	hlo.Minimum, hlo.Power, hlo.Negate, hlo.Abs, hlo.Sign, hlo.And, hlo.Or, hlo.Xor, hlo.Not, hlo.ShiftLeft,
	hlo.ShiftRightArithmetic, hlo.ShiftRightLogical, hlo.Popcnt, hlo.CountLeadingZeros, hlo.Floor, hlo.Ceil,
	hlo.RoundNearestEven, hlo.RoundNearestAfz, hlo.Sqrt, hlo.Rsqrt, hlo.Cbrt, hlo.FMA, hlo.Exponential, hlo.ExponentialMinusOne,
	hlo.Log, hlo.LogPlusOne, hlo.Logistic, hlo.Tanh, hlo.Sine, hlo.Cosine, hlo.Tan, hlo.Atan2,

	hlo.Reduce, hlo.DotGeneral, hlo.LoadRows, hlo.StoreRows, hlo.Scan, hlo.ArgSort, hlo.View, hlo.While, hlo.Case,

	hlo.RankID, hlo.Combine, hlo.Exchange,
}

var elementTypes = []dtype.DType{
	dtype.Bool, dtype.I8, dtype.I16, dtype.I32, dtype.I64, dtype.U8, dtype.U16, dtype.U32, dtype.U64,
	dtype.F16, dtype.BF16, dtype.F32, dtype.F64,
}

// Check fails with an Unsupported error at the first op or type in f that is not in the core.
func Check(f *hlo.Func) {
	f.Body.Walk(checkOp)
	checkTypes(f.Body.Args, f.Loc, "@"+f.Name, true)
}

func checkOp(op *hlo.Op) {
	if op.Code == hlo.Tuple || op.Code == hlo.CreateToken {
		return // it is still here only for the sake of an op that is about to be refused
	}
	name := describe(op)
	if !slices.Contains(ops, op.Code) {
		diag.Failf(diag.Unsupported, op.Loc, "%s is not supported yet", name)
	}
	onlyBytes := op.Code == hlo.View || op.Code == hlo.Constant && rewrite.IsEmpty(op.Results[0])
	checkTypes(op.Operands, op.Loc, name, onlyBytes)
	checkTypes(op.Results, op.Loc, name, onlyBytes)
	if len(op.Regions) > 0 && op.Code != hlo.While && op.Code != hlo.Case {
		checkCombiner(op)
	}
}

func describe(op *hlo.Op) string {
	if op.Code == hlo.CustomCall {
		return op.FullName() + " @" + op.Attrs.Text("call_target_name")
	}
	return op.FullName()
}

// checkTypes accepts any element type if the user only passes the values' bytes along.
func checkTypes(values []*hlo.Value, loc diag.Loc, user string, onlyBytes bool) {
	for _, v := range values {
		t := v.Type
		if t.Kind != hlo.TensorKind || t.Extra != nil || !t.IsStatic() || !onlyBytes && !slices.Contains(elementTypes, t.DType) {
			diag.Failf(diag.Unsupported, loc, "%s: type %s is not supported yet, want a tensor of static shape with elements %v",
				user, t, elementTypes)
		}
	}
}

func checkCombiner(op *hlo.Op) {
	for _, inner := range op.Regions[0].Ops {
		if !rewrite.IsScalarOp(inner) {
			diag.Failf(diag.Unsupported, inner.Loc, "%s in a combiner is not supported yet, want elementwise ops on scalars",
				describe(inner))
		}
	}
	if len(rewrite.Captures(op.Regions[0])) > 0 {
		diag.Failf(diag.Unsupported, op.Loc, "%s: a combiner that uses a computed value from outside is not supported yet",
			op.Code)
	}
}

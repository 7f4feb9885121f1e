// Package inline leaves a module with one function, and drops the shardings that mean nothing, as all do on one device.
//
//	func @main(%x) { %y = call @twice(%x)  loc("user.py":7)         func @main(%x) {
//	                 return %y }                               =>     %y = add %x, %x  loc("user.py":7)
//	func @twice(%a) { %b = add %a, %a  loc(unknown)                   return %y }
//	                  return %b }
package inline

import (
	"strings"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

// Run inlines every call and composite into the entry function, and removes the other functions.
func Run(m *hlo.Module) {
	main := m.MustMain()
	in := inliner{funcs: make(map[string]*hlo.Func, len(m.Funcs)), moduleFile: main.Loc.File}
	for _, f := range m.Funcs {
		in.funcs[f.Name] = f
	}
	in.checkExtent(main)
	rules := &rewrite.Rules{
		hlo.Call:                {in.call},
		hlo.Composite:           {topK, in.call},
		hlo.CustomCall:          {topK, in.approxTopK, hint, replicatedCall},
		hlo.ShardingConstraint:  {scalarConstraint},
		hlo.OptimizationBarrier: {passThrough},
	}
	if m.Partitions() == 1 {
		rules[hlo.CustomCall] = []rewrite.Rule{topK, in.approxTopK, hint, shardingCall}
		rules[hlo.ShardingConstraint] = []rewrite.Rule{passThrough}
		rules[hlo.Reshard] = []rewrite.Rule{passThrough}
		rules[hlo.ShardingGroup] = []rewrite.Rule{drop}
		rules[hlo.ManualComputation] = []rewrite.Rule{soleShard}
	}
	if rules.Cover(main.Body) {
		rewrite.SweepAnyTypes(main.Body, rules)
	}
	m.Funcs = []*hlo.Func{main}
}

type inliner struct {
	funcs      map[string]*hlo.Func
	moduleFile string // where ops are placed if the module does not say where they came from
}

// callee returns the function that op stands for, or nil.
func (in inliner) callee(op *hlo.Op) *hlo.Func {
	switch op.Code {
	case hlo.Call:
		return in.funcs[op.Attrs.Symbol("callee")]
	case hlo.Composite:
		return in.funcs[op.Attrs.Symbol("decomposition")]
	default:
		return nil
	}
}

// call gives the caller's line to ops that have no line of the user's. Those are the ops of JAX's own library, whose
// functions are traced once and shared by every caller.
func (in inliner) call(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	fromUser := in.isUserLine(op.Loc)
	return r.InlineAt(in.callee(op).Body, op.Operands, func(loc diag.Loc) diag.Loc {
		if loc == (diag.Loc{}) || fromUser && !in.isUserLine(loc) {
			return op.Loc
		}
		return loc
	})
}

func (in inliner) isUserLine(loc diag.Loc) bool {
	return loc.Line > 0 && loc.File != in.moduleFile && !strings.Contains(loc.File, "jax/_src/")
}

// topK recovers chlo.top_k from the two forms in which it is serialized.
func topK(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	isTopK := op.Attrs.Text("name") == "chlo.top_k" || op.Attrs.Text("call_target_name") == "mhlo.topk"
	if !isTopK || len(op.Operands) != 1 || len(op.Results) != 2 ||
		op.Attrs.Dict("mhlo.attributes").Get("largest") == hlo.BoolAttr(false) {
		return nil
	}
	k, ok := topKCount(op.Operands[0].Type, op.Results[0].Type, op.Results[1].Type)
	if !ok {
		return nil
	}
	return r.Op(hlo.TopK, op.Operands, hlo.Attrs{{Name: "k", Value: hlo.I64(k)}}, nil, hlo.Types(op.Results)...)
}

// topKCount checks the types, about which the verifier knew nothing while the op was in disguise.
func topKCount(x, values, indices hlo.Type) (k int64, ok bool) {
	last := x.Rank() - 1
	if last < 0 || x.Extra != nil || values.Rank() != x.Rank() {
		return 0, false
	}
	k = values.Shape[last]
	want := x.WithShape(append(x.Shape[:last:last], k)...)
	return k, k >= 0 && k <= x.Shape[last] && values.Equal(want) && indices.Equal(want.WithDType(dtype.I32))
}

func passThrough(_ *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	return append([]*hlo.Value{}, op.Operands...)
}

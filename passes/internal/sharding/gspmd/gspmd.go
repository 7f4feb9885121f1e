// Package gspmd restates the shardings of GSPMD, which JAX writes when jax_use_shardy_partitioner is off, as Shardy's.
//
//	%a = custom_call @Sharding(%x) {devices=[2]<=[2]} : 8
//	%b = custom_call @SPMDFullToShardShape(%a) {manual} : 4         %y = sdy.manual_computation(%x) (%b: 4) {
//	%c = call @body(%b)                                        =>     %c = call @body(%b)
//	%d = custom_call @Sharding(%c) {manual}                           sdy.return %c
//	%y = custom_call @SPMDShardToFullShape(%d) {devices=...} : 8    } : 8
package gspmd

import (
	"slices"
	"strings"

	"glia/passes/internal/rewrite"
	"glia/passes/internal/sharding/sdy"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// attr is the attribute in which GSPMD states a sharding.
const attr = "mhlo.sharding"

// The targets of GSPMD's custom calls.
const (
	constrain = "Sharding"
	enter     = "SPMDFullToShardShape"
	leave     = "SPMDShardToFullShape"
)

type translator struct {
	devices int64
	cuts    []int64               // the strides of the axes of the mesh, as far as it is known
	borders map[*hlo.Value]border // by the block, as the body takes or gives it
	wholes  map[*hlo.Op]*hlo.Value
}

// Run rewrites a module of several partitions in place. The body of a manual computation must still be a call.
func Run(m *hlo.Module) {
	t := &translator{devices: m.Partitions(), borders: map[*hlo.Value]border{}, wholes: map[*hlo.Op]*hlo.Value{}}
	rules := &rewrite.Rules{hlo.CustomCall: {t.constraint, t.whole}, hlo.Call: {t.manualComputation}}
	for _, f := range m.Defined() {
		t.ports(f.ArgAttrs, f.Loc)
		t.ports(f.ResultAttrs, f.Loc)
		hasCalls := false
		f.Body.Walk(func(op *hlo.Op) {
			if isCall(op, constrain) || isCall(op, enter) || isCall(op, leave) {
				hasCalls = true
				t.findBorder(op)
			} else {
				t.annotate(op)
			}
		})
		if hasCalls {
			rewrite.SweepAnyTypes(f.Body, rules)
		}
	}
}

func isCall(op *hlo.Op, target string) bool {
	return op != nil && op.Code == hlo.CustomCall && op.Attrs.Text("call_target_name") == target &&
		len(op.Operands) == 1 && len(op.Results) == 1 && op.Attrs.Get(attr) != nil
}

func (t *translator) ports(ports []hlo.Attrs, loc diag.Loc) {
	for i, attrs := range ports {
		if attrs.Get(attr) == nil {
			continue
		}
		ports[i] = attrs.Without(attr)
		if s := t.parse(attrs, loc)[0]; !s.unknown {
			ports[i] = ports[i].With(sdy.Attr, hlo.OpaqueAttr("#sdy.sharding"+t.spell(s)))
		}
	}
}

// annotate restates the shardings that an op gives its own results.
func (t *translator) annotate(op *hlo.Op) {
	if op.Attrs.Get(attr) == nil {
		return
	}
	list := t.parse(op.Attrs, op.Loc)
	if op.Attrs = op.Attrs.Without(attr); slices.ContainsFunc(list, func(s sharding) bool { return s.unknown }) {
		return
	}
	if len(list) == 1 {
		list = slices.Repeat(list, max(1, len(op.Results)))
	}
	op.Attrs = op.Attrs.With(sdy.Attr, perValue(rewrite.Map(list, t.spell)))
}

func (t *translator) constraint(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
	if !isCall(op, constrain) || !op.Operands[0].Type.Equal(op.Results[0].Type) {
		return nil
	}
	s, x := t.stated(op), op.Operands[0]
	if !s.unknown && s.owner == sdy.Everywhere {
		x = r.Value(hlo.ShardingConstraint, x.Type, hlo.Attrs{{Name: "sharding", Value: hlo.OpaqueAttr("#sdy.sharding" + t.spell(s))}}, x)
	}
	if s.group != noGroup {
		r.Op(hlo.ShardingGroup, []*hlo.Value{x}, hlo.Attrs{{Name: "group_id", Value: hlo.I64(s.group)}}, nil)
	}
	return []*hlo.Value{x}
}

// stated returns the sharding of one of GSPMD's custom calls, with the dimensions that it leaves open.
func (t *translator) stated(op *hlo.Op) sharding {
	s := t.parse(op.Attrs, op.Loc)[0]
	if list, ok := strings.CutPrefix(op.Attrs.Text("backend_config"), "unspecified_dims="); ok {
		s.open = numbers(list)
	}
	if len(s.dims) == 0 {
		s.dims = make([]runs, op.Results[0].Type.Rank())
	}
	return s
}

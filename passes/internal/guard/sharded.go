package guard

import (
	"slices"

	"glia/passes/internal/forecast"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// RunAheadOfXLA is Run for a module that another compiler has yet to partition, and for some of its functions only.
//
// The likely layouts decide how to rewrite an access, and so only its speed. It is safe because constraints then leave
// that compiler no way to divide it wrongly.
func RunAheadOfXLA(m *hlo.Module, funcs []*hlo.Func) {
	sites := forecast.Of(m)
	if !sites.AnyIsDivisible() {
		sweep(funcs, rulesFor(store.onOneDevice))
		return
	}
	sweep(funcs, atSites(sites, prepare), rulesFor(store.onManyDevices))
	sweep(funcs, atSites(forecast.Of(m), settle))
}

// onManyDevices avoids spare windows, which take collectives to find, and ops between a sum and its constraint.
func (s store) onManyDevices() []*hlo.Value {
	switch neutrals := neutralsOf(s.op.Regions[0]); {
	case neutrals != nil:
		return s.withNeutrals(neutrals)
	case s.overwrites():
		return s.replaying()
	case s.isCheapToPad():
		return s.padding()
	default:
		return s.batchwise()
	}
}

// prepare shows the guard which tensors are unreduced, if it does not divide the table.
func prepare(r *rewrite.Rewriter, op *hlo.Op, site *forecast.Site) []*hlo.Value {
	if results := inBlocks(r, op, site); results != nil || !site.IsUnreduced() {
		return results
	}
	return settle(r, op, site)
}

// atSites offers a rule each access that needs one. If its function is called with different layouts, the rule
// sees the most divided table, because gathering that would cost the most.
func atSites(sites forecast.Sites, rule func(*rewrite.Rewriter, *hlo.Op, *forecast.Site) []*hlo.Value) *rewrite.Rules {
	apply := func(r *rewrite.Rewriter, op *hlo.Op) []*hlo.Value {
		needsWork := func(s *forecast.Site) bool { return !s.IsSettled() || s.IsUnreduced() && !lanesOf(r, op).areLegal() }
		if !slices.ContainsFunc(sites[op], needsWork) {
			return nil
		}
		site := slices.MaxFunc(sites[op], func(s, t *forecast.Site) int { return len(s.Cuts()) - len(t.Cuts()) })
		if slices.ContainsFunc(sites[op], func(s *forecast.Site) bool { return !s.SharesManualAxes(site) }) {
			diag.Failf(diag.Unsupported, op.Loc, "%s cannot be guarded, as its function is called under different manual axes: %s", op.Code, lowerFirst)
		}
		results := slices.Clone(rule(r, op, site))
		if len(unsharded(op.Attrs)) < len(op.Attrs) { // the op's own shardings move to what replaces its results
			for i, v := range results {
				results[i] = site.Constrain(&r.Builder, v, site.Likely(len(op.Operands)+i))
			}
		}
		return results
	}
	return &rewrite.Rules{hlo.Gather: {apply}, hlo.Scatter: {apply}}
}

func unsharded(attrs hlo.Attrs) hlo.Attrs {
	return attrs.Without("sdy.sharding", "sdy.sharding_rule", "mhlo.sharding")
}

// settle emits the access between constraints.
func settle(r *rewrite.Rewriter, op *hlo.Op, site *forecast.Site) []*hlo.Value {
	constrain := func(values []*hlo.Value, demands []forecast.Demand) []*hlo.Value {
		values = slices.Clone(values)
		for i, v := range values {
			values[i] = site.Constrain(&r.Builder, v, demands[i])
		}
		return values
	}
	demands := site.Demands()
	results := r.Op(op.Code, constrain(op.Operands, demands), unsharded(op.Attrs), op.Regions, hlo.Types(op.Results)...)
	return constrain(results, demands[len(op.Operands):])
}

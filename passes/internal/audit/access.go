package audit

import (
	"fmt"

	"glia/passes/internal/access"
	"glia/passes/internal/forecast"
	"glia/passes/internal/ranges"
	"glia/passes/internal/refusals"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

const (
	fault       = refusals.Kind("fault")
	outOfBounds = "NRT_EXEC_OOB"
	useGuard    = `wrap the function in jax_glia.guard, or run "glia guard" on the module`
)

var verbs = map[hlo.Opcode]string{hlo.Gather: "read", hlo.DynamicSlice: "read", hlo.Scatter: "write", hlo.DynamicUpdateSlice: "write"}

// iotaCodes are for indices that the compiler can see to be out of range.
var iotaCodes = map[hlo.Opcode]string{hlo.Gather: refusals.IotaPastGather, hlo.Scatter: refusals.IotaPastScatter}

// access reports the first component of op's index that ranges do not prove legal, or else how XLA can spoil one.
func (r *Report) access(known *ranges.Analysis, op *hlo.Op, sites []*forecast.Site) {
	if verbs[op.Code] == "" {
		return
	}
	g, indices := access.Of(op), refusals.Indices(op)
	if hlo.Product(g.Data) == 0 {
		return
	}
	for c, start := range g.Starts {
		index := indices[c%len(indices)]
		bounds := known.Component(index, int(op.Attrs.Int("index_vector_dim")), int64(c))
		if bounds.Within(ranges.Interval{Hi: start.Limit}) {
			continue
		}
		problem := fmt.Sprintf("can %s out of range of %s: its index along dimension %d %s, want 0 to %d",
			verbs[op.Code], op.Operands[0].Type, start.Axis, describe(bounds, index.Type), start.Limit)
		if code := iotaCodes[op.Code]; code != "" && rewrite.DefOf(source(index), hlo.Iota) != nil {
			r.add(op.Loc, op, refusals.Refused, code, problem, useGuard)
		} else {
			r.add(op.Loc, op, fault, outOfBounds, problem, useGuard)
		}
		return
	}
	for _, site := range sites {
		if span, ok := site.Hazard(); ok {
			problem := fmt.Sprintf("can %s out of range of a shard of %s: %s", verbs[op.Code], op.Operands[0].Type, describeSpan(span))
			r.add(op.Loc, op, fault, outOfBounds, problem, useGuard)
		}
	}
}

func describeSpan(span forecast.Span) string {
	if span.Axis == access.NoAxis {
		return fmt.Sprintf("XLA can divide its %d indices unevenly among the devices, and fills up the last shard", span.Size)
	}
	return fmt.Sprintf("XLA can divide dimension %d among the devices, and each then gets the indices of the others too", span.Axis)
}

func describe(bounds ranges.Interval, t hlo.Type) string {
	switch {
	case bounds.IsPoint() && bounds.Ordered(t.DType):
		return fmt.Sprint("is ", bounds.Lo)
	case bounds.Hi == ranges.Full(t.DType).Hi && bounds.Lo <= 0 || !bounds.Ordered(t.DType):
		return "has no known bound"
	default:
		return fmt.Sprintf("is from %d to %d", bounds.Lo, bounds.Hi)
	}
}

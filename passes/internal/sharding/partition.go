package sharding

import (
	"slices"

	"glia/passes/internal/rewrite"
	"glia/passes/internal/sharding/layout"
	"glia/passes/internal/sharding/propagate"
	"glia/passes/internal/sharding/sdy"
	"glia/passes/internal/sharding/spmd"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// maxShards bounds the layouts of one value that are remembered for later uses.
const maxShards = 16

type partitioner struct {
	*propagate.Layouts
	reader    *sdy.Reader
	unguarded bool
	values    map[*hlo.Value]*value
}

// value holds what has been emitted for a value of the original program.
type value struct {
	// home is where it is defined. It is resharded there too, so that every use can share the outcome, and a loop does
	// not repeat the work.
	home   block
	shards []spmd.Shard // the first is as computed; a cheap value may have none yet
}

// block is a region of the new program, or the part of one that a manual computation becomes.
type block struct {
	*partitioner
	*spmd.Emitter
}

// region returns a partitioned copy of old that takes its arguments and gives its results in the given layouts.
func (b block) region(old *hlo.Region, args, results []layout.Layout) *hlo.Region {
	region := &hlo.Region{ReturnLoc: old.ReturnLoc}
	b.Emitter = new(*b.Emitter)
	b.Builder = region.Builder()
	for i, arg := range old.Args {
		b.define(arg, spmd.Shard{Value: region.AddArg(args[i].Shard(arg.Type)), Layout: args[i]})
	}
	b.ops(old)
	region.Results = b.shardsOf(old.Results, results)
	return region
}

// wholeRegion is region for one that knows nothing of layouts, such as a combiner.
func (b block) wholeRegion(old *hlo.Region) *hlo.Region {
	return b.region(old, replicated(old.Args), replicated(old.Results))
}

func replicated(values []*hlo.Value) []layout.Layout {
	return rewrite.Map(values, func(v *hlo.Value) layout.Layout { return layout.Replicated(v.Type.Rank()) })
}

func (b block) define(v *hlo.Value, shards ...spmd.Shard) { b.values[v] = &value{b, shards} }

func (b block) defineAll(values, parts []*hlo.Value, layouts []layout.Layout) {
	for i, v := range values {
		b.define(v, spmd.Shard{Value: parts[i], Layout: layouts[i]})
	}
}

func (b block) shardsOf(values []*hlo.Value, layouts []layout.Layout) []*hlo.Value {
	parts := make([]*hlo.Value, len(values))
	for i, v := range values {
		parts[i] = b.values[v].in(layouts[i], v, b.Loc)
	}
	return parts
}

// in returns this device's part of v in the layout that the op at loc wants.
func (known *value) in(want layout.Layout, v *hlo.Value, loc diag.Loc) *hlo.Value {
	if i := slices.IndexFunc(known.shards, func(s spmd.Shard) bool { return s.Layout.Equal(want) }); i >= 0 {
		return known.shards[i].Value
	}
	b := known.home
	defer func(outer diag.Loc) { b.Loc = outer }(b.Loc)
	var source spmd.Shard
	if b.IsCheap(v) {
		b.Loc = v.Def.Loc
		source = b.compute(v.Def, append(replicated(v.Def.Operands), want))[0]
	} else {
		source = slices.MinFunc(known.shards, func(s, t spmd.Shard) int { return cost(s.Layout, want) - cost(t.Layout, want) })
	}
	b.Loc = loc
	shard := b.Reshard(source, v.Type, want)
	known.shards = append(known.shards[:min(len(known.shards), maxShards-1)], shard)
	return shard.Value
}

// cost ranks the ways to a layout. Terms that have been joined once are not joined again.
func cost(from, to layout.Layout) (total int) {
	for _, step := range layout.Plan(from, to) {
		switch step.Move {
		case layout.Slice:
		case layout.ReduceScatter, layout.AllReduce, layout.Unreduce:
			total += 4
		default:
			total++
		}
	}
	return total
}

func (b block) ops(region *hlo.Region) {
	for _, op := range region.Ops {
		b.Loc = op.Loc
		results := rewrite.Map(op.Results, b.Of)
		switch op.Code {
		case hlo.ShardingGroup:
		case hlo.ShardingConstraint, hlo.Reshard:
			b.defineAll(op.Results, b.shardsOf(op.Operands, results), results)
		case hlo.ManualComputation:
			b.manualComputation(op, results)
		case hlo.While:
			cond, body := op.Regions[0], op.Regions[1]
			b.control(op, results, results, b.region(cond, results, replicated(cond.Results)), b.region(body, results, results))
		case hlo.Case, hlo.If:
			branch := func(old *hlo.Region) *hlo.Region { return b.region(old, nil, results) }
			b.control(op, replicated(op.Operands), results, rewrite.Map(op.Regions, branch)...)
		default:
			b.op(op, results)
		}
	}
	b.Loc = region.ReturnLoc
}

func (b block) control(op *hlo.Op, operands, results []layout.Layout, regions ...*hlo.Region) {
	types := hlo.Types(regions[len(regions)-1].Results)
	b.defineAll(op.Results, b.Op(op.Code, b.shardsOf(op.Operands, operands), plainAttrs(op), regions, types...), results)
}

// manualComputation emits the body in place: a shard of an operand already is a shard of the block that the body sees.
func (b block) manualComputation(op *hlo.Op, results []layout.Layout) {
	axes, operands := b.Border(op)
	within := func(l layout.Layout) layout.Layout { return l.Within(axes) }
	body, inner := op.Regions[0], block{b.partitioner, new(*b.Emitter)}
	inner.Manual = slices.Concat(b.Manual, axes)
	inner.defineAll(body.Args, b.shardsOf(op.Operands, operands), rewrite.Map(operands, within))
	inner.ops(body)
	b.defineAll(op.Results, inner.shardsOf(body.Results, rewrite.Map(results, within)), results)
}

func (b block) op(op *hlo.Op, results []layout.Layout) {
	if isInspection(op) {
		unchanged := rewrite.Map(op.Operands, b.Of)
		b.defineAll(op.Results, b.shardsOf(op.Operands, unchanged), unchanged)
		return
	}
	if len(op.Results) == 1 && b.IsCheap(op.Results[0]) {
		b.define(op.Results[0])
		return
	}
	for i, shard := range b.compute(op, append(rewrite.Map(op.Operands, b.Of), results...)) {
		b.define(op.Results[i], shard)
	}
}

func plainAttrs(op *hlo.Op) hlo.Attrs { return op.Attrs.Without(sdy.Attr, "sdy.sharding_rule") }

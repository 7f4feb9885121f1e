package propagate

import (
	"slices"

	"glia/passes/internal/rewrite"
	"glia/passes/internal/sharding/factor"
	"glia/passes/internal/sharding/layout"
	"glia/passes/internal/sharding/sdy"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// Layouts is the outcome of propagation.
type Layouts struct {
	Params, Results []layout.Layout

	nodes   map[*hlo.Value]*node
	rules   map[*hlo.Op]*factor.Rule
	borders map[*hlo.Op]border
}

// Of returns v's layout.
func (l *Layouts) Of(v *hlo.Value) layout.Layout { return l.nodes[v].layout }

// IsCheap reports whether v is best made anew in each layout that is wanted, as a constant is.
func (l *Layouts) IsCheap(v *hlo.Value) bool { return l.nodes[v].cheap }

// Rule returns the rule of an op that is neither control flow nor Shardy's.
func (l *Layouts) Rule(op *hlo.Op) *factor.Rule { return l.rules[op] }

// graph is under construction. It is passed by value, so that a manual computation can have its own axes.
type graph struct {
	*Layouts
	*collected
	reader *sdy.Reader
	manual layout.Axes
}

type collected struct {
	edges        []*edge
	groups       map[int64]*hlo.Value // the first member of each
	lastPriority int64
	takesUneven  bool // in parameters and results
}

// Run propagates the shardings that f states. It reports errors with diag.Failf.
func Run(f *hlo.Func, reader *sdy.Reader) *Layouts {
	g := newGraph(reader)
	g.run(f)
	return g.Layouts
}

func newGraph(reader *sdy.Reader) graph {
	return graph{
		Layouts:   &Layouts{nodes: map[*hlo.Value]*node{}, rules: map[*hlo.Op]*factor.Rule{}, borders: map[*hlo.Op]border{}},
		collected: &collected{groups: map[int64]*hlo.Value{}},
		reader:    reader,
	}
}

func (g graph) run(f *hlo.Func) {
	params := g.ports(hlo.Types(f.Body.Args), f.ArgAttrs, f.Loc)
	for i, arg := range f.Body.Args {
		g.nodes[arg] = params[i].node
	}
	g.ops(f.Body)
	results := g.ports(f.ResultTypes, f.ResultAttrs, f.Loc)
	for i, v := range f.Body.Results {
		g.link(v, results[i].node)
	}
	solve(g.edges, g.lastPriority)
	g.Params, g.Results = rewrite.Map(params, g.finish), rewrite.Map(results, g.finish)
}

// port is a parameter or result of the function.
type port struct {
	*node
	stated layout.Layout
}

func (g graph) ports(types []hlo.Type, attrs []hlo.Attrs, loc diag.Loc) []port {
	ports := make([]port, len(types))
	for i, t := range types {
		n := g.open(t)
		if i < len(attrs) && attrs[i].Get(sdy.Attr) != nil {
			sharding := g.reader.Shardings(attrs[i].Get(sdy.Attr), types[i:i+1], loc)[0]
			if n = g.stated(t, sharding); !g.takesUneven && !n.layout.Equal(sharding.Layout) {
				diag.Failf(diag.Unsupported, loc, "%.200s does not divide %s evenly, want equal shards for a parameter or result",
					hlo.AttrText(attrs[i].Get(sdy.Attr)), t)
			}
		}
		ports[i] = port{n, n.layout}
	}
	return ports
}

// finish takes back the axes that a port has gained if the caller would have no name for them.
func (g graph) finish(p port) layout.Layout {
	for d, axes := range g.reader.Nameable(p.layout).Dims {
		p.layout = p.layout.With(d, p.layout.Dims[d][:max(len(axes), len(p.stated.Dims[d]))])
	}
	return p.layout
}

func (g graph) open(t hlo.Type) *node {
	return &node{layout: layout.Replicated(t.Rank()), banned: g.manual}
}

// stated returns a node with as much of a sharding as divides t evenly.
func (g graph) stated(t hlo.Type, s sdy.Sharding) *node {
	n := &node{layout: s.Within(g.manual), terms: s.Terms, banned: slices.Concat(g.manual, s.Replicated)}
	n.reach, n.layout.Partial = slices.Clone(n.layout.Dims), n.layout.Partial.While(g.manual.Admit)
	for d, axes := range n.layout.Dims {
		n.layout.Dims[d] = axes.While(g.manual.Admit).Dividing(t.Shape[d])
		g.lastPriority = max(g.lastPriority, s.Terms[d].Priority)
	}
	return n
}

func (g graph) define(values []*hlo.Value) {
	for _, v := range values {
		g.nodes[v] = g.open(v.Type)
	}
}

// link says that v flows to another node unchanged.
func (g graph) link(v *hlo.Value, to *node) { g.nest(v.Type, v.Type, g.nodes[v], to) }

func (g graph) nest(whole, block hlo.Type, outer, inner *node) {
	if whole.Rank() > 0 {
		g.edges = append(g.edges, &edge{rule: factor.Nested(whole, block), nodes: []*node{outer, inner}, manual: g.manual, direct: true})
	}
}

func (g graph) linkAll(values, to []*hlo.Value) {
	for i, v := range values {
		g.link(v, g.nodes[to[i]])
	}
}

// keepTerms lets each value of which the program states nothing stay unreduced, if its counterpart is.
func (g graph) keepTerms(counterparts, values []*hlo.Value) {
	for i, v := range values {
		if n, other := g.nodes[v], g.Of(counterparts[i]); n.terms == nil && len(other.Partial) > 0 {
			n.layout.Partial, n.layout.Combiner = other.Partial, other.Combiner
		}
	}
}

func (g graph) ops(region *hlo.Region) {
	for _, op := range region.Ops {
		g.define(op.Results)
		g.state(op, op.Attrs.Get(sdy.Attr))
		switch op.Code {
		case hlo.ShardingConstraint:
			g.state(op, op.Attrs.Get("sharding"))
			g.linkAll(op.Operands, op.Results)
			if rewrite.DefOf(op.Operands[0], hlo.Scatter) != nil {
				g.keepTerms(op.Results, op.Operands)
			}
		case hlo.Reshard:
			g.state(op, op.Attrs.Get("sharding"))
		case hlo.ShardingGroup:
			g.group(op)
		case hlo.ManualComputation:
			g.manualComputation(op)
		case hlo.While:
			g.loop(op)
		case hlo.Case, hlo.If:
			for _, branch := range op.Regions {
				g.ops(branch)
				g.linkAll(branch.Results, op.Results)
				g.keepTerms(branch.Results, op.Results)
			}
		default:
			g.op(op)
		}
	}
}

// state gives op's results the shardings of an attribute, if there is one.
func (g graph) state(op *hlo.Op, attr hlo.Attr) {
	if attr == nil || len(op.Results) == 0 || g.reader.Owner(attr, op.Loc) != sdy.Everywhere {
		return
	}
	for i, s := range g.reader.Shardings(attr, hlo.Types(op.Results), op.Loc) {
		g.nodes[op.Results[i]] = g.stated(op.Results[i].Type, s)
	}
}

func (g graph) group(op *hlo.Op) {
	v, id := op.Operands[0], op.Attrs.Int("group_id")
	g.nodes[v].cheap = false
	switch first := g.groups[id]; {
	case first == nil:
		g.groups[id] = v
	case slices.Equal(first.Type.Shape, v.Type.Shape):
		g.link(v, g.nodes[first])
	default:
		diag.Failf(diag.Invalid, op.Loc, "%s: group %d has a %s, want the shape of its %s", op.Code, id, v.Type, first.Type)
	}
}

// loop has one node for each carried value, wherever it appears.
func (g graph) loop(op *hlo.Op) {
	g.linkAll(op.Operands, op.Results)
	g.keepTerms(op.Operands, op.Results)
	for _, region := range op.Regions {
		for i, arg := range region.Args {
			g.nodes[arg] = g.nodes[op.Results[i]]
		}
		g.ops(region)
	}
	g.linkAll(op.Regions[1].Results, op.Results)
}

func (g graph) op(op *hlo.Op) {
	for _, region := range op.Regions {
		g.define(region.Args)
		g.ops(region)
	}
	isCheap := op.Code == hlo.Constant || op.Code == hlo.Iota ||
		op.Code == hlo.BroadcastInDim && (op.Operands[0].Type.Rank() == 0 || g.IsCheap(op.Operands[0]))
	if isCheap && op.Attrs.Get(sdy.Attr) == nil {
		g.nodes[op.Results[0]].cheap = true
	}
	g.rules[op] = factor.Of(op)
	g.edges = append(g.edges, &edge{
		rule:   g.rules[op],
		nodes:  rewrite.Map(slices.Concat(op.Operands, op.Results), func(v *hlo.Value) *node { return g.nodes[v] }),
		manual: g.manual,
		direct: op.Code.Is(hlo.Elementwise) || op.Code == hlo.Reshape || op.Code == hlo.Transpose,
	})
}

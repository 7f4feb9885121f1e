package propagate

import (
	"slices"

	"glia/passes/internal/sharding/layout"
	"glia/passes/internal/sharding/sdy"
	hlo "glia/stablehlo"
)

// Outlook is what can be told of the layout that another compiler will give a value.
type Outlook struct {
	layout.Layout               // the likely one
	Reach         []layout.Axes // for each dimension, every axis that could come to divide it, evenly or not
	Fixed         []bool        // whether the program closes it, so that no compiler has a say
}

// Foresee is Run for a function that another compiler will partition. That one may divide a parameter unevenly.
func Foresee(f *hlo.Func, reader *sdy.Reader) *Layouts {
	g := newGraph(reader)
	g.takesUneven = true
	g.run(f)
	spread(g.edges)
	return g.Layouts
}

// Outlook returns that of v, after Foresee.
func (l *Layouts) Outlook(v *hlo.Value) Outlook {
	n := l.nodes[v]
	o := Outlook{n.layout, make([]layout.Axes, v.Type.Rank()), make([]bool, v.Type.Rank())}
	copy(o.Reach, n.reach)
	for d, terms := range n.terms {
		o.Fixed[d] = !terms.Open
	}
	return o
}

// spread passes every axis along every edge, whatever it conflicts with, until no dimension gains one.
func spread(edges []*edge) {
	around := map[*node][]*edge{}
	for _, e := range edges {
		for _, n := range e.nodes {
			if !n.cheap {
				around[n] = append(around[n], e)
			}
		}
	}
	waiting := make(map[*edge]bool, len(edges))
	for _, e := range edges {
		waiting[e] = true
	}
	for queue := slices.Clone(edges); len(queue) > 0; queue = queue[1:] {
		waiting[queue[0]] = false
		for _, n := range queue[0].spread() {
			for _, e := range around[n] {
				if !waiting[e] {
					waiting[e], queue = true, append(queue, e)
				}
			}
		}
	}
}

// spread returns the nodes that gained an axis.
func (e *edge) spread() (grown []*node) {
	groups := map[int]layout.Axes{}
	e.rule.Related(func(t, d, group int) {
		if n := e.nodes[t]; n.reach != nil && len(n.reach[d]) > 0 {
			groups[group] = append(groups[group], n.reach[d].Without(groups[group])...)
		}
	})
	e.rule.Related(func(t, d, group int) {
		n := e.nodes[t]
		if len(groups[group]) == 0 || n.cheap || n.terms != nil && !n.terms[d].Open {
			return
		}
		if n.reach == nil {
			n.reach = make([]layout.Axes, len(n.layout.Dims))
		}
		if more := groups[group].Without(n.banned).Without(n.reach[d]); len(more) > 0 {
			n.reach[d], grown = slices.Concat(n.reach[d], more), append(grown, n)
		}
	})
	return grown
}

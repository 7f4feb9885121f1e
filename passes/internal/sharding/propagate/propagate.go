// Package propagate gives every value of a function a layout, from the few that the program states.
//
//	%h = dot %x, %up         %up is [{}, {"x"}]        so %h is [{}, {"x"}]
//	%g = tanh %h                                       so %g is too
//	%y = dot %g, %down       %down is not stated       so it is [{"x"}, {}], and %y is replicated
//
// Values are the nodes of a graph whose edges are rules. A layout only ever gains axes, in dimensions that are open.
// The outcome decides speed and memory alone: the partitioner is right for any layouts.
package propagate

import (
	"slices"

	"glia/passes/internal/sharding/factor"
	"glia/passes/internal/sharding/layout"
	"glia/passes/internal/sharding/sdy"
)

// These bound the number of sweeps, so that time is linear in the program's size.
const (
	lastPriority = 7 // later ones count as this one
	maxRounds    = 8
)

// node is a value, or a place where one enters or leaves a region.
type node struct {
	layout  layout.Layout
	terms   []sdy.DimTerms // nil if the program states nothing
	reach   []layout.Axes  // see Outlook; nil if there are none
	banned  layout.Axes
	cheap   bool // it is made anew in the layout that each use wants, so it carries nothing from one use to another
	changed int  // the time at which it last gained an axis
}

type edge struct {
	rule    *factor.Rule
	nodes   []*node
	manual  layout.Axes
	direct  bool // its tensors hold the same elements or corresponding ones, so there is no doubt what they should share
	visited int
}

type solver struct {
	edges    []*edge
	priority int64
	time     int
}

// solve takes the priorities in turn, and for each the direct edges before the others.
func solve(edges []*edge, last int64) {
	s := solver{edges: edges}
	direct := slices.DeleteFunc(slices.Clone(edges), func(e *edge) bool { return !e.direct })
	for ; s.priority <= min(last, lastPriority); s.priority++ {
		for _, e := range edges {
			e.visited = -1
		}
		s.settle(direct)
		s.settle(edges)
	}
}

func (s *solver) settle(edges []*edge) {
	for round, before := 0, -1; round < maxRounds && before != s.time; round++ {
		before = s.time
		for _, e := range edges {
			s.visit(e)
		}
		for _, e := range slices.Backward(edges) {
			s.visit(e)
		}
	}
}

func (s *solver) visit(e *edge) {
	isNews := func(n *node) bool { return n.changed > e.visited && slices.ContainsFunc(n.layout.Dims, isDivided) }
	if !slices.ContainsFunc(e.nodes, isNews) {
		return
	}
	layouts := make([]layout.Layout, len(e.nodes))
	for i, n := range e.nodes {
		layouts[i] = s.visible(n)
	}
	suggestion := e.rule.Suggest(layouts, e.manual)
	for i, n := range e.nodes {
		if !n.cheap {
			s.grow(n, suggestion.Layout(i))
		}
	}
	e.visited = s.time
}

func isDivided(axes layout.Axes) bool { return len(axes) > 0 }

func (s *solver) waits(terms sdy.DimTerms) bool {
	return min(terms.Priority, lastPriority) > s.priority
}

func (s *solver) visible(n *node) layout.Layout {
	l := n.layout
	for d, terms := range n.terms {
		if s.waits(terms) {
			l = l.With(d, nil)
		}
	}
	return l
}

func (s *solver) grow(n *node, toward layout.Layout) {
	for d, axes := range toward.Dims {
		more := axes.After(n.layout.Dims[d])
		if len(more) == 0 || n.terms != nil && (!n.terms[d].Open || s.waits(n.terms[d])) {
			continue
		}
		if more = more.While(append(n.layout.Used(), n.banned...).Admit); len(more) > 0 {
			s.time++
			n.layout, n.changed = n.layout.With(d, slices.Concat(n.layout.Dims[d], more)), s.time
		}
	}
}

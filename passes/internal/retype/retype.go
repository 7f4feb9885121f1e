// Package retype is the mechanism of the passes that store the values of one type in another.
//
// It copies a region, giving every value its new type. That is all that an op which only moves data needs. Any other is
// offered to the pass's rule, which sees the op as it was, with its old types, beside its operands as they now are.
package retype

import (
	"slices"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
)

// Rule returns the values that replace op's results, or nil to have op copied.
type Rule func(c *Copier, op *hlo.Op, operands []*hlo.Value) []*hlo.Value

// Copier is the state of one copy. Its Builder emits in place of the op being copied, with that op's location.
type Copier struct {
	hlo.Builder

	newType func(hlo.Type) hlo.Type
	rule    Rule
	copies  map[*hlo.Value]*hlo.Value
}

// New returns a Copier that emits at the end of target. The rule may be nil.
func New(target *hlo.Region, newType func(hlo.Type) hlo.Type, rule Rule) *Copier {
	return &Copier{target.Builder(), newType, rule, map[*hlo.Value]*hlo.Value{}}
}

// Region returns a copy of a region that captures nothing.
func Region(region *hlo.Region, newType func(hlo.Type) hlo.Type, rule Rule) *hlo.Region {
	return New(&hlo.Region{}, newType, rule).region(region)
}

// Touches reports whether op has an operand or a result of a type that matches.
func Touches(op *hlo.Op, matches func(hlo.Type) bool) bool {
	matching := func(v *hlo.Value) bool { return matches(v.Type) }
	return slices.ContainsFunc(op.Operands, matching) || slices.ContainsFunc(op.Results, matching)
}

func (c *Copier) region(old *hlo.Region) *hlo.Region {
	region := &hlo.Region{ReturnLoc: old.ReturnLoc}
	for _, arg := range old.Args {
		region.AddArg(c.newType(arg.Type))
	}
	inner := Copier{region.Builder(), c.newType, c.rule, c.copies}
	region.Results = inner.Inline(old, region.Args)
	return region
}

// Inline emits a copy of region's ops applied to args, which have the new types, and returns the copy's results.
func (c *Copier) Inline(region *hlo.Region, args []*hlo.Value) []*hlo.Value {
	outer := c.Loc
	c.bind(region.Args, args)
	for _, op := range region.Ops {
		c.Loc = op.Loc
		c.bind(op.Results, c.replace(op))
	}
	c.Loc = outer
	return c.copiesOf(region.Results)
}

func (c *Copier) bind(originals, copies []*hlo.Value) {
	for i, v := range originals {
		c.copies[v] = copies[i]
	}
}

func (c *Copier) copiesOf(values []*hlo.Value) []*hlo.Value {
	return rewrite.Map(values, func(v *hlo.Value) *hlo.Value { return c.copies[v] })
}

func (c *Copier) replace(op *hlo.Op) []*hlo.Value {
	operands := c.copiesOf(op.Operands)
	if c.rule != nil {
		if results := c.rule(c, op, operands); results != nil {
			return results
		}
	}
	return c.Copy(op, operands)
}

// Copy emits op on the given operands, with new types for its results, its literals and everything in its regions.
func (c *Copier) Copy(op *hlo.Op, operands []*hlo.Value) []*hlo.Value {
	attrs := op.Attrs
	for _, attr := range op.Attrs {
		if l, ok := attr.Value.(*hlo.Literal); ok {
			attrs = attrs.With(attr.Name, &hlo.Literal{Type: c.newType(l.Type), Data: l.Data})
		}
	}
	clone := hlo.NewOp(op.Code, op.Loc, operands, attrs, rewrite.Map(hlo.Types(op.Results), c.newType)...)
	clone.Name, clone.Regions = op.Name, rewrite.Map(op.Regions, c.region)
	return c.Insert(clone)
}

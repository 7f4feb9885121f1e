// Package verify checks that a module is well formed, so that later stages can derive memory accesses from its shapes
// and attributes without checking them again.
//
// A message ends with the label of the broken constraint in the StableHLO specification, where it has one.
// A dynamic dimension is compatible with any size.
package verify

import (
	"glia/stablehlo"
	"glia/stablehlo/diag"
)

// Module returns the first fault in m as a *diag.Error, or nil. It takes time in proportion to m's size.
func Module(m *stablehlo.Module) (err error) {
	defer diag.Recover("the verifier", &err)
	c := &checker{funcs: make(map[string]*stablehlo.Func, len(m.Funcs)), visible: map[*stablehlo.Value]struct{}{}}
	c.ranks = m.Ranks()
	for _, f := range m.Funcs {
		if c.funcs[f.Name] != nil {
			diag.Failf(diag.Invalid, f.Loc, "@%s is defined twice", f.Name)
		}
		c.funcs[f.Name] = f
	}
	c.region(&stablehlo.Region{Ops: m.Globals})
	for _, f := range m.Funcs {
		c.function(f)
	}
	return nil
}

// Infer fills in the dynamic sizes of op's results that follow from its operands, which are static, and returns the
// first fault that the sizes reveal. The op has been verified before, and neither calls nor branches nor loops.
func Infer(op *stablehlo.Op) (err error) {
	defer diag.Recover("shape inference", &err)
	c := &checker{Op: op, inferring: true}
	if check := rules[op.Code].check; check != nil {
		check(c)
	}
	for _, v := range op.Results {
		c.wellFormed(&v.Type)
	}
	return nil
}

// checker walks a module. Its Op is the one that messages are about.
type checker struct {
	*stablehlo.Op
	funcs     map[string]*stablehlo.Func
	visible   map[*stablehlo.Value]struct{}
	ranks     int64
	inferring bool // a subject takes the sizes that are wanted of it
}

// about makes messages speak of something that is not an op.
func (c *checker) about(name string, loc diag.Loc) { c.Op = &stablehlo.Op{Name: name, Loc: loc} }

func (c *checker) function(f *stablehlo.Func) {
	if f.Body == nil {
		return
	}
	c.about("@"+f.Name, f.Loc)
	if f.ArgAttrs != nil {
		c.wantCount("arguments with attributes", len(f.ArgAttrs), len(f.Body.Args), "")
	}
	if f.ResultAttrs != nil {
		c.wantCount("results with attributes", len(f.ResultAttrs), len(f.ResultTypes), "")
	}
	c.region(f.Body)
	c.about("return", f.Body.ReturnLoc)
	c.wantTypes("value", f.Body.Results, f.ResultTypes, "")
}

// region checks r, which belongs to the current op.
func (c *checker) region(r *stablehlo.Region) {
	owner := c.Op
	c.define(r.Args, nil)
	for _, op := range r.Ops {
		c.op(op)
	}
	c.about("return", r.ReturnLoc)
	c.use(r.Results)
	c.Op = owner
	c.forget(r.Args)
	for _, op := range r.Ops {
		c.forget(op.Results)
	}
}

func (c *checker) op(op *stablehlo.Op) {
	c.Op = op
	info := op.Code.Info()
	c.wantArity("operands", len(op.Operands), info.Operands)
	c.wantArity("results", len(op.Results), info.Results)
	c.wantArity("regions", len(op.Regions), info.Regions)
	c.use(op.Operands)
	c.attributes(info)
	for _, r := range op.Regions {
		c.region(r)
	}
	c.define(op.Results, op)
	rule := &rules[op.Code]
	if !rule.anyTypes {
		c.wantKind("operand", op.Operands, stablehlo.TensorKind, "")
		c.wantKind("result", op.Results, stablehlo.TensorKind, "")
	}
	if rule.check != nil {
		rule.check(c)
	}
}

func (c *checker) wantArity(what string, n int, want stablehlo.Arity) {
	if !want.Allows(n) {
		c.failf("", "the number of %s is %d, want %s", what, n, want)
	}
}

func (c *checker) define(values []*stablehlo.Value, def *stablehlo.Op) {
	for i, v := range values {
		before := len(c.visible)
		if c.visible[v] = struct{}{}; len(c.visible) == before || v.Def != def || v.Index != i {
			c.failf("", "value %d has another definition", i)
		}
		c.wellFormed(&v.Type)
	}
}

func (c *checker) forget(values []*stablehlo.Value) {
	for _, v := range values {
		delete(c.visible, v)
	}
}

func (c *checker) use(values []*stablehlo.Value) {
	for i, v := range values {
		if _, ok := c.visible[v]; !ok {
			c.failf("", "operand %d is used outside the reach of its definition", i)
		}
	}
}

// Package stablehlo is glia's IR: StableHLO in SSA form, with a few ops of its own for what passes make canonical.
package stablehlo

import (
	"slices"

	"glia/stablehlo/diag"
)

// Module is a whole program.
type Module struct {
	Name    string
	Attrs   Attrs
	Funcs   []*Func
	Globals []*Op // ops beside the functions, such as sdy.mesh
}

// Func returns the function with the given name, or nil.
func (m *Module) Func(name string) *Func {
	for _, f := range m.Funcs {
		if f.Name == name {
			return f
		}
	}
	return nil
}

// Main returns the entry function: "main", or else the only function. It is nil if there is neither.
func (m *Module) Main() *Func {
	if len(m.Funcs) == 1 {
		return m.Funcs[0]
	}
	return m.Func("main")
}

// MustMain is Main for a stage that cannot do without it, and fails through diag.Failf.
func (m *Module) MustMain() *Func {
	main := m.Main()
	if main == nil {
		diag.Failf(diag.Invalid, diag.Loc{}, "the module has %d functions and none is named main", len(m.Funcs))
	}
	if main.Body == nil {
		diag.Failf(diag.Invalid, main.Loc, "@%s is only declared, want a function with a body", main.Name)
	}
	return main
}

// Defined returns the functions that have a body.
func (m *Module) Defined() []*Func {
	return slices.DeleteFunc(slices.Clone(m.Funcs), func(f *Func) bool { return f.Body == nil })
}

// Func is a named region.
type Func struct {
	Name        string
	Private     bool
	Body        *Region // nil in a declaration
	Declared    []Type  // the types of a declaration's arguments
	ResultTypes []Type
	Attrs       Attrs
	ArgAttrs    []Attrs // nil, or one per argument
	ResultAttrs []Attrs // nil, or one per result
	Loc         diag.Loc
}

// Region is one block of ops in dependency order. Its ops may use values of enclosing regions.
type Region struct {
	Args      []*Value
	Ops       []*Op
	Results   []*Value // the operands of the terminator, which is not among Ops
	ReturnLoc diag.Loc
}

// AddArg appends an argument of type t.
func (r *Region) AddArg(t Type) *Value {
	arg := &Value{Type: t, Index: len(r.Args)}
	r.Args = append(r.Args, arg)
	return arg
}

// Walk visits every op in r, each before the ops of its own regions.
func (r *Region) Walk(visit func(*Op)) {
	for _, op := range r.Ops {
		visit(op)
		for _, inner := range op.Regions {
			inner.Walk(visit)
		}
	}
}

// Value is the result of an op or the argument of a region.
type Value struct {
	Type  Type
	Def   *Op // nil for an argument
	Index int // position among Def's results or the region's arguments
}

// Literal returns v's elements if a constant defines it, or else nil.
func (v *Value) Literal() *Literal {
	if v.Def == nil || v.Def.Code != Constant {
		return nil
	}
	return v.Def.Attrs.Literal("value")
}

// Op is one operation.
type Op struct {
	Code     Opcode
	Name     string // the full name, for code Unknown only
	Operands []*Value
	Results  []*Value
	Attrs    Attrs
	Regions  []*Region
	Loc      diag.Loc
}

// NewOp returns an op with fresh results of the given types.
func NewOp(code Opcode, loc diag.Loc, operands []*Value, attrs Attrs, resultTypes ...Type) *Op {
	op := &Op{Code: code, Loc: loc, Operands: operands, Attrs: attrs, Results: make([]*Value, len(resultTypes))}
	for i, t := range resultTypes {
		op.Results[i] = &Value{Type: t, Def: op, Index: i}
	}
	return op
}

// Types returns the type of each value.
func Types(values []*Value) []Type {
	types := make([]Type, len(values))
	for i, v := range values {
		types[i] = v.Type
	}
	return types
}

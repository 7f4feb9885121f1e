package checks

import (
	"slices"

	"glia/passes"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// program is a test function that returns what its checks compare.
type program struct {
	*hlo.Module
	checks []check
}

type check struct {
	*hlo.Op
	got, want operand
}

// operand is a constant, or else the result of the program at an index.
type operand struct {
	constant *hlo.Literal
	index    int
}

func (o operand) in(results []*hlo.Literal) *hlo.Literal {
	if o.constant != nil {
		return o.constant
	}
	return results[o.index]
}

// newProgram leaves m as it is. It returns nil for a function with parameters and no checks, which is not a test.
func newProgram(m *hlo.Module, test *hlo.Func) (*program, error) {
	p := &program{Module: withEntry(m, test)}
	if err := passes.Normalize(p.Module); err != nil {
		return nil, err
	}
	main := p.Main()
	for _, op := range main.Body.Ops {
		if isCheck(op) {
			p.add(op)
		}
		refuseChecksInside(op)
	}
	main.Body.Ops = slices.DeleteFunc(main.Body.Ops, isCheck)
	main.ResultTypes, main.ResultAttrs = hlo.Types(main.Body.Results), nil
	switch {
	case len(test.Body.Args) == 0:
		return p, nil
	case len(p.checks) == 0:
		return nil, nil
	}
	return nil, diag.Errorf(diag.Invalid, test.Loc, "@%s has checks and %d parameters, want none", test.Name, len(test.Body.Args))
}

// withEntry returns a module whose main function calls test. Inlining copies, so it may share the other functions.
func withEntry(m *hlo.Module, test *hlo.Func) *hlo.Module {
	const formerMain = "main under test"
	entry := &hlo.Func{Name: "main", Body: &hlo.Region{}, ResultTypes: test.ResultTypes, Loc: test.Loc}
	funcs, callee := []*hlo.Func{entry}, test.Name
	for _, f := range m.Funcs {
		if f.Name == entry.Name {
			f = new(*f)
			f.Name = formerMain
		}
		funcs = append(funcs, f)
	}
	if callee == entry.Name {
		callee = formerMain
	}
	for _, arg := range test.Body.Args {
		entry.Body.AddArg(arg.Type)
	}
	attrs := hlo.Attrs{{Name: "callee", Value: hlo.SymbolAttr(callee)}}
	call := hlo.NewOp(hlo.Call, test.Loc, slices.Clone(entry.Body.Args), attrs, test.ResultTypes...)
	entry.Body.Ops, entry.Body.Results = []*hlo.Op{call}, slices.Clone(call.Results)
	return &hlo.Module{Name: m.Name, Attrs: m.Attrs, Funcs: funcs, Globals: m.Globals}
}

func refuseChecksInside(op *hlo.Op) {
	for _, region := range op.Regions {
		region.Walk(func(inner *hlo.Op) {
			if isCheck(inner) {
				diag.Failf(diag.Unsupported, inner.Loc, "%s inside %s cannot run; return the value and check it outside",
					inner.Code, op.Code)
			}
		})
	}
}

// add keeps a constant expectation on the host, so that a bug cannot spoil both sides alike.
func (p *program) add(op *hlo.Op) {
	c := check{op, p.result(op.Operands[0]), operand{constant: op.Attrs.Literal("value")}}
	if len(op.Operands) > 1 {
		if c.want.constant = op.Operands[1].Literal(); c.want.constant == nil {
			c.want = p.result(op.Operands[1])
		}
	}
	p.checks = append(p.checks, c)
}

func (p *program) result(v *hlo.Value) operand {
	body := p.Main().Body
	body.Results = append(body.Results, v)
	return operand{index: len(body.Results) - 1}
}

// hoistConstants makes a parameter of each constant that an outermost op uses, and returns the arguments.
func (p *program) hoistConstants() (args []*hlo.Literal) {
	body, params := p.Main().Body, map[*hlo.Value]*hlo.Value{}
	for _, op := range body.Ops {
		for i, v := range op.Operands {
			if l := v.Literal(); l != nil && v.Type.Extra == nil {
				if params[v] == nil {
					params[v], args = body.AddArg(v.Type), append(args, l)
				}
				op.Operands[i] = params[v]
			}
		}
	}
	return args
}

// judge returns the first check that the results of a run fail.
func (p *program) judge(results []*hlo.Literal) error {
	for _, c := range p.checks {
		if err := compare(c.Op, c.got.in(results), c.want.in(results)); err != nil {
			return err
		}
	}
	return nil
}

package bytecode

import (
	"slices"

	"glia/stablehlo"
)

// module reads the section of ops, which is a block that holds one builtin.module.
func (c *cursor) module() *stablehlo.Module {
	if numOps, hasArgs := c.flagged(); numOps != 1 || hasArgs {
		c.invalidf("the file holds %d ops, want one module", numOps)
	}
	op, role := c.op(&scope{})
	if role != moduleOp || len(op.Regions) != 1 {
		c.invalidf("the file holds %s, want a module", op.FullName())
	}
	return &stablehlo.Module{
		Name:    op.Attrs.Text("sym_name"),
		Attrs:   op.Attrs.Without(outsideTable[op.Name].layout...).Sorted(),
		Funcs:   c.funcs,
		Globals: op.Regions[0].Ops,
	}
}

// readSymbols reads the n ops of a module. Those that are not functions go to r.
func (c *cursor) readSymbols(r *stablehlo.Region, s *scope, n int) {
	for range n {
		switch op, role := c.op(s); role {
		case functionOp:
			c.funcs = append(c.funcs, c.function(op))
		case plainOp:
			r.Ops = append(r.Ops, op)
		default:
			c.unsupportedf("%s inside a module", op.FullName())
		}
	}
}

func (c *cursor) function(op *stablehlo.Op) *stablehlo.Func {
	f := &stablehlo.Func{
		Name:    op.Attrs.Text("sym_name"),
		Private: op.Attrs.Text("sym_visibility") == "private",
		Attrs:   op.Attrs.Without(outsideTable[op.Name].layout...).Sorted(),
		Loc:     op.Loc,
	}
	signature := as[signatureAttr](c, op.Attrs.Get("function_type"), "the type of a function")
	if len(op.Regions) != 1 {
		c.invalidf("@%s has %d regions, want 1", f.Name, len(op.Regions))
	}
	f.Body = op.Regions[0]
	if f.Body != nil && !slices.EqualFunc(stablehlo.Types(f.Body.Args), signature.inputs, stablehlo.Type.Equal) {
		c.invalidf("the arguments of @%s differ from its type", f.Name)
	}
	c.expand(len(signature.inputs) + len(signature.results))
	if f.Body == nil {
		f.Declared = slices.Clone(signature.inputs)
	}
	f.ResultTypes = slices.Clone(signature.results)
	f.ArgAttrs = c.dictionaries(op.Attrs.Get("arg_attrs"), len(signature.inputs))
	f.ResultAttrs = c.dictionaries(op.Attrs.Get("res_attrs"), len(signature.results))
	return f
}

// dictionaries returns the attributes of n arguments or results, or nil if none has any.
func (c *cursor) dictionaries(a stablehlo.Attr, n int) []stablehlo.Attrs {
	array := as[stablehlo.ArrayAttr](c, a, "a list of dictionaries")
	if len(array) != 0 && len(array) != n {
		c.invalidf("a function has attributes for %d arguments or results, want %d", len(array), n)
	}
	var all []stablehlo.Attrs
	for i, item := range array {
		if attrs := as[stablehlo.Attrs](c, item, "a dictionary"); attrs != nil {
			if all == nil {
				all = make([]stablehlo.Attrs, n)
			}
			all[i] = attrs
		}
	}
	return all
}

package text

import (
	"slices"

	"github.com/antlr4-go/antlr/v4"

	"glia/parser/internal/grammar"
	"glia/stablehlo"
	"glia/stablehlo/diag"
)

const (
	moduleOp   = "builtin.module"
	functionOp = "func.func"
)

// module returns f as the body of a module. One that only wraps another stands for that.
func (r *reader) module(f *frame, name string, attrs stablehlo.Attrs) *stablehlo.Module {
	switch {
	case f.returned:
		diag.Failf(diag.Invalid, f.region.ReturnLoc, "a return is outside any function")
	case len(f.region.Args) > 0:
		r.invalidf(f.start, "a module has arguments, want none")
	case len(f.modules) == 1 && len(f.funcs)+len(f.region.Ops) == 0:
		return f.modules[0]
	case len(f.modules) > 0:
		r.unsupportedf(f.start, "a module has other modules or functions beside it, want one module")
	}
	return &stablehlo.Module{Name: name, Attrs: attrs, Funcs: f.funcs, Globals: f.region.Ops}
}

// Module completes a module.
func (r *reader) Module(ctx grammar.IModuleContext) {
	name := ""
	if ctx.GetSymbol() != nil {
		name = r.word(ctx.GetSymbol())
	}
	r.addModule(r.claim(1)[0], name, r.dictionary(ctx.GetAttrs()))
}

func (r *reader) addModule(body *frame, name string, attrs stablehlo.Attrs) {
	f := r.innermost()
	f.modules = append(f.modules, r.module(body, name, attrs))
}

// Function completes a function.
func (r *reader) Function(ctx grammar.IFunctionContext) {
	f := &stablehlo.Func{
		Name: r.word(ctx.GetSymbol()), Attrs: r.dictionary(ctx.GetAttrs()), Loc: r.loc(ctx.GetStart()),
		ArgAttrs: r.parameterAttrs(ctx.GetInputs()), ResultAttrs: r.parameterAttrs(ctx.GetOutputs()),
	}
	if word := ctx.GetVisibility(); word != nil {
		if f.Private = word.GetText() != "public"; f.Private && word.GetText() != "private" {
			r.Unexpected(word, "'public', 'private' or a symbol such as @main")
		}
	}
	if ctx.GetOutput() != nil {
		f.ResultTypes = append(f.ResultTypes, r.valueType(ctx.GetOutput()))
	}
	for _, output := range ctx.GetOutputs() {
		f.ResultTypes = append(f.ResultTypes, r.valueType(output.GetTyp()))
	}
	if ctx.GetBody() != nil {
		f.Body = r.body(r.claim(1)[0])
	} else {
		for _, input := range ctx.GetInputs() {
			f.Declared = append(f.Declared, r.valueType(input.GetTyp()))
		}
	}
	r.locate(&f.Loc, ctx.GetAt())
	r.innermost().funcs = append(r.innermost().funcs, f)
}

func (r *reader) parameterAttrs(parameters []grammar.IParameterContext) []stablehlo.Attrs {
	return unlessEmpty(each(parameters, func(p grammar.IParameterContext) stablehlo.Attrs { return r.dictionary(p.GetAttrs()) }))
}

func unlessEmpty(all []stablehlo.Attrs) []stablehlo.Attrs {
	if slices.ContainsFunc(all, func(attrs stablehlo.Attrs) bool { return len(attrs) > 0 }) {
		return all
	}
	return nil
}

// genericSymbol completes a module or a function that was just read as an op in generic form.
func (r *reader) genericSymbol(at antlr.Token, frames []*frame) {
	op := r.op
	if len(frames) != 1 || len(op.Operands)+len(op.Results) > 0 {
		r.invalidf(at, "%s: want one region, no operands and no results", op.Name)
	}
	name, attrs := op.Attrs.Text("sym_name"), op.Attrs
	if op.Name == moduleOp {
		r.addModule(frames[0], name, attrs.Without("sym_name").Sorted())
		return
	}
	f := &stablehlo.Func{
		Name: name, Private: attrs.Text("sym_visibility") == "private", Loc: op.Loc, Body: r.body(frames[0]),
		Attrs: attrs.Without("sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs").Sorted(),
	}
	signature := listAttr[stablehlo.ArrayAttr](r, at, attrs.Get("function_type"), "function_type", 2)
	if signature == nil {
		r.invalidf(at, "%s: attribute function_type is missing", op.Name)
	}
	typeOf := func(a stablehlo.TypeAttr) stablehlo.Type { return a.Type }
	inputs := each(listAttr[stablehlo.TypeAttr](r, at, signature[0], "function_type", len(f.Body.Args)), typeOf)
	if !slices.EqualFunc(inputs, stablehlo.Types(f.Body.Args), stablehlo.Type.Equal) {
		r.invalidf(at, "%s: the body's arguments have types %v, want %v", op.Name, stablehlo.Types(f.Body.Args), inputs)
	}
	f.ResultTypes = each(listAttr[stablehlo.TypeAttr](r, at, signature[1], "function_type", len(signature[1])), typeOf)
	f.ArgAttrs = unlessEmpty(listAttr[stablehlo.Attrs](r, at, attrs.Get("arg_attrs"), "arg_attrs", len(inputs)))
	f.ResultAttrs = unlessEmpty(listAttr[stablehlo.Attrs](r, at, attrs.Get("res_attrs"), "res_attrs", len(f.ResultTypes)))
	r.innermost().funcs = append(r.innermost().funcs, f)
}

// listAttr returns the elements of a function's attribute, which if present must be a list of n of type T.
func listAttr[T stablehlo.Attr](r *reader, at antlr.Token, value stablehlo.Attr, name string, n int) []T {
	list, ok := value.(stablehlo.ArrayAttr)
	elements := make([]T, len(list))
	for i := 0; ok && i < len(list); i++ {
		elements[i], ok = list[i].(T)
	}
	if value == nil {
		return nil
	}
	if !ok || len(list) != n {
		r.invalidf(at, "%s: attribute %s does not fit the function", functionOp, name)
	}
	return elements
}

package stablehlo

import (
	"fmt"
	"strconv"
	"strings"

	"glia/stablehlo/diag"
)

// Print returns m as MLIR text that parses back to the same IR. It accepts a module that does not verify.
func Print(m *Module) string { return new(printer).module(m) }

// PrintWithLocations is Print, with the source line of each op that has one.
func PrintWithLocations(m *Module) string { return (&printer{locations: true}).module(m) }

type printer struct {
	text      []byte
	depth     int
	locations bool

	// Values are numbered afresh in each function.
	names         map[*Value]string
	args, results int
}

func (p *printer) write(parts ...string) {
	for _, part := range parts {
		p.text = append(p.text, part...)
	}
}

func (p *printer) newLine() { p.write("\n", strings.Repeat("  ", p.depth)) }

func (p *printer) module(m *Module) string {
	p.write("module")
	if m.Name != "" {
		p.write(" @", nameString(m.Name))
	}
	p.write(dictionary(" attributes ", m.Attrs), " {")
	p.depth++
	p.names = map[*Value]string{}
	for _, op := range m.Globals {
		p.op(op)
	}
	for _, f := range m.Funcs {
		p.function(f)
	}
	p.write("\n}\n")
	return string(p.text)
}

// dictionary spells attrs after a prefix, or gives nothing if there are none.
func dictionary(prefix string, attrs Attrs) string {
	if len(attrs) == 0 {
		return ""
	}
	return prefix + AttrText(attrs)
}

func (p *printer) function(f *Func) {
	p.names, p.args, p.results = map[*Value]string{}, 0, 0
	visibility := "public"
	if f.Private {
		visibility = "private"
	}
	p.newLine()
	p.write("func.func ", visibility, " @", nameString(f.Name), "(")
	if f.Body != nil {
		p.write(annotated(p.declare(f.Body.Args), f.ArgAttrs))
	} else {
		p.write(annotated(typeNames(f.Declared), f.ArgAttrs))
	}
	p.write(")")
	results := typeNames(f.ResultTypes)
	if len(results) == 1 && f.ResultAttrs == nil {
		p.write(" -> ", results[0])
	} else if len(results) > 0 {
		p.write(" -> (", annotated(results, f.ResultAttrs), ")")
	}
	p.write(dictionary(" attributes ", f.Attrs))
	if f.Body != nil {
		p.write(" ")
		p.region(f.Body, "", "return")
	}
	p.location(f.Loc)
}

func typeNames(types []Type) []string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.String()
	}
	return names
}

// annotated lists the items, each with its attributes.
func annotated(items []string, attrs []Attrs) string {
	for i := range min(len(items), len(attrs)) {
		items[i] += dictionary(" ", attrs[i])
	}
	return strings.Join(items, ", ")
}

// declare names the arguments of a region, and returns "%name: type" for each.
func (p *printer) declare(args []*Value) []string {
	declarations := make([]string, len(args))
	for i, arg := range args {
		p.names[arg] = "%arg" + strconv.Itoa(p.args)
		p.args++
		declarations[i] = p.names[arg] + ": " + arg.Type.String()
	}
	return declarations
}

func (p *printer) name(v *Value) string {
	if name, ok := p.names[v]; ok {
		return name
	}
	return "%undefined"
}

func typeList(values []*Value) string {
	return join(values, func(v *Value) string { return v.Type.String() })
}

func resultTypes(op *Op) string {
	if len(op.Results) == 1 {
		return typeList(op.Results)
	}
	return "(" + typeList(op.Results) + ")"
}

func functionType(op *Op) string { return "(" + typeList(op.Operands) + ") -> " + resultTypes(op) }

// region prints r, whose arguments have been declared: in the block label, if that is not empty.
func (p *printer) region(r *Region, label, terminator string) {
	p.write("{")
	if label != "" {
		p.newLine()
		p.write("^bb0(", label, "):")
	}
	p.depth++
	for _, op := range r.Ops {
		p.op(op)
	}
	p.newLine()
	p.write(terminator)
	if len(r.Results) > 0 {
		p.write(" ", join(r.Results, p.name), " : ", typeList(r.Results))
	}
	p.location(r.ReturnLoc)
	p.depth--
	p.newLine()
	p.write("}")
}

func terminatorOf(op *Op) string {
	if strings.HasPrefix(op.FullName(), "sdy.") {
		return "sdy.return"
	}
	return "stablehlo.return"
}

func (p *printer) location(loc diag.Loc) {
	if p.locations && loc.Line > 0 {
		p.text = fmt.Appendf(p.text, " loc(%s:%d:%d)", Quote(loc.File), loc.Line, loc.Column)
	}
}

func (p *printer) op(op *Op) {
	p.newLine()
	p.nameResults(op.Results)
	// Passes need not keep attributes in canonical form. If these are beyond repair, they print as they are.
	canonical := *op
	o := opPrinter{printer: p, Op: &canonical, info: op.Code.Info()}
	if canonical.Normalize() != nil {
		o.info = Unknown.Info()
	}
	start, args := len(p.text), p.args
	if !o.pretty() {
		p.text, p.args, o.shown = p.text[:start], args, nil
		o.generic()
	}
	p.location(op.Loc)
}

func (p *printer) nameResults(results []*Value) {
	if len(results) == 0 {
		return
	}
	name := "%" + strconv.Itoa(p.results)
	p.results++
	if len(results) == 1 {
		p.names[results[0]] = name
		p.write(name, " = ")
		return
	}
	for i, v := range results {
		p.names[v] = name + "#" + strconv.Itoa(i)
	}
	p.write(name, ":", strconv.Itoa(len(results)), " = ")
}

// Package refine makes every shape static, or says which one cannot be.
//
//	%n = get_dimension_size %x : 3x4, dim = 1                 known to be 4
//	%s = reshape (add %n, %n) : 1xi32                         known to be [8]
//	%i = dynamic_iota %s : ?xf32                        =>    %i = iota : 8xf32
//	%j = negate %i : ?xf32                                    %j = negate %i : 8xf32
//
// One walk in program order evaluates the small integer tensors, and has the verifier's rules infer each op's result.
// Only the values that give a shape become constants: every other is still computed on the device.
package refine

import (
	"slices"
	"strconv"
	"strings"

	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
	"glia/stablehlo/verify"
)

// Run refines a module that has been inlined and flattened, and verifies it again.
func Run(m *hlo.Module) {
	for _, f := range m.Defined() {
		if !isDynamic(f) {
			continue
		}
		for i, arg := range f.Body.Args {
			if !arg.Type.IsStatic() {
				diag.Failf(diag.Unsupported, f.Loc, "@%s: parameter %d has type %s, want a static shape", f.Name, i, arg.Type)
			}
		}
		values{}.region(f.Body)
		rewrite.SweepAnyTypes(f.Body)
		must(verify.Module(m))
		f.ResultTypes = hlo.Types(f.Body.Results)
	}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func isDynamic(f *hlo.Func) bool {
	found := slices.ContainsFunc(f.ResultTypes, hasDynamicShape) || rewrite.Defines(f.Body, hasDynamicShape)
	f.Body.Walk(func(op *hlo.Op) { found = found || dynamicOps[op.Code].fix != nil || isAssertion(op) })
	return found
}

func hasDynamicShape(t hlo.Type) bool { return !t.IsStatic() }

func (known values) region(region *hlo.Region) {
	ops := region.Ops
	region.Ops = nil
	b := region.Builder()
	for _, op := range ops {
		if b.Loc = op.Loc; isAssertion(op) {
			known.assert(op)
			continue
		}
		switch op.Code {
		case hlo.While:
			known.loop(op)
		case hlo.Case, hlo.If:
			known.branches(&b, op)
		default:
			known.op(&b, op)
		}
		region.Ops = append(region.Ops, op)
	}
}

func (known values) op(b *hlo.Builder, op *hlo.Op) {
	for _, inner := range op.Regions {
		known.region(inner)
	}
	if d := dynamicOps[op.Code]; d.fix != nil {
		for i := d.firstShape; i < len(op.Operands); i++ {
			op.Operands[i] = known.materialize(b, op.Operands[i])
		}
		must(verify.Infer(op))
		d.fix(site{b, op, known})
	}
	if op.Code != hlo.CustomCall {
		must(verify.Infer(op))
	}
	wantStatic(op)
	known.evaluate(op)
}

func wantStatic(op *hlo.Op) {
	for _, v := range op.Results {
		if !v.Type.IsStatic() {
			diag.Failf(diag.Unsupported, op.Loc, "%s: the shape of %s is not known until the program runs, want one that follows from constants",
				op.FullName(), v.Type)
		}
	}
}

// loop knows the values that the body passes on unchanged, which is how JAX carries sizes.
func (known values) loop(op *hlo.Op) {
	cond, body := op.Regions[0], op.Regions[1]
	for _, state := range [][]*hlo.Value{cond.Args, body.Args, op.Results} {
		adopt(state, op.Operands)
		for i, v := range state {
			if body.Results[i] == body.Args[i] {
				known.copy(v, op.Operands[i])
			}
		}
	}
	known.region(cond)
	known.region(body)
	wantShapes(op, body, "the body")
}

// branches drops those that cannot be taken, whose shapes need not agree or even make sense.
func (known values) branches(b *hlo.Builder, op *hlo.Op) {
	if selector, ok := known[op.Operands[0]]; ok {
		taken := min(uint64(selector[0]), uint64(len(op.Regions)-1))
		if op.Code == hlo.If {
			taken = 1 - taken
		}
		op.Code, op.Operands[0], op.Regions = hlo.Case, b.Int(hlo.Tensor(dtype.I32), 0), op.Regions[taken:taken+1]
	}
	for i, branch := range op.Regions {
		known.region(branch)
		adopt(op.Results, branch.Results)
		wantShapes(op, branch, "branch "+strconv.Itoa(i))
	}
	if len(op.Regions) == 1 {
		for i, v := range op.Results {
			known.copy(v, op.Regions[0].Results[i])
		}
	}
}

// adopt gives each value that is still dynamic the type of its model.
func adopt(values, models []*hlo.Value) {
	for i, v := range values {
		if !v.Type.IsStatic() {
			v.Type = models[i].Type
		}
	}
}

func wantShapes(op *hlo.Op, region *hlo.Region, name string) {
	for i, v := range region.Results {
		if want := op.Results[i].Type; !slices.Equal(v.Type.Shape, want.Shape) {
			diag.Failf(diag.Unsupported, op.Loc, "%s: %s gives result %d type %s, want %s: a shape must not change as the program runs",
				op.Code, name, i, v.Type, want)
		}
	}
}

func isAssertion(op *hlo.Op) bool {
	return op.Code == hlo.CustomCall && op.Attrs.Text("call_target_name") == "shape_assertion"
}

// assert judges a shape_assertion, whose message has {0}, {1}, ... for the operands after the first.
func (known values) assert(op *hlo.Op) {
	if len(op.Operands) == 0 || len(op.Results) > 0 || !op.Operands[0].Type.Equal(hlo.Tensor(dtype.Bool)) {
		diag.Failf(diag.Invalid, op.Loc, "@shape_assertion has operands %v and %d results, want a tensor<i1> first and no results",
			hlo.Types(op.Operands), len(op.Results))
	}
	holds, ok := known[op.Operands[0]]
	if !ok {
		diag.Failf(diag.Unsupported, op.Loc, "@shape_assertion: the condition is not known until the program runs, want one that follows from constants")
	}
	if holds[0] != 0 {
		return
	}
	var fields []string
	for i, v := range op.Operands[1:] {
		if value := known[v]; len(value) == 1 {
			fields = append(fields, "{"+strconv.Itoa(i)+"}", strconv.FormatInt(value[0], 10))
		}
	}
	diag.Failf(diag.Invalid, op.Loc, "@shape_assertion: %s", strings.NewReplacer(fields...).Replace(op.Attrs.Text("error_message")))
}

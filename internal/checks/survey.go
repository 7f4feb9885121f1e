package checks

import (
	"slices"
	"strings"

	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

const interpreterDialect = "interpreter."

// checkOps are the checks that compare two values.
var checkOps = []hlo.Opcode{hlo.ExpectEq, hlo.ExpectEqConst, hlo.ExpectAlmostEq, hlo.ExpectAlmostEqConst, hlo.ExpectClose}

// overview is what one walk over a module finds.
type overview struct {
	called      map[string]bool
	hasChecks   bool
	unavailable error // names the first op that a test cannot run
}

// survey also turns the checks that are written as custom calls into ops.
func survey(m *hlo.Module) (s overview, err error) {
	defer diag.Recover("test", &err)
	s.called = map[string]bool{}
	for _, f := range m.Defined() {
		s.region(f.Body)
	}
	return s, nil
}

func (s *overview) region(region *hlo.Region) {
	var ops []*hlo.Op
	for _, op := range region.Ops {
		for _, inner := range op.Regions {
			s.region(inner)
		}
		if op.Code == hlo.CustomCall && strings.HasPrefix(op.Attrs.Text("call_target_name"), "check.") {
			ops = append(ops, fromCustomCall(op))
			if len(op.Results) == 0 {
				continue
			}
			// The result says whether the check held, and the test fails if it did not.
			op.Code, op.Operands = hlo.Constant, nil
			op.Attrs = hlo.Attrs{{Name: "value", Value: hlo.Splat(op.Results[0].Type, 1)}}
		}
		ops = append(ops, op)
	}
	region.Ops = ops
	for _, op := range ops {
		s.note(op)
	}
}

func (s *overview) note(op *hlo.Op) {
	s.hasChecks = s.hasChecks || isCheck(op)
	for _, attr := range op.Attrs {
		s.noteSymbols(attr.Value)
	}
	switch {
	case s.unavailable != nil, op.Name == runParallel:
	case strings.HasPrefix(op.Name, interpreterDialect):
		s.unavailable = needs(op.Loc, op.Name)
	case op.Code == hlo.ExpectSerializedEq:
		s.unavailable = needs(op.Loc, op.Code.String())
	}
}

func (s *overview) noteSymbols(attr hlo.Attr) {
	switch attr := attr.(type) {
	case hlo.SymbolAttr:
		s.called[string(attr)] = true
	case hlo.ArrayAttr:
		for _, element := range attr {
			s.noteSymbols(element)
		}
	}
}

func isCheck(op *hlo.Op) bool { return slices.Contains(checkOps, op.Code) }

func needs(loc diag.Loc, op string) error {
	return diag.Errorf(diag.Unsupported, loc, "%s needs StableHLO's own interpreter", op)
}

// fromCustomCall returns the check op that means the same, with the tolerance that StableHLO's interpreter gives it.
func fromCustomCall(op *hlo.Op) *hlo.Op {
	name := op.Attrs.Text("call_target_name")
	isVerdict := len(op.Results) == 1 && op.Results[0].Type.Equal(hlo.Tensor(dtype.Bool))
	if len(op.Operands) != 2 || len(op.Results) > 0 && !isVerdict {
		diag.Failf(diag.Invalid, op.Loc, "@%s has %d operands and results %v, want 2 operands and at most a tensor<i1>",
			name, len(op.Operands), hlo.Types(op.Results))
	}
	check := func(code hlo.Opcode, attrs ...hlo.NamedAttr) *hlo.Op {
		return hlo.NewOp(code, op.Loc, op.Operands, attrs)
	}
	within := func(tolerance float64) *hlo.Op {
		return check(hlo.ExpectAlmostEq, hlo.NamedAttr{Name: "tolerance", Value: hlo.FloatAttr{Value: tolerance, DType: dtype.F64}})
	}
	switch name {
	case "check.expect_eq":
		return check(hlo.ExpectEq)
	case "check.expect_close":
		return check(hlo.ExpectClose, hlo.NamedAttr{Name: "max_ulp_difference", Value: hlo.I64(3)})
	case "check.expect_almost_eq":
		return within(0.001)
	case "check.eq":
		return within(0.0001)
	}
	panic(diag.Errorf(diag.Invalid, op.Loc, "@%s is not a check, want check.eq, check.expect_eq, check.expect_close or check.expect_almost_eq", name))
}

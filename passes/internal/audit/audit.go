// Package audit finds what AWS's own stack would refuse, fault on or compute inexactly. It changes nothing.
//
//	%rows = gather(%table : 1000x64, %ids)      fault, NRT_EXEC_OOB: no range is known for %ids
//	%rows = gather(%table, %ids % 1000)         nothing
package audit

import (
	"fmt"
	"strings"

	"glia/passes/internal/forecast"
	"glia/passes/internal/ranges"
	"glia/passes/internal/refusals"
	"glia/passes/internal/rewrite"
	"glia/passes/internal/sharding/sdy"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
)

// Finding is one thing that would go wrong.
type Finding struct {
	Kind    string `json:"kind"`    // "refused", "inexact", "fault" or "memory"
	Code    string `json:"code"`    // the error that AWS's compiler or runtime gives, or ""
	Op      string `json:"op"`      // or "" for the program as a whole
	Message string `json:"message"` // names the op too
	Advice  string `json:"advice"`
	File    string `json:"file"`
	Line    int32  `json:"line"` // from 1; 0 if unknown
	Column  int32  `json:"column"`
}

// Report collects findings, in the order in which they are made. A line of source has each once.
type Report struct {
	Chip     string
	Findings []Finding

	seen map[cause]bool
}

// cause is the same for the many ops that one expression of the user's becomes.
type cause struct {
	loc     diag.Loc
	problem string
}

// add takes a problem that reads on from the name of op, which may be nil.
func (r *Report) add(loc diag.Loc, op *hlo.Op, kind refusals.Kind, code, problem, advice string) {
	key := cause{loc, code + problem}
	if key.loc.Column = 0; r.seen[key] {
		return
	}
	if r.seen == nil {
		r.seen = map[cause]bool{}
	}
	r.seen[key] = true
	f := Finding{Kind: string(kind), Code: code, Message: problem, Advice: advice, File: loc.File, Line: loc.Line, Column: loc.Column}
	if op != nil {
		f.Op, f.Message = op.FullName(), refusals.Describe(op)+" "+problem
	}
	r.Findings = append(r.Findings, f)
}

// Ops judges every op of a simplified module, which has yet to be partitioned.
func (r *Report) Ops(m *hlo.Module) {
	f, sites, reader := m.Main(), forecast.Of(m), sdy.NewReader(m)
	visit(f, func(known *ranges.Analysis, op *hlo.Op) {
		r.rows(known, op)
		r.access(known, op, sites[op])
		r.emptyShards(reader, op)
	})
	for _, op := range refusals.PassedThrough(f) {
		r.rows(ranges.New(), op)
	}
}

// Collectives judges only the reductions among ranks, of which partitioning adds some.
func (r *Report) Collectives(f *hlo.Func) {
	visit(f, func(known *ranges.Analysis, op *hlo.Op) {
		if op.Code != hlo.AllReduce && op.Code != hlo.ReduceScatter {
			return
		}
		// Where glia's partitioner joins the bits of floats, XLA's adds the floats.
		if cast := rewrite.DefOf(op.Operands[0], hlo.BitcastConvert); cast == nil || !cast.Operands[0].Type.DType.IsFloat() {
			r.rows(known, op)
		}
	})
}

// Dynamic reports the reason why shapes cannot be made static.
func (r *Report) Dynamic(reason *diag.Error) {
	r.add(reason.Loc, nil, refusals.Refused, refusals.DynamicShape, reason.Message, "pad each array to a fixed size")
}

// rows passes over the type of a constant, which has no line of its own: its users have the same finding.
func (r *Report) rows(known *ranges.Analysis, op *hlo.Op) {
	for _, row := range refusals.Rows(r.Chip, known, op) {
		if row.Kind != refusals.Avoided && (op.Code != hlo.Constant || !row.IsAboutType()) {
			r.add(op.Loc, op, row.Kind, row.Code, row.Problem, row.Advice)
		}
	}
}

// visit calls judge once the ranges of an op's operands and results are known. What a combiner does to two unknown
// scalars says nothing, so only the regions of control flow are entered. A first walk finds what each loop passes on to
// its next trip, such as (slot + 1) % 8.
func visit(f *hlo.Func, judge func(*ranges.Analysis, *hlo.Op)) {
	known := ranges.New()
	known.ForReport = true
	walk(known, f.Body, func(*ranges.Analysis, *hlo.Op) {})
	walk(known, f.Body, judge)
}

func walk(known *ranges.Analysis, region *hlo.Region, judge func(*ranges.Analysis, *hlo.Op)) {
	for _, op := range region.Ops {
		if known.Enter(op); isControl(op) {
			for _, inner := range op.Regions {
				walk(known, inner, judge)
			}
		}
		known.Visit(op)
		judge(known, op)
	}
}

func isControl(op *hlo.Op) bool {
	return op.Code == hlo.While || op.Code == hlo.Case || op.Code == hlo.If || op.Code == hlo.ManualComputation
}

// String gives the finding as the command prints it.
func (f Finding) String() string {
	text := fmt.Sprintf("%s: %s: %s", diag.Loc{File: f.File, Line: f.Line, Column: f.Column}, f.Kind, f.Message)
	if f.Code != "" {
		text += " [" + f.Code + "]"
	}
	return strings.TrimPrefix(text, ": ") + "\n  fix: " + f.Advice
}

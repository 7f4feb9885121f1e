package passes

import (
	"errors"

	"glia/passes/internal/audit"
	"glia/passes/internal/forecast"
	"glia/stablehlo"
	"glia/stablehlo/diag"
)

// Finding is one thing that would go wrong under AWS's own compiler and runtime.
type Finding = audit.Finding

var countDevices = pass{"check", func(m *stablehlo.Module, _ Options) { forecast.CountDevices(m) }}

// Check returns what AWS's stack would refuse, fault on or compute inexactly in a verified module, for a device of the
// named chip with so much HBM. Afterwards m is of no further use.
func Check(m *stablehlo.Module, chip string, hbmBytes int64) ([]Finding, error) {
	report := &audit.Report{Chip: chip, Findings: []Finding{}}
	if err := runAll(m, append([]pass{countDevices}, pipeline[:passIndex("refine")]...), Options{}); err != nil {
		return nil, err
	}
	if err := Run(m, []string{"refine"}, Options{}); err != nil {
		reason, ok := errors.AsType[*diag.Error](err)
		if !ok || reason.Kind != diag.Unsupported {
			return nil, err
		}
		report.Dynamic(reason)
		return report.Findings, nil
	}
	// Ops are judged as the user wrote them, and memory once it is divided among the devices.
	err := runAll(m, []pass{
		named("legacy"), named("simplify"), {"check", func(m *stablehlo.Module, _ Options) { report.Ops(m) }},
		named("shard"), {"check", withFunc(func(f *stablehlo.Func) {
			report.Collectives(f)
			report.Memory(f, hbmBytes)
		})},
	}, Options{})
	return report.Findings, err
}

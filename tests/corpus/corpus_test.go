// Package corpus tests what must hold of every program, on glia's fixtures and on StableHLO's own suites.
package corpus

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"glia"
	"glia/codegen/isa"
	"glia/internal/checks"
	"glia/stablehlo"
)

const (
	fixtures = "../../testdata/"
	upstream = "../../../shared/stablehlo/"
)

var wholeCorpus = flag.Bool("whole-corpus", false, "sanitize all of StableHLO's test programs")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func defaults() glia.Settings { return must(glia.ParseSettings(nil)) }

func needUpstream(t *testing.T) {
	if _, err := os.Stat(upstream); err != nil {
		t.Skip("StableHLO's test files are not at " + upstream)
	}
}

// compiled is a test program with the arguments of each rank.
type compiled struct {
	*isa.Program
	args [][]*glia.Tensor
	host *checks.Host
}

// eachProgram calls visit on the programs in glia's fixtures, and on a sample of StableHLO's if they are at hand.
// The results that it returns are checked as the files say.
func eachProgram(t *testing.T, visit func(*testing.T, compiled) [][]*glia.Tensor) {
	const sampled = 16
	var paths []string
	for _, folder := range []string{"collective", "narrow", "special", "structure", "traps"} {
		paths = append(paths, must(filepath.Glob(fixtures+folder+"/*.mlir"))...)
	}
	for _, suite := range []string{"programs", "interpret", "math", "quantized"} {
		for i, path := range must(filepath.Glob(upstream + suite + "/*.mlir")) {
			if *wholeCorpus || i%sampled == 0 {
				paths = append(paths, path)
			}
		}
	}
	for _, path := range paths {
		source := must(os.ReadFile(path))
		if bytes.Contains(source, []byte("expected-error")) {
			continue
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			run := func(m *stablehlo.Module, args [][]*glia.Tensor, host *checks.Host) ([][]*glia.Tensor, error) {
				program, err := glia.CompileISA(m, defaults())
				if err != nil {
					return nil, err
				}
				return visit(t, compiled{program, args, host}), nil
			}
			for _, c := range (checks.Runner{Parse: glia.Parse, Run: run}).File(path, source) {
				if c.Status == glia.Failed {
					t.Errorf("%s %s: %v", c.Loc, c.Name, c.Err)
				}
			}
		})
	}
}

// talksToHost reports whether a run consumes the test's messages, and so cannot be repeated.
func (c compiled) talksToHost() (talks bool) {
	isa.WalkKernels(c.Body, func(k *isa.Kernel) {
		in := k.Find(isa.Collective)
		talks = talks || in != nil && in.Exchange.Pattern >= isa.Send && len(in.Exchange.Groups) == 0
	})
	return talks
}

// runOn runs a program on a client of its own.
func (c compiled) runOn(settings glia.Settings) ([][]*glia.Tensor, error) {
	settings.Chip, settings.Cores = c.Chip, c.Ranks
	executable, err := must(glia.Open(settings)).Load(c.Program)
	if err != nil {
		return nil, err
	}
	defer executable.Close()
	return executable.RunRanks(c.args, c.host)
}

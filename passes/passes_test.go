package passes_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glia/passes"
	"glia/stablehlo"
	"glia/stablehlo/diag"
)

func requireKind(t *testing.T, err error, kind diag.Kind) {
	t.Helper()
	var report *diag.Error
	require.ErrorAs(t, err, &report)
	require.Equal(t, kind, report.Kind, "%v", err)
}

func TestInliningKeepsTheUsersLine(t *testing.T) {
	m := parse(t, "m.mlir", `
func.func @main(%x: tensor<f32>) -> tensor<f32> {
  %a = call @library(%x) : (tensor<f32>) -> tensor<f32> loc("user.py":3:1)
  %b = call @library(%a) : (tensor<f32>) -> tensor<f32> loc("user.py":4:1)
  %c = call @own(%b) : (tensor<f32>) -> tensor<f32> loc("user.py":5:1)
  return %c : tensor<f32>
}
func.func private @library(%x: tensor<f32>) -> tensor<f32> {
  %a = stablehlo.sine %x : tensor<f32> loc("sin")
  %b = call @helper(%a) : (tensor<f32>) -> tensor<f32> loc(unknown)
  return %b : tensor<f32>
}
func.func private @helper(%x: tensor<f32>) -> tensor<f32> {
  %a = stablehlo.cosine %x : tensor<f32> loc("lib/jax/_src/numpy/ufuncs.py":90:1)
  return %a : tensor<f32>
}
func.func private @own(%x: tensor<f32>) -> tensor<f32> {
  %a = stablehlo.tanh %x : tensor<f32> loc("layers.py":20:1)
  %b = call @helper(%a) : (tensor<f32>) -> tensor<f32> loc("layers.py":21:1)
  return %b : tensor<f32>
}`)
	require.NoError(t, passes.Lower(m, verifying(t)))
	var places []string
	m.Main().Body.Walk(func(op *stablehlo.Op) { places = append(places, op.Loc.String()) })
	assert.Equal(t, []string{
		"user.py:3:1", "user.py:3:1", "user.py:4:1", "user.py:4:1", "layers.py:20:1", "layers.py:21:1",
	}, places)
}

// callTree returns a module in which each of a chain of functions calls the next one several times.
func callTree(depth, width int) string {
	text := "func.func @main() {\ncall @f0() : () -> ()\nreturn\n}\n"
	for i := range depth {
		calls := strings.Repeat(fmt.Sprintf("call @f%d() : () -> ()\n", i+1), width)
		text += fmt.Sprintf("func.func @f%d() {\n%sreturn\n}\n", i, calls)
	}
	return text + fmt.Sprintf("func.func @f%d() {\nreturn\n}\n", depth)
}

func TestInliningIsBounded(t *testing.T) {
	require.NoError(t, passes.Lower(parse(t, "fits", callTree(900, 1)), passes.Options{}))
	requireKind(t, passes.Lower(parse(t, "deep", callTree(1100, 1)), passes.Options{}), diag.Exhausted)
	requireKind(t, passes.Lower(parse(t, "wide", callTree(80, 2)), passes.Options{}), diag.Exhausted)
}

func TestDumpFollowsEachPass(t *testing.T) {
	var stages []string
	record := passes.Options{Dump: func(stage string, _ *stablehlo.Module) { stages = append(stages, stage) }}
	require.NoError(t, passes.Lower(parse(t, "m", callTree(1, 1)), record))
	assert.Equal(t, passes.Names(), stages)
}

func TestUnknownPassIsRefused(t *testing.T) {
	err := passes.Run(parse(t, "m", callTree(1, 1)), []string{"vectorize"}, passes.Options{})
	requireKind(t, err, diag.Invalid)
	assert.ErrorContains(t, err, `"vectorize", want one of gspmd, inline, flatten`)
}

func TestEveryPassCopesWithMissingBodies(t *testing.T) {
	const declared, defined = "func.func private @f()\n", "func.func @main() { return }\n"
	for _, partitions := range []int{1, 2} {
		module := func(funcs string) *stablehlo.Module {
			return parse(t, "m", fmt.Sprintf("module attributes {mhlo.num_partitions = %d : i32} {%s}", partitions, funcs))
		}
		for _, name := range passes.Names() {
			require.NoError(t, passes.Run(module(declared+defined), []string{name}, passes.Options{}), name)
			for _, funcs := range []string{"", declared} {
				if err := passes.Run(module(funcs), []string{name}, passes.Options{}); err != nil {
					requireKind(t, err, diag.Invalid)
				}
			}
		}
	}
}

func TestPanicNamesThePass(t *testing.T) {
	broken := &stablehlo.Module{Funcs: []*stablehlo.Func{{Name: "main", Body: &stablehlo.Region{Ops: []*stablehlo.Op{nil}}}}}
	err := passes.Lower(broken, passes.Options{})
	requireKind(t, err, diag.Internal)
	assert.ErrorContains(t, err, "pass inline")
}

// Each upstream program is either lowered or refused as unsupported, and the IR is valid after every pass.
func TestUpstreamPrograms(t *testing.T) {
	paths, err := filepath.Glob("../../shared/stablehlo/programs/*.mlir")
	require.NoError(t, err)
	if len(paths) == 0 {
		t.Skip("StableHLO's test programs are not beside the project")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			m := parse(t, path, string(text))
			dropChecks(m.Main().Body)
			if err := passes.Lower(m, verifying(t)); err != nil {
				requireKind(t, err, diag.Unsupported)
			}
		})
	}
}

func dropChecks(body *stablehlo.Region) {
	body.Ops = slices.DeleteFunc(body.Ops, func(op *stablehlo.Op) bool {
		return strings.HasPrefix(op.Attrs.Text("call_target_name"), "check.")
	})
}

// BenchmarkLower lowers a chain of calls to a gather in fill mode.
func BenchmarkLower(b *testing.B) {
	take, err := os.ReadFile("../testdata/passes/fill.mlir")
	require.NoError(b, err)
	for _, calls := range []int{12, 800, 8000} {
		var text strings.Builder
		text.WriteString(strings.Replace(string(take), "@main", "@take", 1))
		text.WriteString("func.func @main(%table: tensor<8x4xf32>, %i0: tensor<3x1xi32>) -> tensor<3x1xi32> {\n")
		for i := range calls {
			fmt.Fprintf(&text, `%%rows%[1]d = call @take(%%table, %%i%[1]d) : (tensor<8x4xf32>, tensor<3x1xi32>) -> tensor<3x4xf32>
%%first%[1]d = stablehlo.slice %%rows%[1]d [0:3, 0:1] : (tensor<3x4xf32>) -> tensor<3x1xf32>
%%i%[2]d = stablehlo.convert %%first%[1]d : (tensor<3x1xf32>) -> tensor<3x1xi32>
`, i, i+1)
		}
		fmt.Fprintf(&text, "return %%i%d : tensor<3x1xi32>\n}", calls)
		b.Run(fmt.Sprint(calls, "_calls"), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				m := parse(b, "chain", text.String())
				b.StartTimer()
				require.NoError(b, passes.Lower(m, passes.Options{}))
			}
		})
	}
}

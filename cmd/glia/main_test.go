package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	setDropping = "testdata/set_dropping.mlir"
	negate      = "testdata/negate.mlir"
)

func call(stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = execute(append([]string{}, args...), strings.NewReader(stdin), &out, &errs)
	return status, out.String(), errs.String()
}

func succeed(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	status, stdout, stderr := call(stdin, args...)
	require.Empty(t, stderr)
	require.Equal(t, exitOK, status)
	return stdout
}

func TestRunTakesEachFormOfLiteral(t *testing.T) {
	stdout := succeed(t, "", "run", setDropping, "0", "dense<[3, 2147483647]>", "dense<[33, 99]> : tensor<2xi32>", "--target", "inf2")
	assert.Equal(t, "result 0: tensor<8xi32>\n[0, 0, 0, 33, 0, 0, 0, 0]\n", stdout)
}

func TestRunReadsTheFilesThatItWrites(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	succeed(t, "", "run", "-o", folder, negate, "--", "[[1.0, 2.5, 3.0], [4.0, 5.0, 6.0]]", "-0.5")
	stdout := succeed(t, "", "run", negate, filepath.Join(folder, "result0.npy"), filepath.Join(folder, "result1.npy"))
	assert.Equal(t, "result 0: tensor<2x3xf32>\n[[1.0, 2.5, 3.0],\n [4.0, 5.0, 6.0]]\nresult 1: tensor<bf16>\n-0.5\n", stdout)
}

func TestRandomArgumentsDependOnlyOnSeedAndPosition(t *testing.T) {
	random := succeed(t, "", "run", negate)
	assert.Equal(t, random, succeed(t, "", "run", negate, "_", "--seed", "0"))
	assert.NotEqual(t, random, succeed(t, "", "run", negate, "--seed", "1"))
	_, second, _ := strings.Cut(random, "result 1")
	assert.True(t, strings.HasSuffix(succeed(t, "", "run", negate, "1.0"), second))
}

func TestRunTakesAndPrintsWholeTensorsOfAShardedModule(t *testing.T) {
	stdout := succeed(t, "", "run", "testdata/sharded_sums.mlir", "[[1, 2, 3], [40, 50, 60]]")
	assert.Equal(t, "result 0: tensor<3xi32>\n[41, 52, 63]\nresult 1: tensor<2xi32>\n[6, 150]\n", stdout)
}

func TestFaultWithoutGuardsQuotesItsLine(t *testing.T) {
	t.Setenv("GLIA_GUARDS", "off")
	status, stdout, stderr := call("", "run", setDropping, "0", "[3, 2147483647]")
	assert.Equal(t, exitFailure, status)
	assert.Empty(t, stdout)
	assert.Regexp(t, `set_dropping.mlir:8:.*NRT_EXEC_OOB.*2147483647.*\n +%0 = "stablehlo.scatter"`, stderr)
}

func TestOptRunsOnlyTheChosenPasses(t *testing.T) {
	assert.Regexp(t, `(?s)call @set.*stablehlo\.scatter`, succeed(t, "", "opt", setDropping))
	inlined := succeed(t, "", "opt", setDropping, "--passes", "inline,simplify")
	assert.NotContains(t, inlined, "@set")
	assert.Contains(t, inlined, "stablehlo.scatter")
	assert.NotContains(t, succeed(t, "", "opt", setDropping, "-p", "all"), "stablehlo.scatter")
}

func TestEveryFormOfFileGivesTheSameModule(t *testing.T) {
	text, err := os.ReadFile(negate)
	require.NoError(t, err)
	want := succeed(t, "", "opt", negate)
	assert.Equal(t, want, succeed(t, want, "opt", "-"))
	assert.Equal(t, want, succeed(t, "\ufeff"+strings.ReplaceAll(string(text), "\n", "\r\n"), "opt", "-"))
}

func TestTestNamesFailuresAndEndsWithTotals(t *testing.T) {
	assert.Regexp(t, `^[1-9]\d* passed, 0 failed\n$`, succeed(t, "", "test", "../../testdata/traps"))

	const source = `func.func @right() {
  return
}
func.func @wrong() {
  %x = stablehlo.iota dim = 0 : tensor<2xi32>
  check.expect_eq_const %x, dense<[0, 2]> : tensor<2xi32>
  return
}
// -----
func.func @main() {
  "interpreter.probe"() : () -> ()
  return
}`
	status, stdout, stderr := call(source, "test", "-v", "-")
	assert.Equal(t, exitFailure, status)
	assert.Empty(t, stderr)
	assert.Equal(t, `ok   <stdin>:1:1 @right
FAIL <stdin>:4:1 @wrong
  <stdin>:6:3: check.expect_eq_const: element [1] is 1, want 2 (1 of 2 differ)
SKIP <stdin>:10
  <stdin>:11:3: interpreter.probe needs StableHLO's own interpreter
1 skipped
1 passed, 1 failed
`, stdout)
}

func TestHelpAndVersion(t *testing.T) {
	for _, args := range [][]string{{"--help"}, {"run", "--help"}, {"test", "--help"}, {"opt", "-h"}} {
		assert.Contains(t, succeed(t, "", args...), "Examples:\n  glia ")
	}
	assert.Regexp(t, `^glia version \S+\n$`, succeed(t, "", "--version"))
}

func TestFailures(t *testing.T) {
	const huge = "func.func @main(%x: tensor<100000x100000xf32>) { return }"
	for _, c := range []struct {
		args, stdin string
		status      int
		message     string
	}{
		{"", "", exitUsage, "missing a command"},
		{"rnu", "", exitUsage, `(?s)unknown command "rnu".*\brun\b`},
		{"run", "", exitUsage, "missing FILE"},
		{"run --fast " + negate, "", exitUsage, "--fast"},
		{"test", "", exitUsage, "at least 1"},
		{"test missing", "", exitFailure, "missing: no such file"},
		{"test internal", "", exitFailure, "internal holds no file"},
		{"run -", "func.func private @main()", exitFailure, "@main is only declared"},
		{"opt a b", "", exitUsage, "at most 1"},
		{"opt -p inline,magic " + negate, "", exitUsage, `"magic", want gspmd`},
		{"run --target gpu " + negate, "", exitUsage, `--target is "gpu"`},
		{"run " + negate + " _ _ _", "", exitUsage, "got 3 arguments, want at most 2"},
		{"run " + negate + " [1.0,2.0]", "", exitUsage, "argument 0: .*tensor<2x3xf32>"},
		{"run " + negate + " _ dense<1>:tensor<i8>", "", exitUsage, "argument 1: the literal is tensor<i8>, want tensor<bf16>"},
		{"run " + negate + " _ dense<1.0>:tensor<bf16>loc(unknown)", "", exitUsage, "argument 1: .*found 'loc"},
		{"run " + negate + " missing.npy", "", exitFailure, "argument 0: open missing.npy"},
		{"run missing.mlir", "", exitFailure, "open missing.mlir"},
		{"opt testdata/invalid.mlir", "", exitFailure, `invalid.mlir:2:.*reshape.*\n +%0 = stablehlo.reshape`},
		{"opt -", "\nfunc.func @main( {", exitFailure, `<stdin>:2:.*\n +func.func @main\( {`},
		{"opt -", "func.func @main() -> tensor<f32> { return } // \x1b[2J", exitFailure, `\} //  \[2J\n$`},
		{"run -", "", exitFailure, "main"},
		{"run -", huge, exitFailure, "HBM"},
	} {
		t.Run(c.args, func(t *testing.T) {
			status, stdout, stderr := call(c.stdin, strings.Fields(c.args)...)
			assert.Equal(t, c.status, status)
			assert.Empty(t, stdout)
			assert.Regexp(t, c.message, stderr)
		})
	}
}

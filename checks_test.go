package glia_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glia"
	"glia/runtime/sim"
	"glia/stablehlo/dtype"
)

// Test runs the checks in a StableHLO test file.
func ExampleClient_Test() {
	client := must(glia.Open(must(glia.ParseSettings(nil))))
	for _, c := range client.Test("count.mlir", []byte(`func.func @count() {
		  %x = stablehlo.iota dim = 0 : tensor<3xf32>
		  check.expect_almost_eq_const %x, dense<[0.0, 1.0, 2.5]> : tensor<3xf32>
		  return
		}`)) {
		fmt.Println(c.Name, c.Status == glia.Passed)
		fmt.Println(c.Err)
	}
	// Output:
	// @count false
	// count.mlir:3:5: check.expect_almost_eq_const: element [2] is 2.0, want 2.5 within 0.0001 (1 of 3 differ)
}

// The files share a client, so that the race detector sees it compile and run several programs at once.
func TestFixturesWithChecks(t *testing.T) {
	for _, host := range sim.Hosts() {
		client, count := must(open(map[string]string{"GLIA_HOST": host})), 0
		for _, path := range must(filepath.Glob("testdata/*/*.mlir")) {
			source := must(os.ReadFile(path))
			// The parser's checks show their syntax, and are not meant to hold.
			if !bytes.Contains(source, []byte("check.expect")) || strings.HasPrefix(path, "testdata/parser/") {
				continue
			}
			count++
			t.Run(host+"/"+path, func(t *testing.T) {
				t.Parallel()
				for _, c := range client.Test(path, source) {
					assert.NoError(t, c.Err, "%s %s", c.Loc, c.Name)
				}
			})
		}
		assert.NotZero(t, count)
	}
}

// Each check is shown to fail just past its tolerance, since a runner that passes everything would pass every suite.
func TestWhatEachCheckAllows(t *testing.T) {
	const (
		call    = "stablehlo.custom_call @check.%s(%%x, %%y) {has_side_effect = true} : (T, T) -> ()"
		verdict = "%ok = stablehlo.custom_call @check.eq(%x, %y) : (T, T) -> tensor<i1>"
	)
	client := must(open(nil))
	for _, c := range []struct{ check, element, x, near, far string }{
		{"check.expect_eq %x, %y : T", "f32", "0.0", "-0.0", "0x00000001"},
		{"check.expect_eq %x, %y : T", "f16", "0x7E00", "0x7E01", "0x7C00"},
		{"check.expect_eq %x, %y : T", "complex<f64>", "(1.0, 2.0)", "(1.0, 2.0)", "(1.0, 3.0)"},
		{"check.expect_almost_eq %x, %y : T", "i64", "9007199254740993", "9007199254740993", "9007199254740992"},
		{"check.expect_almost_eq %x, %y : T", "f64", "1.0", "1.00009", "1.00011"},
		{"check.expect_almost_eq %x, %y, tolerance = 0.5 : T", "f32", "0x7F800000", "0x7F800000", "0x7FC00000"},
		{"check.expect_close %x, %y : T, T", "f32", "0x7F7FFFFF", "0x7F7FFFFE", "0x7F800000"},
		{"check.expect_close %x, %y, max_ulp_difference = 2, min_ulp_difference = 2 : T, T", "bf16", "0x0001", "0x8001", "0x0002"},
		{fmt.Sprintf(call, "expect_close"), "f32", "0x3F800000", "0x3F7FFFFD", "0x3F800004"},
		{fmt.Sprintf(call, "expect_almost_eq"), "complex<f32>", "(1.0, 1.0)", "(1.0009, 0.9991)", "(1.0, 1.0011)"},
		{fmt.Sprintf(call, "expect_eq"), "i1", "true", "true", "false"},
		{verdict, "f32", "1.0", "1.00009", "1.00011"},
	} {
		for y, want := range map[string]bool{c.near: true, c.far: false} {
			text := fmt.Sprintf("func.func @f() {\n%%x = stablehlo.constant dense<%s> : T\n%%y = stablehlo.constant dense<%s> : T\n%s\nreturn\n}", c.x, y, c.check)
			cases := client.Test("m", []byte(strings.ReplaceAll(text, "T", "tensor<2x"+c.element+">")))
			require.Len(t, cases, 1)
			if want {
				assert.NoError(t, cases[0].Err, text)
			} else {
				assert.ErrorContains(t, cases[0].Err, "(2 of 2 differ)", text)
			}
		}
	}
}

func TestNoCheckIsPassedOver(t *testing.T) {
	const wrong = "%x = stablehlo.constant dense<1> : tensor<i32>\ncheck.expect_eq_const %x, dense<2> : tensor<i32>\n"
	const branch = "%i = stablehlo.iota dim = 0 : tensor<1xi32>\n%j = stablehlo.reshape %i : (tensor<1xi32>) -> tensor<i32>\n" +
		"\"stablehlo.case\"(%j) ({\n" + wrong + "stablehlo.return\n}) : (tensor<i32>) -> ()\n"
	function := func(head, body string) string { return "func.func " + head + " {\n" + body + "return\n}\n" }
	client := must(open(nil))
	for source, message := range map[string]string{
		function("@main()", "call @f() : () -> ()\n") + function("@f()", wrong): "m:7:1: check.expect_eq_const: element [] is 1, want 2",
		function("@main()", "") + function("private @f()", wrong):               "is 1, want 2",
		function("@main()", branch):                                             "inside stablehlo.case cannot run",
		function("@main(%p: tensor<f32>)", wrong):                               "@main has checks and 1 parameters",
		function("@main()", wrong+"call @main() : () -> ()\n"):                  "none is a test",
		function("@main()", "stablehlo.custom_call @check.it() : () -> ()\n"):   "@check.it has 0 operands",
		"// expected-error\n" + function("@main()", ""):                         "want it refused",
		"// RUN-DISABLED\n" + function("@main()", "\"my.op\"() : () -> ()\n"):   "my.op",
	} {
		cases := client.Test("m", []byte(source))
		assert.ErrorContains(t, cases[len(cases)-1].Err, message, source)
	}
	for _, source := range []string{"// RUN-DISABLED\n" + function("@main()", wrong), "// expected-error\nfunc.func @f( {"} {
		assert.NoError(t, client.Test("m", []byte(source))[0].Err, source)
	}
}

func TestAnArgumentsBoolMayHaveAnyByte(t *testing.T) {
	program := must(must(open(nil)).Compile("m", []byte(`
		func.func @main(%p: tensor<4xi1>, %q: tensor<4xi1>) -> (tensor<4xi32>, tensor<4xi1>, tensor<4xi1>, tensor<4xi1>) {
		  %0 = stablehlo.convert %p : (tensor<4xi1>) -> tensor<4xi32>
		  %1 = stablehlo.not %p : tensor<4xi1>
		  %2 = stablehlo.compare EQ, %p, %q : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
		  %3 = stablehlo.and %p, %q : tensor<4xi1>
		  return %0, %1, %2, %3 : tensor<4xi32>, tensor<4xi1>, tensor<4xi1>, tensor<4xi1>
		}`)))
	defer program.Close()
	p := glia.NewTensor([]uint8{0xff, 2, 1, 0}, 4)
	p.Type.DType = dtype.Bool
	results := must(program.Run(p, glia.NewTensor([]bool{true}, 4)))
	assert.Equal(t, []int32{1, 1, 1, 0}, must(glia.Values[int32](results[0])))
	assert.Equal(t, [][]byte{{0, 0, 0, 1}, {1, 1, 1, 0}, {1, 1, 1, 0}}, [][]byte{results[1].Data, results[2].Data, results[3].Data})
}

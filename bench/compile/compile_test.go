// Package compile measures how the time to compile grows with the size of a program.
package compile

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"glia"
)

var python = flag.String("python", "python3", "an interpreter with JAX, which writes the bytecode for benchmarks")

func open(b *testing.B) *glia.Client {
	settings, err := glia.ParseSettings(nil)
	require.NoError(b, err)
	client, err := glia.Open(settings)
	require.NoError(b, err)
	return client
}

// BenchmarkCompile times everything after parsing: passes, code generation, verification and machine code.
// Ten times the size should cost at most twelve times the time.
func BenchmarkCompile(b *testing.B) {
	client := open(b)
	for _, program := range largePrograms {
		for _, size := range []int{program.size / 10, program.size} {
			b.Run(fmt.Sprint(program.name, "/", size), func(b *testing.B) {
				source := []byte(program.build(size))
				for b.Loop() {
					b.StopTimer()
					m, err := glia.Parse(program.name, source)
					require.NoError(b, err)
					b.StartTimer()
					executable, err := client.CompileModule(m, 0)
					require.NoError(b, err)
					executable.Close()
				}
			})
		}
	}
}

// BenchmarkCompileBytecode times the whole way from what JAX sends to machine code.
func BenchmarkCompileBytecode(b *testing.B) {
	client := open(b)
	for _, ops := range []int{100, 10_000, 100_000} {
		b.Run(fmt.Sprint(ops), func(b *testing.B) {
			source := toBytecode(b, layers(ops))
			for b.Loop() {
				executable, err := client.Compile("layers", source)
				require.NoError(b, err)
				executable.Close()
			}
		})
	}
}

func toBytecode(b *testing.B, text string) []byte {
	command := exec.CommandContext(b.Context(), *python, "-c", `import sys, jaxlib._jax
sys.stdout.buffer.write(jaxlib._jax.mlir.serialize_portable_artifact(sys.stdin.read(), "1.12.1", True))`)
	command.Stdin, command.Stderr = strings.NewReader(text), os.Stderr
	bytecode, err := command.Output()
	require.NoError(b, err)
	return bytecode
}

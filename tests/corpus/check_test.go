package corpus

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"glia"
	"glia/codegen/isa"
)

func TestCheckJudgesEveryUpstreamProgram(t *testing.T) {
	needUpstream(t)
	paths := append(must(filepath.Glob(upstream+"programs/*.mlir")), must(filepath.Glob(upstream+"dynamic/*.mlir"))...)
	for _, path := range paths {
		source := must(os.ReadFile(path))
		report, err := glia.Check(must(glia.Parse(path, source)), isa.Trn2)
		assert.NoError(t, err)
		codes := map[string]bool{}
		for _, finding := range report.Findings {
			codes[finding.Code] = true
			assert.Equal(t, path, finding.File, finding)
		}
		switch isDynamic := filepath.Base(filepath.Dir(path)) == "dynamic"; {
		case isDynamic:
			assert.True(t, codes["NCC_EMOD025"], path)
		case !strings.Contains(string(source), "f64"):
			assert.False(t, codes["NCC_ESPP004"], path)
		case strings.HasPrefix(filepath.Base(path), "add_float64"):
			assert.True(t, codes["NCC_ESPP004"], path)
		}
	}
}

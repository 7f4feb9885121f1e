package corpus

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glia"
)

// departures lists the cases of StableHLO's suites that glia fails on purpose.
var departures = map[string]string{
	"print_stablehlo.mlir:1":       "a function must return what it declares, even through stablehlo.return",
	"verify_reduce.mlir:4":         "the specification wants scalar initial values",
	"verify_reduce.mlir:46":        "the specification wants scalar initial values",
	"verify_reduce_window.mlir:23": "the specification wants scalar initial values",
	"verify_reduce_window.mlir:42": "the specification wants scalar initial values",
}

func TestUpstreamSuites(t *testing.T) {
	needUpstream(t)
	client := must(glia.Open(defaults()))
	for _, suite := range []string{"programs", "interpret", "math", "quantized", "dynamic", "verifier"} {
		t.Run(suite, func(t *testing.T) {
			t.Parallel()
			var cases []glia.Case
			require.NoError(t, filepath.WalkDir(upstream+suite, func(path string, _ fs.DirEntry, err error) error {
				if filepath.Ext(path) == ".mlir" {
					cases = append(cases, client.Test(path, must(os.ReadFile(path)))...)
				}
				return err
			}))
			require.NotEmpty(t, cases)
			for _, c := range cases {
				switch reason := departures[filepath.Base(c.Loc.String())]; {
				case reason != "":
					assert.Equal(t, glia.Failed, c.Status, "%s is listed as a departure: %s", c.Loc, reason)
				case c.Status == glia.Skipped && suite == "interpret":
					assert.Regexp(t, `interpreter\.(print|probe) needs`, c.Err)
				default:
					assert.NoError(t, c.Err, "%s %s", c.Loc, c.Name)
				}
			}
		})
	}
}

package corpus

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glia"
	"glia/internal/golden"
	"glia/stablehlo"
)

// guarded returns the text of a guarded module, having checked that it verifies and that guarding leaves it as it is.
func guarded(t *testing.T, name, text string) (string, error) {
	var rounds [2]string
	for i := range rounds {
		m, err := glia.Parse(name, []byte(text))
		require.NoError(t, err, text)
		if err := glia.Guard(m); err != nil {
			return "", err
		}
		text = stablehlo.Print(m)
		rounds[i] = text
	}
	assert.Equal(t, rounds[0], rounds[1], name)
	return text, nil
}

func TestGuardFixtures(t *testing.T) {
	golden.Run(t, fixtures+"guard/*.mlir", func(t *testing.T, name, input string) string {
		text, err := guarded(t, name, input)
		if err != nil {
			return "error: " + err.Error() + "\n"
		}
		return text
	})
}

func TestGuardedProgramsPassTheirChecksWithGuardsOff(t *testing.T) {
	indexes := regexp.MustCompile(`stablehlo\.(gather|scatter|dynamic_slice|dynamic_update_slice)\b`)
	unguarded := defaults()
	unguarded.Unguarded = true
	client, count := must(glia.Open(unguarded)), 0
	for _, pattern := range []string{fixtures + "traps/*.mlir", upstream + "programs/*.mlir"} {
		for _, path := range must(filepath.Glob(pattern)) {
			source := must(os.ReadFile(path))
			if !indexes.Match(source) {
				continue
			}
			text, err := guarded(t, path, string(source))
			require.NoError(t, err)
			for _, c := range client.Test(path, []byte(text)) {
				assert.NoError(t, c.Err, "%s %s", path, c.Name)
				count++
			}
		}
	}
	assert.NotZero(t, count)
}

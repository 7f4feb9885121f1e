package corpus

import (
	"testing"

	"github.com/stretchr/testify/require"

	"glia"
)

func TestSanitizerIsSilentAndGivesTheSameBits(t *testing.T) {
	sanitizing := defaults()
	sanitizing.Sanitize = true
	eachProgram(t, func(t *testing.T, c compiled) [][]*glia.Tensor {
		got, err := c.runOn(sanitizing)
		require.NoError(t, err)
		if !c.talksToHost() {
			require.Equal(t, must(c.runOn(defaults())), got)
		}
		return got
	})
}

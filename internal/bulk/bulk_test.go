package bulk

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCopyReachesEveryByte(t *testing.T) {
	for _, size := range []int64{0, 1, 2*hugePage - 1, 2*hugePage + 1, 9*hugePage + 5} {
		source, target := make([]byte, size), Make(size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(source)
		Copy(target, source)
		assert.True(t, bytes.Equal(source, target), size)
	}
}

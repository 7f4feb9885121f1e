package memory

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"
	"time"
	"unsafe"

	"github.com/stretchr/testify/require"

	"glia/runtime/sim/internal/vec"
	"glia/stablehlo/diag"
)

func alloc(t testing.TB, size int64) Block {
	t.Helper()
	block, err := Alloc(size)
	require.NoError(t, err)
	return block
}

func TestClassesHoldTheirSizesWithLittleWaste(t *testing.T) {
	sizes := map[int]int64{}
	for size := int64(1); size <= maxSmall; size += 63 {
		class, rounded := classOf(size)
		if known, ok := sizes[class]; ok && known != rounded || rounded < size || rounded > size*5/4+alignment {
			require.Failf(t, "bad class", "%d bytes: class %d of %d bytes", size, class, rounded)
		}
		sizes[class] = rounded
	}
	require.Len(t, sizes, classes)
}

func TestLiveBlocksAreAlignedAndDisjoint(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var live [32]Block
	for range 1000 {
		i := random.IntN(len(live))
		require.Equal(t, len(live[i].Bytes()), bytes.Count(live[i].Bytes(), []byte{byte(i)}))
		live[i].Free()
		size := random.Int64N(1 << random.IntN(24))
		live[i] = alloc(t, size)
		require.Zero(t, uintptr(live[i].Pointer())%alignment)
		copy(unsafe.Slice((*byte)(live[i].Pointer()), size+vec.Slack), bytes.Repeat([]byte{byte(i)}, int(size+vec.Slack)))
	}
	for _, block := range live {
		block.Free()
	}
}

func TestTheLastBlockFreedIsUsedFirst(t *testing.T) {
	first, second := alloc(t, 1000), alloc(t, 1000)
	first.Free()
	second.Free()
	again := alloc(t, 990)
	defer again.Free()
	require.Equal(t, second.Pointer(), again.Pointer())
}

func TestIdleRunsSplitJoinAndExpire(t *testing.T) {
	pool.Lock()
	defer pool.Unlock()
	var p pages
	take := func(size int64) unsafe.Pointer {
		start, err := p.take(size)
		require.NoError(t, err)
		return start
	}
	whole := take(3 * hugePage)
	require.Zero(t, uintptr(whole)%hugePage)
	p.put(whole, 3*hugePage)
	parts := []unsafe.Pointer{take(hugePage), take(hugePage), take(hugePage)}
	require.Equal(t, unsafe.Add(whole, 2*hugePage), parts[2])
	for _, i := range []int{0, 2, 1} {
		p.put(parts[i], hugePage)
	}
	require.Equal(t, whole, take(3*hugePage))

	p.put(whole, 3*hugePage)
	p.put(take(maxIdleBytes), maxIdleBytes)
	require.EqualValues(t, maxIdleBytes, p.idleBytes)
	p.trim(time.Now().Add(maxIdleTime))
	require.Empty(t, p.idle)
	require.Zero(t, p.idleBytes)
}

func TestEmptySlabsAreGivenBack(t *testing.T) {
	blocks := make([]Block, 4*maxIdlePieces/4096)
	for i := range blocks {
		blocks[i] = alloc(t, 4000)
	}
	for _, block := range blocks {
		block.Free()
	}
	require.Less(t, len(pool.slabs.all), 2*maxIdlePieces/hugePage)
}

func TestImpossibleSizesAreExhausted(t *testing.T) {
	for _, size := range []int64{-1, math.MaxInt64} {
		_, err := Alloc(size)
		var failure *diag.Error
		require.ErrorAs(t, err, &failure)
		require.Equal(t, diag.Exhausted, failure.Kind)
	}
}

func BenchmarkHit(b *testing.B) {
	for b.Loop() {
		block, _ := Alloc(1000)
		block.Free()
	}
}

func TestWarmingLeavesContentsAlone(t *testing.T) {
	const size = 5 * hugePage
	Warm([]int64{0, size, maxBytes})
	block, err := Alloc(size)
	require.NoError(t, err)
	defer block.Free()
	want := bytes.Repeat([]byte{7}, size)
	copy(block.Bytes(), want)
	Warm([]int64{size})
	require.True(t, bytes.Equal(want, block.Bytes()))
}

// Package bulk makes and copies the bytes of tensors on the host. For a large one, the page faults of fresh memory and the
// bandwidth of a single core would cost more than most programs take to run.
package bulk

import (
	"runtime"
	"sync"

	"golang.org/x/sys/unix"
)

const (
	hugePage   = 2 << 20
	maxThreads = 8 // which saturate memory
)

// Make is make([]byte, size), in huge pages if it is large and the system has them.
func Make(size int64) []byte {
	data := make([]byte, size)
	if size >= hugePage {
		_ = unix.Madvise(data, unix.MADV_HUGEPAGE) // only a hint
	}
	return data
}

// Copy is copy for slices of one length that do not overlap, on several cores if they are long.
func Copy(target, source []byte) {
	threads := min(len(source)/hugePage, maxThreads, runtime.NumCPU())
	if threads < 2 {
		copy(target, source)
		return
	}
	var others sync.WaitGroup
	piece := len(source) / threads
	for i := range threads - 1 {
		others.Go(func() { copy(target[i*piece:], source[i*piece:][:piece]) })
	}
	copy(target[(threads-1)*piece:], source[(threads-1)*piece:])
	others.Wait()
}

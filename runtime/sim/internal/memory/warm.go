package memory

import (
	"slices"

	"golang.org/x/sys/unix"
)

// maxWarmBytes is about what the system can clear between a program's load and its first run, several times over.
const maxWarmBytes = 64 << 20

// Warm leaves the pool with room for blocks of the given sizes, and has the system provide any new pages in the
// background, so that whoever soon takes them does not wait for it.
func Warm(sizes []int64) {
	var blocks []Block
	room := int64(maxWarmBytes)
	for _, size := range sizes {
		if size <= maxSmall || size > room {
			continue
		}
		if block, err := Alloc(size); err == nil {
			blocks, room = append(blocks, block), room-size
		}
	}
	if len(blocks) == 0 {
		return
	}
	for _, block := range blocks {
		block.Free()
	}
	go func() {
		for _, block := range blocks {
			// A page at a time, since each call keeps other threads from mapping memory. The advice changes no
			// contents, so it does no harm if the pages are in use by now, or gone.
			for page := range slices.Chunk(block.Bytes(), hugePage) {
				_ = unix.Madvise(page, unix.MADV_POPULATE_WRITE)
			}
		}
	}()
}

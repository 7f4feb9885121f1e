package sim

import (
	"sync"
	"sync/atomic"
	"unsafe"

	"glia/codegen/isa"
	"glia/internal/bulk"
	"glia/runtime"
	"glia/runtime/sim/internal/memory"
	"glia/stablehlo/diag"
)

// hbm is the simulator's runtime.Device. It counts the bytes that a real one would hold, so that a program too large for
// the chip fails here too.
type hbm struct {
	chip        *isa.Chip
	index       int
	mu          sync.Mutex
	inUse, peak int64
}

func (h *hbm) reserve(bytes int64, purpose string) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if free := h.chip.HBMBytes - h.inUse; bytes < 0 || bytes > free {
		return diag.Errorf(diag.Exhausted, diag.Loc{}, "out of HBM: %d bytes wanted for %s, %d free of the %d GiB on device %d, a %s core",
			bytes, purpose, free, h.chip.HBMBytes>>30, h.index, h.chip.Name)
	}
	h.inUse += bytes
	h.peak = max(h.peak, h.inUse)
	return nil
}

func (h *hbm) release(bytes int64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.inUse -= bytes
}

// alloc touches host memory only after the chip is known to have room.
func (h *hbm) alloc(bytes int64, purpose string) (region, error) {
	if err := h.reserve(bytes, purpose); err != nil {
		return region{}, err
	}
	block, err := memory.Alloc(bytes)
	if err != nil {
		h.release(bytes)
	}
	return region{hbm: h, block: block}, err
}

func (h *hbm) Alloc(bytes int64) (runtime.Memory, error) {
	buffer, err := h.alloc(bytes, "a buffer")
	if err != nil {
		return nil, err
	}
	return &buffer, nil
}

func (h *hbm) Usage() runtime.Usage {
	h.mu.Lock()
	defer h.mu.Unlock()
	return runtime.Usage{InUse: h.inUse, Peak: h.peak, Limit: h.chip.HBMBytes}
}

// region is the simulator's runtime.Memory.
type region struct {
	hbm   *hbm
	block memory.Block
	twins *atomic.Int64 // how many other regions have the same block; may be nil
}

func (r *region) Read(use func([]byte)) error {
	use(r.block.Bytes())
	return nil
}

func (r *region) Write(fill func([]byte)) error { return r.Read(fill) }

func (r *region) CopyFrom(source runtime.Memory) error {
	return source.Read(func(contents []byte) { bulk.Copy(r.block.Bytes(), contents) })
}

func (r *region) Address() unsafe.Pointer { return r.block.Pointer() }

func (r *region) Free() {
	r.hbm.release(int64(len(r.block.Bytes())))
	if r.twins == nil || r.twins.Add(-1) < 0 {
		r.block.Free()
	}
}

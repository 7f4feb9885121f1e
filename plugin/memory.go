package main

import (
	"fmt"
	"slices"

	"glia/runtime"
	"glia/stablehlo"
)

// memoryKind indexes memoryKinds.
type memoryKind int32

const (
	hbm memoryKind = iota
	pinnedHost
)

// memoryKinds holds JAX's names. The two on the host behave alike.
var memoryKinds = [...]string{hbm: "device", pinnedHost: "pinned_host", "unpinned_host"}

// memory is one of the places where a device's buffers can be.
type memory struct {
	device  *device
	kind    memoryKind
	queue   *runtime.Queue
	handle  handle[memory]
	address uintptr // a *cMemory
	name    out
}

func (c *client) newMemory(d *device, kind memoryKind) *memory {
	m, name := &memory{device: d, kind: kind, queue: d.queue}, "HBM"
	if kind != hbm {
		m.queue, name = c.machine().NewHostQueue(), memoryKinds[kind]
	}
	m.name = c.arena.text(fmt.Sprintf("%s(id=%d)", name, d.id))
	m.handle = newHandle(m)
	m.address = lend(&c.arena, cMemory{kind: memoryKindNames[kind], handle: m.handle}).address
	return m
}

func (d *device) memoryAddresses() (addresses []uintptr) {
	for _, m := range d.memories {
		addresses = append(addresses, m.address)
	}
	return addresses
}

func (m *cMemory) object() *memory { return m.handle.object() }

func (m *memory) id() int32 { return m.device.index()*int32(len(memoryKinds)) + int32(m.kind) }

// resultKinds returns where a lowered module wants each of so many results.
func resultKinds(m *stablehlo.Module, count int) ([]memoryKind, error) {
	kinds := make([]memoryKind, count)
	for i, attrs := range m.Main().ResultAttrs {
		name := attrs.Text("mhlo.memory_kind")
		kind := slices.Index(memoryKinds[:], name)
		if kind < 0 && name != "" {
			return nil, unsupported("a result has memory kind %q, want one of %q", name, memoryKinds)
		}
		kinds[i] = max(hbm, memoryKind(kind))
	}
	return kinds, nil
}

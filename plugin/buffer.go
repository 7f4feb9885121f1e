package main

// #include "transfers.h"
import "C"

import (
	"slices"
	"sync"
	"sync/atomic"

	"glia/runtime"
	"glia/stablehlo"
)

type buffer struct {
	*runtime.Buffer
	memory  *memory
	order   stablehlo.DimOrder
	wasRead atomic.Bool

	mu    sync.Mutex
	arena arena
	shape out            // made on first use
	views []runtime.View // one for each external reference, such as a NumPy array over the same memory
}

func newBuffer(b *runtime.Buffer, m *memory, order stablehlo.DimOrder) handle[buffer] {
	return newHandle(&buffer{Buffer: b, memory: m, order: order})
}

func (b *buffer) destroy() {
	for _, view := range b.views {
		view.Close()
	}
	b.Delete()
	b.arena.free()
}

func (b *buffer) dimensions() out {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.shape.address == 0 {
		b.shape = lend(&b.arena, b.Type().Shape...)
	}
	return b.shape
}

// bufferFromHost has copied the data by the time it returns, which satisfies every promise that a caller can make.
func bufferFromHost(args *fromHostArgs) error {
	element, err := dtypeOf(args.elementType)
	if err != nil {
		return err
	}
	order, err := args.layout.order(args.shape.count)
	if err != nil {
		return err
	}
	var target *memory
	if args.memory != nil {
		target = args.memory.object()
	} else {
		target = args.device.object().memories[hbm]
	}
	array := runtime.HostArray{Type: stablehlo.Tensor(element, slices.Clone(args.shape.slice())...), Data: args.data}
	if args.strides.count > 0 {
		array.Strides = args.strides.slice()
	}
	b, err := target.queue.Put(array)
	if err != nil {
		return err
	}
	if order != nil {
		rowMajor := b
		defer rowMajor.Delete()
		if b, err = rowMajor.Reorder(target.queue, nil, order); err != nil {
			return err
		}
	}
	args.buffer, args.doneWithData = newBuffer(b, target, order), succeeded
	return nil
}

func bufferToHost(args *toHostArgs) error {
	b := args.buffer.object()
	order, err := args.layout.order(b.Type().Rank())
	if err != nil {
		return err
	}
	size := int(b.Type().Bytes())
	if args.target.data == nil && size > 0 { // the caller only asks for the size
		args.target.count, args.done = size, 0
		return nil
	}
	source := b.Buffer
	if !slices.Equal(b.order, order) {
		if source, err = b.Reorder(b.memory.device.memories[pinnedHost].queue, b.order, order); err != nil {
			return err
		}
		defer source.Delete()
	}
	done, err := source.Read(in[byte]{args.target.data, min(args.target.count, size)}.slice())
	if err != nil {
		return err
	}
	args.done = newEvent(done)
	return nil
}

func copyToDevice(args *copyArgs[handle[device]]) (err error) {
	args.buffer, err = args.target.object().memories[hbm].copyOf(args.source.object())
	return err
}

func copyToMemory(args *copyArgs[*cMemory]) (err error) {
	args.buffer, err = args.target.object().copyOf(args.source.object())
	return err
}

func (m *memory) copyOf(source *buffer) (handle[buffer], error) {
	b, err := source.CopyTo(m.queue)
	if err != nil {
		return 0, err
	}
	return newBuffer(b, m, source.order), nil
}

// isOnHost lets NumPy read the buffer where it is. The transfer guard objects only to a first read, as it does where JAX
// keeps a copy.
func (b *buffer) isOnHost() bool {
	if address, _ := b.address(); address == 0 || b.order != nil || !b.wasRead.Load() && bool(C.transfers_are_guarded()) {
		return false
	}
	b.wasRead.Store(true)
	return true
}

func (b *buffer) address() (uintptr, error) {
	view, err := b.View()
	if err != nil {
		return 0, err
	}
	defer view.Close()
	return uintptr(view.Address()), nil
}

func (b *buffer) pin() error {
	view, err := b.View()
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.views = append(b.views, view)
	return nil
}

func (b *buffer) unpin() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.views) == 0 {
		return invalid("the buffer has no external reference to give up")
	}
	b.views[0].Close()
	b.views = b.views[1:]
	return nil
}

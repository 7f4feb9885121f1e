package main

import (
	"slices"
	"unsafe"

	"glia"
	"glia/runtime"
	"glia/stablehlo"
)

// execute copies arguments that are in host memory to HBM for the length of the launch, and such results back.
func execute(args *executeArgs) error {
	e := args.executable.object()
	ranks := len(e.devices)
	if args.devices != ranks || args.device != 0 && args.device != e.devices[0].handle {
		return invalid("%s runs on devices %v together, and was launched elsewhere", e.Name, e.Devices)
	}
	if args.argCount != len(e.Params) {
		return invalid("%s: got %d arguments, want %d", e.Name, args.argCount, len(e.Params))
	}
	if err := e.checkReentry(); err != nil {
		return err
	}
	inputs := make([]*runtime.Buffer, 0, 32) // on the stack, for most programs
	var staged staging
	defer staged.release()
	for _, list := range unsafe.Slice(args.args, ranks) {
		for i, input := range unsafe.Slice(list, args.argCount) {
			b, err := staged.inHBM(input.object(), e.paramOrders[i])
			if err != nil {
				return err
			}
			inputs = append(inputs, b)
		}
	}
	outputs, done, err := e.Launch(inputs, glia.LaunchOptions{Keep: args.options.nonDonatable.slice(), Host: e.newHost(args.options)})
	if err != nil {
		return err
	}
	if !done.IsReady() {
		watchInterrupts()
	}
	if err := e.offload(outputs); err != nil {
		return err
	}
	for rank, list := range unsafe.Slice(args.results, ranks) {
		results := unsafe.Slice(list, len(e.Results))
		for i := range results {
			results[i] = newBuffer(outputs[rank*len(results)+i], e.devices[rank].memories[e.resultKinds[i]], e.resultOrders[i])
		}
		if args.done != nil {
			unsafe.Slice(args.done, ranks)[rank] = newEvent(done)
		}
	}
	return nil
}

// staging holds each argument that is in host memory, or in another layout than its parameter, with its copy in HBM.
type staging [][2]*runtime.Buffer

func (s *staging) inHBM(b *buffer, order stablehlo.DimOrder) (*runtime.Buffer, error) {
	if b.memory.kind == hbm && slices.Equal(b.order, order) {
		return b.Buffer, nil
	}
	staged, err := b.copyInOrder(b.memory.device.queue, order)
	if err == nil {
		*s = append(*s, [2]*runtime.Buffer{b.Buffer, staged})
	}
	return staged, err
}

// release passes on the donation of a copy to its original.
func (s *staging) release() {
	for _, pair := range *s {
		original, staged := pair[0], pair[1]
		if staged.IsDeleted() {
			original.Delete()
		}
		staged.Delete()
	}
}

// offload replaces each result that belongs in host memory by a copy there. If it fails, it deletes them all.
func (e *loadedExecutable) offload(results []*runtime.Buffer) error {
	for i, result := range results {
		m := e.devices[i/len(e.Results)].memories[e.resultKinds[i%len(e.Results)]]
		if m.kind == hbm {
			continue
		}
		moved, err := result.CopyTo(m.queue)
		if err != nil {
			for _, b := range results {
				b.Delete()
			}
			return err
		}
		result.Delete()
		results[i] = moved
	}
	return nil
}

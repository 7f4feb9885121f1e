package main

import (
	"cmp"
	"fmt"
	"math"
	"syscall"
	"unsafe"

	"glia"
	"glia/runtime"
)

type client struct {
	*glia.Client
	devices []*device

	arena                                 arena
	name, version, deviceList, memoryList out
}

// device stands for a PJRT device and its description.
type device struct {
	id        int
	queue     *runtime.Queue
	hostShare int64
	handle    handle[device]
	memories  [len(memoryKinds)]*memory

	kind, shortName, longName out
	deviceList, memoryList    out
}

func createClient(args *clientCreateArgs) error {
	options := map[string]string{}
	for i := range args.options.slice() {
		if option := &args.options.slice()[i]; option.kind == stringValue {
			options[string(option.name.slice())] = string(option.text.slice())
		}
	}
	name := cmp.Or(options["platform_name"], "neuron")
	if name != "neuron" { // AWS's own plugin has the name, and the devices with it
		options["GLIA_TARGET"] = cmp.Or(options["GLIA_TARGET"], string(runtime.Sim))
	}
	settings, err := glia.ParseSettings(func(name string) string { return options[name] })
	if err != nil {
		return err
	}
	c := new(client)
	if c.Client, err = glia.Open(settings); err != nil {
		return err
	}
	spareProcessors()
	var handles []handle[device]
	var memories []uintptr
	for id, queue := range c.Devices() {
		d := c.newDevice(id, queue)
		c.devices, handles, memories = append(c.devices, d), append(handles, d.handle), append(memories, d.memoryAddresses()...)
	}
	c.name = c.arena.text(name)
	c.version, c.deviceList, c.memoryList = c.arena.text(c.String()), lend(&c.arena, handles...), lend(&c.arena, memories...)
	machines.Store(c.machine(), nil)
	args.client = newHandle(c)
	return nil
}

func (c *client) newDevice(id int, queue *runtime.Queue) *device {
	d := &device{
		id:        id,
		queue:     queue,
		hostShare: c.hostShare(),
		kind:      c.arena.text(c.Settings().Chip.DeviceKind),
		shortName: c.arena.text(fmt.Sprintf("neuron:%d", id)),
		longName:  c.arena.text(fmt.Sprintf("NeuronCore(id=%d)", id)),
	}
	d.handle = newHandle(d)
	for kind := range d.memories {
		d.memories[kind] = c.newMemory(d, memoryKind(kind))
	}
	d.deviceList, d.memoryList = lend(&c.arena, d.handle), lend(&c.arena, d.memoryAddresses()...)
	return d
}

func (c *client) machine() *runtime.Machine { return c.Devices()[0].Machine() }

// destroy does not wait for launches in flight: they use nothing that it frees, and one may never end.
func (c *client) destroy() {
	for _, d := range c.devices {
		d.handle.delete()
		for _, m := range d.memories {
			m.handle.delete()
		}
	}
	machines.Delete(c.machine())
	c.arena.free()
}

func (c *client) device(id int64) (*device, error) {
	if id < 0 || id >= int64(len(c.devices)) {
		return nil, invalid("there is no device %d, want 0 to %d", id, len(c.devices)-1)
	}
	return c.devices[id], nil
}

func lookupDevice(args *lookupDeviceArgs) error {
	d, err := args.client.object().device(int64(args.id))
	if err == nil {
		args.device = d.handle
	}
	return err
}

func defaultAssignment(args *defaultAssignmentArgs) error {
	count := int(args.replicas) * int(args.partitions)
	if limit := min(args.capacity, len(args.client.object().devices)); count < 1 || count > limit {
		return invalid("asked for %d replicas of %d partitions, want 1 to %d devices in all", args.replicas, args.partitions, limit)
	}
	ids := unsafe.Slice(args.ids, count)
	for i := range ids {
		ids[i] = int32(i)
	}
	return nil
}

func (d *device) index() int32 { return int32(d.id) }

func (d *device) memoryStats() memoryStats {
	usage := d.queue.Usage()
	return memoryStats{
		inUse: usage.InUse, peak: optionalCount{usage.Peak, true}, limit: optionalCount{usage.Limit, true},
		reservable: optionalCount{min(usage.Limit, d.hostShare), true},
	}
}

// hostShare is how many bytes the host has for each device. Simulated ones have more HBM between them than most hosts.
func (c *client) hostShare() int64 {
	var host syscall.Sysinfo_t
	if c.Settings().Target != runtime.Sim || syscall.Sysinfo(&host) != nil {
		return math.MaxInt64
	}
	return int64(host.Totalram) * int64(host.Unit) / int64(len(c.Devices()))
}

package glia

import (
	"unsafe"

	"glia/internal/bulk"
	"glia/runtime"
	"glia/stablehlo"
	"glia/stablehlo/diag"
)

// Executable is a compiled program on its devices. Params and Results give the signature of each rank, and Close unloads
// it. Run and RunRanks are the simple ways to call it; Launch keeps arguments and results on the devices and does not wait.
type Executable struct {
	*runtime.Executable
	client *Client
	grid   *stablehlo.Module // only the attributes of the lowered module, which say how the ranks divide its tensors
}

// LaunchOptions holds the parameters that a launch must not donate, and its Host.
type LaunchOptions = runtime.LaunchOptions

// RunRanks copies each rank's arguments to its device, runs the program, and returns each rank's results.
// Host is nil for a program without host transfers.
func (e *Executable) RunRanks(args [][]*Tensor, host runtime.Host) ([][]*Tensor, error) {
	outputs, err := e.runOnDevices(args, host)
	defer deleteAll(outputs)
	if err != nil {
		return nil, err
	}
	results := make([][]*Tensor, len(args))
	for i, output := range outputs {
		result, err := Get(output)
		if err != nil {
			return nil, err
		}
		rank := i / len(e.Results)
		results[rank] = append(results[rank], result)
	}
	return results, nil
}

// runOnDevices is RunRanks that leaves the results where they are, rank after rank, also when the run fails.
func (e *Executable) runOnDevices(args [][]*Tensor, host runtime.Host) ([]*runtime.Buffer, error) {
	inputs, err := e.putAll(args)
	defer deleteAll(inputs)
	if err != nil {
		return nil, err
	}
	outputs, done, err := e.Launch(inputs, LaunchOptions{Host: host})
	if err != nil {
		return nil, err
	}
	return outputs, done.Await()
}

// putAll returns the buffers that it has made, also when it fails.
func (e *Executable) putAll(args [][]*Tensor) (inputs []*runtime.Buffer, err error) {
	if len(args) != len(e.Devices) {
		return nil, diag.Errorf(diag.Invalid, diag.Loc{}, "%s: got arguments for %d ranks, want %d", e.Name, len(args), len(e.Devices))
	}
	for rank, device := range e.Devices {
		for _, arg := range args[rank] {
			input, err := Put(e.client.Devices()[device], arg)
			if err != nil {
				return inputs, err
			}
			inputs = append(inputs, input)
		}
	}
	return inputs, nil
}

func deleteAll(buffers []*runtime.Buffer) {
	for _, buffer := range buffers {
		buffer.Delete()
	}
}

// Put copies a tensor to a device. The caller deletes the buffer.
func Put(device *runtime.Queue, t *Tensor) (*runtime.Buffer, error) {
	if err := checkData(t); err != nil {
		return nil, err
	}
	array := runtime.HostArray{Type: t.Type, Data: unsafe.Pointer(unsafe.SliceData(t.Data))}
	if t.IsSplat() {
		array.Strides = make([]int64, t.Type.Rank())
	}
	return device.Put(array)
}

func checkData(t *Tensor) error {
	if !t.IsSplat() && int64(len(t.Data)) != t.Type.Bytes() {
		return diag.Errorf(diag.Invalid, diag.Loc{}, "%v has %d bytes of data, want %d", t.Type, len(t.Data), t.Type.Bytes())
	}
	return nil
}

// Get waits for a buffer and copies it to the host.
func Get(buffer *runtime.Buffer) (*Tensor, error) {
	t := &Tensor{Type: buffer.Type(), Data: bulk.Make(buffer.Type().Bytes())}
	if err := read(buffer, t.Data); err != nil {
		return nil, err
	}
	return t, nil
}

func read(buffer *runtime.Buffer, target []byte) error {
	done, err := buffer.Read(target)
	if err != nil {
		return err
	}
	return done.Await()
}

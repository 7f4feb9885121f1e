package glia

import (
	"slices"

	"glia/internal/bulk"
	"glia/passes"
	"glia/runtime"
	"glia/stablehlo"
	"glia/stablehlo/diag"
)

// Signature returns the types that Run takes and returns. With several partitions they are those of the whole tensors,
// and with several replicas each has one more dimension in front, with a position for each replica.
func (e *Executable) Signature() (params, results []stablehlo.Type) {
	wholes := func(ports []passes.Port) (types []stablehlo.Type) {
		for _, port := range ports {
			types = append(types, port.Whole)
		}
		return types
	}
	in, out := passes.Ports(e.grid, e.Params, e.Results)
	return wholes(in), wholes(out)
}

// Run gives each rank its shards of the arguments, runs the program, and assembles the results.
func (e *Executable) Run(args ...*Tensor) ([]*Tensor, error) {
	in, out := passes.Ports(e.grid, e.Params, e.Results)
	if err := e.checkWhole(args, in, out); err != nil {
		return nil, err
	}
	inputs := make([][]*Tensor, len(e.Devices))
	for rank := range inputs {
		for i, arg := range args {
			inputs[rank] = append(inputs[rank], shardOf(arg, in[i], rank))
		}
	}
	outputs, err := e.runOnDevices(inputs, nil)
	defer deleteAll(outputs)
	if err != nil {
		return nil, err
	}
	results := make([]*Tensor, len(out))
	for i, port := range out {
		var shards []*runtime.Buffer
		for ofRank := range slices.Chunk(outputs, len(out)) {
			shards = append(shards, ofRank[i])
		}
		if results[i], err = assemble(shards, port); err != nil {
			return nil, err
		}
	}
	return results, nil
}

func (e *Executable) checkWhole(args []*Tensor, in, out []passes.Port) error {
	if slices.ContainsFunc(slices.Concat(in, out), func(p passes.Port) bool { return p.Unreduced }) {
		return diag.Errorf(diag.Unsupported, diag.Loc{}, "%s: a parameter or result is unreduced, so it has only each rank's terms, and no whole tensor", e.Name)
	}
	if len(args) != len(in) {
		return diag.Errorf(diag.Invalid, diag.Loc{}, "%s: got %d arguments, want %d", e.Name, len(args), len(in))
	}
	for i, arg := range args {
		if !arg.Type.Equal(in[i].Whole) {
			return diag.Errorf(diag.Invalid, diag.Loc{}, "%s: argument %d is %v, want %v", e.Name, i, arg.Type, in[i].Whole)
		}
		if err := checkData(arg); err != nil {
			return err
		}
	}
	return nil
}

func shardOf(whole *Tensor, port passes.Port, rank int) *Tensor {
	if whole.IsSplat() {
		return &Tensor{Type: port.Shard, Data: whole.Data}
	}
	if start, end := port.FirstRun(int64(rank)); end-start == port.Shard.Bytes() {
		return &Tensor{Type: port.Shard, Data: whole.Data[start:end]}
	}
	data := bulk.Make(port.Shard.Bytes())[:0]
	for start, end := range port.Runs(int64(rank)) {
		data = append(data, whole.Data[start:end]...)
	}
	return &Tensor{Type: port.Shard, Data: data}
}

// assemble joins the shards of all ranks. Of several copies of a shard it takes the first rank's, as JAX does.
func assemble(shards []*runtime.Buffer, port passes.Port) (*Tensor, error) {
	data, taken := bulk.Make(port.Whole.Bytes()), map[int64]bool{}
	for rank, shard := range shards {
		start, end := port.FirstRun(int64(rank))
		if taken[start] {
			continue
		}
		taken[start] = true
		if end-start == port.Shard.Bytes() {
			if err := read(shard, data[start:end]); err != nil {
				return nil, err
			}
			continue
		}
		pieces, err := Get(shard)
		if err != nil {
			return nil, err
		}
		for start, end := range port.Runs(int64(rank)) {
			pieces.Data = pieces.Data[copy(data[start:end], pieces.Data):]
		}
	}
	return &Tensor{Type: port.Whole, Data: data}, nil
}

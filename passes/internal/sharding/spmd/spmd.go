// Package spmd emits the code by which a device finds its place in a layout and changes layouts with the others.
package spmd

import (
	"math"
	"slices"

	"glia/passes/internal/expr"
	"glia/passes/internal/rewrite"
	"glia/passes/internal/sharding/layout"
	hlo "glia/stablehlo"
	"glia/stablehlo/dtype"
)

// Emitter emits into one region of a program that every device runs.
type Emitter struct {
	hlo.Builder
	Replicas, Partitions int64
	Manual               layout.Axes // along these, devices compute different things
}

// Expr starts a formula.
func (e *Emitter) Expr(v *hlo.Value) expr.Expr { return expr.Of(&e.Builder, v) }

// IndexType returns a signed type that holds every number up to size, and one more.
func IndexType(size int64) dtype.DType {
	if size < math.MaxInt32 {
		return dtype.I32
	}
	return dtype.I64
}

// Device emits the number of this partition, as a ui32 scalar.
func (e *Emitter) Device() expr.Expr {
	return e.Expr(e.Value(hlo.PartitionID, hlo.Tensor(dtype.U32), nil))
}

// Index emits this device's layout.Axes.Index, as a ui32 scalar.
func (e *Emitter) Index(axes layout.Axes) expr.Expr {
	device := e.Device()
	index := device.Like(0)
	for _, a := range axes.Merged() {
		position := device
		if a.Order != nil {
			position = e.Expr(e.Constant(Table(a.Order.Positions, e.Partitions))).Window(0, device, 1).Reshape().To(dtype.U32)
		}
		index = index.Mul(a.Size).Add(position.Div(a.Stride).Apply(hlo.Remainder, a.Size))
	}
	return index
}

// Offset emits the position at which this device's shard begins, in a dimension whose shards have the given size.
func (e *Emitter) Offset(axes layout.Axes, size int64) expr.Expr {
	return e.Index(axes).To(IndexType(size * axes.Size())).Mul(size)
}

// neutrals holds the combiners that count how often they see a value, with the value that each ignores.
var neutrals = map[hlo.Opcode]float64{hlo.Add: math.Copysign(0, -1), hlo.Xor: 0, hlo.Multiply: 1}

// Neutral emits a value that changes nothing in a reduction that x takes part in.
func (e *Emitter) Neutral(x *hlo.Value, combiner hlo.Opcode) *hlo.Value {
	neutral, counts := neutrals[combiner]
	if l := rewrite.SplatOf(x); !counts || neutral == 0 && l != nil && slices.Max(l.Data) == 0 {
		return x
	}
	return e.ignored(x.Type, combiner)
}

func (e *Emitter) ignored(t hlo.Type, combiner hlo.Opcode) *hlo.Value {
	return e.Convert(e.Float(t.WithDType(dtype.F32), neutrals[combiner]), t.DType)
}

// Once emits terms that a combiner joins, along the axes, to x.
func (e *Emitter) Once(x *hlo.Value, axes layout.Axes, combiner hlo.Opcode) *hlo.Value {
	neutral := e.Neutral(x, combiner)
	if neutral == x {
		return x
	}
	return e.Select(e.Index(axes).Is("EQ", 0).Spread(x.Type.Shape).Value, x, neutral)
}

// Clear emits x with no bit set where pred holds, which is a term that an Or ignores.
func (e *Emitter) Clear(x *hlo.Value, pred expr.Expr) *hlo.Value {
	return e.bitwise(x, func(bits *hlo.Value) *hlo.Value { return e.Expr(bits).Unless(pred, 0).Value })
}

// bitwise emits f applied to the bits of x, as integers, and the outcome in x's element type again.
func (e *Emitter) bitwise(x *hlo.Value, f func(bits *hlo.Value) *hlo.Value) *hlo.Value {
	switch t := x.Type; {
	case t.DType.IsComplex():
		re, im := e.bitwise(e.Value(hlo.Real, t.Part(), nil, x), f), e.bitwise(e.Value(hlo.Imag, t.Part(), nil, x), f)
		return e.Value(hlo.Complex, re.Type.WithDType(t.DType), nil, re, im)
	case t.DType.IsFloat():
		return e.Bitcast(f(e.Expr(x).Bits().Value), t.DType)
	default:
		return f(x)
	}
}

// Table returns the i64 literal that holds the numbers.
func Table(numbers []int64, shape ...int64) *hlo.Literal {
	return hlo.Integers(hlo.Tensor(dtype.I64, shape...), numbers)
}

// betweenPartitions returns the attributes of an op that reads the rows as partitions, because it has a channel.
func betweenPartitions(name string, rows [][]int64) hlo.Attrs {
	return hlo.Attrs{
		{Name: "channel_id", Value: hlo.I64(1)},
		{Name: name, Value: Table(slices.Concat(rows...), int64(len(rows)), int64(len(rows[0])))},
	}
}

// betweenRanks returns the groups along the axes for an op that can keep replicas apart only by naming every rank.
func (e *Emitter) betweenRanks(axes layout.Axes) hlo.Attrs {
	var groups [][]int64
	for replica := range e.Replicas {
		for _, group := range axes.Groups(e.Partitions) {
			for i := range group {
				group[i] += replica * e.Partitions
			}
			groups = append(groups, group)
		}
	}
	return betweenPartitions("replica_groups", groups).With("use_global_device_ids", hlo.BoolAttr(true))
}

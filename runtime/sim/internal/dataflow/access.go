package dataflow

import (
	"glia/codegen/isa"
	"glia/runtime/sim/internal/alu"
	"glia/runtime/sim/internal/vec"
)

// offset returns base plus the current position times strides times scale. It adds outer loops first, so that each
// term is computed in its own loop. With fromTile, positions count from the start of the tile.
func (e *emitter) offset(base vec.Value, strides []int64, scale int64, fromTile bool, skip isa.Axis) vec.Value {
	add := func(position vec.Value, stride int64) {
		if stride != 0 {
			base = e.Do(vec.IAdd, base, e.Do(vec.IMul, position, e.Int(stride*scale)))
		}
	}
	if !fromTile {
		for a, stride := range strides {
			add(e.start[a], stride)
		}
	}
	for _, a := range e.open {
		if a != skip {
			add(e.at[a], strides[a])
		}
	}
	return base
}

// address returns the place of v's element at the current position.
func (e *emitter) address(v *view) vec.Address {
	base := e.Param(ArgScratch)
	if v.buffer != nil {
		base = e.base(v.buffer)
	}
	at, indexed := vec.Address{Offset: v.offset}, isa.NoAxis
	if last := len(e.open) - 1; last >= 0 && v.strides[e.open[last]] == 1 {
		indexed = e.open[last]
		at.Index, at.Scale = e.at[indexed], uint8(v.dtype.Size())
	}
	at.Base = e.offset(base, v.strides, v.dtype.Size(), v.buffer == nil, indexed)
	return at
}

// pointer returns an address as one Int.
func (e *emitter) pointer(at vec.Address) vec.Value {
	pointer := e.Do(vec.IAdd, at.Base, e.Int(at.Offset))
	if at.Index != vec.None {
		pointer = e.Do(vec.IAdd, pointer, e.Do(vec.IMul, at.Index, e.Int(int64(at.Scale))))
	}
	return pointer
}

func (e *emitter) inScratch(offset int64) vec.Address {
	return vec.Address{Base: e.Param(ArgScratch), Offset: offset}
}

// active returns the mask of the lanes in use.
func (e *emitter) active() vec.Value {
	switch {
	case e.count != vec.None:
		return e.Do(vec.LtS, e.Iota(vec.V32), e.Splat(vec.V32, e.count))
	case e.stage.vector == isa.NoAxis:
		return e.Do(vec.Eq, e.Iota(vec.V32), e.Const(vec.V32, 0))
	default:
		return e.Const(vec.Mask, 1)
	}
}

// laneOffsets returns lane*stride in each lane.
func (e *emitter) laneOffsets(t vec.Type, stride int64) vec.Value {
	return e.Do(vec.Mul, e.Iota(t), e.Const(t, uint64(stride)))
}

// indexType is the type of a gather's offsets.
func (e *emitter) indexType() vec.Type {
	if e.wide {
		return vec.V64
	}
	return vec.V32
}

// read returns the elements of v in the current lanes.
func (e *emitter) read(v *view) vec.Value {
	if value := e.recall(v); value != vec.None {
		return value
	}
	at := e.address(v)
	e.prefetch(v, at)
	return e.readAt(v, at)
}

func (e *emitter) readAt(v *view, at vec.Address) vec.Value {
	elem, stride := alu.Elem(v.dtype), v.stride(e.stage.vector)
	var loaded vec.Value
	switch {
	case stride == 0:
		loaded = e.Broadcast(elem, at)
	case isRun(stride) || e.isShuffled(stride) && e.count == vec.None:
		loaded = e.loadStrided(elem, at, stride)
	default:
		at = vec.Address{Base: e.pointer(at), Index: e.laneOffsets(e.indexType(), stride), Scale: uint8(elem.Size())}
		loaded = e.Gather(elem, at, e.active())
	}
	return alu.Unpack(e.Builder, v.dtype, loaded)
}

// write stores the current lanes of value in v.
func (e *emitter) write(v *view, value vec.Value) {
	if e.tiny {
		e.remember(v, value)
	}
	at := e.address(v)
	if elem := alu.Elem(v.dtype); elem >= vec.E32 && e.bypassesCache(v) {
		e.Stream(elem, at, alu.Pack(e.Builder, v.dtype, value))
		return
	}
	e.prefetch(v, at)
	e.writeAt(v, at, value)
}

func (e *emitter) writeAt(v *view, at vec.Address, value vec.Value) {
	elem, stride := alu.Elem(v.dtype), v.stride(e.stage.vector)
	value = alu.Pack(e.Builder, v.dtype, value)
	switch {
	case stride == 0:
		e.StoreSome(elem, at, value, e.Int(1))
	case stride == 1 && (e.count == vec.None || v.buffer == nil):
		e.Store(elem, at, value)
	case stride == 1:
		e.StoreSome(elem, at, value, e.count)
	default:
		line, first, count := e.inScratch(e.newLine()), e.pointer(at), e.count
		if count == vec.None {
			count = e.Int(e.lanes)
		}
		e.Store(elem, line, value)
		e.For(e.Int(0), count, 1, func(lane vec.Value) {
			line.Index, line.Scale = lane, uint8(elem.Size())
			to := vec.Address{Base: first, Index: e.Do(vec.IMul, lane, e.Int(stride)), Scale: line.Scale}
			e.StoreInt(elem, to, e.LoadInt(elem, line))
		})
	}
}

package runtime

import (
	"encoding/binary"
	"math"
	"slices"
	"unsafe"

	"glia/internal/bulk"
	"glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

// HostArray is a tensor in host memory, laid out as NumPy allows.
type HostArray struct {
	Type    stablehlo.Type
	Data    unsafe.Pointer // the element at index 0
	Strides []int64        // in bytes, of any sign; nil for dense row-major
}

func (a HostArray) check() error {
	if a.Strides != nil && len(a.Strides) != a.Type.Rank() {
		return diag.Errorf(diag.Invalid, diag.Loc{}, "%v has %d strides, want %d", a.Type, len(a.Strides), a.Type.Rank())
	}
	bytes := a.Type.DType.Size()
	for _, size := range a.Type.Shape {
		if size < 0 {
			return diag.Errorf(diag.Invalid, diag.Loc{}, "a dimension has size %d, want at least 0", size)
		}
		if size > math.MaxInt64/bytes {
			return diag.Errorf(diag.Exhausted, diag.Loc{}, "the size of %v overflows", a.Type)
		}
		bytes *= max(size, 1)
	}
	return nil
}

// axis is a dimension of a copy, with the bytes between neighbours on each side.
type axis struct{ size, from, to int64 }

// axes returns the fewest axes that describe the copy, outermost first. There are at least two.
func (a HostArray) axes() []axis {
	element := a.Type.DType.Size()
	axes := []axis{{1, element, element}}
	to := element
	for d, size := range slices.Backward(a.Type.Shape) {
		inner := &axes[len(axes)-1]
		switch {
		case a.Strides == nil || size == 1 || a.Strides[d] == inner.size*inner.from:
			inner.size *= size
		case inner.size == 1:
			*inner = axis{size, a.Strides[d], to}
		default:
			axes = append(axes, axis{size, a.Strides[d], to})
		}
		to *= size
	}
	if len(axes) == 1 {
		axes = append(axes, axis{size: 1})
	}
	slices.Reverse(axes)
	return axes
}

// pack writes the array in the form that programs expect: dense, row-major, and with spare bits clear.
func (a HostArray) pack(target []byte) {
	if len(target) == 0 {
		return
	}
	axes := a.axes()
	// The axis along which the source is densest goes next to the last, so that a transpose is done in square tiles.
	rows := len(axes) - 2
	for d, candidate := range axes[:rows] {
		if distance(candidate) < distance(axes[rows]) && distance(candidate) < distance(axes[rows+1]) {
			axes[d], axes[rows] = axes[rows], axes[d]
		}
	}
	if last := axes[len(axes)-1]; last.from == last.to && last.size*last.to == int64(len(target)) {
		bulk.Copy(target, unsafe.Slice((*byte)(a.Data), len(target)))
	} else {
		copyPlanes(unsafe.Pointer(&target[0]), a.Data, axes, planeCopiers[a.Type.DType.Size()])
	}
	if a.Type.DType.Bits() < 8 {
		clearSpareBits(target, a.Type.DType)
	}
}

func distance(a axis) int64 { return max(a.from, -a.from) }

type planeCopier func(to, from unsafe.Pointer, rows, columns axis)

// planeCopiers is keyed by element size. Byte arrays, because the host's elements need not be aligned.
var planeCopiers = map[int64]planeCopier{
	1: copyPlane[[1]byte], 2: copyPlane[[2]byte], 4: copyPlane[[4]byte], 8: copyPlane[[8]byte], 16: copyPlane[[16]byte],
}

func copyPlanes(to, from unsafe.Pointer, axes []axis, plane planeCopier) {
	if len(axes) == 2 {
		plane(to, from, axes[0], axes[1])
		return
	}
	for i := range axes[0].size {
		copyPlanes(unsafe.Add(to, i*axes[0].to), unsafe.Add(from, i*axes[0].from), axes[1:], plane)
	}
}

func copyPlane[T any](to, from unsafe.Pointer, rows, columns axis) {
	const tile = 16
	width := columns.size
	if distance(rows) < distance(columns) && columns.from != columns.to {
		width = tile
	}
	for top := int64(0); top < rows.size; top += tile {
		for left := int64(0); left < columns.size; left += width {
			for row := top; row < min(top+tile, rows.size); row++ {
				target := unsafe.Slice((*T)(unsafe.Add(to, row*rows.to+left*columns.to)), min(width, columns.size-left))
				copyRow(target, unsafe.Add(from, row*rows.from+left*columns.from), columns)
			}
		}
	}
}

func copyRow[T any](target []T, from unsafe.Pointer, columns axis) {
	if columns.from == columns.to {
		copy(target, unsafe.Slice((*T)(from), len(target)))
		return
	}
	for i := range target {
		target[i] = *(*T)(unsafe.Add(from, int64(i)*columns.from))
	}
}

// clearSpareBits makes elements narrower than a byte canonical, eight at a time. Any byte but 0 is a true Bool.
func clearSpareBits(elements []byte, t dtype.DType) {
	const ones, low7 = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f
	mask := t.Truncate(0xff) * ones
	canonical := func(word uint64) uint64 {
		if t == dtype.Bool {
			word = (word&low7 + low7 | word) >> 7
		}
		return word & mask
	}
	for ; len(elements) >= 8; elements = elements[8:] {
		binary.LittleEndian.PutUint64(elements, canonical(binary.LittleEndian.Uint64(elements)))
	}
	for i, element := range elements {
		elements[i] = byte(canonical(uint64(element)))
	}
}

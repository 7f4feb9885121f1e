package runtime

import (
	"errors"
	"unsafe"

	"glia/stablehlo"
)

// Reorder is CopyTo for a buffer whose dimensions lie in memory in one order, and are wanted in another.
// The host moves the elements.
func (b *Buffer) Reorder(q *Queue, from, to stablehlo.DimOrder) (*Buffer, error) {
	strides := from.Inverse().Arrange(stablehlo.Strides(from.Arrange(b.typ.Shape)))
	for d := range strides {
		strides[d] *= b.typ.DType.Size()
	}
	array := HostArray{Type: b.typ.WithShape(to.Arrange(b.typ.Shape)...), Strides: to.Arrange(strides)}
	return b.copyTo(q, func(target, source Memory) (err error) {
		readErr := source.Read(func(contents []byte) {
			array.Data = unsafe.Pointer(unsafe.SliceData(contents))
			err = target.Write(array.pack)
		})
		return errors.Join(readErr, err)
	})
}

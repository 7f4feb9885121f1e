package npy

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glia/stablehlo"
	"glia/stablehlo/dtype"
)

// NumPy wrote the fixtures. All but those named after a type hold arange(24) of this type.
var counting = stablehlo.Tensor(dtype.I16, 2, 3, 4)

func fixture(t *testing.T, name string) []byte {
	file, err := os.ReadFile("testdata/" + name + ".npy")
	require.NoError(t, err)
	return file
}

func TestEveryLayoutDecodesAndEncodesAsThePlainOne(t *testing.T) {
	for _, name := range []string{"plain", "fortran", "big_endian", "version2"} {
		tensor, err := Decode(fixture(t, name), counting)
		require.NoError(t, err, name)
		for i := range counting.Elements() {
			assert.Equal(t, i, tensor.Int(i), name)
		}
		assert.Equal(t, fixture(t, "plain"), Encode(tensor), name)
	}
}

func TestBfloat16IsOpaqueBytes(t *testing.T) {
	tensor, err := Decode(fixture(t, "bfloat16"), stablehlo.Tensor(dtype.BF16, 2))
	require.NoError(t, err)
	assert.Equal(t, []byte{0x80, 0x3f, 0x00, 0xc0}, tensor.Data)
	assert.Equal(t, fixture(t, "bfloat16"), Encode(tensor))
}

func TestFloat8E5M2IsReadAsNumPyWritesIt(t *testing.T) {
	tensor, err := Decode(fixture(t, "float8_e5m2"), stablehlo.Tensor(dtype.F8E5M2, 2))
	require.NoError(t, err)
	assert.Equal(t, []byte{0x3c, 0x3c}, tensor.Data)
	_, err = Decode(fixture(t, "float8_e5m2"), stablehlo.Tensor(dtype.F8E4M3FN, 2))
	assert.ErrorContains(t, err, "are f1 (2,), want V1 (2,)")
}

func TestOtherTypesAreRefused(t *testing.T) {
	_, err := Decode(fixture(t, "plain"), counting.WithDType(dtype.BF16))
	require.EqualError(t, err, "the array's dtype and shape are i2 (2, 3, 4), want V2 (2, 3, 4) for tensor<2x3x4xbf16>")
	_, err = Decode(fixture(t, "plain"), counting.WithShape(24))
	require.ErrorContains(t, err, "want i2 (24,)")
}

func TestDamagedFilesAreRefusedOrRead(t *testing.T) {
	for n := range fixture(t, "fortran") {
		_, err := Decode(fixture(t, "fortran")[:n], counting)
		require.Error(t, err, "cut at byte %d", n)

		file := fixture(t, "fortran")
		file[n] ^= 0xff
		if tensor, err := Decode(file, counting); err == nil {
			assert.Len(t, tensor.Data, 48, "byte %d inverted", n)
		}
	}
}

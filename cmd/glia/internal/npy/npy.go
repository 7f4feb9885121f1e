// Package npy converts between tensors and NumPy's .npy format.
//
// NumPy saves an element type that it lacks, such as bfloat16, as opaque bytes, so a file cannot say what it holds.
// Decode therefore takes the type from its caller.
package npy

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"glia/stablehlo"
	"glia/stablehlo/dtype"
)

const (
	magic     = "\x93NUMPY"
	alignment = 64 // of the elements in a file
)

var codes = map[dtype.DType]string{
	dtype.Bool: "b1",
	dtype.I8:   "i1", dtype.I16: "i2", dtype.I32: "i4", dtype.I64: "i8",
	dtype.U8: "u1", dtype.U16: "u2", dtype.U32: "u4", dtype.U64: "u8",
	dtype.F16: "f2", dtype.F32: "f4", dtype.F64: "f8",
	dtype.C64: "c8", dtype.C128: "c16",
}

// The header is a Python dictionary, whose keys may come in any order.
var (
	typeField  = regexp.MustCompile(`'descr':\s*'([<>|=])([^']*)'`)
	orderField = regexp.MustCompile(`'fortran_order':\s*(True|False)`)
	shapeField = regexp.MustCompile(`'shape':\s*\(([\d,\s]*)\)`)
	number     = regexp.MustCompile(`\d+`)
)

func code(t dtype.DType) string {
	if code, ok := codes[t]; ok {
		return code
	}
	return fmt.Sprintf("V%d", t.Size())
}

func tuple(sizes []string) string {
	if len(sizes) == 1 {
		return "(" + sizes[0] + ",)"
	}
	return "(" + strings.Join(sizes, ", ") + ")"
}

func shapeTuple(shape []int64) string {
	sizes := make([]string, len(shape))
	for d, size := range shape {
		sizes[d] = strconv.FormatInt(size, 10)
	}
	return tuple(sizes)
}

// Encode returns the file that holds t, which stores every element.
func Encode(t *stablehlo.Literal) []byte {
	const version = "\x01\x00"
	header := fmt.Sprintf("{'descr': '<%s', 'fortran_order': False, 'shape': %s, }", code(t.Type.DType), shapeTuple(t.Type.Shape))
	unpadded := len(magic+version) + 2 + len(header) + 1
	header += strings.Repeat(" ", -unpadded&(alignment-1)) + "\n"
	return slices.Concat([]byte(magic+version), binary.LittleEndian.AppendUint16(nil, uint16(len(header))), []byte(header), t.Data)
}

// Decode returns the tensor of type t that a file holds, in either byte order and in C or Fortran order.
// It takes over the file's bytes.
func Decode(file []byte, t stablehlo.Type) (*stablehlo.Literal, error) {
	header, data, err := split(file)
	if err != nil {
		return nil, err
	}
	element, order, shape := typeField.FindStringSubmatch(header), orderField.FindStringSubmatch(header), shapeField.FindStringSubmatch(header)
	if element == nil || order == nil || shape == nil {
		return nil, fmt.Errorf("the header %.100q does not describe an array of numbers", strings.TrimSpace(header))
	}
	if element[2] == "f1" && t.DType == dtype.F8E5M2 { // the one type that ml_dtypes calls a float, and np.load then refuses
		element[2] = code(t.DType)
	}
	found := element[2] + " " + tuple(number.FindAllString(shape[1], -1))
	if want := code(t.DType) + " " + shapeTuple(t.Shape); found != want {
		return nil, fmt.Errorf("the array's dtype and shape are %.100s, want %s for %v", found, want, t)
	}
	if int64(len(data)) != t.Bytes() {
		return nil, fmt.Errorf("the array has %d bytes of data, want %d", len(data), t.Bytes())
	}
	if element[1] == ">" {
		for value := range slices.Chunk(data, int(t.Part().DType.Size())) {
			slices.Reverse(value)
		}
	}
	if order[1] == "True" {
		data = fromColumnMajor(data, t)
	}
	return &stablehlo.Literal{Type: t, Data: data}, nil
}

func split(file []byte) (header string, data []byte, err error) {
	rest, ok := bytes.CutPrefix(file, []byte(magic))
	if !ok || len(rest) < 6 {
		return "", nil, errors.New("this is not a .npy file")
	}
	var length int64
	switch version := rest[0]; version {
	case 1:
		length, rest = int64(binary.LittleEndian.Uint16(rest[2:])), rest[4:]
	case 2, 3:
		length, rest = int64(binary.LittleEndian.Uint32(rest[2:])), rest[6:]
	default:
		return "", nil, fmt.Errorf("the format's version is %d, want 1 to 3", version)
	}
	if length > int64(len(rest)) {
		return "", nil, errors.New("the file ends inside its header")
	}
	return string(rest[:length]), rest[length:], nil
}

func fromColumnMajor(data []byte, t stablehlo.Type) []byte {
	size, strides := t.DType.Size(), stablehlo.Strides(t.Shape)
	rowMajor := make([]byte, len(data))
	for from := range t.Elements() {
		to, rest := int64(0), from
		for d, extent := range t.Shape {
			to, rest = to+rest%extent*strides[d], rest/extent
		}
		copy(rowMajor[to*size:], data[from*size:][:size])
	}
	return rowMajor
}

package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"

	"glia"
	"glia/cmd/glia/internal/npy"
	"glia/internal/bulk"
	"glia/parser"
	"glia/stablehlo"
	"glia/stablehlo/diag"
)

// randomIntegers is the bound of random integers: small, so that as indices most are in range.
const randomIntegers = 8

// usualHeaderBytes is room enough for what comes before the elements in most .npy files.
const usualHeaderBytes = 256

// arguments returns a tensor for each parameter. Together they must fit in room bytes.
func arguments(params []stablehlo.Type, args []string, seed uint64, room int64) ([]*glia.Tensor, error) {
	if len(args) > len(params) {
		return nil, usagef("got %d arguments, want at most %d", len(args), len(params))
	}
	left := room
	for _, t := range params {
		if left -= t.Bytes(); left < 0 {
			return nil, fmt.Errorf("the arguments need more than the %d GiB of HBM that the program's devices have", room>>30)
		}
	}
	tensors := make([]*glia.Tensor, len(params))
	for i, t := range params {
		var err error
		switch {
		case i >= len(args) || args[i] == "_":
			// A stream for each position, so that giving one argument does not change the others.
			tensors[i] = randomTensor(t, rand.New(rand.NewPCG(seed, uint64(i))))
		case strings.HasSuffix(args[i], ".npy"):
			tensors[i], err = readNPY(args[i], t)
		default:
			tensors[i], err = parseLiteral(args[i], t)
		}
		if err != nil {
			return nil, fmt.Errorf("argument %d: %w", i, err)
		}
	}
	return tensors, nil
}

func randomTensor(t stablehlo.Type, random *rand.Rand) *glia.Tensor {
	const word = 8
	data := bulk.Make(t.Bytes() + word)
	for part, at := t.Part().DType, int64(0); at < t.Bytes(); at += part.Size() {
		bits := part.Truncate(random.Uint64N(randomIntegers))
		if part.IsFloat() {
			bits = part.FromFloat(random.NormFloat64())
		}
		binary.LittleEndian.PutUint64(data[at:], bits)
	}
	return &glia.Tensor{Type: t, Data: data[:t.Bytes()]}
}

func readNPY(path string, t stablehlo.Type) (*glia.Tensor, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it is only read
	contents := bytes.NewBuffer(bulk.Make(t.Bytes() + usualHeaderBytes + bytes.MinRead)[:0])
	if _, err := contents.ReadFrom(file); err != nil {
		return nil, err
	}
	tensor, err := npy.Decode(contents.Bytes(), t)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return tensor, nil
}

// parseLiteral reads "[1, 2]", "dense<[1, 2]>" or "dense<[1, 2]> : tensor<2xi32>" as the parser reads a constant.
func parseLiteral(text string, t stablehlo.Type) (*glia.Tensor, error) {
	literal := text
	if !strings.Contains(literal, "dense<") {
		literal = "dense<" + literal + ">"
	}
	if !strings.Contains(literal, ":") {
		literal += " : " + t.String()
	}
	tensor, err := parser.ParseLiteral("", literal)
	if failure, ok := errors.AsType[*diag.Error](err); ok {
		return nil, usagef("%q is neither a .npy file nor a literal of type %v: %s", text, t, failure.Message)
	} else if err != nil {
		return nil, err
	}
	if !tensor.Type.Equal(t) {
		return nil, usagef("the literal is %v, want %v", tensor.Type, t)
	}
	return tensor, nil
}

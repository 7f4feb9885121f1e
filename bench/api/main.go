// Command api times one module through the Go API, for bench/interfaces.py.
//
//	api MODULE [NPY...]
//
// It prints three times in milliseconds: to compile and run once, to run again from host tensors to host tensors, and to
// launch on buffers that stay on the device. The last is NaN for a program with several ranks or with donation.
package main

import (
	"fmt"
	"log"
	"math"
	"os"
	"slices"
	"time"

	"glia"
	"glia/runtime"
)

const repeats = 7

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func milliseconds(f func()) float64 {
	start := time.Now()
	f()
	return time.Since(start).Seconds() * 1e3
}

func best(f func()) float64 {
	least := math.Inf(1)
	for range repeats {
		least = min(least, milliseconds(f))
	}
	return least
}

func main() {
	source := must(os.ReadFile(os.Args[1]))
	client := must(glia.Open(must(glia.ParseSettings(os.Getenv))))
	var e *glia.Executable
	compile := milliseconds(func() { e = must(client.Compile(os.Args[1], source)) })
	params, _ := e.Signature()
	var args []*glia.Tensor
	for i, t := range params {
		file := must(os.ReadFile(os.Args[2+i]))
		args = append(args, &glia.Tensor{Type: t, Data: file[int64(len(file))-t.Bytes():]})
	}
	run := func() { must(e.Run(args...)) }
	fmt.Println(compile+milliseconds(run), best(run), timeLaunch(client, e, args))
}

func timeLaunch(client *glia.Client, e *glia.Executable, args []*glia.Tensor) float64 {
	if len(e.Devices) > 1 || slices.Max(e.Aliases) >= 0 {
		return math.NaN()
	}
	var inputs []*runtime.Buffer
	for _, arg := range args {
		inputs = append(inputs, must(glia.Put(client.Devices()[0], arg)))
	}
	return best(func() {
		outputs, done, err := e.Launch(inputs, glia.LaunchOptions{})
		if err := must(done, err).Await(); err != nil {
			log.Fatal(err)
		}
		for _, output := range outputs {
			output.Delete()
		}
	})
}

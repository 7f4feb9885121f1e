package compile

import (
	"fmt"
	"strings"
)

// largePrograms are the ways in which a program can be big. Each is built at a given size and at a tenth of it.
var largePrograms = []struct {
	name  string
	size  int
	build func(size int) string
}{
	{"layers", 100_000, layers},
	{"chain", 100_000, chain},
	{"concatenate", 10_000, concatenate},
	{"signature", 10_000, signature},
	{"users", 10_000, users},
	{"updates", 5_000, updates},
	{"nested", 100, nested},
	{"carried", 2_000, carried},
	{"gradient", 10_000, gradient},
	{"unlike", 10_000, unlike},
	{"fan", 10_000, fan},
	{"branches", 2_000, branches},
	{"loops", 2_000, loops},
	{"calls", 10_000, calls},
	{"variadic", 2_000, variadic},
}

// typeNames spells out the types that the programs abbreviate, and spares the word LT.
var typeNames = strings.NewReplacer("LT", "LT", "T", "tensor<64x64xf32>", "R", "tensor<1x64xf32>", "I", "tensor<i32>")

// join gives n copies of text, in which @ counts from 0 and # from 1.
func join(n int, text, separator string) string {
	copies := make([]string, n)
	for i := range copies {
		copies[i] = strings.ReplaceAll(strings.ReplaceAll(text, "@", fmt.Sprint(i)), "#", fmt.Sprint(i+1))
	}
	return strings.Join(copies, separator)
}

func repeat(n int, text string) string { return join(n, text, "") }

func list(n int, text string) string { return join(n, text, ", ") }

func function(params, body, results, types string) string {
	return typeNames.Replace(fmt.Sprintf("func.func @main(%s) -> (%s) {%s\n  return %s : %[2]s\n}", params, types, body, results))
}

// layers has so many ops, in blocks that each normalise, multiply, look up and update.
func layers(ops int) string {
	const zero = `
  %zero = stablehlo.constant dense<0.0> : tensor<f32>`
	const block = `
  %sq@ = stablehlo.multiply %x@, %x@ : T
  %sum@ = stablehlo.reduce(%sq@ init: %zero) applies stablehlo.add across dimensions = [1] : (T, tensor<f32>) -> tensor<64xf32>
  %scale@ = stablehlo.rsqrt %sum@ : tensor<64xf32>
  %wide@ = stablehlo.broadcast_in_dim %scale@, dims = [0] : (tensor<64xf32>) -> T
  %norm@ = stablehlo.multiply %x@, %wide@ : T
  %dot@ = stablehlo.dot_general %norm@, %w, contracting_dims = [1] x [0] : (T, T) -> T
  %act@ = stablehlo.tanh %dot@ : T
  %row@ = stablehlo.dynamic_slice %act@, %i, %i, sizes = [1, 64] : (T, I, I) -> R
  %set@ = stablehlo.dynamic_update_slice %x@, %row@, %i, %i : (T, R, I, I) -> T
  %x# = stablehlo.add %set@, %act@ : T`
	return function("%x0: T, %w: T, %i: I", zero+repeat(ops/10, block), fmt.Sprintf("%%x%d", ops/10), "T")
}

// chain has so many elementwise ops in a row.
func chain(ops int) string {
	const pair = `
  %p@ = stablehlo.multiply %x@, %w : T
  %x# = stablehlo.add %p@, %x@ : T`
	return function("%x0: T, %w: T", repeat(ops/2, pair), fmt.Sprintf("%%x%d", ops/2), "T")
}

// concatenate joins so many pieces, each computed from a row of its own.
func concatenate(pieces int) string {
	whole := fmt.Sprintf("tensor<%dx64xf32>", pieces)
	body := repeat(pieces, `
  %row@ = stablehlo.slice %x [@:#, 0:64] : (`+whole+`) -> R
  %p@ = stablehlo.multiply %row@, %w : R`)
	body += "\n  %all = stablehlo.concatenate " + list(pieces, "%p@") + ", dim = 0 : (" + list(pieces, "R") + ") -> " + whole
	return function("%x: "+whole+", %w: R", body, "%all", whole)
}

// signature has so many parameters and as many results, like an optimiser's step.
func signature(n int) string {
	return function(list(n, "%x@: T"), repeat(n, "\n  %y@ = stablehlo.multiply %x@, %x@ : T"), list(n, "%y@"), list(n, "T"))
}

// users has one computed value with so many users.
func users(n int) string {
	const use = `
  %c@ = stablehlo.constant dense<#.5> : T
  %p@ = stablehlo.multiply %shared, %c@ : T
  %x# = stablehlo.maximum %x@, %p@ : T`
	return function("%x0: T", "\n  %shared = stablehlo.tanh %x0 : T"+repeat(n, use), fmt.Sprintf("%%x%d", n), "T")
}

// updates writes so many rows of one array, one after another.
func updates(n int) string {
	const update = `
  %i# = stablehlo.add %i@, %step : I
  %x# = stablehlo.dynamic_update_slice %x@, %row, %i#, %step : (T, R, I, I) -> T`
	return function("%x0: T, %row: R, %i0: I, %step: I", repeat(n, update), fmt.Sprintf("%%x%d", n), "T")
}

// nested has loops so many deep.
func nested(depth int) string {
	body := fmt.Sprintf("\n  %%r%d:2 = stablehlo.optimization_barrier %%n, %%x%[1]d : I, T", depth)
	for i := depth - 1; i >= 0; i-- {
		body = fmt.Sprintf(`
  %%r%[1]d:2 = stablehlo.while(%%i%[1]d = %%step, %%x%[2]d = %%x%[1]d) : I, T cond {
  %%more = stablehlo.compare LT, %%i%[1]d, %%n : (I, I) -> tensor<i1>
  stablehlo.return %%more : tensor<i1>
  } do {%[3]s
  %%next = stablehlo.add %%i%[1]d, %%step : I
  %%y = stablehlo.tanh %%r%[2]d#1 : T
  stablehlo.return %%next, %%y : I, T
  }`, i, i+1, body)
	}
	return function("%x0: T, %n: I, %step: I", body, "%r0#1", "T")
}

// carried has one loop that changes so many arrays, each with the help of the next.
func carried(n int) string {
	types := list(n, "T")
	results := list(n, "%r@")
	body := fmt.Sprintf(`
  %s, %%end = stablehlo.while(%s, %%i = %%step) : %s, I cond {
  %%more = stablehlo.compare LT, %%i, %%n : (I, I) -> tensor<i1>
  stablehlo.return %%more : tensor<i1>
  } do {
  %%x%d = stablehlo.tanh %%x0 : T%s
  %%next = stablehlo.add %%i, %%step : I
  stablehlo.return %s, %%next : %[3]s, I
  }`, results, list(n, "%x@ = %a@"), types, n, repeat(n, "\n  %y@ = stablehlo.add %x@, %x# : T"), list(n, "%y@"))
	return function(list(n, "%a@: T")+", %n: I, %step: I", body, results, types)
}

// gradient keeps the outputs of so many layers alive, and then uses them last to first.
func gradient(n int) string {
	const product = "\n  %%%s%d = stablehlo.dot_general %%%[1]s%[3]d, %%%s, contracting_dims = [1] x [0] : (T, T) -> T"
	var body strings.Builder
	for i := range n {
		fmt.Fprintf(&body, product, "x", i+1, i, "x0")
	}
	fmt.Fprintf(&body, "\n  %%g0 = stablehlo.negate %%x%d : T", n)
	for i := range n {
		fmt.Fprintf(&body, product, "g", i+1, i, fmt.Sprint("x", n-i))
	}
	return function("%x0: T", body.String(), fmt.Sprintf("%%g%d", n), "T")
}

// unlike has so many kernels of different shapes, which cannot share machine code.
func unlike(n int) string {
	const types = "tensor<#xf32>"
	return function(list(n, "%x@: "+types), repeat(n, "\n  %y@ = stablehlo.tanh %x@ : "+types), list(n, "%y@"), list(n, types))
}

// fan has one computed value from which so many results derive.
func fan(n int) string {
	body := "\n  %shared = stablehlo.tanh %x : T" + repeat(n, `
  %c@ = stablehlo.constant dense<#.5> : T
  %y@ = stablehlo.multiply %shared, %c@ : T`)
	return function("%x: T", body, list(n, "%y@"), list(n, "T"))
}

// branches has one case with so many branches, each of which captures a parameter of its own.
func branches(n int) string {
	body := `
  %r = "stablehlo.case"(%i) (` + list(n, `{
  %y = stablehlo.tanh %x@ : T
  stablehlo.return %y : T
  }`) + ") : (I) -> T"
	return function("%i: I, "+list(n, "%x@: T"), body, "%r", "T")
}

// loops has so many loops in a row.
func loops(n int) string {
	const loop = `
  %x#, %end@ = stablehlo.while(%x = %x@, %i = %step) : T, I cond {
  %more = stablehlo.compare LT, %i, %n : (I, I) -> tensor<i1>
  stablehlo.return %more : tensor<i1>
  } do {
  %y = stablehlo.tanh %x : T
  %next = stablehlo.add %i, %step : I
  stablehlo.return %y, %next : T, I
  }`
	return function("%x0: T, %n: I, %step: I", repeat(n, loop), fmt.Sprintf("%%x%d", n), "T")
}

// calls has so many functions, each called once.
func calls(n int) string {
	main := function("%x0: T", repeat(n, "\n  %x# = call $f@(%x@) : (T) -> T"), fmt.Sprintf("%%x%d", n), "T")
	callees := repeat(n, "\nfunc.func private $f@(%x: T) -> T {\n  %y = stablehlo.multiply %x, %x : T\n  return %y : T\n}")
	return strings.ReplaceAll(main+typeNames.Replace(callees), "$", "@")
}

// variadic sorts so many arrays by the first.
func variadic(n int) string {
	body := fmt.Sprintf(`
  %s = "stablehlo.sort"(%s) <{dimension = 1 : i64}> ({
  ^bb0(%s):
  %%before = stablehlo.compare LT, %%a0, %%b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
  stablehlo.return %%before : tensor<i1>
  }) : (%s) -> (%[4]s)`, list(n, "%y@"), list(n, "%x@"), list(n, "%a@: tensor<f32>, %b@: tensor<f32>"), list(n, "T"))
	return function(list(n, "%x@: T"), body, list(n, "%y@"), list(n, "T"))
}

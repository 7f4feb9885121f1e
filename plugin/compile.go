package main

import (
	"cmp"
	"slices"
	"unsafe"

	"glia"
	"glia/plugin/internal/envelope"
	"glia/plugin/internal/layouts"
	"glia/plugin/internal/options"
	"glia/plugin/internal/outline"
	"glia/stablehlo"
	"glia/stablehlo/dtype"
)

func compile(args *compileArgs) (err error) {
	if format := string(args.program.format.slice()); format != "mlir" {
		return unsupported(`the program's format is %q, want "mlir"`, format)
	}
	source := envelope.Source{Program: slices.Clone(args.program.code.slice()), Options: slices.Clone(args.options.slice())}
	args.executable, err = args.client.object().compile(source)
	return err
}

func deserialize(args *deserializeArgs) error {
	c := args.client.object()
	source, err := envelope.Open(args.envelope.slice(), glia.Version(), c.Settings())
	if err != nil {
		return err
	}
	if args.structSize >= unsafe.Sizeof(*args) && args.options.count > 0 {
		source.Options = slices.Clone(args.options.slice())
	}
	args.executable, err = c.compile(source)
	return err
}

// compile keeps source.
func (c *client) compile(source envelope.Source) (handle[loadedExecutable], error) {
	placement, err := options.Parse(source.Options)
	if err != nil {
		return 0, err
	}
	m, err := parsePlaced(source.Program, placement)
	if err != nil {
		return 0, err
	}
	compiled, err := c.CompileModule(m, placement.Devices...)
	if err != nil {
		return 0, err
	}
	e := &loadedExecutable{Executable: compiled, origin: origin{settings: c.Settings(), source: source, placement: placement}}
	e.paramOrders = stablehlo.DimOrders(m.Main().ArgAttrs, len(compiled.Params))
	e.resultOrders = stablehlo.DimOrders(m.Main().ResultAttrs, len(compiled.Results))
	if err = checkElementTypes(compiled); err == nil {
		e.resultKinds, err = resultKinds(m, len(compiled.Results))
	}
	if err == nil {
		e.outline, err = outline.Of(compiled.Executable, m)
	}
	if err != nil {
		compiled.Close()
		return 0, err
	}
	var handles []handle[device]
	for _, id := range compiled.Devices {
		e.devices, handles = append(e.devices, c.devices[id]), append(handles, c.devices[id].handle)
	}
	e.deviceList = lend(&e.arena, handles...)
	return newHandle(e), nil
}

// parsePlaced returns the module with the ranks that its options give it, and with its layouts chosen.
func parsePlaced(program []byte, placement options.Placement) (*stablehlo.Module, error) {
	m, err := glia.Parse("", program)
	if err != nil {
		return nil, err
	}
	m.Attrs = m.Attrs.
		With("mhlo.num_replicas", stablehlo.IntAttr{Value: placement.Replicas, DType: dtype.I32}).
		With("mhlo.num_partitions", stablehlo.IntAttr{Value: placement.Partitions, DType: dtype.I32})
	if main := m.Main(); main != nil && main.Body != nil { // or else the compiler says what is missing
		err = cmp.Or(checkUnquantized(main), layouts.Resolve(main))
	}
	return m, err
}

// checkUnquantized refuses the signatures on which jaxlib would abort once the program has compiled.
func checkUnquantized(main *stablehlo.Func) error {
	for _, v := range slices.Concat(main.Body.Args, main.Body.Results) {
		if v.Type.Quant() != nil {
			return unsupported("main takes or returns %v, and JAX has no quantized arrays: pass the stored integers", v.Type)
		}
	}
	return nil
}

func checkElementTypes(e *glia.Executable) error {
	for _, t := range slices.Concat(e.Params, e.Results) {
		if elementTypeOf(t.DType) < 0 {
			return unsupported("%s takes or returns %v, an element type that PJRT has no buffers of", e.Name, t)
		}
	}
	return nil
}

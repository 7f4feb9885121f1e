package main

import (
	"unsafe"

	"glia/parser"
	"glia/plugin/internal/outline"
)

// What the plugin says of itself, which lasts as long as the process.
var (
	static          arena
	memoryKindNames = [len(memoryKinds)]out{static.text(memoryKinds[0]), static.text(memoryKinds[1]), static.text(memoryKinds[2])}
	outlineFormat   = static.text(outline.Format)

	stablehloVersion = parser.Version() // an older JAX writes the newest that it knows

	attributes = lend(&static, namedValue{
		header: header{structSize: unsafe.Sizeof(namedValue{})},
		name:   static.text("stablehlo_current_version"),
		kind:   int64ListValue,
		value:  lend(&static, stablehloVersion[:]...),
	})
)

func pluginAttributes(args *pluginAttributesArgs) error {
	args.attributes = attributes
	return nil
}

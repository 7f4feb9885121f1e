package stablehlo

import (
	"slices"
	"strings"
)

// opPrinter prints one op.
type opPrinter struct {
	*printer
	*Op
	info  *OpInfo
	shown []string // the attributes and structs that a pretty form has given so far
}

func (o *opPrinter) generic() {
	o.write(Quote(o.FullName()), "(", join(o.Operands, o.name), ")")
	if own := o.ownEntries(); len(own) > 0 {
		o.write(" <{", strings.Join(own, ", "), "}>")
	}
	o.regions()
	o.write(dictionary(" ", o.otherAttrs()), " : ", functionType(o.Op))
}

func (o *opPrinter) labelledRegion(r *Region) {
	o.region(r, strings.Join(o.declare(r.Args), ", "), terminatorOf(o.Op))
}

func (o *opPrinter) regions() {
	separator := " ("
	for _, r := range o.Regions {
		o.write(separator)
		o.labelledRegion(r)
		separator = ", "
	}
	if len(o.Regions) > 0 {
		o.write(")")
	}
}

func (o *opPrinter) otherAttrs() Attrs {
	return slices.DeleteFunc(slices.Clone(o.Attrs), func(entry NamedAttr) bool { return o.info.Attr(entry.Name) != nil })
}

// ownEntries spells those of the op's own attributes that have not been shown, with structs put together again.
func (o *opPrinter) ownEntries() []string {
	var entries []string
	for i := range o.info.Attrs {
		spec := &o.info.Attrs[i]
		value := o.Attrs.Get(spec.Name)
		switch s := spec.Struct; {
		case slices.Contains(o.shown, spec.Name), s != nil && slices.Contains(o.shown, s.Name):
		case s != nil:
			if s.Required || value != nil {
				o.shown = append(o.shown, s.Name)
				entries = append(entries, s.Name+" = "+s.Prefix+"<"+o.structBody(s)+">")
			}
		case value != nil && (spec.Default == nil || value != spec.Default), spec.Kind == AttrLayout && o.hasLayouts():
			entries = append(entries, entryString(spec.Name, spec.spell(value)))
		}
	}
	slices.Sort(entries)
	return entries
}

// hasLayouts reports whether either list of layouts is present, in which case MLIR wants both.
func (o *opPrinter) hasLayouts() bool {
	return o.Attrs.Get("operand_layouts") != nil || o.Attrs.Get("result_layouts") != nil
}

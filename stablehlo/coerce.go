package stablehlo

import (
	"slices"
	"strings"

	"glia/stablehlo/dtype"
)

// kinds says, for each AttrKind, what to call it and how to convert another spelling to it, or to nil if there is no way.
var kinds = [...]struct {
	noun   string
	coerce func(Attr) Attr
}{
	AttrAny:     {"any value", func(a Attr) Attr { return a }},
	AttrInt:     {"an integer", func(a Attr) Attr { return toInt(a, dtype.I64) }},
	AttrInt32:   {"a 32-bit integer", func(a Attr) Attr { return toInt(a, dtype.I32) }},
	AttrFloat32: {"a real number", func(a Attr) Attr { return toFloat(a, dtype.F32) }},
	AttrFloat64: {"a real number", func(a Attr) Attr { return toFloat(a, dtype.F64) }},
	AttrBool:    {"true or false", only[BoolAttr]},
	AttrFlag:    {"a flag", toFlag},
	AttrString:  {"a string", only[StringAttr]},
	AttrSymbol:  {"a symbol", toSymbol},
	AttrInts:    {"a list of integers", toInts},
	AttrBools:   {"a list of flags", toBools},
	AttrLayout:  {"a list of dimensions", toInts},
	AttrEnum:    {"one of", only[EnumAttr]},
	AttrType:    {"a type", only[TypeAttr]},
	AttrLiteral: {"a dense tensor", only[*Literal]},
	AttrDict:    {"a dictionary", only[Attrs]},
	AttrRecord:  {"a well-formed", only[Attrs]},
	AttrOpaque:  {"a", only[OpaqueAttr]},
	AttrIgnored: {"any value", func(a Attr) Attr { return a }},
}

// want describes the values that s accepts.
func (s *AttrSpec) want() string {
	noun := strings.TrimSpace(kinds[s.Kind].noun + " " + s.Prefix + s.Suffix + strings.Join(s.Cases(), ", "))
	if s.List {
		return "a list, each element " + noun
	}
	return noun
}

// coerce returns value in the form that s declares, or nil.
func (s *AttrSpec) coerce(value Attr) Attr {
	if !s.List {
		return s.coerceElement(value)
	}
	elements, ok := value.(ArrayAttr)
	if !ok {
		return nil
	}
	list := make(ArrayAttr, len(elements))
	for i, element := range elements {
		if list[i] = s.coerceElement(element); list[i] == nil {
			return nil
		}
	}
	return list
}

func (s *AttrSpec) coerceElement(value Attr) Attr {
	value = kinds[s.Kind].coerce(value)
	switch {
	case value == nil:
	case s.Kind == AttrEnum:
		if e, _ := value.(EnumAttr); e.Kind != s.Enum || !slices.Contains(s.Cases(), e.Case) {
			return nil
		}
	case s.Kind == AttrRecord:
		fields, _ := value.(Attrs)
		record := OpInfo{Attrs: s.Fields}
		if slices.ContainsFunc(fields, func(field NamedAttr) bool { return record.Attr(field.Name) == nil }) {
			return nil
		}
		if fields, err := normalize(s.Fields, slices.Clone(fields), 0); err == nil {
			return fields
		}
		return nil
	}
	return value
}

func only[T Attr](a Attr) Attr {
	if _, ok := a.(T); ok {
		return a
	}
	return nil
}

func toInt(a Attr, t dtype.DType) Attr {
	if n, ok := a.(IntAttr); ok && t.Int(uint64(n.Value)) == n.Value {
		return IntAttr{n.Value, t}
	}
	return nil
}

func toFloat(a Attr, t dtype.DType) Attr {
	if x, ok := a.(FloatAttr); ok {
		return FloatAttr{t.Float(t.FromFloat(x.Value)), t}
	}
	return nil
}

func toFlag(a Attr) Attr {
	if _, ok := a.(UnitAttr); ok {
		return BoolAttr(true)
	}
	return only[BoolAttr](a)
}

func toSymbol(a Attr) Attr {
	if name, ok := a.(StringAttr); ok {
		return SymbolAttr(name)
	}
	return only[SymbolAttr](a)
}

func toInts(a Attr) Attr {
	ints := IntsAttr{}
	switch a := a.(type) {
	case IntsAttr:
		return append(ints, a...)
	case ArrayAttr:
		for _, element := range a {
			n, ok := asInt(element)
			if !ok {
				return nil
			}
			ints = append(ints, n)
		}
	case *Literal:
		// The bound keeps a splat from standing for an endless list.
		if t := a.Type; t.Rank() != 1 || t.DType.IsFloat() || t.DType.IsComplex() || t.Elements() > MaxRank {
			return nil
		}
		for i := range a.Type.Elements() {
			ints = append(ints, a.Int(i))
		}
	default:
		return nil
	}
	return ints
}

func toBools(a Attr) Attr {
	flags, ok := toInts(a).(IntsAttr)
	if !ok || slices.ContainsFunc(flags, func(n int64) bool { return n != 0 && n != 1 }) {
		return nil
	}
	return flags
}

// asInt returns the value of an IntAttr, or of a BoolAttr as 0 or 1.
func asInt(a Attr) (int64, bool) {
	if flag, ok := a.(BoolAttr); ok {
		if flag {
			return 1, true
		}
		return 0, true
	}
	n, ok := a.(IntAttr)
	return n.Value, ok
}

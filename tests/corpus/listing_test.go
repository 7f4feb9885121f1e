package corpus

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/stretchr/testify/require"

	"glia"
	"glia/codegen/isa"
)

func TestListingsReadBack(t *testing.T) {
	eachProgram(t, func(t *testing.T, c compiled) [][]*glia.Tensor {
		listing := c.String()
		read, err := glia.ParseListing("x.isa", []byte(listing))
		require.NoError(t, err)
		require.Equal(t, listing, read.String())
		require.NoError(t, isa.Verify(read))
		require.NoError(t, partners{}.compare(reflect.ValueOf(c.Program), reflect.ValueOf(read)))
		return must(c.runOn(defaults()))
	})
}

// partners pairs the pointers of a compiled program with those of the one read back. Reflection finds a field that the
// listing has forgotten.
type partners map[any]any

func (p partners) compare(x, y reflect.Value) error {
	switch x.Kind() {
	case reflect.Pointer, reflect.Interface:
		if x.IsNil() || y.IsNil() {
			return p.compare(reflect.ValueOf(x.IsNil()), reflect.ValueOf(y.IsNil()))
		}
		if x.Kind() == reflect.Pointer {
			if partner, seen := p[x.Interface()]; seen {
				return p.compare(reflect.ValueOf(true), reflect.ValueOf(partner == y.Interface()))
			}
			p[x.Interface()] = y.Interface()
		}
		return p.compare(x.Elem(), y.Elem())
	case reflect.Struct:
		for field, value := range x.Fields() {
			if field.Name == "Listed" || field.Name == "Loc" && value.IsZero() || field.Name == "Slots" && value.Int() == 1 {
				continue
			}
			if err := p.compare(value, y.FieldByIndex(field.Index)); err != nil {
				return fmt.Errorf(".%s%w", field.Name, err)
			}
		}
	case reflect.Slice:
		if x.Len() != y.Len() {
			return fmt.Errorf(" has %d elements, want %d", y.Len(), x.Len())
		}
		for i := range x.Len() {
			if err := p.compare(x.Index(i), y.Index(i)); err != nil {
				return fmt.Errorf("[%d]%w", i, err)
			}
		}
	default:
		if !x.Equal(y) {
			return fmt.Errorf(" is %v, want %v", y, x)
		}
	}
	return nil
}

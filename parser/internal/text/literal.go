package text

import (
	"bytes"
	"encoding/hex"
	"errors"
	"strconv"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"glia/parser/internal/dense"
	"glia/parser/internal/grammar"
	"glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

// parseElement reads a number or a truth value as an element of a type that is not complex.
// As in MLIR, a hexadecimal float gives its bits, and a signless integer may be written in either range.
func parseElement(text string, t dtype.DType) (bits uint64, ok bool) {
	switch text {
	case "false":
		return 0, t == dtype.Bool
	case "true":
		return 1, t == dtype.Bool
	}
	digits, negative := strings.CutPrefix(text, "-")
	base := 10
	if rest, isHex := strings.CutPrefix(digits, "0x"); isHex {
		digits, base = rest, 16
	} else if t.IsFloat() {
		x, err := strconv.ParseFloat(text, 64)
		return t.FromFloat(x), (err == nil || errors.Is(err, strconv.ErrRange)) && digits[0] >= '0' && digits[0] <= '9'
	}
	magnitude, err := strconv.ParseUint(digits, base, 64)
	if negative {
		return t.Truncate(-magnitude), err == nil && !t.IsFloat() && magnitude <= -uint64(t.Min())
	}
	return magnitude, err == nil && magnitude == t.Truncate(magnitude)
}

// literalType reads the type that follows a constant.
func (r *reader) literalType(ctx grammar.IValueTypeContext) stablehlo.Type {
	t := r.valueType(ctx)
	if t.Kind != stablehlo.TensorKind || !t.IsStatic() {
		r.invalidf(ctx.GetStart(), "a constant has type %s, want a static tensor", t)
	}
	return t
}

// newLiteral stores uniform data as a splat, as MLIR does.
func newLiteral(t stablehlo.Type, data []byte) *stablehlo.Literal {
	size := int(t.DType.Size())
	if t.Elements() == 0 {
		data = []byte{}
	} else if len(data) > size && bytes.Equal(data[size:], data[:len(data)-size]) {
		data = bytes.Clone(data[:size])
	}
	return &stablehlo.Literal{Type: t, Data: data}
}

// elementScanner reads the inside of a dense<...> token.
type elementScanner struct {
	*reader
	token antlr.Token
	rest  string
	t     stablehlo.Type
	data  []byte
}

func (r *reader) dense(token antlr.Token, t stablehlo.Type) *stablehlo.Literal {
	s := elementScanner{reader: r, token: token, rest: strings.TrimPrefix(token.GetText(), "dense<"), t: t}
	switch {
	case s.skip(`"`):
		digits, rest, _ := strings.Cut(s.rest, `"`)
		s.data, s.rest = r.rawElements(token, r.hexBytes(token, digits), t), rest
	case strings.HasPrefix(s.rest, "["):
		// A number takes a digit and a comma at least, so a false shape reserves little. Append needs the slack.
		s.data = make([]byte, 0, min(t.Elements(), int64(len(s.rest)/2))*t.DType.Size()+8)
		s.rows(0)
	case t.Elements() > 0 || s.rest != ">":
		s.element()
	}
	s.need(">")
	return newLiteral(t, s.data)
}

// skip passes over space and comments, and then over prefix if it is there.
func (s *elementScanner) skip(prefix string) bool {
	for s.rest != "" && (s.rest[0] <= ' ' || s.rest[0] == '/') {
		if s.rest[0] == '/' {
			_, s.rest, _ = strings.Cut(s.rest, "\n")
		} else {
			s.rest = s.rest[1:]
		}
	}
	var found bool
	s.rest, found = strings.CutPrefix(s.rest, prefix)
	return found
}

func (s *elementScanner) need(prefix string) {
	if !s.skip(prefix) {
		s.fail("'" + prefix + "'")
	}
}

// nextWord returns the text up to the next space or punctuation.
func (s *elementScanner) nextWord() string {
	for i := range len(s.rest) {
		if c := s.rest[i]; c <= ')' || c == ',' || c == '/' || c == '>' || c == '[' || c == ']' {
			return s.rest[:i]
		}
	}
	return s.rest
}

func (s *elementScanner) fail(want string) {
	loc, text := s.loc(s.token), s.token.GetText()
	read := text[:len(text)-len(s.rest)]
	if last := strings.LastIndexByte(read, '\n'); last >= 0 {
		loc.Line, loc.Column, read = loc.Line+int32(strings.Count(read, "\n")), 1, read[last+1:]
	}
	loc.Column += int32(len(read))
	found := s.rest[:min(max(len(s.nextWord()), 1), len(s.rest))]
	diag.Failf(diag.Invalid, loc, "a constant of type %s has '%s', want %s", s.t, brief(found), want)
}

// rows reads the nested lists from dimension d inwards.
func (s *elementScanner) rows(d int) {
	if d == s.t.Rank() {
		s.element()
		return
	}
	s.need("[")
	for i := range s.t.Shape[d] {
		if i > 0 && !s.skip(",") {
			s.failCount(",", d)
		}
		s.rows(d + 1)
	}
	if !s.skip("]") {
		s.failCount("]", d)
	}
}

func (s *elementScanner) failCount(want string, d int) {
	s.fail("'" + want + "', as dimension " + strconv.Itoa(d) + " has size " + strconv.FormatInt(s.t.Shape[d], 10))
}

func (s *elementScanner) element() {
	if !s.t.DType.IsComplex() {
		s.number(s.t.DType)
		return
	}
	part := s.t.Part().DType
	s.need("(")
	s.number(part)
	s.need(",")
	s.number(part)
	s.need(")")
}

func (s *elementScanner) number(t dtype.DType) {
	s.skip("")
	word := s.nextWord()
	bits, ok := parseElement(word, t)
	if !ok {
		s.fail("a value of type " + t.String())
	}
	s.rest = s.rest[len(word):]
	s.data = t.Append(s.data, bits)
}

func (r *reader) hexBytes(at antlr.Token, text string) []byte {
	digits, ok := strings.CutPrefix(text, "0x")
	raw, err := hex.DecodeString(digits)
	if !ok || err != nil {
		r.invalidf(at, `a constant has the string "%s", want 0x and pairs of hexadecimal digits`, brief(text))
	}
	return raw
}

func (r *reader) rawElements(at antlr.Token, raw []byte, t stablehlo.Type) []byte {
	data, ok := dense.Elements(t, raw)
	if !ok {
		r.invalidf(at, "a constant of type %s has %d bytes, want %d", t, len(raw), t.Bytes())
	}
	return data
}

// resource returns a constant whose bytes are in the section that ends the file.
func (r *reader) resource(key antlr.Token, t stablehlo.Type) *stablehlo.Literal {
	if r.blobs == nil {
		r.blobs = map[string]antlr.Token{}
		if start := strings.LastIndex(r.source, "{-#"); start >= 0 {
			r.collectBlobs(grammar.New(r.source, start, r).Resources().GetEntries())
		}
	}
	blob, ok := r.blobs[r.word(key)]
	if !ok {
		r.invalidf(key, "the file does not hold the data of resource %s", brief(key.GetText()))
	}
	r.expand(key, len(blob.GetText()))
	const alignmentBytes = 4 // which come before the data
	raw := r.hexBytes(blob, strings.Trim(blob.GetText(), `"`))
	return newLiteral(t, r.rawElements(blob, raw[min(alignmentBytes, len(raw)):], t))
}

func (r *reader) collectBlobs(entries []grammar.IResourceContext) {
	for _, entry := range entries {
		if blob := entry.GetBlob(); blob != nil {
			r.blobs[r.word(entry.GetKey().GetStart())] = blob
		}
		r.collectBlobs(entry.GetEntries())
	}
}

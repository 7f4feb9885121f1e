package legacy

import (
	"regexp"
	"slices"
	"strings"

	"glia/passes/internal/expr"
	"glia/passes/internal/rewrite"
	hlo "glia/stablehlo"
	"glia/stablehlo/diag"
	"glia/stablehlo/dtype"
)

// term is a tensor with a label for each dimension.
type term struct {
	*hlo.Value
	labels []rune
}

// einsum sums away the labels that only one operand has, lets a dot take care of the others, and transposes.
func einsum(r *rewrite.Rewriter, op *hlo.Op) *hlo.Value {
	terms, wanted := readEquation(op)
	t := op.Results[0].Type
	for i := range terms {
		needed := wanted
		if len(terms) == 2 {
			needed = slices.Concat(wanted, terms[1-i].labels)
		}
		terms[i].Value = r.Convert(terms[i].Value, t.DType)
		terms[i] = terms[i].keep(r, needed)
	}
	product := terms[0]
	if len(terms) == 2 {
		product = contract(r, terms[0], terms[1], wanted)
	}
	return r.Transpose(product.Value, product.dims(wanted))
}

func (x term) dims(labels []rune) hlo.IntsAttr {
	return rewrite.Map(labels, func(label rune) int64 { return int64(slices.Index(x.labels, label)) })
}

// keep leaves one dimension for each of x's labels that is needed. A repeated label takes the diagonal.
func (x term) keep(r *rewrite.Rewriter, needed []rune) term {
	first := x.dims(x.labels)
	position := func(d int64) *hlo.Value { return r.Iota(x.Type.WithDType(dtype.I64), int(d)) }
	var kept, summed hlo.IntsAttr
	for d := range int64(len(first)) {
		if first[d] != d {
			x.Value = r.Select(r.Compare("EQ", position(first[d]), position(d)), x.Value, r.Zeros(x.Type))
		}
		if first[d] == d && slices.Contains(needed, x.labels[d]) {
			kept = append(kept, d)
		} else {
			summed = append(summed, d)
		}
	}
	if summed == nil {
		return x
	}
	return term{r.Reduce(hlo.Add, x.Value, r.Zeros(x.Type.Scalar()), summed...), rewrite.Pick(x.labels, kept)}
}

func contract(r *rewrite.Rewriter, x, y term, wanted []rune) term {
	left, right := without(x.labels, y.labels), without(y.labels, x.labels)
	shared := without(x.labels, left)
	summed := without(shared, wanted)
	batch := without(shared, summed)
	product := expr.Dot(expr.Of(&r.Builder, x.Value), expr.Dims{Batch: x.dims(batch), Summed: x.dims(summed)},
		expr.Of(&r.Builder, y.Value), expr.Dims{Batch: y.dims(batch), Summed: y.dims(summed)})
	return term{product.Value, slices.Concat(batch, left, right)}
}

func without(labels, unwanted []rune) []rune {
	return slices.DeleteFunc(slices.Clone(labels), func(label rune) bool { return slices.Contains(unwanted, label) })
}

var subscripts = regexp.MustCompile(`^([a-zA-Z]*)(\.\.\.)?([a-zA-Z]*)$`)

// readEquation checks an equation such as "...ab,bc->...ac" against the op's types, as the verifier does not.
func readEquation(op *hlo.Op) (terms []term, wanted []rune) {
	config := op.Attrs.Text("einsum_config")
	want := func(holds bool, format string, args ...any) {
		if !holds {
			diag.Failf(diag.Invalid, op.Loc, "%s: the equation is %q, want "+format, append([]any{op.Code, config}, args...)...)
		}
	}
	inputs, output, explicit := strings.Cut(strings.ReplaceAll(config, " ", ""), "->")
	texts := append(strings.Split(inputs, ","), output)
	want(explicit && len(texts) == len(op.Operands)+1, `%d operands, "->" and a result`, len(op.Operands))
	sizes := map[rune]int64{}
	for i, v := range slices.Concat(op.Operands, op.Results) {
		labels, ok := readLabels(texts[i], v.Type.Rank())
		want(ok && v.Type.Quant() == nil, "a letter for each dimension of %s, which is not quantized", v.Type)
		for d, label := range labels {
			size, seen := sizes[label]
			want(!seen || size == v.Type.Shape[d], "dimension %d of %s to have size %d", d, v.Type, size)
			want(v.Def != op || seen && slices.Index(labels, label) == d, "the result's labels to be distinct ones of the operands")
			sizes[label] = v.Type.Shape[d]
		}
		terms = append(terms, term{v, labels})
	}
	return terms[:len(op.Operands)], terms[len(op.Operands)].labels
}

// readLabels numbers the dimensions that an ellipsis stands for from the last, as -1, -2 and so on.
func readLabels(text string, rank int) (labels []rune, ok bool) {
	match := subscripts.FindStringSubmatch(text)
	if match == nil {
		return nil, false
	}
	labels = []rune(match[1])
	for n := rank - len(match[1]) - len(match[3]); n > 0 && match[2] != ""; n-- {
		labels = append(labels, rune(-n))
	}
	labels = append(labels, []rune(match[3])...)
	return labels, len(labels) == rank
}

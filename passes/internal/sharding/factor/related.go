package factor

// Related calls visit with each pair of a dimension and the number of a group that it is in. Some partitioner may pass
// axes among the dimensions of a group, evenly or not. Those of which the rule knows nothing make one group.
func (r *Rule) Related(visit func(tensor, dim, group int)) {
	for t, dims := range r.dims {
		for d, factors := range dims {
			for _, f := range factors {
				visit(t, d, f)
			}
			if len(factors) == 0 && r.types[t].Shape[d] > 1 {
				visit(t, d, len(r.factors))
			}
		}
	}
}

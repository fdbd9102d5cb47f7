"""Groups of ops that are treated alike outside their own definitions. A new op joins those that describe it."""

CALLS = frozenset({"call", "fusion"})
"""These mean their `body` on their operands."""
CONTROL_FLOW = CALLS | {"while", "conditional"}
"""These run computations on whole tensors."""
PASS_THROUGH = frozenset({"copy", "opt-barrier"})
"""These give their operand's values."""
REDUCTIONS = frozenset({"reduce", "reduce-window", "select-and-scatter"})
"""These run a `reducer` from initial values, which are their last operands."""
FOLDS = REDUCTIONS | {"scatter"}
"""These run a `reducer`."""
SUMS_OF_PRODUCTS = frozenset({"dot", "convolution"})
SEVERAL_RESULTS = frozenset({"reduce", "reduce-window", "scatter", "sort", "topk"})
"""These may give a tuple, so their index rules also take the number of a result."""

"""Which documents answer a query, all of them: the tree's nodes, each put to its engine."""

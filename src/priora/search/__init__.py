"""What is relevant, and why? The date rule, the ranking, families and evidence."""

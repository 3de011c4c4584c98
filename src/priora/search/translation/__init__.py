"""What are a query's words in another language? Candidates, their counts, and a choice."""

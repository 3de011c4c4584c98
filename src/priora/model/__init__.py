"""What is alike? The graph encoder, learned from the collection and its citations."""

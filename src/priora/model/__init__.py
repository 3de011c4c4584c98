"""What is alike? Term vectors, learned from the collection and its citations."""

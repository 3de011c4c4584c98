"""What are its words? Identification, sentences, words, stems and claim dependencies."""

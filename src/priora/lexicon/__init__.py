"""What can this word mean? Dictionaries, the glossary and induced entries."""

"""What did the user ask? One tree, two office grammars, and no engine."""

"""What does this text describe? Its claims, their elements, and a graph of its features."""

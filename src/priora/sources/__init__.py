"""Where do documents come from? The patent offices' services."""

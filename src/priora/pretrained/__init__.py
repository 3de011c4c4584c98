"""Where is that model? Download, conversion, cache and device."""

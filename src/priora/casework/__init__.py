"""What has the searcher decided? Stored queries and result sets."""

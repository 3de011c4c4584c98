"""What was made to be read by people: PDF, Word, HTML, plain text, scans and drawings."""

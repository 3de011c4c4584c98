"""What a patent is: its text, number, dates, classes and family."""

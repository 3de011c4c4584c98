"""What is handed to the client? Workbooks, pages and plots, made from plain values."""

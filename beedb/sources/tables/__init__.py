"""Text, a spreadsheet or JSON as numbered rows, with the header decided once and columns found by role."""

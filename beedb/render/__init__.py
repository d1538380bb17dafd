"""Results to text, JSON, CSV and HTML. Text comes styled; the printer strips that where it is unwanted."""

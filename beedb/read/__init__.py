"""Questions to the file, on the standard library alone so that they start fast. One function a question."""

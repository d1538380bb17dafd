"""The editor's pages in a browser. Like the command line, they use the public API alone."""

"""The commands, a module for each family: parse, call, render. Only this layer prints."""

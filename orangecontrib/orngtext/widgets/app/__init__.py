"""The `orngtext` command, and workflows that run without a window."""

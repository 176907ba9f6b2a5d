"""The steps of build_lexicons.py."""

"""Text mining for Orange: the script interface."""

"""Example workflows, listed in Orange's Examples dialog."""

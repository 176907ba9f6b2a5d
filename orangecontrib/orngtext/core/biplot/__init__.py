"""The biplot as geometry, drawn the same way in the widget, in its exports and in scripts."""

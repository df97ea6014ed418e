"""The picture kit: SVG, sheets, and the one widget for a picture with buttons."""

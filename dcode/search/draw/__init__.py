"""Pictures of search, in plain SVG. Each is laid out for the width that it is given."""

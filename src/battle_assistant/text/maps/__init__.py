"""A campaign's map in any rule system: what is on it, drawn in SVG and in characters."""

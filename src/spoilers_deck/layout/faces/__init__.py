"""Makes a template's elements into shapes: a front, a back, an extra-points card, a heading."""

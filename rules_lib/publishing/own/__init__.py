"""A book of one's own: an author's folder, gathered into a source like Tall Grass's."""

"""A board's heights, edges, ladders and ropes, painted over whatever picture its ground has."""

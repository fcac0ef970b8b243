"""The largest maps that the game accepts. Each limit is well above real use."""

# These three count a map, its tilesets and its templates together.
MAX_BYTES = 16_000_000
MAX_XML_MARKS = 400_000  # tags, and again attributes
MAX_FILES = 1000

MAX_TILESETS = 100
MAX_TILE_ID = 1_000_000
MAX_SQUARE_SIDE = 1024  # pixels
MAX_TILE_SIDE = 16_384
MAX_PATH_LENGTH = 1000
MAX_LAYERS = 200
MAX_CELLS = 2_000_000  # in all tile layers, painted or not
MAX_DIFFERENT_TILES = 50_000  # counted afresh in each layer, and added up
MAX_CHUNKS = 10_000
MAX_CHUNK_SIDE = 256
MAX_OBJECTS = 20_000
MAX_POINTS = 20_000  # in all polygons and lines
MAX_CROSSINGS = 400_000  # of the grid, by all walls, doors and windows together
MAX_LETTERS = 20_000  # in all text objects
MAX_ZONES = 100
MAX_COORDINATE = 100_000_000
MAX_PROBLEMS = 50

# These two limit the drawing alone: past them a map can still be played, on stock terrain.
MAX_PAINTED_SQUARES = 10_000_000  # the area of all tiles and objects, however they overlap
MAX_IMAGE_PIXELS = 80_000_000  # in all of a map's images

"""The ground of a battle: its map's art if that can be had, or else the stock terrain."""

from pathlib import Path

import pygame

from skirmish.content.errors import ContentError
from skirmish.content.maps import MapArt, edition_with, load_map
from skirmish.ui.art.maps.picture import draw_map
from skirmish.ui.art.maps.stock_terrain import draw_terrain


class GroundPicture:
    """`rows` is the terrain at the start. A map that has gone, or has been changed since, is not used."""

    def __init__(self, map_file: str, rows: tuple[str, ...]) -> None:
        self.rows = rows
        self.trouble: ContentError | None = None  # why the map's art is not shown
        self._art: MapArt | None = None
        if map_file:
            try:
                tiled = load_map(edition_with(rows, Path(map_file)))
                if tiled.terrain != rows:
                    raise ContentError.at(map_file, "", "has changed since this battle began")
                self._art = tiled.art
            except ContentError as error:
                self.trouble = error

    def draw(self, square_px: int, region: pygame.Rect | None = None) -> pygame.Surface:
        """An opaque picture of the whole board, or of a region measured in squares."""
        region = region or pygame.Rect(0, 0, len(self.rows[0]), len(self.rows))
        if self._art:
            try:
                art = draw_map(self._art, square_px, (region.x, region.y, region.w, region.h))
            except ContentError as error:
                self._art, self.trouble = None, error
            else:
                return _over_stock(art, self.rows, square_px, region)
        return draw_terrain(self.rows, square_px, region)


def _over_stock(
    art: pygame.Surface, rows: tuple[str, ...], square_px: int, region: pygame.Rect
) -> pygame.Surface:
    """Where a map is left unpainted, the stock terrain shows what is there."""
    if pygame.mask.from_surface(art, 250).count() == art.width * art.height:
        return art.convert()
    ground = draw_terrain(rows, square_px, region)
    ground.blit(art)
    return ground

"""Comparing surfaces."""

import pygame


def pixels(surface):
    return surface.get_size(), pygame.image.tobytes(surface, "RGBA")


def all_differ(pictures):
    pictures = list(pictures)
    return len(set(pictures)) == len(pictures)


def cut_off(surface):
    """A cut shows paint at a miniature's edge, where there should be only the dark rim."""
    width, height = surface.get_size()
    edges = [(0, 0, width, 1), (0, height - 1, width, 1), (0, 0, 1, height), (width - 1, 0, 1, height)]
    strips = (surface.subsurface(edge).copy().premul_alpha() for edge in edges)
    return any(max(pygame.image.tobytes(strip, "RGBA")[::4]) >= 50 for strip in strips)

"""Comparing surfaces."""

import pygame


def pixels(surface):
    return surface.get_size(), pygame.image.tobytes(surface, "RGBA")


def all_differ(pictures):
    pictures = list(pictures)
    return len(set(pictures)) == len(pictures)

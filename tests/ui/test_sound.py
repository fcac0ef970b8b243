from typing import get_args

import pygame
import pytest

from skirmish.ui.sound import SoundName, Sounds


@pytest.fixture(autouse=True)
def closed_device():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def playing():
    channels = map(pygame.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def test_every_sound_is_short_and_plays_at_the_chosen_volume(monkeypatch):
    played = []

    class Overheard(pygame.Sound):
        def play(self):
            played.append(self)

    monkeypatch.setattr(pygame, "Sound", Overheard)
    sounds = Sounds()
    sounds.volume = 0.5
    for name in get_args(SoundName):
        sounds.play(name)
    assert len(played) == len(get_args(SoundName))
    for sound in played:
        assert sound.get_length() < 2.5
        assert sound.get_volume() == 0.5
        assert any(sound.get_raw())


def test_a_mob_does_not_stack_one_sound():
    sounds = Sounds()
    for _ in range(20):
        sounds.play("defeat")
    assert len(playing()) == 2


def test_no_volume_leaves_the_device_closed():
    Sounds(volume=0).play("hit")
    assert pygame.mixer.get_init() is None


def test_no_audio_device_means_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    Sounds().play("hit")
    assert pygame.mixer.get_init() is None

"""Events and refusals as sentences, for the window and the terminal alike."""

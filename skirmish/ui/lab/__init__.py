"""The lab in the window: the firing range and the duelling ground."""

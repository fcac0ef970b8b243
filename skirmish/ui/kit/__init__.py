"""Widgets in immediate mode: one call lays a widget out, draws it and returns what the player did."""

from skirmish.ui.art import theme
from skirmish.ui.art.fonts import text_image, text_width, wrapped
from skirmish.ui.kit.buttons import (
    button,
    button_width,
    cap,
    icon_button,
    named,
    page,
    region,
    segmented,
    tabs,
    toggle,
)
from skirmish.ui.kit.charts import histogram, meter, percent
from skirmish.ui.kit.dialogs import AskText, Confirm, Dialog, Message, Problems, list_cautions, list_problems
from skirmish.ui.kit.fields import field, slider, stepper, text_field
from skirmish.ui.kit.files import FilePicker
from skirmish.ui.kit.layout import Box
from skirmish.ui.kit.lists import listbox, rows, scroll, scrolling
from skirmish.ui.kit.popups import Offer, Popup, adder, dropdown, picked, picker
from skirmish.ui.kit.screen import Host, Screen
from skirmish.ui.kit.text import (
    divider,
    fact,
    heading,
    icon,
    label,
    panel,
    paragraph,
    paragraph_height,
    tag,
    tooltip,
)
from skirmish.ui.kit.ui import Touch, Ui

__all__ = [
    "AskText", "Box", "Confirm", "Dialog", "FilePicker", "Host", "Message", "Offer", "Popup", "Problems",
    "Screen", "Touch", "Ui", "adder", "button", "button_width", "cap", "divider", "dropdown", "fact", "field",
    "heading", "histogram", "icon", "icon_button", "label", "list_cautions", "list_problems", "listbox",
    "meter", "named", "page", "panel", "paragraph", "paragraph_height", "percent", "picked", "picker",
    "region", "rows", "scroll", "scrolling", "segmented", "slider", "stepper", "tabs", "tag", "text_field",
    "text_image", "text_width", "theme", "toggle", "tooltip", "wrapped",
]  # fmt: skip

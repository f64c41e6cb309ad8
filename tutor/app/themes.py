"""The app's two themes, and the inks that boards take from whichever is in use."""

from typing import Any

from textual.app import App
from textual.theme import Theme

from tutor.drawing.backends.terminal.inks import DARK, LIGHT, NO_COLOUR, Inks

NIGHT = Theme(
    "tutor-dark",
    primary="#7aa7e6",
    secondary="#59637a",
    accent="#e6b85c",
    warning="#6cb6ff",
    foreground="#e1e5ec",
    background="#161a21",
    surface="#1c212a",
    panel="#27303e",
    variables={
        "footer-key-foreground": "#e6b85c",
        "block-cursor-background": "#34517e",
        "block-cursor-foreground": "#ffffff",
    },
)
DAY = Theme(
    "tutor-light",
    primary="#2f5fa8",
    secondary="#a9a391",
    accent="#9a5b00",
    warning="#0050c8",
    foreground="#20242b",
    background="#efebe0",
    surface="#f8f5ec",
    panel="#ddd7c5",
    dark=False,
    variables={
        "footer-key-foreground": "#9a4a00",
        "block-cursor-background": "#2f5fa8",
        "block-cursor-foreground": "#ffffff",
    },
)


def inks_of(app: App[Any]) -> Inks:
    return NO_COLOUR if app.no_color else DARK if app.current_theme.dark else LIGHT

"""A link as a QR code."""

from functools import lru_cache

from rules_lib.engine.text.html import Html, tag

# Version 25 holds this many bytes. A denser code would not scan from a phone's screen.
LONGEST = 1273


@lru_cache(maxsize=4)
def qr_code(link: str) -> Html:
    import segno  # most readers never ask for one

    # Any mask suits compressed bytes, and trying all eight is most of the work.
    picture = segno.make_qr(link, error="l", mask=2).png_data_uri(scale=8)
    return tag("img.rules-qr", src=picture, alt="A QR code of the link")

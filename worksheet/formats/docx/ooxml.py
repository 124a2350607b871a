"""Build Word's XML. Word refuses a file whose elements are out of the schema's order, so order matters."""

import re
from typing import TypeAlias
from xml.etree.ElementTree import Element, tostring

from docx.oxml.ns import nsmap

Child: TypeAlias = Element | None  # None is left out, so that a property can be conditional

_NAMESPACES = " ".join(f'xmlns:{prefix}="{nsmap[prefix]}"' for prefix in ("w", "m", "r", "wp", "a", "pic"))
_NOT_IN_XML = re.compile("[^\t\n\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def element(tag: str, /, *children: Child, **attributes: str | int) -> Element:
    made = Element(tag, {name: legal(str(value)) for name, value in attributes.items()})
    made.extend([child for child in children if child is not None])
    return made


def w(name: str, /, *children: Child, **attributes: str | int) -> Element:
    """An element of the text vocabulary."""
    return element(f"w:{name}", *children, **{f"w:{key}": value for key, value in attributes.items()})


def m(name: str, /, *children: Child, **attributes: str | int) -> Element:
    """An element of the maths vocabulary."""
    return element(f"m:{name}", *children, **{f"m:{key}": value for key, value in attributes.items()})


def flag(name: str, on: bool) -> Child:
    return w(name) if on else None


def characters(tag: str, text: str) -> Element:
    made = Element(tag, {"xml:space": "preserve"})
    made.text = legal(text)
    return made


def twips(points: float) -> int:
    return round(20 * points)


def type_size(points: float) -> Element:
    return w("sz", val=int(2 * points))


def colour(css: str) -> str:
    return css.removeprefix("#").upper()


def serialise(*elements: Child) -> str:
    return "".join(tostring(one, encoding="unicode") for one in elements if one is not None)


def xml_file(root: str, content: str) -> bytes:
    declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>'
    return f"{declaration}\n<{root} {_NAMESPACES}>{content}</{root}>".encode()


def legal(text: str) -> str:
    """XML has no way to write most control characters, not even escaped."""
    return _NOT_IN_XML.sub(" ", text)

"""HTML as a tree of elements."""

from __future__ import annotations

from xml.etree.ElementTree import Element, tostring

from .words import printable

__all__ = ["Element", "serialized", "tag"]


def tag(selector: str, /, *children: Element | str, **attributes: str) -> Element:
    """`selector` is a tag's name and its classes, such as `td.quiet`."""
    name, *classes = selector.split(".")
    element = Element(name, attributes | ({"class": " ".join(classes)} if classes else {}))
    for child in children:
        if isinstance(child, Element):
            element.append(child)
        elif len(element):
            element[-1].tail = printable(child)
        else:
            element.text = child if name == "style" else printable(child)
    return element


def serialized(element: Element) -> str:
    return tostring(element, encoding="unicode", method="html")

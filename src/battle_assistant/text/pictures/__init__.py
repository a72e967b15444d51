"""Drawings in SVG, for the tablet's screen and the printed sheet. `pictures.css` styles them.

They carry no ids and no styles of their own: the tablet's content security policy forbids inline
styles, and one page may show a drawing twice.
"""

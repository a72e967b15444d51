"""Army lists at work. They give labels, proposals and warnings, and decide nothing.

A chat code leaves the lists out, so no outcome, answer key or option id may depend on one.
"""

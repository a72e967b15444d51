"""The tablet edition: the same app in a browser, as an installable offline page.

`building` and `serving` run on a computer, `web` is the page, and the rest runs in Pyodide.
"""

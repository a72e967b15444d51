"""The exact versions of everything that goes into the site."""

OLDEST_NODE = 18

NPM_PACKAGES = {
    "pyodide": "314.0.8",
    "@xterm/xterm": "6.0.0",
    "@xterm/addon-unicode11": "0.9.0",
    "dejavu-fonts-ttf": "2.37.3",
}

# Those of this Pyodide release.
PYTHON_VERSION = "3.14"
WASM_PLATFORM = "pyemscripten_2026_0_wasm32"

# With all that they depend on. The command line and the .po reader stay behind.
WHEELS = {
    "annotated-types": "0.8.0",
    "jinja2": "3.1.6",
    "linkify-it-py": "2.2.3",
    "markdown-it-py": "4.4.0",
    "mdit-py-plugins": "0.8.0",
    "mdurl": "0.1.2",
    "platformdirs": "4.16.0",
    "pydantic": "2.14.4",
    "pydantic-core": "2.50.5",
    "pygments": "2.21.1",
    "rich": "15.0.0",
    "textual": "8.2.8",
    "typing-extensions": "4.16.0",
    "typing-inspection": "0.4.5",
}

# These have a fallback in Python. It is taken from the Linux wheel, without the compiled part.
FALLBACK_PLATFORM = "manylinux2014_x86_64"
FALLBACK_WHEELS = {"markupsafe": "3.0.4", "pyyaml": "6.0.5"}

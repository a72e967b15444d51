"""The exact versions of everything that goes into the site.

A new Pyodide or pydantic-core may hold other libraries. Compare it with the lists in `licences`.
"""

OLDEST_NODE = 18

NPM_PACKAGES = {
    "pyodide": "314.0.8",
    "fzstd": "0.1.1",
    "hpke": "1.1.7",
    "zxing-wasm": "3.1.9",
    "idiomorph": "0.8.0",
    "lucide-static": "1.94.0",
    "@fontsource/atkinson-hyperlegible-next": "5.3.0",
    "@fontsource/alegreya-sc": "5.3.0",
}

# Those of this Pyodide release.
PYTHON_VERSION = "3.14"
WASM_PLATFORM = "pyemscripten_2026_0_wasm32"

# With all that they depend on. The command line, the terminal and the .po reader stay behind.
WHEELS = {
    "annotated-types": "0.8.0",
    "htpy": "26.5.1",
    "platformdirs": "4.16.0",
    "pydantic": "2.14.4",
    "pydantic-core": "2.50.5",
    "segno": "1.6.6",
    "typing-extensions": "4.16.0",
    "typing-inspection": "0.4.5",
}

# These have a fallback in Python. It is taken from the Linux wheel, without the compiled part.
FALLBACK_PLATFORM = "manylinux2014_x86_64"
FALLBACK_WHEELS = {"charset-normalizer": "3.5.3", "markupsafe": "3.0.4", "pyyaml": "6.0.5"}

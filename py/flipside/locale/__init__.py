"""The translations: a `.po` file for each language, and the compact form that the page reads."""
